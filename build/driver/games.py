"""Seeded games to store, show and test with."""

import random

from game.rules.game import Game
from game.rules.hand import legal_moves
from game.rules.switches import Rules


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
