"""Typing or pasting a table's address."""

from collections.abc import Callable

from pygame import FRect

from game.net.addresses import LONGEST, Address, read_address
from game.rules.errors import Refused
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.scene import Scene
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import dialog
from game.ui.widgets.text_box import letter_keys, text_box

KEYS = ("1234567890.:-", "abcdefghijklm", "nopqrstuvwxyz")


class AddressEntry(Scene):
    overlay = True
    takes_text = True

    def __init__(self, go: Ways, entered: Callable[[Address], object]) -> None:
        self._go, self._entered = go, entered
        self.address = ""
        self.problem = ""

    def typed(self, text: str) -> None:
        self.address = (self.address + "".join(c for c in text if c.isprintable()))[:LONGEST]
        self.problem = ""

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("back", "Back", self._go.back, "Esc"),
            Button("paste", "Paste", self._paste, PASTE),
            Button("erase", "Erase", self._erase, repeats=True),
            Button("next", "Next", self._done, "Enter", primary=True),
        ]
        box = dialog(canvas, "The table's address", (1120, 580), buttons)
        about = "It is on your friend's screen, under the PIN. Their computer's name will do too."
        canvas.text(about, FRect(box.x, box.y, box.w, 48), align=CENTRE)
        field, shown = FRect(box.x + 40, box.y + 56, box.w - 80, 64), self.address
        while canvas.measure(shown, theme.HEADING, 100_000)[0] > field.w - 40:
            shown = "…" + shown[6:]
        text_box(canvas, field, shown, self._erase)
        canvas.text(self.problem, FRect(box.x, box.y + 124, box.w, 96), theme.LABEL, theme.ROSE, CENTRE)
        letter_keys(canvas, FRect(box.x + 40, box.y + 224, box.w - 80, 150), KEYS, self.typed)

    def _erase(self) -> None:
        self.address, self.problem = self.address[:-1], ""

    def _paste(self) -> None:
        self.address, pasted = "", clipboard.paste()[:2000]
        try:
            self.typed(read_address(pasted).short)
        except Refused:
            self.typed(" ".join(pasted.split()))

    def _done(self) -> None:
        try:
            address = read_address(self.address)
        except Refused as refusal:
            self.problem = str(refusal)
        else:
            self._go.back()
            self._entered(address)
