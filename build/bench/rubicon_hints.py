"""Prints hints from games of Rubicon beside their positions, to be read, and times the review of each game.

Run from the project's root: python3 -m build.bench.rubicon_hints [--seed N] [--games N] [--hints N]
"""

import argparse
import random
import time
from collections import Counter

from build.bench.coach import played
from game.coach.hints import hint
from game.coach.review import review_hand
from game.rules.cards import write_cards
from game.rules.game import Game
from game.rules.hand import legal_moves
from game.rules.switches import RUBICON_RULES
from game.rules.view import view_of


def show(view):
    advice, scores = hint(view), f"{view.scores[view.seat]}:{view.scores[1 - view.seat]}"
    theirs = write_cards(view.known() if view.phase == 2 else view.their_table)
    print(f"{scores}, trumps {view.trumps or '-'}, {view.tricks_to_meld} left, led {view.led or '-'}", end="")
    print(f", broken [{write_cards(view.broken[view.seat])}]" + ", not counting" * (view.history is None))
    print(f"  {write_cards(view.cards)} | {theirs}\n  {advice.why} [{advice.besides}]")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--seed", 1), ("--games", 2), ("--hints", 20)):
        parser.add_argument(name, type=int, default=default)
    asked = parser.parse_args()
    for seed in range(asked.seed, asked.seed + asked.games):
        hand, chance = (
            played(Game(RUBICON_RULES).dealt_from(seed), ("club", "expert"), seed).hands[0],
            random.Random(seed),
        )
        states = [state for state, _ in hand.steps() if len(legal_moves(state)) > 1]
        for place in sorted(chance.sample(range(len(states)), asked.hints)):
            show(view_of(states[place], states[place].turn, chance.random() < 0.75))
        for counting in (True, False):
            start = time.process_time()
            review = review_hand(hand, 0, counting)
            grades = dict(Counter(each.grade for each in review.decisions))
            print(f"Review, counting {counting}: {time.process_time() - start:.1f} s, {grades}")


if __name__ == "__main__":
    main()
