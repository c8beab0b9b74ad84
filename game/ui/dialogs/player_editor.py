"""The dialog for a player's name and portrait."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.language import tr
from game.rules.names import LONGEST_NAME, Participant, as_typed
from game.store.household import Household, Profile
from game.store.settings import ALLOWED
from game.ui.dialogs.text_dialog import TextDialog
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.text_line import TextLine
from game.ui.navigator import Navigator
from game.ui.widgets.buttons import Button, button, columns, pressable
from game.ui.widgets.choices import option, selector
from game.ui.widgets.frames import dialog, medallion
from game.ui.widgets.text_box import SHIFT, letter_keys

LETTERS = ("ABCDEFGHIJKLMNO", f"PQRSTUVWXYZ-' {SHIFT}", "ÀÂÇÉÈÊËÎÏÔÒŒÙÛÜ")  # English only: they are letters


class PlayerEditor(TextDialog):
    """`save` is called with the name and the portrait, and may raise Refused."""

    def __init__(
        self,
        go: Navigator,
        title: str,
        who: Participant,
        save: Callable[[str, str], object],
        more: Sequence[Button] = (),
    ) -> None:
        super().__init__(TextLine(who.name, as_typed, LONGEST_NAME))
        self._go, self._title, self._save, self._more = go, title, save, more
        self.portrait = who.portrait
        self._shifted = False  # the next letter is in the case that a name would not usually have there

    def accept(self, text: str) -> None:
        self._save(text, self.portrait)

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", tr("Cancel"), self._go.back, Act.BACK),
            *self._more,
            Button("save", tr("Done"), self.submit, Act.CONFIRM, primary=True),
        ]
        box = dialog(canvas, self._title, (1120, 652), buttons)
        field = self._draw_name(canvas, box)
        canvas.text(tr("Name"), FRect(box.x, field.y, 126, field.h), theme.LEAD, theme.PALE_GOLD, CENTRE)
        erase = Button("erase", tr("Erase"), self.box.erase, repeats=True, pad=Act.ERASE)
        button(canvas, FRect(field.right + 12, field.y + 6, 128, 48), erase)
        self._draw_portraits(canvas, FRect(box.x, box.y + 288, box.w, 136))

    def _draw_name(self, canvas: Canvas, box: FRect) -> FRect:
        """Draws the name's box and the letters to click. Returns the box."""
        field = FRect(box.centerx - 380, box.y + 8, 760, 60)
        self.box.draw(canvas, field)
        canvas.text(self.box.problem, FRect(box.x, box.y + 72, box.w, 36), theme.LABEL, theme.ROSE, CENTRE)
        letter_keys(canvas, FRect(box.x, box.y + 112, box.w, 148), LETTERS, self._clicked, self._small)
        return field

    def _draw_portraits(self, canvas: Canvas, box: FRect) -> None:
        portraits, choose = list(ALLOWED["portrait"]), partial(setattr, self, "portrait")
        selector(canvas, "portrait", box, portraits, self.portrait, choose)
        for place, portrait in zip(columns(box, len(portraits), 6), portraits, strict=True):
            chosen = portrait == self.portrait
            face = pressable(canvas, option("portrait", portrait, place, partial(choose, portrait)), chosen)
            medallion(canvas, portrait, "pleased" if chosen else "calm", face.center, 114)

    @property
    def _small(self) -> bool:
        before = self.box.text[: self.box.line.span[0]]
        return (before[-1:] in " -'") == self._shifted

    def _clicked(self, letter: str) -> None:
        if letter != SHIFT:
            self.typed(letter.lower() if self._small else letter)
        self._shifted = letter == SHIFT and not self._shifted


def add_player(go: Navigator, household: Household, title: str, added: Callable[[Profile], object]) -> None:
    def save(name: str, portrait: str) -> None:
        profile = household.add(name, portrait)
        go.back()
        added(profile)

    go.show(PlayerEditor(go, title, household.newcomer(), save))
