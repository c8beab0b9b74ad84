"""The files of players who were removed or reset: a folder for each occasion, with a label that says whose."""

import os
import re
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.language import Phrase
from game.rules.errors import Refused
from game.store import settings
from game.store.document import Document
from game.store.folder import UNREADABLE, Folder
from game.store.folder_marks import MARKS
from game.store.lock import LOCKS
from game.store.saves import AUTOSAVE, HISTORY, read_file
from game.store.settings import Settings, SettingsFile

KEPT_ASIDE = "kept-aside"
PLAYERS = "players"
LABEL = "label.json"
# A folder is named by its player's id and never by their name, so no name can reach the file system.
PLAYER_ID = re.compile(r"[0-9a-z-]{1,64}")
UNNAMED = Phrase("Player {n}", n=1)
_NOT_PLAY = (settings.FILE, LABEL, PLAYERS, KEPT_ASIDE, MARKS, LOCKS, UNREADABLE, "exports")
_STORED_NAME = re.compile(r"[a-z][a-z-]*(\.json)?")
_WHEN = "%Y%m%d-%H%M%S"


class _Label(Struct):
    player: Annotated[str, Meta(pattern=rf"\A{PLAYER_ID.pattern}\Z")]
    removed: bool


_LABEL = Document("bezique-kept-aside", 1, _Label)


class KeptAside(NamedTuple):
    """One player's files, as they were before one removal or reset."""

    folder: Folder
    player: str  # their id, or empty if there is no label
    removed: bool | None  # False after a reset, and None if there is no label
    settings: Settings
    games: int

    @property
    def name(self) -> str:
        return self.settings.name or UNNAMED()  # only the first player can be without a name

    @property
    def when(self) -> int:
        """The time of the removal or reset in seconds since 1970, or 0 if the folder has been renamed."""
        with suppress(ValueError, OverflowError):
            return int(time.mktime(time.strptime(self.folder.path.name[:15], _WHEN)))
        return 0

    def id_in_games(self) -> str:
        """The id that goes with their name in their games against friends. It stands in for a missing label."""
        ids = Counter[str]()
        for path in self.folder.path.glob(f"{HISTORY}/*.json"):
            with suppress(Refused):
                ids.update(each.id for each in read_file(path).notes.players if each.name == self.settings.name)
        return next((each for each, _ in ids.most_common() if PLAYER_ID.fullmatch(each)), "")


def list_kept_aside(top: Folder) -> list[KeptAside]:
    """Every removal and reset that can be undone, the latest first."""
    found = []
    for name in sorted(top.names_in(KEPT_ASIDE), key=lambda name: (name[:15], len(name), name), reverse=True):
        folder = top.subfolder(f"{KEPT_ASIDE}/{name}")
        files = folder.names_in("")
        if LABEL in files or settings.FILE in files or play_in(folder):
            games = sum(each.endswith(".json") for each in folder.names_in(HISTORY)) + (AUTOSAVE in files)
            label = folder.load(LABEL, Phrase("The label of a player's old files"), _LABEL.decode)
            player, removed = (label.player, label.removed) if label else ("", None)
            found.append(KeptAside(folder, player, removed, SettingsFile(folder).now, games))
    return found


def unused_folder(top: Folder) -> Folder:
    """A new folder to keep files aside in. It is not made on the disk."""
    names = (f"{KEPT_ASIDE}/{time.strftime(_WHEN)}-{number}" for number in count(1))
    return top.subfolder(next(name for name in names if not os.path.lexists(top.path / name)))


def encode_label(player: str, removed: bool) -> bytes:
    return _LABEL.encode(_Label(player, removed))


def play_in(folder: Folder) -> list[str]:
    """The names that hold play in a folder of the game's own making. The top of the data folder may hold anything."""
    return sorted(name for name in folder.names_in("") if _STORED_NAME.fullmatch(name) and name not in _NOT_PLAY)
