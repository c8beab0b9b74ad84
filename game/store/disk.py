"""Reading a file with a clear refusal, and replacing one so that a power cut cannot damage it."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.language import Phrase
from game.rules.errors import Unreadable
from game.rules.json_text import MAX_BYTES

T = TypeVar("T")

_PARTIAL = ".partial"
_ABANDONED_AFTER = 60  # seconds; a younger partial file may be another window's write in progress
# Python gives these in English, whatever the system's language.
_CAUSES = {
    errno.EACCES: Phrase("permission denied"),
    errno.EEXIST: Phrase("file exists"),
    errno.EIO: Phrase("input/output error"),
    errno.ENOENT: Phrase("no such file or directory"),
    errno.ENOSPC: Phrase("no space left on device"),
    errno.ENOTDIR: Phrase("not a directory"),
    errno.EPERM: Phrase("operation not permitted"),
    errno.EROFS: Phrase("read-only file system"),
}


class CannotOpen(Unreadable):
    """The system would not open a file. Its contents may be sound."""


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Stops one byte past the limit, so that a huge file can be refused without being read whole."""

    def read() -> bytes:
        if path.exists() and not path.is_file():
            raise Unreadable(Phrase("it is a folder") if path.is_dir() else Phrase("it is not an ordinary file"))
        with path.open("rb") as file:
            return file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)

    try:
        return _with_retries(read)
    except FileNotFoundError:
        raise Unreadable(Phrase("there is no such file")) from None
    except (OSError, UnicodeError) as error:
        raise CannotOpen(Phrase("it cannot be opened ({cause})", cause=cause(error))) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the power fails, the file holds either its old contents or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}{_PARTIAL}")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _with_retries(lambda: partial.replace(path))
    finally:
        with suppress(OSError):
            partial.unlink()


def remove_partial_files(folder: Path) -> None:
    """Removes the half-written files that killed runs have left in a folder and its subfolders."""
    with suppress(OSError):
        for path in (*folder.glob(f".*{_PARTIAL}"), *folder.glob(f"*/.*{_PARTIAL}")):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()


def cause(error: Exception) -> Phrase | str:
    """The system's reason for an error, in lower case, to stand inside a sentence."""
    if isinstance(error, Unreadable):
        return error.phrase
    if isinstance(error, OSError) and error.errno in _CAUSES and error.strerror == os.strerror(error.errno):
        return _CAUSES[error.errno]
    return str(getattr(error, "strerror", None) or error).lower()


def _sync(file: int) -> None:
    os.fsync(file)
    if sys.platform == "darwin":
        import fcntl

        # Apple's fsync stops at the drive's own cache. A network drive refuses the full sync, which is harmless.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _with_retries(step: Callable[[], T]) -> T:
    """Tries three times, since a virus scanner or a backup may hold a file for a moment."""
    for pause in (0.02, 0.1):
        with suppress(PermissionError, BlockingIOError):
            return step()
        time.sleep(pause)
    return step()
