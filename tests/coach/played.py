"""Hands from real play. Those under house rules are in test_house_coach.py."""

from functools import cache

from game.ai.levels import choose
from game.rules.game import Game
from game.rules.switches import Rules
from game.rules.view import view_of

SWITCHES = (
    Rules(),
    Rules(seven_of_trumps=True),
    Rules(target=200),
    Rules(target=150, seven_of_trumps=True, finish="end-of-hand"),
    Rules(target=100, seven_of_trumps=True),
)


@cache
def played_hand(seed, levels=("casual", "club")):
    game = Game(SWITCHES[seed % len(SWITCHES)]).dealt_from(seed)
    while (seat := game.state.turn) is not None:
        game, _ = game.after(choose(levels[seat], view_of(game.state, seat), seed))
    return game.hands[0]


def played_states(seeds):
    return [state for seed in seeds for state, _ in played_hand(seed).steps()]
