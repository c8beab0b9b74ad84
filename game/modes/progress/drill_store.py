"""How far one player has got with each mistake that they have been asked again."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.language import Phrase
from game.modes.progress.study_store import COACH, FromOne, Mistake
from game.store.document import Document, Fields
from game.store.folder import Folder

DRILLS = "drills.json"
INTERVALS = (1, 3, 7)  # days from each right answer to the next asking
TO_MASTER = len(INTERVALS) + 1  # right answers running
_WAITS = dict(enumerate(reversed(INTERVALS), 1))  # by the answers still owed

Place = tuple[str, int, int]  # a mistake's game, hand and move


class Drill(NamedTuple):
    mistake: Mistake
    owed: int | None  # right answers still needed: 0 once it is mastered, None if it is no longer called a mistake
    coach: int = COACH  # the version of the coach that last judged it
    answered: date | None = None  # the local date of the last answer

    def days_left(self, today: date) -> int:
        """Until it is due, or 0. An answer dated after today shows a changed clock, and must not put it off."""
        if self.answered is None or self.answered > today:
            return 0
        return max(0, _WAITS.get(self.owed or 0, 0) - (today - self.answered).days)


class _StoredDrill(Struct):
    game: str
    hand: FromOne
    move: FromOne
    kind: str
    cost: int
    counted: bool
    owed: Annotated[int, Meta(ge=0)] | None
    coach: int = 1
    answered: date | None = None

    @property
    def drill(self) -> Drill:
        return Drill(Mistake(*(getattr(self, name) for name in Mistake._fields)), self.owed, self.coach, self.answered)


class _StoredDrills(Struct):
    drills: list[_StoredDrill]


def _from_version_1(fields: Fields) -> Fields:
    """There a miss owed two answers, on any day. One that has been given since still counts."""
    owed = {2: 4, 1: 3}
    return {"drills": [each | {"owed": owed.get(each["owed"], each["owed"])} for each in fields["drills"]]}


_DRILLS = Document("bezique-drills", 2, _StoredDrills, {1: _from_version_1}, large=True)


class DrillStore:
    """Changes are merged into the file as it stands, so that two windows keep each other's answers.

    `_write` runs on the writer's thread and shares `_unwritten`, so every method that uses it waits for that first.
    """

    def __init__(self, folder: Folder, today: Callable[[], date] = date.today) -> None:
        self._folder = folder
        self.today = today
        self._unwritten: dict[Place, Drill] = {}
        self.asked: dict[Place, Drill] = {}  # the one asked longest ago first
        self.reload()

    def reload(self) -> None:
        """Takes in the answers that were given in another window."""
        self._folder.wait_for(DRILLS)
        self.asked = self._merged_with_file()

    def answered(self, mistake: Mistake, right: bool) -> None:
        """A miss starts over. A right answer counts only when it is due, so a second window cannot hurry it."""
        self.reload()
        owed = self.owed(mistake)
        if not right:
            self._keep([Drill(mistake, TO_MASTER, COACH, self.today())])
        elif owed and not self.days_left(mistake):
            self._keep([Drill(mistake, owed - 1, COACH, self.today())])

    def owed(self, mistake: Mistake) -> int:
        """The right answers that are still needed to master it."""
        drill = self.asked.get(mistake.place)
        return TO_MASTER if drill is None or drill.owed is None else drill.owed

    def days_left(self, mistake: Mistake) -> int:
        """Until it is next asked. It is 0 for one that is due, new or mastered."""
        drill = self.asked.get(mistake.place)
        return drill.days_left(self.today()) if drill else 0

    def withdraw(self, mistake: Mistake) -> None:
        """Stops asking a move that the coach no longer calls a mistake."""
        self._keep([Drill(mistake, None)])

    def outdated(self) -> list[Mistake]:
        """The mistakes that only an earlier version of the coach has judged."""
        standing = (each for each in self.asked.values() if each.owed is not None)
        return [each.mistake for each in standing if each.mistake.counted and each.coach < COACH]

    def rejudged(self, verdicts: Mapping[Place, Mistake | None]) -> None:
        """Stores each mistake as today's coach has it. A verdict of None withdraws it."""
        self.reload()
        judged = ((drill, verdicts[place]) for place, drill in self.asked.items() if place in verdicts)
        self._keep(
            [Drill(new, old.owed, COACH, old.answered) if new else Drill(old.mistake, None) for old, new in judged]
        )

    def is_mastered(self, mistake: Mistake) -> bool:
        return mistake.place in self.asked and self.asked[mistake.place].owed == 0

    def mastered(self) -> list[Mistake]:
        return [each.mistake for each in self.asked.values() if each.owed == 0]

    def returning(self) -> list[Mistake]:
        """The mistakes that have been asked and will be again, whether or not they are due."""
        return [each.mistake for each in self.asked.values() if each.owed]

    def _keep(self, drills: list[Drill]) -> None:
        self._folder.wait_for(DRILLS)
        self._unwritten |= {drill.mistake.place: drill for drill in drills}
        self.asked = self._merged_with_file()
        if self._unwritten:
            self._folder.update(DRILLS, self._write)

    def _write(self) -> bool:
        stored = [_StoredDrill(*each.mistake, *each[1:]) for each in self._merged_with_file().values()]
        if self._folder.write_now(DRILLS, _DRILLS.encode(_StoredDrills(stored))):
            self._unwritten = {}
        return not self._unwritten

    def _merged_with_file(self) -> dict[Place, Drill]:
        """The stored drills, followed by those that have yet to be written."""
        stored = self._folder.load(DRILLS, Phrase("The record of your drills"), _DRILLS.decode) or _StoredDrills([])
        known = self.asked.values() if self._folder.is_blocked(DRILLS) else [each.drill for each in stored.drills]
        return {
            each.mistake.place: each for each in known if each.mistake.place not in self._unwritten
        } | self._unwritten
