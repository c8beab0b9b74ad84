"""The few things that can be said across the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.friends.messages import REMARKS
from game.modes.friends.screens.words import SAYINGS
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer
from game.ui.widgets.buttons import Button, columns, focus_ring, key_cap
from game.ui.widgets.frames import dialog, medallion


class Remarks(Scene):
    overlay = True

    def __init__(self, go: Navigator, me: SeatedPlayer, say: Callable[[str], object]) -> None:
        self._go, self._me, self._say = go, me, say

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, tr("Say something"), (1040, 590), [Button("back", tr("Back"), self._go.back, Act.BACK)])
        for number, remark in enumerate(REMARKS):
            place = columns(FRect(box.x, box.y + 10 + 96 * (number // 2), box.w, 80), 2, 24)[number % 2]
            saying, mood = SAYINGS[remark]
            control = Control(f"say {remark}", place, partial(self._choose, remark), (str(number + 1),), saying())
            control.primary = not number
            canvas.add(control)
            medallion(canvas, self._me.portrait, mood, (place.x + 40, place.centery), 88)
            bubble = FRect(place.x + 104, place.y + 8, place.w - 104, place.h - 16)
            speech(canvas, bubble, saying(), plates.GOLDEN_HOT if canvas.controls.hot == control.name else plates.PAPER)
            focus_ring(canvas, control.name, bubble)
            key_cap(canvas, str(number + 1), (bubble.right - 10, bubble.centery), on_gold=True)

    def _choose(self, remark: str) -> None:
        self._go.back()
        self._say(remark)


def speech(canvas: Canvas, box: FRect, words: str, paper: plates.Plate = plates.PAPER) -> None:
    """From somebody at its left."""
    canvas.plate(box, paper)
    tail = f'<path d="M20 0L0 10L20 20Z" fill="{plates.hex_of(theme.mix(paper.top, paper.bottom, 0.5))}"/>'
    canvas.shape(FRect(box.x - 18, box.centery - 10, 20, 20), tail)
    canvas.text(words, box.inflate(-16, -6), theme.LABEL, theme.INK, CENTRE)
