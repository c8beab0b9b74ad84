"""Positions that start in mid-hand, where only the points made from then on should show."""

from dataclasses import replace

from game.rules.events import Trick
from game.rules.hand import State, StateAndEvents, apply
from game.rules.moves import Move
from game.rules.tally import tally
from game.rules.tricks import BRISQUE


def with_clean_slate(state: State) -> State:
    """Gives all the earlier tricks to the other seat, so that counting works but the player's pile starts empty."""
    tricks = (replace(event, leader=1, winner=1) for event in state.history if isinstance(event, Trick))
    return state._replace(history=tuple(tricks))


def apply_since(opening: State, state: State, move: Move) -> StateAndEvents:
    """As `apply`, but the count at the end leaves out the brisques won before the opening."""
    state, events = apply(state, move)
    if state.played_out and not state.rules.as_taken:
        first, second = (
            state.scores[seat] - BRISQUE * len(tally(opening.history, seat, opening.form).brisques) for seat in (0, 1)
        )
        state = state._replace(scores=(first, second))
    return state, events
