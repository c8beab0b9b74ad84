"""Endings of hands that were really played, in which the opponent's cards must be worked out from the play."""

import random
from typing import NamedTuple

from game.ai.players.beginner import uncounted_endgame_move
from game.coach.endgame import EndgamePosition
from game.coach.puzzles.ending import EndingPuzzle, best_cards, ending_of, set_ending
from game.coach.puzzles.real_play import played_hand
from game.language import Phrase
from game.rules.hand import State, apply
from game.rules.view import view_of


class _CountedDifficulty(NamedTuple):
    title: Phrase
    cards: int  # in each hand
    choices: int  # the fewest turns of a best line at which the player can go wrong


_DIFFICULTIES = {
    "easy": _CountedDifficulty(Phrase("Count four cards"), 4, 1),
    "medium": _CountedDifficulty(Phrase("Count six cards"), 6, 2),
    "hard": _CountedDifficulty(Phrase("Count eight cards"), 8, 3),
}
_TRIES_PER_HAND = 6  # how often one phase 2 is played down to the puzzle's size


def counted_ending(seed: int, difficulty: str) -> EndingPuzzle:
    level, rng = _DIFFICULTIES[difficulty], random.Random(f"counted/{difficulty}/{seed}")
    while True:
        hand = played_hand(rng, "maxims")
        turn_up = next(hand).turn_up
        phase_two = next(state for state in hand if state.phase == 2)
        for state in dict.fromkeys(_played_down(phase_two, level.cards, rng) for _ in range(_TRIES_PER_HAND)):
            if _is_hard_enough(state, level):
                return set_ending("counted", level.title, state._replace(scores=(0, 0)), turn_up=turn_up)


def _played_down(state: State, cards: int, rng: random.Random) -> State:
    """Plays on until so many cards are left, with random leads, since best play would leave little to decide."""
    while state.turn is not None and (state.led or len(state.cards[0]) > cards):
        view = view_of(state, state.turn)
        state, _ = apply(state, uncounted_endgame_move(view) if state.led else rng.choice(view.legal_moves()))
    return state


def _is_hard_enough(state: State, level: _CountedDifficulty) -> bool:
    """Whether at least half the leads are wrong, that of a player who does not count among them."""
    assert state.turn is not None
    ending = ending_of(state)
    best = best_cards(ending)
    guess = uncounted_endgame_move(view_of(state, state.turn, counting=False))
    if 2 * len(best) > len(ending.legal) or guess.card in best:
        return False
    return _count_choices(ending) >= level.choices


def _count_choices(ending: EndgamePosition) -> int:
    """Counts the turns along a best line at which the player could go wrong."""
    found, player = 0, True
    while ending.mine:
        best = best_cards(ending)
        if player and len(best) < len(ending.legal):
            found += 1
        ending, same, _ = ending.after(best[0])
        player = player == same
    return found
