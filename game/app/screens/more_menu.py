"""The menu entries that the title leaves out."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.app.screens.ticket import draw_ticket
from game.language import tr, trc
from game.ui.kit import plates
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.mode import MenuEntry
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.frames import dialog

_ACROSS = 3
_HEIGHT, _PITCH = 96, 110


class MoreMenu(Scene):
    overlay = True

    def __init__(self, go: Navigator, entries: Sequence[MenuEntry]) -> None:
        self._go = go
        self._entries = [entry._replace(open=partial(self._choose, entry)) for entry in entries]

    def draw(self, canvas: Canvas) -> None:
        height = 200 + _PITCH * math.ceil(len(self._entries) / _ACROSS)
        box = dialog(canvas, trc("menu", "More"), (1310, height), [Button("back", tr("Back"), self._go.back, Act.BACK)])
        for number, entry in enumerate(self._entries):
            row, column = divmod(number, _ACROSS)
            cell = columns(FRect(box.x, box.y + 8 + _PITCH * row, box.w, _HEIGHT), _ACROSS)[column]
            draw_ticket(canvas, cell, entry, plates.BUTTON, large=False, primary=number == 0)

    def _choose(self, entry: MenuEntry) -> None:
        self._go.back()
        entry.open()
