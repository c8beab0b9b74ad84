"""A screen that holds a table open until its game begins."""

from collections.abc import Callable

from pygame import FRect

from game.language import tr
from game.modes.friends.screens.shuffle import draw_shuffle
from game.modes.friends.screens.waiting_room import ROOM, waiting_room
from game.modes.friends.sitting import Notice
from game.modes.friends.table import Table
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import SeatedPlayer, person
from game.ui.widgets.buttons import Button


class Door(Scene):
    """It shows the shuffle, and a subclass all that comes before. `left` is called as it closes."""

    room = ROOM

    def __init__(self, context: ModeContext, left: Callable[["Door"], object]) -> None:
        self._go, self._audio, self._left = context.go, context.services.audio, left
        self._me = person(context.files.profile.participant)
        self.held_table: Table | None = None
        self._age = 0.0
        self._shown: object = None

    @property
    def shuffling(self) -> bool:
        return bool(self.held_table and self.held_table.stage == "dealing")

    @property
    def friend(self) -> SeatedPlayer | None:
        """Who is at the other end, or is expected there."""
        friend = self.held_table and self.held_table.friend
        return person(friend.participant) if friend and friend.name else None

    def moved_on(self, table: Table) -> None:
        """Called when the table has come to another stage, or to other terms."""
        if table.stage == "dealing":
            self._audio.play("shuffle")

    def tell(self, notice: Notice) -> None:
        """Called with each of the table's notices."""

    def update(self, step: float) -> bool:
        self._age += step
        before, self._shown = self._shown, (self.shuffling, self._picture())
        return self.shuffling or before != self._shown

    def leave(self) -> None:
        self._left(self)

    def draw(self, canvas: Canvas) -> None:
        if not self.shuffling:
            self._draw_waiting(canvas)
            return
        aside = tr("Both computers shuffle the pack, so that neither can know where any card lies.")
        buttons = [Button("back", tr("Leave the table"), self._go.back, Act.BACK)]
        felt = waiting_room(canvas, tr("The first deal"), self._me, aside, buttons, self.friend)
        draw_shuffle(canvas, (felt.centerx, felt.y + 170), 220, self._age)
        canvas.text(tr("Shuffling…"), FRect(felt.x, felt.y + 340, felt.w, 50), theme.HEADING, theme.CREAM, CENTRE)

    def _picture(self) -> object:
        """A value that changes whenever `_draw_waiting` would draw something else."""
        raise NotImplementedError

    def _draw_waiting(self, canvas: Canvas) -> None:
        raise NotImplementedError
