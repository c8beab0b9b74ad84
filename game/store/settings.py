"""The player's choices and progress through the lessons, in settings.json."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.rules.errors import Unreadable, quoted
from game.rules.json_text import read_json
from game.rules.switches import AT_ONCE, END_OF_HAND
from game.store.folder import Folder

FILE = "settings.json"
FORMAT = "bezique-settings"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Settings:
    # The next game
    level: str = "casual"
    target: int = 1000
    seven_of_trumps: bool = False
    finish: str = AT_ONCE
    # Play
    speed: str = "normal"
    wait_for_click: bool = False
    sort: str = "suit"
    reactions: bool = True
    # Coach
    count_played: bool = True
    tracker: bool = False
    reach: bool = True
    warnings: bool = True
    tutor: bool = False
    take_back: bool = True
    # Look
    felt: str = "green"
    back: str = "sunburst"
    large_index: bool = False
    four_colour: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    # Window
    full_screen: bool = True
    monitor: int = 0
    # Sound, in tenths
    effects: int = 8
    music: int = 4
    muted: bool = False
    # Progress
    welcomed: bool = False
    lessons_done: tuple[str, ...] = ()
    puzzles_solved: int = 0


# The names of levels, felts and backs belong to other packages, which fall back on a default for one that they lack.
ALLOWED: dict[str, Any] = {
    "target": range(100, 10_001, 10),
    "finish": (AT_ONCE, END_OF_HAND),
    "speed": ("relaxed", "normal", "fast", "instant"),
    "sort": ("suit", "rank", "manual"),
    "text_size": (100, 115, 130),
    "monitor": range(64),
    "effects": range(11),
    "music": range(11),
    "puzzles_solved": range(10**9),
}


def read_settings(raw: bytes) -> Settings:
    data = read_json(raw)
    if not isinstance(data, dict) or data.get("format") != FORMAT or type(data.get("version")) is not int:
        raise Unreadable("it is not a settings file")
    if data["version"] > VERSION:
        raise Unreadable("it is from a newer Bezique")
    chosen = {}
    for name, default in asdict(Settings()).items():
        value = data.get(name, default)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = tuple(value)
        if type(value) is not type(default) or value not in ALLOWED.get(name, [value]):
            raise Unreadable(f"{name} cannot be {quoted(data[name])}")
        chosen[name] = value
    return Settings(**chosen)


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unsaved: dict[str, Any] = {}
        self.now = self._stored() or Settings()

    def change(self, **changes: Any) -> None:
        """Only what changed is written over the file's values, which another running copy may have changed too.

        What could not be written before is tried again, even if nothing changes now.
        """
        self._unsaved |= {name: value for name, value in changes.items() if value != getattr(self.now, name)}
        self.now = replace(self.now, **changes)
        if not self._unsaved:
            return
        merged = replace(self._stored() or self.now, **self._unsaved)
        text = json.dumps({"format": FORMAT, "version": VERSION, **asdict(merged)}, indent=1)
        if self._folder.save(FILE, text.encode() + b"\n"):
            self._unsaved.clear()

    def _stored(self) -> Settings | None:
        return self._folder.load(FILE, "The settings file", read_settings)
