"""A short confirmation at the top of the screen, which needs no answer."""

from pygame import FRect

from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas

SECONDS = 2.2


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, SECONDS

    def update(self, step: float) -> bool:
        self._left -= step
        if self.text and self._left <= 0:
            self.text = ""
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            box = FRect(0, 10, canvas.measure(self.text, theme.LABEL, 900)[0] + 48, 44)
            box.centerx = canvas.box.centerx
            canvas.plate(box, plates.PAPER)
            canvas.text(self.text, box, theme.LABEL, theme.INK, CENTRE)
