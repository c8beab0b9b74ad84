"""The game in progress, and its way into the history."""

import hashlib
import re
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from game.rules.errors import Refused, Unreadable
from game.rules.record import Record, read_record, write_record
from game.store.claim import Claim
from game.store.folder import Folder, read_bytes

AUTOSAVE = "game.json"
HISTORY = "history"
_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}|file-[0-9a-f]{16}")


def fresh_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def noted(record: Record, **notes: object) -> Record:
    return replace(record, notes=replace(record.notes, **notes))  # type: ignore[arg-type]


def read_file(path: Path) -> Record:
    try:
        return read_record(read_bytes(path))
    except Refused as refusal:
        raise Unreadable(f"{path.name or path} cannot be opened: {refusal}") from None


def history_name(record: Record) -> str:
    return f"{HISTORY}/{record.notes.id}.json"


class Saves:
    """The first copy running keeps its game in game.json; any other keeps its own in the history."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._slot = Claim(folder.path / "locks" / "autosave")
        self._claim: Claim | None = None
        self._waiting: dict[str, Record] = {}  # bound for the history, but not yet written there
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not hold up a frame
        self._writing: Future[None] | None = None
        self.current: Record | None = None  # the game that Continue opens
        if not self._slot.held:
            folder.tell("second", "Bezique is already open in another window. Games played here go to the history.")
            return
        folder.sweep()
        if saved := folder.load(AUTOSAVE, "The saved game", read_record):
            saved = saved if _ID.fullmatch(saved.notes.id) else _as_file(saved)
            self._claim = Claim(folder.path / "locks" / saved.notes.id)
            self.current = saved
            if saved.winner is not None:
                self.save(saved)

    def begin(self, record: Record) -> None:
        """Makes this the game in progress. The one that it displaces moves to the history."""
        self.flush()
        if self.current is None or self.current.notes.id != record.notes.id:
            claim = Claim(self.folder.path / "locks" / record.notes.id)
            if not claim.held:
                raise Refused("That game is being played in another window.")
            if self._claim:
                self._claim.release()
            self._claim = claim
            self._waiting.pop(record.notes.id, None)
            if self.current:
                self._waiting[self.current.notes.id] = self.current
        self.save(record)

    def save(self, record: Record) -> None:
        self.flush()  # so the disk is never more than one move behind
        self.current = record if record.winner is None else None
        if self.current is None and self._claim:
            self._claim.release()
        self._writing = self._writer.submit(self._write, record)

    def keep(self, record: Record) -> None:
        """Stores a game without making it the one in progress."""
        if self.current and self.current.notes.id == record.notes.id:
            self.save(record)
            return
        self.flush()
        self._waiting[record.notes.id] = record
        self._write_history()

    def open(self, path: Path) -> Record:
        """A record from anywhere. Unless it is one of ours as it stands, it is a new game whose cards were on show."""
        self.flush()
        record = read_file(path)
        if record == self.current or (_ID.fullmatch(record.notes.id) and self._in_history(record)):
            return record
        if record.winner is None:
            return noted(record, id=fresh_id(), foreseen=True, imported=False)
        return _as_file(record)

    def flush(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def close(self) -> None:
        self.flush()
        self._writer.shutdown()
        for claim in (self._claim, self._slot):
            if claim:
                claim.release()

    def _in_history(self, record: Record) -> bool:
        try:
            return read_record(read_bytes(self.folder.path / history_name(record))) == record
        except Refused:
            return False

    def _write(self, record: Record) -> None:
        if record.winner is not None or not self._slot.held:
            self._waiting[record.notes.id] = record
        # Until the history has the displaced game, game.json is its only copy.
        if not self._write_history() or not self._slot.held:
            return
        if record.winner is not None:
            self.folder.remove(AUTOSAVE)
        elif self.folder.save(AUTOSAVE, write_record(record)) and self._older_copy(record):
            self.folder.remove(history_name(record))

    def _write_history(self) -> bool:
        for record in list(self._waiting.values()):
            self._older_copy(record)
            if self.folder.save(history_name(record), write_record(record)):
                del self._waiting[record.notes.id]
        return not self._waiting

    def _older_copy(self, record: Record) -> Record | None:
        """Reading it sets a damaged one aside, before it is replaced."""
        return self.folder.load(history_name(record), "A game in the history", read_record)


def _as_file(record: Record) -> Record:
    """Named for its contents, so that opening a file twice keeps it once."""
    name = "file-" + hashlib.sha256(write_record(record)).hexdigest()[:16]
    return noted(record, id=name, foreseen=True, imported=record.winner is not None)
