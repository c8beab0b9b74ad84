"""Calling a friend's table with no PIN or code, until it answers."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.language import tr
from game.modes.friends.screens.caller import Caller
from game.modes.friends.screens.door import Door
from game.modes.friends.screens.waiting_room import beat, waiting_for, waiting_room
from game.modes.friends.troubles import Trouble
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.seating import SeatedPlayer
from game.ui.widgets.buttons import Button


class Calling(Caller):
    """`advice` is shown until there is a trouble to tell of. It gives way to `ask_for_pin` if one is needed."""

    def __init__(
        self,
        context: ModeContext,
        left: Callable[[Door], object],
        expected: SeatedPlayer | None,
        title: str,
        aside: str,
        advice: str = "",
        buttons: Sequence[Button] = (),
        ask_for_pin: Action | None = None,
    ) -> None:
        super().__init__(context, left, expected)
        self._title, self._aside, self._ask_for_pin = title, aside, ask_for_pin
        self._buttons, self._advice = buttons, advice

    def _turned_away(self, why: Trouble) -> None:
        if why == "pin needed" and self._ask_for_pin:
            self._go.dismiss(self)
            self._ask_for_pin()
        else:
            super()._turned_away(why)

    def _picture(self) -> object:
        return self.calling and beat(self._age), self.problem

    def _draw_waiting(self, canvas: Canvas) -> None:
        buttons = [
            Button("stop calling", tr("Back"), self._go.back, Act.BACK),
            *(self._buttons if self.calling else ()),
        ]
        felt, friend = waiting_room(canvas, self._title, self._me, self._aside, buttons), self.friend
        waiting_for(canvas, (felt.centerx, felt.y + 124), self._age if self.calling else 0, friend)
        if not self.calling:
            heading = tr("You cannot sit down just now")
        else:
            heading = tr("Waiting for {name}", name=friend.name) if friend else tr("Knocking at the door…")
        canvas.text(heading, FRect(felt.x, felt.y + 236, felt.w, 50), theme.HEADING, theme.CREAM, CENTRE)
        words = FRect(felt.x + 60, felt.y + 296, felt.w - 120, 116)
        canvas.text(
            self.problem or self._advice, words, theme.READING, theme.CREAM if self.calling else theme.ROSE, CENTRE, TOP
        )
