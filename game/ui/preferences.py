"""The settings in force: the machine's and one player's, under any that the command line gave for this run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.store.settings import MACHINE, Settings, SettingsFile


class Preferences:
    def __init__(self, machine: SettingsFile, personal: SettingsFile, for_this_run: dict[str, Any]) -> None:
        self._machine, self._personal = machine, personal
        self.for_this_run = for_this_run
        self.changed: Callable[[], object] = lambda: None
        self.now = self._in_force()

    def belong_to(self, personal: SettingsFile) -> None:
        self._personal = personal
        self.change()

    def change(self, **changes: Any) -> None:
        self._machine.change(**{name: value for name, value in changes.items() if name in MACHINE})
        self._personal.change(**{name: value for name, value in changes.items() if name not in MACHINE})
        self.for_this_run = {name: value for name, value in self.for_this_run.items() if name not in changes}
        self.now = self._in_force()
        self.changed()

    def look_again(self) -> None:
        if self._machine.look_again() | self._personal.look_again():
            self.change()

    def _in_force(self) -> Settings:
        machine = {name: getattr(self._machine.now, name) for name in MACHINE}
        return replace(self._personal.now, **machine | self.for_this_run)
