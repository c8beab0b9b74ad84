"""A name for the high-score table."""

from collections.abc import Callable

from pygame import FRect

from game.rules.errors import Refused
from game.rules.names import Participant, as_typed, tidy_name
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import PASTE
from game.ui.scenes.players.editor import LETTERS, Editor
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.frames import dialog
from game.ui.widgets.text_box import letter_keys, text_box


class Signature(Editor):
    """A player's name editor, without the portraits."""

    def __init__(self, go: Ways, name: str, sign: Callable[[str], object]) -> None:
        def save(typed: str, _portrait: str) -> None:
            if not tidy_name(typed):
                raise Refused("A name needs a letter or a digit.")
            sign(tidy_name(typed))
            go.back()

        super().__init__(go, "Sign the register", Participant(name), save)

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", "Cancel", self._go.back, "Esc"),
            Button("erase", "Erase", self._erase, repeats=True),
            Button("save", "Done", self._done, "Enter", primary=True),
        ]
        box = dialog(canvas, self._title, (1120, 420), buttons)
        field = FRect(box.centerx - 380, box.y + 8, 760, 60)
        text_box(canvas, field, as_typed(self.name + self._composing), self._erase, self._untouched)
        shortcut(canvas, PASTE, lambda: self.typed(clipboard.paste()))
        canvas.text(self.problem, FRect(box.x, box.y + 72, box.w, 36), theme.LABEL, theme.ROSE, CENTRE)
        letter_keys(canvas, FRect(box.x, box.y + 112, box.w, 96), LETTERS, self._clicked)
