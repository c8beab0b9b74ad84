"""Readable positions and seeded games for tests. Import as `from tests.positions import ...`."""

import random

from game.rules.cards import without
from game.rules.game import Game
from game.rules.hand import apply, legal_moves
from game.rules.moves import read_move
from game.rules.position import position
from game.rules.switches import Rules
from game.rules.view import view_of

__all__ = ["after", "legal", "position", "random_game", "random_states", "rearranged"]


def after(state, *moves):
    for text in moves:
        state, _ = apply(state, read_move(text))
    return state


def legal(state):
    return sorted(map(str, legal_moves(state)))


def random_game(seed, rules=None, hands=None):
    """A whole game, or so many hands of one. Melding cards are played less often, so that melds occur."""
    chance = random.Random(seed)
    game = Game(rules or Rules()).dealt_from(seed)
    while game.state.winner is None:
        if game.state.turn is None:
            if len(game.hands) == hands:
                break
            game = game.dealt_from(seed)
            continue
        moves = legal_moves(game.state)
        weights = [
            8 if move.kind != "pass" and (move.kind != "play" or move.card.rank in "987") else 1 for move in moves
        ]
        game, _ = game.after(chance.choices(moves, weights)[0])
    return game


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
