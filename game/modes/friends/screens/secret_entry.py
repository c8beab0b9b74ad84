"""At a friend's table: giving its PIN or its code, and waiting to be let in."""

import string
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.net.addresses import CODE_DIGITS, PIN_DIGITS, code_within, pin_within
from game.modes.friends.screens.caller import Caller
from game.modes.friends.screens.digit_cards import digit_cards, digit_places
from game.modes.friends.screens.door import Door
from game.modes.friends.screens.waiting_room import waiting_room
from game.modes.friends.troubles import Trouble
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import PASTE
from game.ui.kit.text_line import TextLine
from game.ui.mode import ModeContext
from game.ui.seating import SeatedPlayer
from game.ui.widgets.buttons import Button, columns, pressable
from game.ui.widgets.text_box import TextBox

_KEY = theme.Type("bold", 34, fixed=True)


class Secret(NamedTuple):
    length: int
    within: Callable[[str], str]  # finds one in a pasted message
    request: Phrase
    card_height: float


PIN = Secret(PIN_DIGITS, pin_within, Phrase("Enter the PIN that is on your friend's screen"), 210)
CODE = Secret(CODE_DIGITS, code_within, Phrase("Enter the code that your friend tells you"), 164)


class SecretEntry(Caller):
    """`call` opens a table for it with its digits. Changing them ends that call."""

    def __init__(
        self,
        context: ModeContext,
        left: Callable[[Door], object],
        expected: SeatedPlayer | None,
        secret: Secret,
        aside: str,
        call: Callable[["SecretEntry"], object],
    ) -> None:
        super().__init__(context, left, expected)
        self._secret, self._aside, self._call = secret, aside, call
        self._box = TextBox(TextLine("", _digits, secret.length), self.join, secret.within)
        self._tried = ""

    @property
    def digits(self) -> str:
        return self._box.text

    @digits.setter
    def digits(self, digits: str) -> None:
        self._box.line.select_all()
        self._box.type(digits)

    @property
    def _ready(self) -> bool:
        return len(self.digits) == self._secret.length and not self.calling

    def join(self) -> None:
        if self._ready:
            self._tried = self.digits
            self._call(self)

    def update(self, step: float) -> bool:
        if self.held_table and self.digits != self._tried:
            self._left(self)
            self.held_table = None
        return super().update(step)

    def _turned_away(self, why: Trouble) -> None:
        super()._turned_away(why)
        if why in ("wrong pin", "wrong code"):
            self.digits = self._tried = ""

    def _picture(self) -> object:
        return self.calling, self.problem, self.friend

    def _draw_waiting(self, canvas: Canvas) -> None:
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("paste", tr("Paste"), self._box.paste, PASTE),
            Button("erase", tr("Erase"), self._box.erase, repeats=True, pad=Act.ERASE),
            Button("join", tr("Join"), self.join if self._ready else None, Act.CONFIRM, primary=True),
        ]
        felt = waiting_room(canvas, tr("Join a table"), self._me, self._aside, buttons, self.friend)
        words = FRect(felt.x, felt.y - 2, felt.w, 84)
        if self.problem:
            canvas.text(self.problem, words, theme.READING, theme.ROSE, CENTRE)
        else:
            asked = tr("Knocking at the door…") if self.calling else self._secret.request()
            canvas.text(asked, words, theme.HEADING, theme.CREAM, CENTRE)
        self._draw_digits(canvas, (felt.centerx, felt.y + 196))
        keys = columns(FRect(felt.x + 150, felt.y + 330, felt.w - 300, 72), 10)
        for place, digit in zip(keys, "1234567890", strict=True):
            key = Control(f"digit {digit}", place, partial(self._box.type, digit), (digit,), sound="snap", repeats=True)
            key.focusable = False  # or Enter would type one digit more
            key.primary = digit == "1"
            canvas.text(digit, pressable(canvas, key), _KEY, align=CENTRE)

    def _draw_digits(self, canvas: Canvas, centre: theme.Point) -> None:
        line, length, height = self._box.line, self._secret.length, self._secret.card_height
        places = digit_places(centre, height, length)
        edges = [*(place.x - 7 for place in places), places[-1].right + 7]
        row = places[0].union(places[-1])
        focused = self._box.add_controls(canvas, row, lambda x: min(line.stops, key=lambda at: abs(edges[at] - x)))
        for place in places[slice(*line.span)]:
            canvas.fill(place.inflate(14, 14), theme.SKY)
        digit_cards(canvas, places, self.digits)
        if focused and not line.selected and line.caret < len(self.digits):  # at the end, the next place is marked
            canvas.fill(FRect(edges[line.caret] - 2, row.y - 6, 4, row.h + 12), theme.PALE_GOLD)


def _digits(text: str) -> str:
    return "".join(c for c in text if c in string.digits)
