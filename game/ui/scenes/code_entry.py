"""Typing or pasting a deal code, to play those deals."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.deal_code import ALPHABET, code_within, read_deal_code
from game.rules.errors import Refused
from game.ui.audio import Audio
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.scene import Scene
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import dialog
from game.ui.widgets.text_box import letter_keys, text_box

LONGEST = 24


class CodeEntry(Scene):
    overlay = True
    takes_text = True
    title = "Deal code"
    about = "Every finished game shows its code, which gives the same deals again. Such a game is not rated."
    onward = "Deal"

    def __init__(self, go: Ways, audio: Audio) -> None:
        self._audio = audio
        self._go = go
        self.code = ""
        self.problem = ""

    def typed(self, text: str) -> None:
        self.code = (self.code + "".join(c for c in text.upper() if c.isprintable() and not c.isspace()))[:LONGEST]
        self.problem = ""

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("back", "Back", self._go.back, "Esc"),
            Button("paste", "Paste", self._paste, PASTE),
            Button("erase", "Erase", self._erase, repeats=True),
            Button("deal", self.onward, self._deal, "Enter", primary=True),
        ]
        box = dialog(canvas, self.title, (980, 510), buttons)
        canvas.text(self.about, FRect(box.x, box.y, box.w, 64), align=CENTRE)
        text_box(canvas, FRect(box.centerx - 400, box.y + 72, 800, 60), self.code, self._erase)
        canvas.text(self.problem, FRect(box.x, box.y + 136, box.w, 64), theme.LABEL, theme.ROSE, CENTRE)
        half = len(ALPHABET) // 2
        letter_keys(canvas, FRect(box.x, box.y + 204, box.w, 96), (ALPHABET[:half], ALPHABET[half:]), self.typed)

    def _erase(self) -> None:
        self.code, self.problem = self.code[:-1], ""

    def _paste(self) -> None:
        self.code = ""
        pasted = clipboard.paste()[:2000]
        self.typed(self._within(pasted) or pasted)

    def _within(self, pasted: str) -> str | None:
        return code_within(pasted)

    def _read(self) -> Callable[[], object]:
        """What the code leads to. A bad one is refused."""
        return partial(self._go.deal, *read_deal_code(self.code))

    def _deal(self) -> None:
        try:
            onward = self._read()
        except Refused as refusal:
            self.problem = str(refusal)
            self._audio.play("refuse")
        else:
            onward()
