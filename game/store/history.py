"""The stored games, listed through a cache that can always be rebuilt from them."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.rules.errors import Unreadable
from game.rules.melds import Meld
from game.store.folder import Folder
from game.store.saves import HISTORY
from game.store.summary import Summary

CACHE = "statistics-cache.json"
CACHE_VERSION = 2
_ROW_TYPES = [int, str, int, int, int, str, str, bool, int, int, list, str, bool, str, tuple, tuple]
_VERSION_1_FIELDS = 13  # its accuracy followed, with no word of whether it was counted


class History:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._stamps: dict[str, str] = {}
        self._summaries: dict[str, Summary] = {}
        self.damaged: dict[str, str] = {}  # file name to cause; such files are left where they are
        self._outdated: set[str] = set()  # summarised by an earlier release: listed until they are read again
        self._changed = False
        self._read_cache()

    def path(self, name: str) -> Path:
        return self._folder.path / HISTORY / name

    def scan(self) -> list[str]:
        """Looks at the folder again, and names the files that need summarising, newest first."""
        stamps = {}
        with suppress(OSError), os.scandir(self._folder.path / HISTORY) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and not entry.name.startswith("._"):  # macOS leaves those
                    with suppress(OSError):
                        status = entry.stat()
                        stamps[entry.name] = f"{status.st_mtime_ns}/{status.st_size}"
        same = {name for name, stamp in stamps.items() if self._stamps.get(name) == stamp}
        self._summaries = {name: summary for name, summary in self._summaries.items() if name in same}
        self.damaged = {}  # tried again, since one may only have been in use
        self._stamps = stamps
        return sorted(stamps.keys() - (self._summaries.keys() - self._outdated), reverse=True)

    def note(self, name: str, found: Summary | str) -> None:
        self._outdated.discard(name)
        if isinstance(found, str):
            self._summaries.pop(name, None)
            if not os.path.lexists(self.path(name)):  # it has been continued since the scan
                return
            self.damaged[name] = found
            self._folder.tell(
                "damaged history",
                f"A game in the history could not be read, and is left out: {found.rstrip('.')}. "
                f"The file is still there, as {self.path(name)}",
            )
        elif name in self._stamps:
            self._summaries[name] = found
            self._changed = True

    def games(self) -> list[tuple[str, Summary]]:
        """Oldest first. Of a game's copies, a finished one stands for it, under the shortest name."""
        best_last = sorted(self._summaries.items(), key=lambda game: (game[1].result != "unfinished", -len(game[0])))
        once = {summary.identity or name: (name, summary) for name, summary in best_last}
        return sorted(once.values(), key=lambda game: (game[1].began, game[0]))

    def save_cache(self) -> None:
        if self._changed:
            current = self._summaries.keys() - self._outdated
            rows = {name: [self._stamps[name], self._summaries[name]] for name in sorted(current)}
            cache = json.dumps({"version": CACHE_VERSION, "games": rows}).encode()
            self._changed = not self._folder.save(CACHE, cache, quietly=True)  # it only saves time

    def _read_cache(self) -> None:
        # Through the folder, so that a damaged one is reported and kept like any other file. It has no size limit.
        self._folder.load(CACHE, "The statistics cache (it will be rebuilt)", self._take_rows, limit=-1)

    def _take_rows(self, raw: bytes) -> None:
        try:
            data = json.loads(raw)
            if data["version"] > CACHE_VERSION:
                raise Unreadable("it is from a newer Bezique")
            outdated = data["version"] < CACHE_VERSION
            rows = {name: (stamp, _summary(row, outdated)) for name, (stamp, row) in data["games"].items()}
        except Unreadable:
            raise
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise Unreadable("it is damaged") from None
        if not all(_sound(summary) for _, summary in rows.values()):
            raise Unreadable("it is damaged")
        self._stamps = {name: stamp for name, (stamp, _) in rows.items()}
        self._summaries = {name: summary for name, (_, summary) in rows.items()}
        self._outdated = set(rows) if outdated else set()


def _summary(row: list[Any], outdated: bool) -> Summary:
    summary = Summary(*row[:_VERSION_1_FIELDS] if outdated else row)
    return summary._replace(counted=tuple(summary.counted), uncounted=tuple(summary.uncounted))


def _sound(summary: Summary) -> bool:
    if list(map(type, summary)) != _ROW_TYPES:
        return False
    figures = (summary.mine, summary.theirs, summary.best_hand, *summary.melds, *summary.counted, *summary.uncounted)
    return (
        list(map(type, summary.melds)) == [int] * len(Meld)
        and 0 <= summary.began < 2**34
        and summary.result in ("won", "lost", "resigned", "unfinished")
        and 0 < summary.hands < 10_000
        and 100 <= summary.target <= 10_000
        and {len(summary.counted), len(summary.uncounted)} <= {0, 2}
        and all(type(n) in (int, float) and 0 <= n < 1e9 for n in figures)
    )
