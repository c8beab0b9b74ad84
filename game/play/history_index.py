"""Keeps the history's listings up to date in the background, one short job at a time."""

from concurrent.futures import Future

from game.language import Phrase
from game.play.worker import Worker
from game.rules.switches import TWO_PACK
from game.store.history import History
from game.store.listing import Listing, list_files
from game.store.statistics import Statistics, is_own

BATCH = 20  # files in a job: short enough that a move never waits long behind one


class HistoryIndex:
    """`owner` is the id of the player whose history it is. Games are listed oldest first, each with its file's name."""

    def __init__(self, history: History, worker: Worker, owner: str = "") -> None:
        self.owner = owner
        self.history = history
        self.worker = worker
        self.unread: list[str] = []  # the newest last
        self.games: list[tuple[str, Listing]] = []
        self.own_games: list[tuple[str, Listing]] = []  # two-pack, finished, against the computer, and not imported
        self.figures = Statistics([])
        self._reading: Future[list[Listing | Phrase]] | None = None
        self._by_identity: dict[str, tuple[str, Listing]] = {}  # made when it is first needed
        self._unlisted = 0  # read since the list was made
        self.rescan()

    def find(self, identity: str) -> tuple[str, Listing] | None:
        self._by_identity = self._by_identity or {game.identity: (name, game) for name, game in self.games}
        return self._by_identity.get(identity)

    def replace(self, name: str, listing: Listing) -> None:
        self.history.note(name, listing)
        self._list()

    def rescan(self) -> None:
        self.rest()
        self.unread = self.history.scan()[::-1]
        self._list()

    def read(self) -> bool:
        """Lists new files. True when more have been read."""
        if not self.unread:
            return False
        batch = self.unread[-BATCH:]
        self._reading = self._reading or self.worker.submit(
            list_files, [self.history.path(n) for n in batch], self.owner
        )
        if not self._reading.done():
            return False
        for name, found in zip(batch, self._reading.result(), strict=True):
            self.history.note(name, found)
        del self.unread[-BATCH:]
        self._reading, self._unlisted = None, self._unlisted + len(batch)
        if not self.unread:
            self.history.save_cache()
        # Listed again only as it doubles, so that all the listing costs little more than the last.
        if not self.unread or self._unlisted >= len(self.games):
            self._list()
        return True

    def rest(self) -> None:
        """Cancels the job that is waiting, and stores what has been found."""
        if self._reading:
            self._reading.cancel()
        self._reading = None
        self.history.save_cache()

    def _list(self) -> None:
        self.games, self._unlisted = self.history.games(), 0
        self.figures = Statistics([listing for _, listing in self.games])
        self.own_games = [(name, game) for name, game in self.games if is_own(game) and game.form == TWO_PACK]
        self._by_identity = {}
