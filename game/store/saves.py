"""The game in progress, and its way into the history."""

import hashlib
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

from game.language import Phrase
from game.rules.errors import Refused, Unreadable, printable
from game.rules.json_text import find_json
from game.rules.record import Record, read_record, record_from, write_record
from game.store.disk import read_bytes, remove_partial_files
from game.store.folder import Folder
from game.store.folder_marks import FolderMarks
from game.store.lock import LOCKS, Lock
from game.store.next_game import next_game

AUTOSAVE = "game.json"
HISTORY = "history"
_ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}|file-[0-9a-f]{16}")


def fresh_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def with_notes(record: Record, **notes: object) -> Record:
    """The same record with some of its notes changed."""
    return replace(record, notes=replace(record.notes, **notes))  # type: ignore[arg-type]


def read_file(path: Path) -> Record:
    try:
        return read_record(read_bytes(path))
    except Refused as refusal:
        raise Unreadable(
            Phrase("{file} cannot be opened: {why}", file=printable(path.name or str(path)), why=refusal.phrase)
        ) from None


def history_name(record: Record) -> str:
    return f"{HISTORY}/{record.notes.id}.json"


class Saves:
    """One player's games. The first window keeps its game in game.json, and any other keeps its own in the history.

    A game leaves one place only once it is in the other, and is never replaced by an earlier state of itself.
    `_write` runs on the writer's thread and shares the fields, so every method that changes them flushes first.
    """

    def __init__(self, folder: Folder, share: Callable[[Record], bool] = lambda record: True) -> None:
        """`share` puts a finished game in the other player's history, and returns False if it could not."""
        self.folder = folder
        self._share = share
        self._autosave_lock = Lock(folder.path / LOCKS / "autosave")
        self._game_lock: Lock | None = None
        self._game: Record | None = None  # in progress, or finished and not yet in the history
        self._for_history: dict[str, Record] = {}  # by id, the games that have yet to be written there
        # The last game.json and the last history file that were read or written. They spare a replay at every move.
        self._last_autosave: tuple[bytes, Record] | None = None
        self._last_history_file: tuple[bytes, Record] | None = None
        self._marks = FolderMarks(folder)
        if not self._autosave_lock.held:
            folder.tell(
                f"second/{folder.path}",
                Phrase("Bezique is already open in another window. Games played here go to the history."),
            )
            return
        remove_partial_files(folder.path)
        self._resume_autosave()

    @property
    def current(self) -> Record | None:
        """The game that Continue opens."""
        game = self._game
        return game if game and game.winner is None else None

    @property
    def safe(self) -> bool:
        """Whether every game is on the disk as it stands."""
        return self.folder.is_saved(AUTOSAVE)

    def retry_reading(self) -> bool:
        """Tries a game.json that would not open before. True if there is now a game to continue."""
        if self._game or not (self._autosave_lock.held and self.folder.is_blocked(AUTOSAVE)):
            return False
        self.flush()
        self._resume_autosave()
        return self.current is not None

    def begin(self, record: Record) -> Record:
        """Makes this the game in progress, and returns its latest state. The one displaced moves to the history."""
        self.flush()
        latest = self._latest(record)
        if latest.winner is not None and record.winner is None:
            raise Refused(Phrase("That game has been finished since it was opened here."))
        if not self._lock_game(latest):
            raise Refused(Phrase("That game is being played in another window."))
        self.save(latest)
        return latest

    def save(self, record: Record) -> None:
        """Stores the game in progress, without waiting for the disk."""
        self.flush()  # so the disk is never more than one move behind
        if self._game:
            self._for_history[self._game.notes.id] = self._game
        self._for_history.pop(record.notes.id, None)
        self._game = record
        self.folder.update(AUTOSAVE, self._write)

    def following(self, record: Record) -> Record | None:
        """The next game of a finished game's rubber, as far as it has been played. None if that too is over."""
        self.flush()
        fresh = next_game(record)
        latest = fresh and max(self._copies(fresh, self._load_autosave()), key=_progress, default=fresh)
        return latest if latest and (latest is fresh or latest.winner is None) else None

    def keep(self, record: Record) -> None:
        """Stores a game without making it the one in progress, and waits for the disk."""
        self.flush()
        name = record.notes.id
        if self._game and self._game.notes.id == name:
            self._game = max(record, self._game, key=_progress)
        else:
            self._for_history[name] = max(record, self._for_history.get(name, record), key=_progress)
        self.folder.update(AUTOSAVE, self._write)
        self.flush()

    def unrate(self, record: Record) -> Record:
        """Unrates an unfinished game for good, before its cards are shown. Returns its latest state."""
        self.flush()
        ours = self._game_lock is not None and self._game_lock.path.name == record.notes.id
        lock = None if ours else Lock(self.folder.path / LOCKS / record.notes.id)
        if lock and not lock.held:
            raise Refused(Phrase("That game is being played in another window. Close that one first."))
        try:
            latest = self._latest(record, self._load_autosave())
            if latest.winner is None:
                latest = with_notes(latest, foreseen=True, exported=latest.notes.exported or not latest.notes.foreseen)
                self.keep(latest)
        finally:
            if lock:
                lock.release()
        return latest

    def open(self, path: Path) -> Record:
        """Reads a record from any file. Unless it matches one stored here, it becomes a new, unrated game."""
        self.flush()
        record = read_file(path)
        ours = record == self.current or (_ID.fullmatch(record.notes.id) and record == self._load_from_history(record))
        return record if ours else _as_foreign(record)

    def after_saving(self, job: Callable[[], object]) -> None:
        """Has the writer's thread run a job once all that has been saved so far is written, or refused by the disk."""
        self.folder.writer.after_writes(job)

    def flush(self) -> None:
        """Returns once the games saved so far have been written, or refused by the disk."""
        self.folder.wait_for(AUTOSAVE)

    def close(self) -> None:
        self.folder.save_pending()
        for lock in (self._game_lock, self._autosave_lock):
            if lock:
                lock.release()

    def _resume_autosave(self) -> None:
        saved = self._load_autosave()
        if saved and (saved.winner is not None or self._lock_game(saved)):
            self.save(saved)  # this adds the folder's mark, which it may lack
            self.flush()
        elif not (saved or self.folder.is_blocked(AUTOSAVE)):
            self._marks.store_own()

    def _latest(self, record: Record, *more: Record | None) -> Record:
        return max((record, *self._copies(record, *more)), key=_progress)

    def _copies(self, record: Record, *more: Record | None) -> list[Record]:
        """The states of this game that are in memory, in the history or among `more`."""
        copies = (self._game, self._for_history.get(record.notes.id), self._load_from_history(record), *more)
        return [copy for copy in copies if copy and copy.notes.id == record.notes.id]

    def _lock_game(self, record: Record) -> bool:
        """Takes this game's lock in place of the last game's. False if another window has it."""
        path = self.folder.path / LOCKS / record.notes.id
        if self._game_lock is None or self._game_lock.path != path:
            lock = Lock(path)
            if not lock.held:
                return False
            if self._game_lock:
                self._game_lock.release()
            self._game_lock = lock
        return True

    def _write(self) -> bool:
        """Brings the disk up to date with memory. False if it has refused a game."""
        # A finished game passes through game.json too, or a kill could leave its last move there to be played again.
        game, has_autosave = self._game, self._autosave_lock.held
        written = game is None or (self._write_autosave(game) if has_autosave else self._write_to_history(game))
        if game and game.winner is not None and self._write_to_history(game) and self._share(game):
            # In a rubber the next game takes its place in one write, so there is always a game to continue.
            if (successor := next_game(game)) and not self._copies(successor):
                self._game = successor
                return self._write()
            if has_autosave and (saved := self._load_autosave()) and saved.notes.id == game.notes.id:
                self.folder.remove_now(AUTOSAVE)
            self._game, written = None, True
        self._for_history = {name: each for name, each in self._for_history.items() if not self._write_to_history(each)}
        return written and not self._for_history

    def _write_autosave(self, game: Record) -> bool:
        # The file is read each time: where locks do not work, another window's game may be in it.
        saved = self._load_autosave()
        displaced = saved if saved and saved.notes.id != game.notes.id else None
        if displaced and not self._write_to_history(self._for_history.get(displaced.notes.id, displaced)):
            return False
        raw = write_record(game, mark=self._marks.own)
        unchanged = saved and self._last_autosave and self._last_autosave[0] == raw
        if not (unchanged or self.folder.write_now(AUTOSAVE, raw)):
            return False
        self._marks.store_own()  # only now, or after a kill an old game.json with no mark would count as foreign
        self._last_autosave = raw, game
        if game.winner is None and (stored := self._load_from_history(game)) and _progress(stored) <= _progress(game):
            self.folder.remove_now(history_name(game))
        return True

    def _write_to_history(self, record: Record) -> bool:
        stored = self._load_from_history(record)  # which moves a damaged file away before it is replaced
        if stored and (stored == record or _progress(stored) > _progress(record)):
            return True
        raw = write_record(record)
        self._last_history_file = raw, record
        return self.folder.write_now(history_name(record), raw)

    def _load_from_history(self, record: Record) -> Record | None:
        return self.folder.load(history_name(record), Phrase("A game in the history"), self._decode_history_file)

    def _decode_history_file(self, raw: bytes) -> Record:
        if self._last_history_file is None or self._last_history_file[0] != raw:
            self._last_history_file = raw, read_record(raw)
        return self._last_history_file[1]

    def _load_autosave(self) -> Record | None:
        return self.folder.load(AUTOSAVE, Phrase("The saved game"), self._decode_autosave)

    def _decode_autosave(self, raw: bytes) -> Record:
        if self._last_autosave is None or self._last_autosave[0] != raw:
            data = find_json(raw)
            record = record_from(data)
            has_our_id = bool(_ID.fullmatch(record.notes.id))
            stored = self._load_from_history(record) if has_our_id else None
            if stored:  # one put back from a backup must not take the place of what the history has under its name
                ours = record.game == stored.game and record.winner == stored.winner
                record = max(record, stored, key=_progress) if ours else record
            else:
                ours = has_our_id and self._marks.recognise(cast(dict[str, object], data).get("mark"))
            self._last_autosave = raw, record if ours else _as_foreign(record)
        return self._last_autosave[1]


def _progress(record: Record) -> tuple[int, ...]:
    """A sort key that grows with every change to a game, a take-back included."""
    notes, hands = record.notes, record.game.hands
    return record.winner is not None, notes.take_backs, len(hands), len(hands[-1].moves), notes.hints, notes.foreseen


def _as_foreign(record: Record) -> Record:
    """A game from outside this folder gets a new id, and is unrated since its cards could have been seen."""
    if record.winner is None and record.played_apart and record.notes.seat is None:  # its ids will no longer say so
        record = with_notes(record, seat=int(bool(record.notes.players[1].id)))
    record = with_notes(
        record, exported=False, players=tuple(player._replace(id="") for player in record.notes.players)
    )
    if record.winner is None:
        return with_notes(record, id=fresh_id(), foreseen=True, imported=False)
    # Named for its contents, so that opening a file twice keeps it once.
    name = "file-" + hashlib.sha256(write_record(record)).hexdigest()[:16]
    return with_notes(record, id=name, foreseen=True, imported=True)
