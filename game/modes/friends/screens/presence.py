"""What the table shows of a friend at another computer: whether they are there, and what each player says."""

from collections.abc import Callable

from pygame import FRect

from game.language import tr
from game.modes.friends.screens.remarks import speech
from game.modes.friends.screens.words import SAYINGS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table.effects import Banner
from game.ui.table.opponent import SAYING
from game.ui.table.table import Table
from game.ui.table.timeline import Beat
from game.ui.widgets.frames import medallion

TERMS_READ = 4.0  # seconds


class Presence:
    """`absence` says why the friend is not there, and is empty while they are."""

    def __init__(self, table: Table, absence: Callable[[], str]) -> None:
        self._table, self._ask_absence = table, absence
        self.absence = ""
        self._said: tuple[str, float] | None = None  # this player's last remark, and when it was made

    def show_terms(self, terms: str) -> None:
        table = self._table
        seconds = table.time_to_read(TERMS_READ, TERMS_READ / 2)
        ribbon = Banner(seconds, title=table.seating.opponent.name, above=tr("At the table with"), below=terms)
        table.timeline.add(Beat(lambda: table.effects.append(ribbon), TERMS_READ, TERMS_READ / 2))

    def hear(self, remark: str) -> None:
        words, mood = SAYINGS[remark]
        self._table.opponent.speak(mood, words)

    def say(self, remark: str) -> None:
        self._said = remark, self._table.clock

    def update(self) -> bool:
        """Returns whether the picture has changed."""
        before = self.absence, self._said
        self.absence = self._ask_absence()
        self._table.opponent.away = bool(self.absence)
        if self._said and self._table.clock - self._said[1] > SAYING:
            self._said = None
        return before != (self.absence, self._said)

    def draw(self, canvas: Canvas) -> None:
        if not self._said:
            return
        (saying, mood), marker, seating = SAYINGS[self._said[0]], self._table.frame.markers[0], self._table.seating
        words, y = saying(), marker.bottom + 72
        medallion(canvas, seating.sitters[seating.near].portrait, mood, (marker.x + 34, y), 72)
        speech(canvas, FRect(marker.x + 88, y - 24, canvas.measure(words, theme.LABEL, 400)[0] + 30, 48), words)
