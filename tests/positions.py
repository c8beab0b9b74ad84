"""Readable positions and seeded games for tests. Import as `from tests.positions import ...`."""

import random
from dataclasses import replace

from build.driver.games import random_game
from game.rules.cards import without
from game.rules.hand import apply, legal_moves
from game.rules.moves import read_move
from game.rules.position import position
from game.rules.switches import AS_TAKEN, TRADITIONAL, Rules
from game.rules.view import view_of

__all__ = ["after", "legal", "position", "random_game", "random_states", "rearranged"]

# Each house rule alone, and then all of them. The targets are low, so that first hands end in every way.
HOUSE = (
    Rules(100, brisques=AS_TAKEN),
    Rules(100, seven_when_played=True),
    Rules(300, table_melds=True),
    replace(TRADITIONAL, target=150),
    replace(TRADITIONAL, target=100, finish="end-of-hand"),
)


def after(state, *moves):
    for text in moves:
        state, _ = apply(state, read_move(text))
    return state


def legal(state):
    return sorted(map(str, legal_moves(state)))


def random_states(seed, rules=None):
    """Every state of one hand in which a move is due."""
    return [state for state, _ in random_game(seed, rules, hands=1).hands[0].steps()]


def rearranged(state, seat, seed=0):
    """The same position for `seat`, with the cards that it cannot place dealt anew."""
    known = view_of(state, seat).known()
    theirs = state.cards[1 - seat]
    hidden = [*without((card for card in theirs if not card.marks), known), *state.stock]
    random.Random(seed).shuffle(hidden)
    kept = [*(card for card in theirs if card.marks), *known]
    cut = len(theirs) - len(kept)
    cards = {seat: state.cards[seat], 1 - seat: tuple(sorted(kept + hidden[:cut]))}
    return state._replace(cards=(cards[0], cards[1]), stock=tuple(hidden[cut:]))
