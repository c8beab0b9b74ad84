"""The mark that tells a game.json written in this folder from one that was put there."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

MARKS = "marks"


class Marks:
    """Each is the name of an empty file, so none need be opened, and folders can be merged."""

    def __init__(self, home: Path) -> None:
        self._folder = home / MARKS
        self.own = min(self._made(), default=secrets.token_hex(8))

    def vouch_for(self, mark: object) -> bool:
        """In a folder that has no mark yet, any game is the player's own."""
        made = self._made()
        return not made or mark in (self.own, *made)

    def make(self) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / self.own).touch()

    def _made(self) -> list[str]:
        with suppress(OSError):
            return [name for name in os.listdir(self._folder) if name.isalnum()]
        return []
