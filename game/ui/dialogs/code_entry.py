"""Typing or pasting a code."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr
from game.rules.deal_code import ALPHABET
from game.ui.audio import Audio
from game.ui.dialogs.text_dialog import TextDialog
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.kit.text_line import TextLine
from game.ui.navigator import Navigator
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import dialog
from game.ui.widgets.text_box import letter_keys


class EntryLayout(NamedTuple):
    """A dialog's size, and where its parts lie from the corner of its inside."""

    size: theme.Point
    about: FRect
    text_box: FRect
    note: FRect
    keys: FRect


class CodeEntry(TextDialog):
    """Asks for a code or an address, with keys on the screen. A subclass gives the words and `accept`."""

    title: str | Phrase
    about: str | Phrase
    onward: str | Phrase  # the label of the button that submits
    longest = 24
    keys: Sequence[str] = ALPHABET[: len(ALPHABET) // 2], ALPHABET[len(ALPHABET) // 2 :]
    layout = EntryLayout(
        (980, 510), FRect(0, 0, 900, 64), FRect(50, 72, 800, 60), FRect(0, 136, 900, 64), FRect(0, 204, 900, 96)
    )

    def __init__(self, go: Navigator, audio: Audio | None = None) -> None:
        """Given `audio`, a refusal makes a sound."""
        super().__init__(TextLine("", self._clean, self.longest), self._within)
        self._audio = audio
        self._go = go

    def submit(self) -> None:
        super().submit()
        if self.box.problem and self._audio:
            self._audio.play("refuse")

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("paste", tr("Paste"), self.box.paste, PASTE),
            Button("erase", tr("Erase"), self.box.erase, repeats=True, pad=Act.ERASE),
            Button("submit", self.onward, self.submit, Act.CONFIRM, primary=True),
        ]
        layout, corner = self.layout, dialog(canvas, str(self.title), self.layout.size, buttons).topleft
        canvas.text(str(self.about), layout.about.move(corner), align=CENTRE)
        self.box.draw(canvas, layout.text_box.move(corner))
        if self.box.problem:
            canvas.text(self.box.problem, layout.note.move(corner), theme.LABEL, theme.ROSE, CENTRE)
        else:
            canvas.text(self._terms(), layout.note.move(corner), theme.SMALL, theme.MIST, CENTRE)
        letter_keys(canvas, layout.keys.move(corner), self.keys, self.typed)

    def _clean(self, text: str) -> str:
        return "".join(c for c in text.upper() if c.isprintable() and not c.isspace())

    def _within(self, pasted: str) -> str | None:
        """Finds a whole code in pasted text, such as a friend's message."""
        raise NotImplementedError

    def _terms(self) -> str:
        """Describes the game that the code typed so far would give."""
        return ""
