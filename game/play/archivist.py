"""Keeps the history's summaries up to date in the background, one short job at a time."""

from concurrent.futures import Future
from typing import Any

from game.play.jobs import hand_accuracy
from game.play.thinker import Thinker
from game.store.history import History
from game.store.summary import Summary, summarise_files

BATCH = 20  # files in a job: short enough that a move never waits long behind one
CHARTED = 60  # the latest games, which are reviewed for the accuracy chart


class Archivist:
    def __init__(self, history: History, thinker: Thinker) -> None:
        self.history = history
        self._thinker = thinker
        self.unread: list[str] = []
        self._reading: Future[list[Summary | str]] | None = None
        self._grading: tuple[str, Summary, list[Future[Any]]] | None = None
        self.games: list[tuple[str, Summary]] = []
        self.ungraded: list[tuple[str, Summary]] = []
        self.rescan()

    @property
    def summaries(self) -> list[Summary]:
        return [summary for _, summary in self.games]

    def rescan(self) -> None:
        self.rest()
        self.unread = self.history.scan()
        self._list()

    def read(self) -> bool:
        """Summarises new files. True when the list has changed."""
        if not self.unread:
            return False
        batch = self.unread[:BATCH]
        self._reading = self._reading or self._thinker.submit(summarise_files, [self.history.path(n) for n in batch])
        if not self._reading.done():
            return False
        for name, found in zip(batch, self._reading.result(), strict=True):
            self.history.note(name, found)
        self._reading, self.unread = None, self.unread[BATCH:]
        if not self.unread:
            self.history.save_cache()
        self._list()
        return True

    def grade(self, counting: bool) -> bool:
        """Reviews the latest games that have no accuracy yet. True when one more has it."""
        if self.unread or not self.ungraded:
            return False
        if self._grading is None:
            name, summary = self.ungraded[-1]
            path = self.history.path(name)
            self._grading = (
                name,
                summary,
                [self._thinker.submit(hand_accuracy, path, n, counting) for n in range(summary.hands)],
            )
        name, summary, jobs = self._grading
        if not jobs[-1].done():
            return False
        decisions, lost = (sum(column) for column in zip(*(job.result() for job in jobs), strict=True))
        self.history.note(name, summary._replace(decisions=decisions, lost=lost))
        self._grading = None
        self._list()
        return True

    def rest(self) -> None:
        """Drops the jobs that are waiting, and stores what has been found."""
        jobs: list[Future[Any] | None] = [self._reading, *(self._grading[2] if self._grading else ())]
        for job in filter(None, jobs):
            job.cancel()
        self._reading = self._grading = None
        self.history.save_cache()

    def _list(self) -> None:
        self.games = self.history.games()
        own = [(name, game) for name, game in self.games if game.result != "unfinished" and not game.imported]
        self.ungraded = [(name, game) for name, game in own[-CHARTED:] if game.decisions < 0]
