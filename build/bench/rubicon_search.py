"""What the search adds in Rubicon: `python3 -m build.bench.rubicon_search --pairs N --seed S`. It needs gcc.

`master` meets `expert` on each deal from both seats. Beside the result comes a second measure of the same lead, with
less luck in it. Wherever `master` leaves the network's choice, both moves are played out many times by the network,
with the real hands, a fresh order for the stock, and the solver at the end. The differences add up to the lead.
"""

import argparse
import time
from collections import Counter
from statistics import fmean, stdev

import numpy as np

from build.train import native, rubicon
from game.ai.levels import choose
from game.ai.network.model import FOLDER
from game.ai.players.master import RUBICON_BUDGETS
from game.ai.rubicon.codes import HAND, NO_CARD, code_of
from game.ai.rubicon.features import FEATURES
from game.ai.rubicon.worlds import after_moves, board_of
from game.rules.game import Game
from game.rules.hand import State, apply
from game.rules.moves import Move
from game.rules.switches import RUBICON_RULES
from game.rules.tally import settlement
from game.rules.view import view_of

SHUFFLES = 96


def gain(player: native.Trainee, state: State, move: Move, instead_of: Move, chance: np.random.Generator) -> float:
    view = view_of(state, state.turn)
    board, theirs = board_of(view), state.cards[1 - view.seat]
    board.sides[0, 1, :HAND] = [*map(code_of, theirs), *[NO_CARD] * (HAND - len(theirs))]
    after = after_moves(view, board.pick(np.zeros(SHUFFLES, np.intp)), [move, instead_of])
    stock = chance.permuted(np.tile([*map(code_of, state.stock)], (SHUFFLES, 1)), axis=1)
    piles = np.zeros((len(after), 2, RUBICON_RULES.played_as.tricks), np.uint16)
    piles[:, :, : view.stock // 2] = np.tile(stock.reshape(SHUFFLES, 2, -1), (2, 1, 1))
    if view.declaring:
        after.draw(piles[:, :, after.tricks].astype(np.int32))
    results = np.zeros(len(after), np.float32)
    rubicon.library().outcomes(player, len(after), after.rows, piles, results)
    return float(results[:SHUFFLES].mean() - results[SHUFFLES:].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    player, chance = native.Trainee.from_export(FEATURES, FOLDER / "rubicon.npz"), np.random.default_rng(args.seed)
    worths, gains, wins, by_trick, slowest = [], [], [], Counter(), 0.0
    for number in range(1, args.pairs + 1):
        start = Game(RUBICON_RULES).dealt_from(args.seed * 10**6 + number).state
        while len(start.stock) // 2 - 1 not in RUBICON_BUDGETS:  # until here the two levels play alike
            start, _ = apply(start, choose("expert", view_of(start, start.turn), 0))
        results, gained = [], Counter()
        for seat in (0, 1):
            state = start
            while state.turn is not None:
                view = view_of(state, state.turn)
                move = usual = choose("expert", view, 0)
                if state.turn == seat and state.phase == 1:
                    began = time.process_time()
                    move = choose("master", view, number)
                    slowest = max(slowest, time.process_time() - began)
                if move != usual:
                    gained[view.stock // 2] += gain(player, state, move, usual, chance) / 2
                state, _ = apply(state, move)
            results.append(settlement(state.history, state.form).worth_to(seat))
        worths.append(fmean(results))
        wins.append(fmean(100 * (worth > 0) for worth in results))
        gains.append(gained.total())
        by_trick.update(gained)
        if number % 10 == 0:
            shares = {tricks: round(total / number) for tricks, total in sorted(by_trick.items())}
            print(
                f"{number} pairs: lead {_mean(worths)}, per cent won {_mean(wins)}, played out {_mean(gains)},",
                f"by tricks left {shares}, slowest move {slowest:.2f} s",
                flush=True,
            )


def _mean(figures: list[float]) -> str:
    return f"{fmean(figures):.1f} +/- {stdev(figures) / len(figures) ** 0.5:.1f}"


if __name__ == "__main__":
    main()
