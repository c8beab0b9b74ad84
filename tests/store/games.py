"""Records to store, and a disk that fails on demand."""

import errno
import os
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from game.rules.record import Notes, Record, read_record
from game.rules.switches import Rules
from tests.positions import random_game


@cache
def finished(number):
    notes = Notes(f"20260101-120000-{number:08x}", "club", number, f"2026-01-{number + 1:02}T12:00:00+00:00")
    return Record(random_game(number, Rules(200)), notes)


def unfinished(number, moves=4):
    """The same game, after so many moves."""
    return replace(finished(number), game=finished(number).game.rewound(0, moves))


def autosave(home):
    path = home / "game.json"
    return read_record(path.read_bytes()) if path.exists() else None


def history(home):
    return [read_record(path.read_bytes()) for path in sorted(home.glob("history/*.json"))]


def set_aside(home):
    return [path.read_bytes() for path in home.glob("unreadable/*")]


def fill_disk(patch):
    """Files can be made, but their contents do not reach the disk."""
    patch.setattr(os, "fsync", _failing(errno.ENOSPC))


def forbid_writing(patch):
    """Permission bits would not stop root, nor work on Windows."""
    opener, refuse = Path.open, _failing(errno.EACCES)
    patch.setattr(Path, "open", lambda path, mode="r", **more: (opener if "r" in mode else refuse)(path, mode, **more))
    patch.setattr(os, "open", refuse)
    for name in ("mkdir", "rename", "replace", "unlink"):
        patch.setattr(Path, name, refuse)


def hold(patch, ending, times=None):
    """As a virus scanner does: files whose names end so cannot be opened, so many times or for good."""
    opener, left = Path.open, count() if times is None else iter(range(times))

    def open_unless_held(path, *how, **more):
        if path.name.endswith(ending) and next(left, None) is not None:
            _failing(errno.EACCES)()
        return opener(path, *how, **more)

    patch.setattr(Path, "open", open_unless_held)


def _failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail
