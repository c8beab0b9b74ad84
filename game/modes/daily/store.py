"""One player's daily deals: a small file for each day's result, and another for its hand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from itertools import count
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from game.language import Phrase
from game.rules.errors import Refused
from game.rules.record import Record, read_record, write_record
from game.store.document import Document
from game.store.folder import Folder
from game.store.lock import LOCKS, Lock

DAYS = "days"
MOST_STARS = 5
FIRST_DAY = date(2026, 1, 1)
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Rating:
    """How well a day's hand was played."""

    stars: int
    cost: int  # the points that the player's decisions lost
    marks: dict[str, int]  # the points that each level's decisions lost


@dataclass(frozen=True, slots=True)
class Day:
    """A day's results so far."""

    rating: Rating | None = None
    puzzle: bool | None = None  # whether the first try solved it


_Points = Annotated[int, Meta(ge=0, lt=10_000)]


class _StoredDay(Struct, omit_defaults=True):
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] | None = None
    cost: _Points | None = None
    marks: dict[str, _Points] | None = None
    puzzle: bool | UnsetType | None = UNSET  # so that a null is written

    def __post_init__(self) -> None:
        if self.stars is not None and None in (self.cost, self.marks):
            raise ValueError("stars need their costs")


_RESULT = Document("bezique-day", 1, _StoredDay)


class DayStore:
    """Only the window that has made a `claim` writes, and what it has written of a first try is never changed."""

    def __init__(self, folder: Folder, today: Callable[[], date] = date.today) -> None:
        self.folder = folder
        self.today = today
        self.changes = 0  # counts the results kept, so that a screen can tell when to draw again
        self._lock: Lock | None = None
        self._list_days()

    def stars(self, day: date) -> int | None:
        rating = self.result(day).rating
        return rating.stars if rating else None

    def under_way(self, day: date) -> bool:
        return day in self._begun and self.stars(day) is None

    def unrated(self) -> list[date]:
        """The days that were begun and have no stars, the latest first."""
        return sorted(filter(self.under_way, self._begun), reverse=True)

    def streak(self) -> int:
        """Days in a row with stars, up to yesterday or today; or up to a later day, if the clock has gone back."""
        return self._longest_streak(self.today() - _DAY)

    def best_streak(self) -> int:
        return self._longest_streak(date.min)

    def is_open(self, day: date) -> bool:
        """Whether a day may be played. One that was begun stays open, whatever the clock says later."""
        return FIRST_DAY <= day <= self.today() or day == self.today() or day in self._begun or day in self._ended

    def next_open(self, day: date, way: int) -> date | None:
        """The nearest open day after this one, or with a `way` of -1, before it."""
        others = {day + way * _DAY, self.today(), FIRST_DAY, *self._begun, *self._ended}
        beyond = (other for other in others if way * (other - day).days > 0 and self.is_open(other))
        return min(beyond, key=lambda other: abs(other - day), default=None)

    def result(self, day: date) -> Day:
        if day in self._ended and day not in self._results:
            self._results[day] = (
                self.folder.load(_result_file(day), Phrase("The result of {day}", day=str(day)), _read_day) or Day()
            )
        return self._results.get(day, Day())

    def hand(self, day: date) -> Record | None:
        """The record of the first try at a day's hand, as far as it has gone."""
        if day in self._begun and day not in self._hands:
            if record := self.folder.load(_hand_file(day), Phrase("The hand of {day}", day=str(day)), read_record):
                self._hands[day] = record
            elif not self.folder.is_blocked(_hand_file(day)):
                self._begun.discard(day)
        return self._hands.get(day)

    def reload(self) -> None:
        """Takes in what another window has played."""
        if self._lock is None:
            self._list_days()

    def claim(self, day: date) -> None:
        """Takes the lock before a day is played. Refuses if another window has it, or the day's files will not open."""
        if self._lock is None:
            if not (lock := Lock(self.folder.path / LOCKS / DAYS)).held:
                raise Refused(Phrase("The daily deal is being played in another window. Close that one first."))
            self.reload()
            self._lock = lock
        if self.folder.is_blocked(_result_file(day)):
            self._results.pop(day, None)
        self.result(day)
        self.hand(day)
        if self.folder.is_blocked(_result_file(day)) or self.folder.is_blocked(_hand_file(day)):
            raise Refused(Phrase("That day's files cannot be read just now. Another program may be using them."))

    def keep_hand(self, day: date, record: Record) -> None:
        self._begun.add(day)
        self._hands[day] = record
        self.folder.save(_hand_file(day), write_record(record))

    def keep_rating(self, day: date, rating: Rating) -> None:
        if self.result(day).rating is None:
            self._keep(day, replace(self.result(day), rating=rating))

    def keep_puzzle(self, day: date, solved: bool) -> None:
        if self.result(day).puzzle is None:
            self._keep(day, replace(self.result(day), puzzle=solved))

    def close(self) -> None:
        self.folder.save_pending()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _list_days(self) -> None:
        """Reads only the files' names. A file is opened when its day is asked for."""
        self._results: dict[date, Day] = {}
        self._hands: dict[date, Record] = {}
        self._begun: set[date] = set()  # the days that have a hand
        self._ended: set[date] = set()  # the days that have a result
        for name in self.folder.names_in(DAYS):
            with suppress(ValueError):
                day, path = date.fromisoformat(name[:10]), f"{DAYS}/{name}"
                if date.min.year < day.year < date.max.year and path in (_hand_file(day), _result_file(day)):
                    (self._begun if path == _hand_file(day) else self._ended).add(day)

    def _longest_streak(self, since: date) -> int:
        """The length of the longest streak that ends on this day or after."""
        ends = (day for day in self._ended if day >= since and self.stars(day + _DAY) is None)
        return max(map(self._streak_ending_on, ends), default=0)

    def _streak_ending_on(self, day: date) -> int:
        return next(length for length in count() if self.stars(day - length * _DAY) is None)

    def _keep(self, day: date, result: Day) -> None:
        self._ended.add(day)
        self._results[day] = result
        self.changes += 1
        stored = _StoredDay(**asdict(result.rating) if result.rating else {}, puzzle=result.puzzle)
        self.folder.save(_result_file(day), _RESULT.encode(stored))


def _result_file(day: date) -> str:
    return f"{DAYS}/{day}.json"


def _hand_file(day: date) -> str:
    return f"{DAYS}/{day}-hand.json"


def _read_day(raw: bytes) -> Day:
    stored = _RESULT.decode(raw)
    rating = None if stored.stars is None else Rating(stored.stars, stored.cost or 0, stored.marks or {})
    return Day(rating, None if stored.puzzle is UNSET else stored.puzzle)
