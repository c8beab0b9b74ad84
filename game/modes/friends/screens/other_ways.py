"""The three ways in which two computers can find each other again."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.language import tr
from game.modes.friends.screens import words
from game.modes.friends.screens.servers import ServersDialog
from game.modes.friends.store import Tables
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import dialog, rule

_BUTTON = 350, 54


class Ways(NamedTuple):
    listen: Action
    call: Action
    relay: Action
    give_up: Action


class OtherWays(Scene):
    """`reason` says why the friend is away, and `now` is the kind of route that is being tried."""

    overlay = True

    def __init__(self, go: Navigator, tables: Tables, reason: Callable[[], str], now: str, ways: Ways) -> None:
        self._go, self._tables, self._ask_reason, self._now, self._ways = go, tables, reason, now, ways
        self._reason, self._servers = reason(), tables.servers

    def update(self, step: float) -> bool:
        before, self._reason = self._reason, self._ask_reason()
        return before != self._reason

    def resume(self) -> None:
        self._servers = self._tables.servers

    def draw(self, canvas: Canvas) -> None:
        go, ways = self._go, self._ways
        buttons = [
            Button("back", tr("Back"), go.back, Act.BACK, primary=True),
            Button("servers", tr("Servers"), lambda: go.show(ServersDialog(go, self._tables)), "S"),
            Button("give up", tr("Give up this table"), ways.give_up),
        ]
        box = dialog(canvas, tr("Meet another way"), (1180, 620), buttons)
        canvas.text(self._reason, FRect(box.x, box.y, box.w, 70), theme.BODY, theme.PALE_GOLD, CENTRE)
        listen = tr("On this network. It shows your address, and your friend chooses Find their table.")
        call = tr("On this network. Your friend chooses Wait here, and you pick their name or type their address.")
        relay = " ".join((tr("You both choose this."), words.whose_servers(self._servers)))
        rows = (
            ("listen", Button("wait here", tr("Wait here"), ways.listen, "W"), listen, 90),
            ("call", Button("find", tr("Find their table"), ways.call, "F"), call, 90),
            ("relay", Button("internet", tr("Through the internet"), ways.relay, "I"), relay, 164),
        )
        y = box.y + 78
        for kind, spec, about, height in rows:
            rule(canvas, box, y)
            place = FRect((box.x, y + (height - _BUTTON[1]) / 2), _BUTTON)
            button(canvas, place, spec)
            if kind == self._now:
                canvas.text(
                    tr("In use"), FRect(place.right + 8, place.y, 76, place.h), theme.SMALL_BOLD, theme.MINT, CENTRE
                )
            canvas.text(about, FRect(place.right + 96, y + 4, box.right - place.right - 96, height - 8))
            y += height
