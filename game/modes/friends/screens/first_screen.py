"""Two computers: near or far, to open a table or to join one, and the friends who have been met."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.net.addresses import CODE_DIGITS, PIN_DIGITS
from game.modes.friends.screens import words
from game.modes.friends.screens.digit_cards import digit_cards, digit_places
from game.modes.friends.screens.servers import ServersDialog
from game.modes.friends.screens.waiting_room import ROOM, waiting_room
from game.modes.friends.store import Friend, OldVisit, Tables
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer, person
from game.ui.widgets.buttons import Button, columns, focus_ring, key_cap, pressable, shortcut
from game.ui.widgets.choices import segments
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import medallion, page_buttons

_OPEN = plates.Plate((128, 30, 48), (62, 12, 28), theme.GOLD, edge_width=2, cut=16, inlay=True)
_JOIN = plates.Plate((26, 54, 96), (10, 22, 48), theme.GOLD, edge_width=2, cut=16, inlay=True)
_NEAR = Phrase(
    "Play a friend on the same Wi-Fi or cable, or on a VPN of your own. It needs no account, and no internet."
)
# By whether the friend is far away.
_OPENING = {
    False: Phrase("You choose the rules, and get a PIN."),
    True: Phrase("You choose the rules, and get a code."),
}
_JOINING = {False: Phrase("Your friend will tell you the PIN."), True: Phrase("Your friend will tell you the code.")}
_PAGE = 3
_FRIEND = 372, 84


class Choices(NamedTuple):
    """The first three are told whether the friend is far away."""

    open: Callable[[bool], object]
    join: Callable[[bool], object]
    friend: Callable[[Friend, bool], object]
    old_visit: Callable[[OldVisit], object]
    rename: Action


class _Known(NamedTuple):
    who: SeatedPlayer
    note: str
    choose: Action


class FirstScreen(Scene):
    room = ROOM

    def __init__(self, context: ModeContext, choices: Choices) -> None:
        self._go, self._profile, self._choices = context.go, context.files.profile, choices
        self._tables = Tables(context.saves.folder)
        self.far, self.page = False, 0
        self.resume()

    def resume(self) -> None:
        tables, choices = self._tables, self._choices
        self._servers, waiting = tables.servers, {each.friend for each in tables.waiting()}
        self._known = [
            _Known(
                person(friend.participant),
                tr("Your game is waiting") if friend.id in waiting else tr("You have met before"),
                partial(self._choose_friend, friend),
            )
            for friend in sorted(tables.friends(), key=lambda each: each.id not in waiting)
        ]
        for visit in tables.old_visits():
            self._known.append(
                _Known(person(visit.host), tr("An earlier version's game"), partial(choices.old_visit, visit))
            )

    def draw(self, canvas: Canvas) -> None:
        me, far, pages = person(self._profile.participant), self.far, max(1, -(-len(self._known) // _PAGE))
        self.page = min(self.page, pages - 1)
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("name", tr("Your name"), self._choices.rename, "N"),
            *([Button("servers", tr("Servers"), self._show_servers, "S")] if far else []),
            *page_buttons(
                canvas, self.page, pages, partial(setattr, self, "page"), (tr("Previous"), tr("More friends"))
            ),
        ]
        felt = waiting_room(
            canvas, tr("Two computers"), me, words.whose_servers(self._servers) if far else _NEAR(), buttons
        )
        choice = FRect(felt.centerx - 280, felt.y + (0 if self._known else 12), 560, 52)
        segments(canvas, "far", choice, words.DISTANCES, far, partial(setattr, self, "far"))
        shortcut(canvas, "F", partial(setattr, self, "far", not far))
        key_cap(canvas, "F", (choice.right - 8, choice.centery), on_gold=far)
        row = FRect(felt.x + 50, choice.bottom + (14 if self._known else 24), felt.w - 100, 254 if self._known else 310)
        self._draw_choices(canvas, row, me)
        self._draw_friends(canvas, FRect(row.x, row.bottom + 14, row.w, _FRIEND[1]))

    def _draw_choices(self, canvas: Canvas, row: FRect, me: SeatedPlayer) -> None:
        (left, right), far, y = columns(row, 2, 24), self.far, row.centery - 52
        opening = Control("open", left, partial(self._choices.open, far), ("O",), tr("Open a table"), primary=True)
        _draw_choice(canvas, opening, _OPEN, _OPENING[far]())
        places = (
            digit_places((left.centerx, y), 68, CODE_DIGITS) if far else digit_places((left.centerx, y), 92, PIN_DIGITS)
        )
        digit_cards(canvas, places, "?" * len(places))
        joining = Control("join", right, partial(self._choices.join, far), ("J",), tr("Join a table"))
        _draw_choice(canvas, joining, _JOIN, _JOINING[far]())
        fan(canvas, [None] * 4, (right.centerx, y), 92)
        for side, portrait in ((-1, me.portrait), (1, "jazzman" if me.portrait == "flapper" else "flapper")):
            medallion(canvas, portrait, "pleased", (right.centerx + 164 * side, y), 112)

    def _draw_friends(self, canvas: Canvas, row: FRect) -> None:
        if not (shown := self._known[self.page * _PAGE :][:_PAGE]):
            return
        places = columns(row.inflate(len(shown) * (_FRIEND[0] + 12) - 12 - row.w, 0), len(shown))
        for key, (place, (who, note, choose)) in enumerate(zip(places, shown, strict=True), 1):
            face = pressable(canvas, Control(f"friend {key}", place, choose, (str(key),), who.name))
            medallion(canvas, who.portrait, "pleased", (face.x + 44, face.centery), 78)
            canvas.text(who.name, FRect(face.x + 90, face.y + 6, face.w - 128, 38), theme.LEAD, theme.PALE_GOLD)
            canvas.text(note, FRect(face.x + 90, face.y + 46, face.w - 96, 30), theme.SMALL)
            key_cap(canvas, str(key), (face.right - 10, face.y + 24))

    def _choose_friend(self, friend: Friend) -> None:
        self._choices.friend(friend, self.far)

    def _show_servers(self) -> None:
        self._go.show(ServersDialog(self._go, self._tables))


def _draw_choice(canvas: Canvas, control: Control, style: plates.Plate, about: str) -> None:
    box = canvas.add(control).box
    canvas.plate(box, style._replace(edge=theme.CREAM, edge_width=3) if canvas.controls.hot == control.name else style)
    focus_ring(canvas, control.name, box)
    title = canvas.text(control.label, FRect(box.x, box.centery + 10, box.w, 60), theme.TITLE, align=CENTRE)
    key_cap(canvas, control.keys[0], (title.right + 40, title.centery + 2))
    canvas.text(about, FRect(box.x + 20, box.centery + 70, box.w - 40, 40), align=CENTRE)
