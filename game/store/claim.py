"""Locks that keep two running copies apart. The system frees them however a copy ends."""

import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(file: int) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Claim:
    """`held` is false only when another copy has the claim: a folder that cannot lock must not stop play."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: int | None = None
        self.held = True
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return
        try:
            _lock(file)
            self._file = file
        except OSError as error:
            os.close(file)
            self.held = not isinstance(error, BlockingIOError | PermissionError)

    def release(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None
            with suppress(OSError):
                self._path.unlink()
