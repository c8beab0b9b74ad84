"""A folder of stored files, and the one policy for a full disk, a locked file and a damaged file."""

import os
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.language import Phrase
from game.rules.errors import Clause, Refused, Unreadable
from game.store.disk import CannotOpen, cause, read_bytes, write_atomically
from game.store.writer import Write, Writer

T = TypeVar("T")

UNREADABLE = "unreadable"  # the subfolder that damaged files are moved to
_LARGEST_FILE = 1 << 28  # bytes


class Folder:
    """Nothing here raises: trouble becomes a notice for the player, given once.

    What the disk refuses is held in memory, read back from there, and tried again. A file that will not open is never
    replaced. One that is damaged, or from a newer version, is moved to `unreadable`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.writer = Writer()
        self.notices: deque[Phrase] = deque()
        self._told: set[str] = set()
        self._blocked: set[str] = set()
        self._written: set[str] = set()  # every name that has been given to the writer

    def subfolder(self, name: str) -> "Folder":
        """A folder within this one, which shares its writer and its notices."""
        folder = Folder(self.path / name)
        folder.writer, folder.notices, folder._told = self.writer, self.notices, self._told
        return folder

    def tell(self, topic: str, notice: Phrase) -> None:
        """Queues a notice for the player, unless they have already had one on this topic."""
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def load(self, name: str, title: Phrase | str, decode: Callable[[bytes], T]) -> T | None:
        """Gives None if the file is missing or cannot be read. The `title` names it in a notice."""
        path = self.path / name
        write = self.writer.pending.get(path)
        if write and write.contents is not None:
            return decode(write.contents)
        self._blocked.discard(name)
        if (write and write.removes) or not os.path.lexists(path):
            return None
        try:
            return decode(read_bytes(path, _LARGEST_FILE))
        except CannotOpen as refusal:
            self._blocked.add(name)
            self.tell(
                f"unopened/{path}",
                Phrase(
                    "{title} could not be read: {why}. Another program may be using it. "
                    "It has been left as it is, and Bezique will try again. The file is {path}",
                    title=title,
                    why=refusal.phrase,
                    path=path,
                ),
            )
        except Refused as refusal:
            if os.path.lexists(path):  # unless another window has just moved it
                kept, why = self._move_to_unreadable(name), Clause(refusal.phrase)
                self.tell(
                    str(kept),
                    Phrase(
                        "{title} could not be read: {why}. It has been kept as {path}", title=title, why=why, path=kept
                    ),
                )
        return None

    def is_blocked(self, name: str) -> bool:
        """Whether the last `load` found the file there, and could neither read it nor move it away."""
        return name in self._blocked

    def names_in(self, subfolder: str) -> list[str]:
        """The names in a subfolder, as they will be once the pending writes are made. Hidden files are left out."""
        path = self.path / subfolder
        pending = {file.name: not write.removes for file, write in self.writer.pending.items() if file.parent == path}
        stored: list[str] = []
        with suppress(OSError):
            stored = [name for name in os.listdir(path) if not name.startswith(".")]
        return [name for name, present in (dict.fromkeys(stored, True) | pending).items() if present]

    def save(self, name: str, contents: bytes, optional: bool = False) -> None:
        """Queues the writing of a whole file. The player hears nothing of an `optional` one that fails."""
        if self.is_blocked(name):
            self.write_now(name, contents, optional)  # only tells the player: a later try could replace unread play
        else:
            self._submit(name, Write(lambda: self.write_now(name, contents, optional), optional, contents))

    def update(self, name: str, attempt: Callable[[], bool], optional: bool = False) -> None:
        """Queues a change that must look at the disk first, or that spans several files.

        The `attempt` runs on the writer's thread, with `load`, `write_now` and `remove_now`, until it returns True.
        """
        self._submit(name, Write(attempt, optional))

    def remove(self, name: str) -> None:
        """Queues the removal of a file."""

        def attempt() -> bool:
            self.remove_now(name)
            return True

        if not self.is_blocked(name):
            self._submit(name, Write(attempt, removes=True))

    def write_now(self, name: str, contents: bytes, quietly: bool = False) -> bool:
        """Writes a file as a step of an `update`. False if the disk refused."""
        path = self.path / name
        try:
            if self.is_blocked(name):
                raise Unreadable(Phrase("{file} cannot be read, so it must not be replaced", file=path.name))
            write_atomically(path, contents)
        except (OSError, Unreadable) as error:
            if not quietly:
                self.tell(
                    "unsaved",
                    Phrase(
                        "Bezique cannot save ({cause}). You can play on, and it will keep trying; "
                        "what was saved before is safe. The folder is {folder}",
                        cause=cause(error),
                        folder=self.path,
                    ),
                )
            return False
        return True

    def remove_now(self, name: str) -> None:
        """Removes a file as a step of an `update`."""
        if not self.is_blocked(name):
            with suppress(OSError):
                (self.path / name).unlink()

    def wait_for(self, name: str) -> None:
        """Returns once any pending write of this file has been tried."""
        self.writer.wait(self.path / name)

    def is_saved(self, name: str) -> bool:
        """Whether the disk has taken every write of this file that matters. It waits for one that is under way."""
        self.wait_for(name)
        write = self.writer.pending.get(self.path / name)
        return write is None or write.optional

    @property
    def safe(self) -> bool:
        """Whether the player would lose nothing of this folder if the game closed now."""
        return all(map(self.is_saved, self._written))

    def save_pending(self) -> None:
        """Tries whatever the disk has refused once more, and waits for the outcome."""
        self.writer.wait()
        self.writer.retry()
        self.writer.wait()

    def cancel_pending(self) -> None:
        """Forgets the writes that the disk has refused, so that none can land after the folder's files have moved."""
        for name in self._written:
            self.writer.cancel(self.path / name)

    def _submit(self, name: str, write: Write) -> None:
        self._written.add(name)
        self.writer.submit(self.path / name, write)

    def _move_to_unreadable(self, name: str) -> Path:
        """Gives the file's path afterwards."""
        path = self.path / name
        kept = self.path / UNREADABLE / f"{path.stem}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
        try:
            kept.parent.mkdir(exist_ok=True)
            path.rename(kept)
        except OSError:
            self._blocked.add(name)
            return path
        return kept
