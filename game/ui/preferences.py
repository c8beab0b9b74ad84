"""The settings in force: the machine's and one player's, overridden by any that the command line gave."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from game import language
from game.store.settings import MACHINE, Settings, SettingsFile


class Preferences:
    """`now` holds the settings in force, and `changed` is called after every change."""

    def __init__(self, machine: SettingsFile, personal: SettingsFile, for_this_run: dict[str, Any]) -> None:
        self._machine, self._personal = machine, personal
        self.for_this_run = for_this_run
        self.changed: Callable[[], object] = lambda: None
        self.now = self._in_force()

    def switch_player(self, personal: SettingsFile) -> None:
        """Switches to another player's settings."""
        self._personal = personal
        self.change()

    def change(self, **changes: Any) -> None:
        """Stores each setting in its own file. A changed one no longer follows the command line."""
        self._machine.change(**{name: value for name, value in changes.items() if name in MACHINE})
        self._personal.change(**{name: value for name, value in changes.items() if name not in MACHINE})
        self.for_this_run = {name: value for name, value in self.for_this_run.items() if name not in changes}
        self.now = self._in_force()
        self.changed()

    def retry_reading(self) -> None:
        """Takes in a settings file that would not open at the start."""
        if any([self._machine.retry_reading(), self._personal.retry_reading()]):
            self.change()

    def _in_force(self) -> Settings:
        """It also puts their language in use."""
        machine = {name: getattr(self._machine.now, name) for name in MACHINE}
        settings = replace(self._personal.now, **machine | self.for_this_run)
        use_language(settings.language)
        return settings


def use_language(chosen: str) -> None:
    """If the game does not have the one chosen, it follows the system."""
    language.use(language.first_known((chosen, *system_languages())))


def system_languages() -> list[str]:
    """The codes of those that the system's user prefers, in order."""
    if sys.platform in ("win32", "darwin") or "SDL_PREFERRED_LOCALES" in os.environ:
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # This is gettext's order. SDL would put LANG before LANGUAGE, and overlook the other two.
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return re.findall(r"(?:^|:)([a-z]+)", f"{os.environ.get('LANGUAGE', '')}:{locale}")
