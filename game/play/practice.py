"""A lesson, a puzzle or a retry on the table. It stands in for a match, and stores nothing."""

from game.coach.exercise import Exercise
from game.rules.events import Event
from game.rules.moves import Move


class Practice:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise

    def play(self, move: Move | None) -> tuple[Event, ...]:
        self.exercise, events = self.exercise.after(move)
        return events

    def poll(self) -> tuple[Event, ...]:
        return self.play(self.exercise.reply()) if self.exercise.wants == "reply" else ()
