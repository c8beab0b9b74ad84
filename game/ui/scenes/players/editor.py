"""A player's name and portrait."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.errors import Refused
from game.rules.names import Participant, as_typed
from game.store.settings import ALLOWED
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.scene import Scene
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, button, columns, pressable, shortcut
from game.ui.widgets.choices import option, selector
from game.ui.widgets.frames import dialog, medallion
from game.ui.widgets.text_box import letter_keys, text_box

LETTERS = ("ABCDEFGHIJKLMN", "OPQRSTUVWXYZ- ")


class Editor(Scene):
    """`save` takes the name and the portrait, and may refuse them."""

    overlay = True
    takes_text = True

    def __init__(
        self, go: Ways, title: str, who: Participant, save: Callable[[str, str], object], more: Sequence[Button] = ()
    ) -> None:
        self._go, self._title, self._save, self._more = go, title, save, more
        self.name, self.portrait = who.name, who.portrait
        self.problem = ""
        self._untouched = True
        self._composing = ""

    def typed(self, text: str) -> None:
        self._set(("" if self._untouched else self.name) + text)

    def composing(self, text: str) -> None:
        if text and self._untouched:
            self._set("")
        self._composing = text

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", "Cancel", self._go.back, "Esc"),
            *self._more,
            Button("save", "Done", self._done, "Enter", primary=True),
        ]
        box = dialog(canvas, self._title, (1120, 600), buttons)
        field = self._draw_name(canvas, box)
        canvas.text("Name", FRect(box.x, field.y, 126, field.h), theme.LEAD, theme.PALE_GOLD, CENTRE)
        button(
            canvas, FRect(field.right + 12, field.y + 6, 128, 48), Button("erase", "Erase", self._erase, repeats=True)
        )
        self._draw_portraits(canvas, FRect(box.x, box.y + 236, box.w, 136))

    def _draw_name(self, canvas: Canvas, box: FRect) -> FRect:
        """With the letters to click. Returns the field."""
        field = FRect(box.centerx - 380, box.y + 8, 760, 60)
        text_box(canvas, field, as_typed(self.name + self._composing), self._erase, self._untouched)
        shortcut(canvas, PASTE, lambda: self.typed(clipboard.paste()))
        canvas.text(self.problem, FRect(box.x, box.y + 72, box.w, 36), theme.LABEL, theme.ROSE, CENTRE)
        letter_keys(canvas, FRect(box.x, box.y + 112, box.w, 96), LETTERS, self._clicked)
        return field

    def _draw_portraits(self, canvas: Canvas, box: FRect) -> None:
        portraits, choose = list(ALLOWED["portrait"]), partial(setattr, self, "portrait")
        selector(canvas, "portrait", box, portraits, self.portrait, choose)
        for place, portrait in zip(columns(box, len(portraits), 6), portraits, strict=True):
            chosen = portrait == self.portrait
            face = pressable(canvas, option("portrait", portrait, place, partial(choose, portrait)), chosen)
            medallion(canvas, portrait, "pleased" if chosen else "calm", face.center, 114)

    def _clicked(self, letter: str) -> None:
        self.typed(letter if self._untouched or self.name[-1:] in " -" else letter.lower())

    def _erase(self) -> None:
        self._set("" if self._untouched else self.name[:-1])

    def _set(self, name: str) -> None:
        self.name, self.problem, self._untouched, self._composing = as_typed(name), "", False, ""

    def _done(self) -> None:
        try:
            self._save(self.name, self.portrait)
        except Refused as refusal:
            self.problem = str(refusal)
