"""Each hand of a game: its dealer, its melds and its points."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.moves import SEVEN_POINTS
from game.rules.record import Record
from game.rules.tally import Tally, tally
from game.rules.tricks import BRISQUE, LAST_TRICK
from game.ui.characters import opponent_name
from game.ui.kit import theme
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.phrases import meld_list
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.frames import dialog, page_buttons, rule
from game.ui.widgets.grid import Column, cells, headed_rows

if TYPE_CHECKING:
    from game.ui.app import App

PAGE = 5


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self._hands = record.game.hands
        self._name = opponent_name(record.notes.level)
        self._pages = -(-len(self._hands) // PAGE)
        self.page = self._pages - 1

    def draw(self, canvas: Canvas) -> None:
        close = self.app.stage.pop
        turns = page_buttons(canvas, self.page, self._pages, partial(setattr, self, "page"), ("Earlier", "Later"))
        count = min(PAGE, len(self._hands))
        box = dialog(
            canvas, "Score sheet", (1300, 240 + 98 * count), [Button("Close", close, "Esc", primary=True), *turns]
        )
        shortcut(canvas, "S", close)
        figures = Column("Points", 7, RIGHT), Column("Total", 8, RIGHT)
        columns = (Column("", 14), Column("You", 36), *figures, Column("", 1.8), Column(self._name, 36), *figures)
        shown = list(enumerate(self._hands, 1))[self.page * PAGE :]
        for row, (number, hand) in zip(headed_rows(canvas, box, columns, count), shown, strict=False):
            state = hand.state
            mine, theirs = tally(state.history, 0), tally(state.history, 1)
            dealer = f"Hand {number}\n{self._name if state.dealer else 'You'} dealt"
            cells(canvas, row, columns, (dealer, _items(mine), "", "", "", _items(theirs), "", ""), theme.SMALL)
            cells(canvas, row, columns, ("", "", str(mine.total), "", "", "", str(theirs.total), ""), theme.BODY)
            totals = ("", "", "", str(state.scores[0]), "", "", "", str(state.scores[1]))
            cells(canvas, row, columns, totals, theme.LEAD, theme.PALE_GOLD)
            rule(canvas, row, row.bottom)
            for share in (14, 66):
                canvas.fill(
                    FRect(row.x + row.w * share / sum(column.share for column in columns), row.y, 1, row.h), theme.SLATE
                )


def _items(made: Tally) -> str:
    others = {
        "Sevens": SEVEN_POINTS * made.sevens,
        "Brisques": BRISQUE * len(made.brisques) * made.played_out,
        "Last\xa0trick": LAST_TRICK * made.last_trick,
    }
    return ", ".join(filter(None, (meld_list(made), *(f"{name}\xa0{n}" for name, n in others.items() if n)))) or "—"
