"""The stored games, listed through a cache that can always be rebuilt from them."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.language import Phrase
from game.rules.errors import Clause
from game.store.document import Document, Fields
from game.store.folder import Folder
from game.store.listing import COUNTED_MELDS, Listing
from game.store.saves import HISTORY

CACHE = "statistics-cache.json"
_MELDS_BY_FORM = {(form, len(melds)) for form, melds in COUNTED_MELDS.items()}


class _Cache(Struct):
    games: dict[str, tuple[str, Listing]]  # by file name: the file's stamp, and its listing

    def __post_init__(self) -> None:
        if any(1 in (len(game.counted), len(game.uncounted), len(game.rubber)) for _, game in self.games.values()):
            raise ValueError("a pair lacks a half")
        if not {(game.form, len(game.melds)) for _, game in self.games.values()} <= _MELDS_BY_FORM:
            raise ValueError("the melds are not those of the game's form")


def _emptied(_: Fields) -> Fields:
    return {"games": {}}


def _reviewed_games_only(cache: Fields) -> Fields:
    """Keeps the accuracy that has been charted, since only the latest games would ever be reviewed again."""
    reviews = slice(Listing._fields.index("counted"), Listing._fields.index("uncounted") + 1)
    return {"games": {name: (stamp, row) for name, (stamp, row) in cache["games"].items() if any(row[reviews])}}


_CACHE = Document(None, 6, _Cache, {**dict.fromkeys(range(1, 5), _emptied), 5: _reviewed_games_only}, large=True)


class History:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        cache = folder.load(CACHE, Phrase("The statistics cache (it will be rebuilt)"), _CACHE.decode) or _Cache({})
        self._stamps = {name: stamp for name, (stamp, _) in cache.games.items()}  # each file's time and size
        self._listings = {name: listing for name, (_, listing) in cache.games.items()}
        self.damaged: dict[str, Phrase] = {}  # the cause by file name; such files are left where they are
        self._changed = False

    def path(self, name: str) -> Path:
        return self.folder.path / HISTORY / name

    def scan(self) -> list[str]:
        """Looks at the folder again, and names the files that need reading, newest first."""
        stamps = {}
        with suppress(OSError), os.scandir(self.folder.path / HISTORY) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and not entry.name.startswith("._"):  # macOS leaves those
                    with suppress(OSError):
                        status = entry.stat()
                        stamps[entry.name] = f"{status.st_mtime_ns}/{status.st_size}"
        same = {name for name, stamp in stamps.items() if self._stamps.get(name) == stamp}
        self._listings = {name: listing for name, listing in self._listings.items() if name in same}
        self.damaged = {}  # they are tried again, since one may only have been in use
        self._stamps = stamps
        return sorted(stamps.keys() - self._listings.keys(), reverse=True)

    def note(self, name: str, found: Listing | Phrase) -> None:
        """Takes the outcome of reading a file: its listing, or why it could not be read."""
        if isinstance(found, Phrase):
            self._listings.pop(name, None)
            if not os.path.lexists(self.path(name)):  # it has been continued since the scan
                return
            self.damaged[name] = found
            self.folder.tell(
                "history",
                Phrase(
                    "A game in the history could not be read, and is left out: {why}. "
                    "The file is still there, as {path}",
                    why=Clause(found),
                    path=self.path(name),
                ),
            )
        elif name in self._stamps:
            self._listings[name] = found
            self._changed = True

    def games(self) -> list[tuple[str, Listing]]:
        """Each game once with its file name, oldest first. Of copies, the finished one with the shortest name wins."""
        best_last = sorted(self._listings.items(), key=lambda game: (game[1].result != "unfinished", -len(game[0])))
        once = {listing.identity or name: (name, listing) for name, listing in best_last}
        return sorted(once.values(), key=lambda game: (game[1].began, game[0]))

    def save_cache(self) -> None:
        if self._changed:
            games = {name: (self._stamps[name], self._listings[name]) for name in sorted(self._listings)}
            self.folder.save(CACHE, _CACHE.encode(_Cache(games)), optional=True)
            self._changed = False
