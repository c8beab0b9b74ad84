"""The player's own mistakes, asked again in short rounds and again after days, until they are mastered."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.coach.retry import Retry, drill
from game.language import Phrase, PluralPhrase
from game.modes.progress.drill_store import DrillStore
from game.modes.progress.grader import Grader
from game.modes.progress.jobs import posed_and_checked, worth_a_drill
from game.modes.progress.study_store import Mistake
from game.play.exercise_seat import ExerciseSeat
from game.rules.events import Event
from game.rules.moves import Move

ROUND = 5  # positions
TRIES = 2  # before the answer is shown


def returning(grader: Grader, counting: bool) -> list[Mistake]:
    """Those asked before that can be asked again, today or later, the longest ago first."""
    return [each for each in grader.drills.returning() if each.counted == counting and grader.index.find(each.game)]


def queue(grader: Grader, counting: bool) -> list[Mistake]:
    """What can be asked today: those that are due, and then new ones, the costliest first."""
    drills = grader.drills
    back = [each for each in returning(grader, counting) if not drills.days_left(each)]
    new = [each for each in grader.study(counting).mistakes if each.place not in drills.asked]
    # One hand often repeats a mistake trick after trick, so its repeats wait behind the rest.
    seen, repeats = Counter[tuple[str, int, str]](), {}
    for each in sorted(new, key=lambda each: -each.cost):
        repeats[each] = seen[each.game, each.hand, each.kind]
        seen[each.game, each.hand, each.kind] += 1
    return [*back, *sorted(repeats, key=repeats.__getitem__)]


class DrillQuestion(NamedTuple):
    mistake: Mistake
    level: str  # the opponent's
    exercise: Retry

    @property
    def answer(self) -> tuple[Move, str]:
        """With the suit of trumps."""
        return self.exercise.decision.best, self.exercise.state.trumps


class DrillRound:
    """A position that is missed comes once more at its end."""

    def __init__(self, grader: Grader, mistakes: list[Mistake]) -> None:
        grader.rest()  # so that no review is ahead of these jobs
        self.drills = grader.drills
        self.questions: list[DrillQuestion] = []
        self.missed: list[DrillQuestion] = []
        self._asked = 0
        self._jobs = deque(
            (
                each,
                game[1].level,
                grader.index.worker.submit(posed_and_checked, grader.index.history.path(game[0]), each),
            )
            for each in mistakes[:ROUND]
            if (game := grader.index.find(each.game))
        )

    def ready(self) -> bool:
        """Whether the next position has been judged afresh, or none is left. An unreadable one is passed over."""
        while self._jobs and self._jobs[0][2].done():
            mistake, level, job = self._jobs.popleft()
            if (found := job.result()) and worth_a_drill(found[1]):
                self.questions.append(DrillQuestion(mistake, level, drill(*found)))
            elif found:
                self.drills.withdraw(mistake)
        return self._asked < len(self.questions) or not self._jobs

    def cancel(self) -> None:
        for _, _, job in self._jobs:
            job.cancel()

    def take(self) -> tuple["DrillSeat", str] | None:
        """The next position, with the level that it arose against. The round must be `ready`."""
        due = [*self.questions, *self.missed]
        if self._asked == len(due):
            return None
        question, self._asked = due[self._asked], self._asked + 1
        first_time = self._asked <= len(self.questions)

        def missed() -> None:
            if first_time:
                self.missed.append(question)

        count = len(self.questions) + len(self._jobs)
        title = Phrase("Drill {n} of {count}", n=self._asked, count=count) if first_time else Phrase("Drill: once more")
        return DrillSeat(replace(question.exercise, title=title), question.mistake, self.drills, missed), question.level


class DrillSeat(ExerciseSeat):
    """Only the first answer counts, and a wrong one is kept at once, so that leaving cannot undo it."""

    exercise: Retry

    def __init__(self, exercise: Retry, mistake: Mistake, drills: DrillStore, missed: Callable[[], None]) -> None:
        super().__init__(exercise, real=True)
        self._mistake, self._drills, self._missed = mistake, drills, missed
        self._wrong = 0

    def objection(self, move: Move) -> str | Phrase | None:
        if objection := super().objection(move):
            self._wrong += 1
            if self._wrong == 1:
                self._drills.answered(self._mistake, right=False)
                self._missed()
            if self._wrong == TRIES:
                self.exercise = told = self.exercise.told()
                self.cue = self.cue._replace(number=self.cue.number + 1, words=told.words, lit=told.lit)
        return objection

    def play(self, move: Move) -> tuple[Event, ...]:
        if self._wrong:
            verdict = Phrase("This one will come back.")
        else:
            self._drills.answered(self._mistake, right=True)
            days = self._drills.days_left(self._mistake)
            back = PluralPhrase("This one returns tomorrow.", "This one returns in {n} days.", n=days)
            verdict = Phrase("Mastered!") if self._drills.is_mastered(self._mistake) else back
        self.exercise = replace(self.exercise, verdict=verdict)
        return super().play(move)
