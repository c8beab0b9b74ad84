"""At a friend's table: giving the PIN, and waiting to be let in."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.net.addresses import PIN_DIGITS, Address, pin_within
from game.ui.audio import Audio
from game.ui.company import Sitter
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import PASTE
from game.ui.scene import Scene
from game.ui.scenes.visit.parlour import ROOM, parlour
from game.ui.scenes.visit.pin_cards import pin_cards
from game.ui.system import clipboard
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, columns, pressable, shortcut

_KEY = theme.Type("bold", 34, fixed=True)


class PinEntry(Scene):
    """`call` is given the PIN. `left` is called when it is changed or the scene closes, and so ends the call."""

    room = ROOM

    def __init__(
        self,
        go: Ways,
        audio: Audio,
        me: Sitter,
        address: Address,
        host: Sitter | None,
        call: Callable[["PinEntry"], object],
        left: Callable[[Scene], object],
    ) -> None:
        self._go, self._audio, self._me, self._call, self._left = go, audio, me, call, left
        self.address, self.host = address, host
        self.pin = ""
        self.calling = False
        self.problem = ""
        self._shown: object = None

    def join(self) -> None:
        self.calling, self.problem = True, ""
        self._call(self)

    def refuse(self, why: str) -> None:
        self.calling, self.problem = False, why
        self._audio.play("refuse")

    def update(self, step: float) -> bool:
        before, self._shown = self._shown, (self.calling, self.problem, self.host)
        return before != self._shown

    def leave(self) -> None:
        self._left(self)

    def draw(self, canvas: Canvas) -> None:
        ready = len(self.pin) == PIN_DIGITS and not self.calling
        buttons = [
            Button("back", "Back", self._go.back, "Esc"),
            Button("erase", "Erase", self._erase, repeats=True),
            Button("join", "Join", self.join if ready else None, "Enter", primary=True),
        ]
        where = self.address.short if len(self.address.short) < 40 else f"{self.address.short[:38]}…"
        aside = f"The table of {self.host.name}, at\n{where}" if self.host else f"The table at\n{where}"
        felt = parlour(canvas, "Join a table", self._me, aside, buttons, self.host)
        shortcut(canvas, "Backspace", self._erase)
        shortcut(canvas, PASTE, self._paste)
        words = FRect(felt.x, felt.y - 2, felt.w, 84)
        if self.problem:
            canvas.text(self.problem, words, theme.READING, theme.ROSE, CENTRE)
        else:
            asked = "Knocking at the door…" if self.calling else "Enter the PIN that is on your friend's screen"
            canvas.text(asked, words, theme.HEADING, theme.CREAM, CENTRE)
        pin_cards(canvas, (felt.centerx, felt.y + 196), 210, self.pin)
        keys = columns(FRect(felt.x + 150, felt.y + 330, felt.w - 300, 72), 10)
        for place, digit in zip(keys, "1234567890", strict=True):
            key = Control(f"digit {digit}", place, partial(self._type, digit), (digit,), sound="snap", repeats=True)
            key.focusable = False  # or Enter would type a seventh digit
            canvas.text(digit, pressable(canvas, key), _KEY, align=CENTRE)

    def _type(self, digit: str) -> None:
        if len(self.pin) < PIN_DIGITS:
            self._set(self.pin + digit)

    def _erase(self) -> None:
        self._set(self.pin[:-1])

    def _paste(self) -> None:
        self._set(pin_within(clipboard.paste()) or self.pin)

    def _set(self, pin: str) -> None:
        if self.calling:
            self._left(self)
        self.pin, self.problem, self.calling = pin, "", False
