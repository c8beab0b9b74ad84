"""The player's seat in a lesson."""

from collections.abc import Callable

from game.modes.learn.script import Teaching
from game.play.exercise_seat import ExerciseSeat
from game.rules.events import Event
from game.rules.moves import Move


class LessonSeat(ExerciseSeat):
    """`completed` is called with the lesson's last step, before the table has shown it."""

    exercise: Teaching

    def __init__(self, exercise: Teaching, completed: Callable[[], object]) -> None:
        super().__init__(exercise, exercise.real)
        self._completed = completed

    def hurry(self) -> None:
        """Puts off any callout that can wait until the player has moved."""
        self.exercise = self.exercise.hurried()

    def _step(self, move: Move | None) -> tuple[Event, ...]:
        events = super()._step(move)
        if self.cue.wants == "done":
            self._completed()
        return events
