"""The game in progress, and its way into the history."""

import hashlib
import re
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from game.rules.errors import Refused, Unreadable, printable
from game.rules.record import Record, read_record, write_record
from game.store.claim import Claim
from game.store.folder import Folder, read_bytes

AUTOSAVE = "game.json"
HISTORY = "history"
LOCKS = "locks"
_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}|file-[0-9a-f]{16}")


def fresh_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def noted(record: Record, **notes: object) -> Record:
    return replace(record, notes=replace(record.notes, **notes))  # type: ignore[arg-type]


def read_file(path: Path) -> Record:
    try:
        return read_record(read_bytes(path))
    except Refused as refusal:
        raise Unreadable(f"{printable(path.name or str(path))} cannot be opened: {refusal}") from None


def history_name(record: Record) -> str:
    return f"{HISTORY}/{record.notes.id}.json"


class Saves:
    """The first copy running keeps its game in game.json; any other keeps its own in the history.

    A game leaves one place only once it is in the other, and is never replaced by an earlier state of itself.
    The writer thread shares the fields without a lock, so every method that changes them flushes first.
    """

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._slot = Claim(folder.path / LOCKS / "autosave")
        self._claim: Claim | None = None
        self._game: Record | None = None  # in progress, or finished and not yet in the history
        self._waiting: dict[str, Record] = {}  # bound for the history, but not yet written there
        self._seen: tuple[bytes, Record] | None = None  # game.json as last read or written, which spares a replay
        self._safe = True
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not hold up a frame
        self._writing: Future[None] | None = None
        if not self._slot.held:
            folder.tell("second", "Bezique is already open in another window. Games played here go to the history.")
            return
        folder.sweep()
        saved = self._autosaved()
        if saved and saved.winner is not None:
            self.save(saved)
        elif saved and self._claimed(saved):
            self._game = saved

    @property
    def current(self) -> Record | None:
        """The game that Continue opens."""
        game = self._game
        return game if game and game.winner is None else None

    @property
    def safe(self) -> bool:
        """Whether every game is on the disk as it stands."""
        self.flush()
        return self._safe

    def begin(self, record: Record) -> Record:
        """Makes this the game in progress, as far as it has been played. The one displaced moves to the history."""
        self.flush()
        copies = (record, self._game, self._waiting.get(record.notes.id), self._stored(record))
        latest = max((copy for copy in copies if copy and copy.notes.id == record.notes.id), key=_progress)
        if latest.winner is not None and record.winner is None:
            raise Refused("That game has been finished since it was opened here.")
        if not self._claimed(latest):
            raise Refused("That game is being played in another window.")
        self.save(latest)
        return latest

    def save(self, record: Record) -> None:
        self.flush()  # so the disk is never more than one move behind
        if self._game:
            self._waiting[self._game.notes.id] = self._game
        self._waiting.pop(record.notes.id, None)
        self._game = record
        self._writing = self._writer.submit(self._write)

    def keep(self, record: Record) -> None:
        """Stores a game without making it the one in progress."""
        self.flush()
        if self._game and self._game.notes.id == record.notes.id:
            self._game = max(record, self._game, key=_progress)
        else:
            self._waiting[record.notes.id] = max(record, self._waiting.get(record.notes.id, record), key=_progress)
        self._write()

    def open(self, path: Path) -> Record:
        """A record from anywhere. Unless it is one of ours as it stands, it is a new game whose cards were on show."""
        self.flush()
        record = read_file(path)
        ours = record == self.current or (_ID.fullmatch(record.notes.id) and record == self._stored(record))
        return record if ours else _from_elsewhere(record)

    def flush(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def close(self) -> None:
        if not self.safe:
            self._write()  # the disk may have come back since the last move
        self._writer.shutdown()
        for claim in (self._claim, self._slot):
            if claim:
                claim.release()

    def _claimed(self, record: Record) -> bool:
        path = self.folder.path / LOCKS / record.notes.id
        if self._claim is None or self._claim.path != path:
            claim = Claim(path)
            if not claim.held:
                return False
            if self._claim:
                self._claim.release()
            self._claim = claim
        return True

    def _write(self) -> None:
        self._safe = False
        # A finished game passes through game.json too, or a kill could leave its last move there to be played again.
        game = self._game
        written = game is None or (self._autosave(game) if self._slot.held else self._store(game))
        if game and game.winner is not None and self._store(game):
            if self._slot.held and (saved := self._autosaved()) and saved.notes.id == game.notes.id:
                self.folder.remove(AUTOSAVE)
            self._game, written = None, True
        self._waiting = {name: record for name, record in self._waiting.items() if not self._store(record)}
        self._safe = written and not self._waiting

    def _autosave(self, game: Record) -> bool:
        # The file is looked at each time: where locks do not work, another copy's game may be in it.
        saved = self._autosaved()
        if saved and saved.notes.id != game.notes.id and not self._store(self._waiting.get(saved.notes.id, saved)):
            return False
        raw = write_record(game)
        if not self.folder.save(AUTOSAVE, raw):
            return False
        self._seen = raw, game
        if game.winner is None and (stored := self._stored(game)) and _progress(stored) <= _progress(game):
            self.folder.remove(history_name(game))
        return True

    def _store(self, record: Record) -> bool:
        stored = self._stored(record)
        if stored and (stored == record or _progress(stored) > _progress(record)):
            return True
        return self.folder.save(history_name(record), write_record(record))

    def _stored(self, record: Record) -> Record | None:
        """The history's copy. Reading it sets a damaged one aside, before it is replaced."""
        return self.folder.load(history_name(record), "A game in the history", read_record)

    def _autosaved(self) -> Record | None:
        return self.folder.load(AUTOSAVE, "The saved game", self._read_autosave)

    def _read_autosave(self, raw: bytes) -> Record:
        if self._seen is None or self._seen[0] != raw:
            record = read_record(raw)
            # One put back from a backup must not take the place of what the history has under its name.
            ours = _ID.fullmatch(record.notes.id) and _same_state(record, self._stored(record) or record)
            self._seen = raw, record if ours else _from_elsewhere(record)
        return self._seen[1]


def _progress(record: Record) -> tuple[int, ...]:
    """Grows with every change to a game, a take-back included."""
    notes, hands = record.notes, record.game.hands
    return record.winner is not None, notes.take_backs, len(hands), len(hands[-1].moves), notes.hints, notes.foreseen


def _same_state(one: Record, other: Record) -> bool:
    return one.game == other.game and one.winner == other.winner


def _from_elsewhere(record: Record) -> Record:
    if record.winner is None:
        return noted(record, id=fresh_id(), foreseen=True, imported=False)
    # Named for its contents, so that opening a file twice keeps it once.
    name = "file-" + hashlib.sha256(write_record(record)).hexdigest()[:16]
    return noted(record, id=name, foreseen=True, imported=True)
