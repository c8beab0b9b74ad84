"""A name for the high-score table."""

from collections.abc import Callable

from game.language import tr
from game.rules.errors import Refused
from game.rules.names import Participant, tidy_name
from game.ui.dialogs.player_editor import PlayerEditor
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.navigator import Navigator
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import dialog


class NameEntry(PlayerEditor):
    """A player's name editor, without the portraits."""

    def __init__(self, go: Navigator, name: str, sign: Callable[[str], object]) -> None:
        def save(typed: str, _portrait: str) -> None:
            if not tidy_name(typed):
                raise Refused(tr("A name needs a letter or a digit."))
            sign(tidy_name(typed))
            go.back()

        super().__init__(go, tr("Sign the register"), Participant(name), save)

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", tr("Cancel"), self._go.back, Act.BACK),
            Button("erase", tr("Erase"), self.box.erase, repeats=True, pad=Act.ERASE),
            Button("save", tr("Done"), self.submit, Act.CONFIRM, primary=True),
        ]
        self._draw_name(canvas, dialog(canvas, self._title, (1120, 472), buttons))
