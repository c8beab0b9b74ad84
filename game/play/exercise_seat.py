"""The player's seat in an exercise, such as a lesson or the retry of a mistake. It stores nothing."""

from typing import NamedTuple

from game.coach.exercise import Exercise, Wants
from game.language import Later, Phrase
from game.rules.cards import Cards
from game.rules.events import Event, as_seen
from game.rules.hand import fault
from game.rules.moves import Move
from game.rules.sheet import HandScore, hand_score
from game.rules.view import View, view_of

SEAT = 0


class Cue(NamedTuple):
    """One step of an exercise: what is said to the player, and what is wanted of them."""

    number: int
    title: str | Phrase
    words: Phrase
    wants: Wants
    lit: Cards
    free: bool

    @property
    def text(self) -> str:
        return self.words()


class ExerciseSeat:
    """A `real` position has a true history; the others are set up, with tricks that were never played."""

    kept_waiting = False

    def __init__(self, exercise: Exercise, real: bool = False) -> None:
        self.exercise = exercise
        self.real = real
        self.cue = _cue(0, exercise)

    @property
    def view(self) -> View:
        return view_of(self.exercise.state, SEAT)

    @property
    def score(self) -> HandScore:
        return hand_score(self.exercise.state)

    def news(self) -> tuple[Event, ...]:
        return self._step(self.exercise.reply()) if self.cue.wants == "reply" else ()

    def fault(self, move: Move) -> Phrase | None:
        return fault(self.exercise.state, move)

    def objection(self, move: Move) -> str | Phrase | None:
        return self.exercise.objection(move)

    def accepts(self, move: Move) -> bool:
        """Whether the move would be made. Unlike `objection`, this never counts as a try at a drill."""
        return not (self.fault(move) or self.exercise.objection(move))

    def play(self, move: Move) -> tuple[Event, ...]:
        return self._step(move)

    def go_on(self) -> bool:
        """Passes a cue that was only to be read. Returns whether that has set up a new position."""
        before = self.exercise.state
        self._step(None)
        return self.exercise.state != before

    def _step(self, move: Move | None) -> tuple[Event, ...]:
        self.exercise, events = self.exercise.after(move)
        self.cue = _cue(self.cue.number + 1, self.exercise)
        return tuple(as_seen(event, SEAT) for event in events)


def _cue(number: int, exercise: Exercise) -> Cue:
    words = Later(getattr, exercise, "text")
    return Cue(number, exercise.title, words, exercise.wants, exercise.lit, exercise.free)
