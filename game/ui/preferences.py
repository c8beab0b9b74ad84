"""The settings in force: the stored ones, under any that the command line gave for this run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.store.settings import Settings, SettingsFile


class Preferences:
    def __init__(self, file: SettingsFile, for_this_run: dict[str, Any]) -> None:
        self._file = file
        self.for_this_run = for_this_run
        self.changed: Callable[[], object] = lambda: None
        self.now = self._in_force()

    def change(self, **changes: Any) -> None:
        self._file.change(**changes)
        self.for_this_run = {name: value for name, value in self.for_this_run.items() if name not in changes}
        self.now = self._in_force()
        self.changed()

    def look_again(self) -> None:
        if self._file.look_again():
            self.change()

    def _in_force(self) -> Settings:
        return replace(self._file.now, **self.for_this_run)
