"""Endings of hands that were really played, in which the opponent's cards must be worked out from the play."""

import random
from typing import NamedTuple

from game.ai.players.beginner import by_feel
from game.coach.endgame import Ending
from game.coach.puzzles.ending import EndingPuzzle, best_cards, ending_of, set_ending
from game.coach.puzzles.real_play import played_hand
from game.rules.hand import State, apply
from game.rules.view import view_of


class _Level(NamedTuple):
    title: str
    cards: int  # in each hand
    choices: int  # the fewest turns of a best line at which the player can go wrong


_LEVELS = {
    "easy": _Level("Count four cards", 4, 1),
    "medium": _Level("Count six cards", 6, 2),
    "hard": _Level("Count eight cards", 8, 3),
}
_WAYS_DOWN = 6  # from the start of one hand's phase 2


def counted_ending(seed: int, difficulty: str) -> EndingPuzzle:
    level, chance = _LEVELS[difficulty], random.Random(f"counted/{difficulty}/{seed}")
    while True:
        hand = played_hand(chance, "maxims")
        turn_up = next(hand).turn_up
        phase_two = next(state for state in hand if state.phase == 2)
        for state in dict.fromkeys(_played_down(phase_two, level.cards, chance) for _ in range(_WAYS_DOWN)):
            if _is_testing(state, level):
                return set_ending("counted", level.title, state._replace(scores=(0, 0)), turn_up=turn_up)


def _played_down(state: State, cards: int, chance: random.Random) -> State:
    """By players who lead as they fancy, and answer by feel: best play would leave little to decide."""
    while state.turn is not None and (state.led or len(state.cards[0]) > cards):
        view = view_of(state, state.turn)
        state, _ = apply(state, by_feel(view) if state.led else chance.choice(view.legal_moves()))
    return state


def _is_testing(state: State, level: _Level) -> bool:
    """Most leads are wrong, and among them the one that a player who does not count would pick."""
    assert state.turn is not None
    ending = ending_of(state)
    best = best_cards(ending)
    if 2 * len(best) > len(ending.legal) or by_feel(view_of(state, state.turn, counting=False)).card in best:
        return False
    return _choices(ending) >= level.choices


def _choices(ending: Ending) -> int:
    found, player = 0, True
    while ending.mine:
        best = best_cards(ending)
        found += player and len(best) < len(ending.legal)
        ending, same, _ = ending.after(best[0])
        player = player == same
    return found
