"""A dialog that tells the player something, or asks before doing it."""

from collections.abc import Sequence
from functools import partial

from game.language import Phrase, tr
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import GAP, Button, button_width
from game.ui.widgets.frames import MARGIN, dialog

WIDTH, WIDEST = 800, 1300
TALLEST = 500  # units; taller text widens the dialog


class Message(Scene):
    """Every button closes the dialog. `close` is the label of the one that does nothing else."""

    overlay = awaits_answer = True

    def __init__(
        self, go: Navigator, title: str | Phrase, text: str | Phrase, choices: Sequence[Button] = (), close: str = ""
    ) -> None:
        self._go = go
        self.title = str(title)
        self.text = str(text)
        self._choices = [choice._replace(action=partial(self._choose, choice.action)) for choice in choices]
        self._close = Button(
            "close", close or tr("OK"), self._go.back, Act.BACK, primary=not any(choice.primary for choice in choices)
        )

    def draw(self, canvas: Canvas) -> None:
        buttons = [*self._choices, self._close]
        width = max(WIDTH, sum(button_width(canvas, each) + GAP for each in buttons) + 2 * MARGIN)
        if canvas.measure(self.text, theme.BODY, width - 2 * MARGIN)[1] > TALLEST:
            width = WIDEST
        height = canvas.measure(self.text, theme.BODY, width - 2 * MARGIN, TALLEST)[1]
        canvas.text(self.text, dialog(canvas, self.title, (width, height + 220), buttons), theme.BODY, align=CENTRE)

    def _choose(self, action: Action | None) -> None:
        self._go.back()
        if action:
            action()
