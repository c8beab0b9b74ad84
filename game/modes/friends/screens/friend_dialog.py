"""What can be done with a friend who has been met before."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr
from game.modes.friends.screens import words
from game.modes.friends.store import Friend, StoredTable, Tables
from game.ui.dialogs.message import Message
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import dialog, medallion

_MOST_GAMES = 2  # any others can be continued from Progress
_ROW = 66


class FriendChoices(NamedTuple):
    resume: Callable[[StoredTable], object]
    invite: Action
    join: Action


class FriendDialog(Scene):
    overlay = True

    def __init__(self, go: Navigator, tables: Tables, friend: Friend, far: bool, choices: FriendChoices) -> None:
        self._go, self._tables, self._friend, self._who = go, tables, friend, person(friend.participant)
        self._waiting = [each for each in tables.waiting() if each.friend == friend.id]
        games = [
            Button(f"go on {n}", _go_on(stored, latest=n == 1), partial(choices.resume, stored), "C" if n == 1 else "")
            for n, stored in enumerate(self._waiting[:_MOST_GAMES], 1)
        ]
        new = [
            Button("invite", tr("Invite to a new game"), choices.invite, "O"),
            Button("join", tr("Join their table"), choices.join, "J"),
        ]
        self._choices = [
            each._replace(action=partial(self._choose, each.action), primary=not place)
            for place, each in enumerate(games + new)
        ]
        if far:
            self._note = " ".join((tr("You need no code."), words.whose_servers(tables.servers)))
        else:
            self._note = tr("You need no PIN. A new game is on this network, unless you go back and choose Far away.")

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("forget", tr("Forget them"), self._ask_to_forget),
        ]
        box = dialog(canvas, self._who.name, (1060, 590), buttons)
        middle = box.y + 140
        medallion(canvas, self._who.portrait, "pleased", (box.x + 200, middle), 250)
        for row, spec in enumerate(self._choices):
            top = middle + _ROW * (row - len(self._choices) / 2) + 6
            button(canvas, FRect(box.x + 400, top, 520, _ROW - 12), spec)
        canvas.text(self._note, FRect(box.x, box.y + 284, box.w, 108), theme.BODY, theme.MIST, CENTRE)

    def _choose(self, action: Action | None) -> None:
        assert action
        self._go.back()
        action()

    def _ask_to_forget(self) -> None:
        text = tr(
            "You will need a PIN or a code to meet {name} again. Your games stay under Progress.", name=self._who.name
        )
        if self._waiting:
            text += " " + tr("An unfinished one can then go on only at a new table, with a fresh deal.")
        forget = Button("forget", tr("Forget them"), self._forget, "Y")
        self._go.show(Message(self._go, tr("Forget this friend?"), text, [forget], tr("Keep them")))

    def _forget(self) -> None:
        self._tables.forget_friend(self._friend)
        self._go.back()


def _go_on(stored: StoredTable, latest: bool) -> str:
    label = (
        Phrase("Go on with your game, at {mine} to {theirs}")
        if latest
        else Phrase("Go on with an earlier game, at {mine} to {theirs}")
    )
    return label(mine=stored.scores[stored.seat], theirs=stored.scores[1 - stored.seat])
