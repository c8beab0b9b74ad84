"""Typing or pasting a deal code, to play those deals."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.rules.deal_code import ALPHABET, code_within, read_deal_code
from game.rules.errors import Refused
from game.rules.rubber import Rubber
from game.store.settings import Settings
from game.ui.audio import Audio
from game.ui.company import Sitter, facing
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.phrases import terms
from game.ui.scene import Scene
from game.ui.scenes.head_start import rival
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import dialog
from game.ui.widgets.text_box import letter_keys, text_box

LONGEST = 24


class CodeEntry(Scene):
    overlay = True
    takes_text = True
    title: str
    about: str
    onward: str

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
        said = (self.problem, theme.LABEL, theme.ROSE) if self.problem else (self._terms(), theme.SMALL, theme.MIST)
        canvas.text(said[0], FRect(box.x, box.y + 136, box.w, 64), said[1], said[2], CENTRE)
        half = len(ALPHABET) // 2
        letter_keys(canvas, FRect(box.x, box.y + 204, box.w, 96), (ALPHABET[:half], ALPHABET[half:]), self.typed)

    def _erase(self) -> None:
        self.code, self.problem = self.code[:-1], ""

    def _paste(self) -> None:
        self.code = ""
        pasted = clipboard.paste()[:2000]
        self.typed(self._within(pasted) or pasted)

    def _within(self, pasted: str) -> str | None:
        raise NotImplementedError

    def _terms(self) -> str:
        """What the code, as far as it has been typed, would be played under."""
        return ""

    def _read(self) -> Callable[[], object]:
        """What the code leads to. A bad one is refused."""
        raise NotImplementedError

    def _deal(self) -> None:
        try:
            onward = self._read()
        except Refused as refusal:
            self.problem = str(refusal)
            self._audio.play("refuse")
        else:
            onward()


class DealCodeEntry(CodeEntry):
    title = "Deal code"
    about = "Every finished game shows its code, which gives the same deals again. Such a game is not rated."
    onward = "Deal"

    def __init__(self, go: Ways, audio: Audio, chosen: Settings) -> None:
        super().__init__(go, audio)
        self._chosen = chosen

    def _within(self, pasted: str) -> str | None:
        return code_within(pasted)

    def _terms(self) -> str:
        chosen, own = self._chosen, None
        with suppress(Refused):
            own = read_deal_code(self.code)[1]
        rules, rubber = own or chosen.rules, Rubber("") if chosen.rubber else None
        said = terms(rules, chosen.start(rules.target), rubber, facing(Sitter(rival(chosen))))
        return f"This code has its own rules. {said}" if own else said

    def _read(self) -> Callable[[], object]:
        return partial(self._go.deal, *read_deal_code(self.code))
