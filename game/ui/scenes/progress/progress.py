"""The dialog that holds the history and the pages of statistics."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.errors import Refused
from game.ui.characters import opponent_name
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.phrases import counted, day
from game.ui.scene import Scene
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.message import Message
from game.ui.scenes.progress import pages
from game.ui.widgets.buttons import Button, pressable
from game.ui.widgets.choices import segments
from game.ui.widgets.frames import dialog, page_buttons
from game.ui.widgets.grid import Column, cells, headed_rows

if TYPE_CHECKING:
    from game.ui.app import App

PAGE = 8
TABS = {tab: tab for tab in ("History", "Results", "Accuracy", "High scores")}
COLUMNS = (
    Column("Date", 16),
    Column("Opponent", 27),
    Column("Result", 14),
    Column("You", 9, RIGHT),
    Column("Them", 9, RIGHT),
    Column("To", 9, RIGHT),
    Column("", 16, RIGHT),
)


class Progress(Scene):
    overlay = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.tab = "History"
        self.page = 0
        app.saves.flush()
        app.archivist.rescan()

    def update(self, step: float) -> bool:
        archivist = self.app.archivist
        return archivist.read() or archivist.grade(self.app.settings.count_played)

    def leave(self) -> None:
        self.app.archivist.rest()

    def draw(self, canvas: Canvas) -> None:
        archivist = self.app.archivist
        count = -(-len(archivist.games) // PAGE) if self.tab == "History" else 1
        self.page = min(self.page, max(0, count - 1))
        turns = page_buttons(canvas, self.page, count, partial(setattr, self, "page"), ("Newer", "Older"))
        box = dialog(canvas, "Progress", (1200, 744), [Button("Back", self.app.stage.pop, "Esc", primary=True), *turns])
        segments(canvas, "tab", FRect(box.x, box.y, box.w, 46), TABS, self.tab, partial(setattr, self, "tab"))
        body = FRect(box.x, box.y + 60, box.w, box.h - 90)
        canvas.text(self._status(), FRect(box.x, body.bottom + 4, box.w, 26), theme.SMALL, theme.MIST, CENTRE)
        if not archivist.games:
            pages.say(canvas, body, "" if archivist.unread else "Your games will be listed here.")
        elif self.tab == "History":
            self._draw_history(canvas, body)
        else:
            pages.PAGES[self.tab](canvas, body, archivist.figures)

    def _status(self) -> str:
        archivist = self.app.archivist
        if archivist.unread:
            return f"Reading {counted(len(archivist.unread), 'more game')}…"
        if self.tab == "Accuracy":
            counting = self.app.settings.count_played
            ungraded = len(archivist.ungraded(counting))
            return f"Analysing {counted(ungraded, 'more game')}…" if ungraded else pages.ACCURACY_NOTES[counting]
        damaged = len(archivist.history.damaged)
        left_out = f" {counted(damaged, 'file')} could not be read." if damaged else ""
        return (
            pages.NOTES.get(
                self.tab,
                f"{counted(len(archivist.games), 'game')}. Choose one to open it, or drop a game's file on the window.",
            )
            + left_out
        )

    def _draw_history(self, canvas: Canvas, box: FRect) -> None:
        games = self.app.archivist.games[-1 - self.page * PAGE : -1 - (self.page + 1) * PAGE : -1]
        for place, (row, (name, game)) in enumerate(zip(headed_rows(canvas, box, COLUMNS, PAGE), games, strict=False)):
            face = pressable(canvas, Control(f"game {place}", row.inflate(0, -8), partial(self._open, name)))
            opponent = opponent_name(game.level) + (
                f" ({game.level})" if opponent_name(game.level) != "Opponent" else ""
            )
            remark = "From a file" if game.imported else "Not rated" if game.unrated else ""
            figures = str(game.mine), str(game.theirs), str(game.target)
            colour = theme.PALE_GOLD if game.result == "won" else theme.CREAM
            cells(
                canvas,
                face,
                COLUMNS,
                (day(game.began), opponent, game.result.capitalize(), *figures, remark),
                colour=colour,
            )

    def _open(self, name: str) -> None:
        app = self.app
        app.archivist.rest()
        try:
            record = app.saves.open(app.archivist.history.path(name))
        except Refused as refusal:
            app.stage.push(Message(app, "That game cannot be opened", str(refusal)))
        else:
            app.stage.push(GameOver(app, record, fresh=False))
