"""Each hand of a game: its dealer, its melds and its points."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.moves import SEVEN_POINTS
from game.rules.sheet import HandScore
from game.rules.tally import Tally
from game.rules.tricks import BRISQUE, LAST_TRICK
from game.ui.company import Company
from game.ui.kit import theme
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.phrases import meld_list
from game.ui.scene import Scene
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.frames import dialog, page_buttons, rule
from game.ui.widgets.grid import Column, cells, headed_rows

PAGE = 5


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, go: Ways, hands: Sequence[HandScore], company: Company) -> None:
        self._go = go
        self._hands = hands
        self._company = company
        self._pages = -(-len(self._hands) // PAGE)
        self.page = self._pages - 1

    def draw(self, canvas: Canvas) -> None:
        close = self._go.back
        turns = page_buttons(canvas, self.page, self._pages, partial(setattr, self, "page"), ("Earlier", "Later"))
        count = min(PAGE, len(self._hands))
        box = dialog(
            canvas,
            "Score sheet",
            (1300, 240 + 98 * count),
            [Button("close", "Close", close, "Esc", primary=True), *turns],
        )
        shortcut(canvas, "S", close)
        company = self._company
        near, far = map(company.name, company.seats)
        figures = Column("Points", 7, RIGHT), Column("Total", 8, RIGHT)
        columns = (Column("", 14), Column(near, 36), *figures, Column("", 1.8), Column(far, 36), *figures)
        shown = list(enumerate(self._hands, 1))[self.page * PAGE :]
        for row, (number, hand) in zip(headed_rows(canvas, box, columns, count), shown, strict=False):
            mine, theirs = (hand.tallies[seat] for seat in company.seats)
            dealer = f"Hand {number}\n" + company.says(hand.dealer, "You dealt", "{name} dealt")
            cells(canvas, row, columns, (dealer, _items(mine), "", "", "", _items(theirs), "", ""), theme.SMALL)
            cells(canvas, row, columns, ("", "", str(mine.total), "", "", "", str(theirs.total), ""), theme.BODY)
            totals = ("", "", "", str(hand.scores[company.near]), "", "", "", str(hand.scores[company.far]))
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
