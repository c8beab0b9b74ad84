"""The menu of the table's less used buttons. Their keys work without opening it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button, columns
from game.ui.widgets.frames import dialog


class TableMenu(Scene):
    overlay = shows_game = True

    def __init__(self, go: Navigator, buttons: Sequence[Button]) -> None:
        self._go = go
        self._buttons = [spec._replace(action=spec.action and partial(self._choose, spec.action)) for spec in buttons]

    def draw(self, canvas: Canvas) -> None:
        close = Button("close", tr("Back to the table"), self._go.back, Act.BACK, primary=True)
        box = dialog(canvas, tr("At the table"), (760, 236 + 64 * ((len(self._buttons) + 1) // 2)))
        for place, spec in enumerate(self._buttons):
            button(canvas, columns(FRect(box.x, box.y + 10 + 64 * (place // 2), box.w, 54), 2)[place % 2], spec)
        button(canvas, FRect(box.centerx - 190, box.bottom - 60, 380, 54), close)

    def _choose(self, action: Action) -> None:
        self._go.back()
        action()
