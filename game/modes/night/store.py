"""One player's nights at the Grand Hotel: the one in progress, and those that are over."""

import os
from dataclasses import replace

from game.language import Phrase
from game.modes.night.document import ID, Summary, read_night, read_summary, summary_of, write_night
from game.modes.night.night import Night
from game.modes.night.unlocks import Career, career_of
from game.rules.errors import Refused
from game.store.folder import Folder
from game.store.lock import LOCKS, Lock

CURRENT = "night.json"
FINISHED = "nights"
TAUGHT = f"{FINISHED}/lesson"  # an empty file, made once the first table's lesson is over
_TITLE = Phrase("A night at the Grand Hotel")


class NightStore:
    """Only the window that holds the lock plays. A night leaves night.json only once it is among the finished.

    `_write` runs on the writer's thread and shares the fields, so every method that changes them waits for it first.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.current: Night | None = None
        self.taught = os.path.exists(folder.path / TAUGHT)
        self._lock = Lock(folder.path / LOCKS / "night")
        self._unwritten: dict[str, Night] = {}  # by id, the latest last
        self._summaries: dict[str, Summary] | None = None  # read when first asked for
        self._career: Career | None = None
        if self._lock.held:
            self._resume()

    @property
    def elsewhere(self) -> bool:
        """Whether another window holds the lock. Then this one has no current night, and `save` refuses."""
        return not self._lock.held

    @property
    def finished(self) -> list[Summary]:
        """The finished nights, the latest first."""
        return sorted(self._listed().values(), key=lambda each: each.id, reverse=True)

    def best(self, count: int) -> list[Summary]:
        """The highest scores. Of equal ones, the earlier stands higher."""
        return sorted(self._listed().values(), key=lambda each: (-each.score, each.id))[:count]

    @property
    def career(self) -> Career:
        if self._career is None:
            self._career = career_of(self._listed().values())
        return self._career

    def mark_taught(self) -> None:
        self.taught = True
        self.folder.save(TAUGHT, b"", optional=True)

    def reload(self) -> None:
        """Takes over from a window that has closed, and tries a night.json that would not open before."""
        self.folder.wait_for(CURRENT)
        if self.elsewhere:
            self._lock, self._summaries, self._career = Lock(self._lock.path), None, None
        if self._lock.held and not (self.current or self._unwritten):
            self._resume()

    def load(self, name: str) -> Night | None:
        """A finished night by its id. None if it cannot be read."""
        self.folder.wait_for(CURRENT)
        if not ID.fullmatch(name):
            return None
        unwritten = self._unwritten.get(name)
        if unwritten and unwritten.stage == "over":
            return unwritten
        return self.folder.load(_file(name), _TITLE, read_night)

    def save(self, night: Night) -> Night:
        """Returns the night as stored: one that has just ended has what it opens. A new night ends any in progress."""
        if self.elsewhere:
            raise Refused(Phrase("A night is being played in another window."))
        self.folder.wait_for(CURRENT)  # so the disk is never more than one move behind
        if self.current and self.current.id != night.id and night.stage != "over":
            self._remember(self.current.give_up())
        night = self._remember(night)
        self.folder.update(CURRENT, self._write)
        return night

    def close(self) -> None:
        self.folder.save_pending()
        self._lock.release()

    def _remember(self, night: Night) -> Night:
        if night.stage != "over":
            self.current = self._unwritten[night.id] = night
            return night
        if listed := self._listed().get(night.id):
            night = replace(night, opened=listed.opened)
        elif not night.opened:
            night = replace(night, opened=self.career.opened_by(night.deeds))
        if self.current and self.current.id == night.id:
            self.current = None
        self._unwritten[night.id], self._listed()[night.id], self._career = night, summary_of(night), None
        return night

    def _resume(self) -> None:
        night = self.folder.load(CURRENT, Phrase("The night in progress"), read_night)
        if night and self.load(night.id):  # a kill left it both here and among the finished
            self.folder.remove(CURRENT)
        elif night and night.stage == "over":
            self.save(night)
        else:
            self.current = night

    def _write(self) -> bool:
        """Brings the disk up to date with memory. False if it has refused a night."""
        for night in [each for each in self._unwritten.values() if each.stage == "over"]:
            if not self.folder.write_now(_file(night.id), write_night(night)):
                return False  # night.json may be its only copy, so that must not be replaced
            del self._unwritten[night.id]
            if self.current is None:
                self.folder.remove_now(CURRENT)
        if self.current and self._unwritten and self.folder.write_now(CURRENT, write_night(self.current)):
            self._unwritten.clear()
        return not self._unwritten

    def _listed(self) -> dict[str, Summary]:
        if self._summaries is None:
            self.folder.wait_for(CURRENT)
            names = (name.removesuffix(".json") for name in self.folder.names_in(FINISHED))
            stored = (self.folder.load(_file(name), _TITLE, read_summary) for name in names if ID.fullmatch(name))
            unwritten = (summary_of(night) for night in self._unwritten.values() if night.stage == "over")
            self._summaries = {each.id: each for each in (*stored, *unwritten) if each}
        return self._summaries


def _file(name: str) -> str:
    return f"{FINISHED}/{name}.json"
