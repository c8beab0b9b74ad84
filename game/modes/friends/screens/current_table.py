"""The one table that a window has open. It is polled at every step, and its news goes to whichever screens are up."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.modes.friends.home import Home
from game.modes.friends.net.network import Network
from game.modes.friends.screens.door import Door
from game.modes.friends.screens.game_flow import GameFlow, Remedies
from game.modes.friends.sitting import Notice
from game.modes.friends.table import Table
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext

_NEWS = pygame.event.custom_type()


class CurrentTable:
    def __init__(self, context: ModeContext, network: Network, remedies: Callable[[Table], Remedies]) -> None:
        self._context, self.network, self._remedies = context, network, remedies
        self.table: Table | None = None
        self._door: Door | None = None  # until the game begins
        self._game: GameFlow | None = None
        self._on_start: Action | None = None
        self._followed: object = None

    @property
    def home(self) -> Home:
        return Home(self._context.files.profile.on_record, self._context.saves, self.network, _wake)

    def hold(self, table: Table, door: Door, on_start: Action | None = None) -> None:
        """In place of any other. It is closed if the player leaves the door."""
        self.close()
        self.table = door.held_table = table
        self._door, self._on_start = door, on_start

    def left(self, door: Door) -> None:
        if door is self._door:
            self.close()

    def close(self) -> None:
        if self.table:
            self.table.close()
        self.table = self._door = self._game = self._on_start = self._followed = None

    def update(self) -> None:
        if not (table := self.table):
            return
        for notice in table.poll():
            self._tell(table, notice)
        before, self._followed = self._followed, (table.stage, table.terms)
        if self._game:
            self._game.update()
        elif self._door and before != self._followed:
            self._door.moved_on(table)

    def _tell(self, table: Table, notice: Notice) -> None:
        if notice.kind == "started":
            self._door, self._game = None, GameFlow(self._context, table, self._remedies(table))
            self._context.services.preferences.change(welcomed=True)
            if self._on_start:
                self._on_start()
            self._on_start = None
        elif listener := self._game or self._door:
            listener.tell(notice)


def _wake() -> None:
    with suppress(pygame.error):  # the window may have closed
        pygame.event.post(pygame.Event(_NEWS))
