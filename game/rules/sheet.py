"""What a score sheet says of a hand. Both seats may know all of it."""

from typing import NamedTuple

from game.rules.hand import State
from game.rules.settlement import Settlement
from game.rules.switches import Rules
from game.rules.tally import Tally, settlement, tally


class HandScore(NamedTuple):
    """One hand's line on the score sheet."""

    rules: Rules
    dealer: int
    trumps: str
    tallies: tuple[Tally, Tally]
    scores: tuple[int, int]  # the game's scores, including this hand
    over: bool
    played_out: bool
    winner: int | None  # of the game
    settlement: Settlement | None = None  # of a Rubicon game that has been played out

    def before(self, seat: int) -> int:
        """The seat's score before this hand."""
        return self.scores[seat] - self.tallies[seat].total


def hand_score(state: State) -> HandScore:
    history, form = state.history, state.form
    tallies, over = (tally(history, 0, form), tally(history, 1, form)), state.turn is None
    settled = settlement(history, form)
    return HandScore(
        state.rules, state.dealer, state.trumps, tallies, state.scores, over, state.played_out, state.winner, settled
    )
