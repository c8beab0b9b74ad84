"""The dialog that lists every slip of a game, each of which leads to the analysis table."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.analysis.review import Review
from game.modes.analysis.screens.grades import COLOURS, GRADES, checked, described, shown_cost
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, pressable
from game.ui.widgets.frames import dialog, page_buttons
from game.ui.widgets.grid import Column, cells, headed_rows

LINES = 10


def _columns() -> list[Column]:
    moves = Column(tr("You chose"), 19), Column(tr("Better"), 19)
    return [Column(tr("When"), 17), *moves, Column(tr("Cost"), 15, RIGHT), Column("", 30)]


class SlipList(Scene):
    overlay = True

    def __init__(self, go: Navigator, review: Review, show: Callable[[int, int], object]) -> None:
        self._go, self._review, self._show, self._page = go, review, show, 0

    def update(self, step: float) -> bool:
        return self._review.poll()

    def draw(self, canvas: Canvas) -> None:
        slips, lines = self._review.slips(), min(LINES, len(self._review.slips()))
        turn_to, columns = partial(setattr, self, "_page"), _columns()
        turns = page_buttons(canvas, self._page, math.ceil(len(slips) / LINES), turn_to, (tr("Earlier"), tr("Later")))
        box = dialog(
            canvas,
            tr("Every slip"),
            (1330, 236 + 48 * lines),
            [Button("back", tr("Back"), self._go.back, Act.BACK), *turns],
        )
        rows = headed_rows(canvas, FRect(box).inflate(24, 0), columns, lines)
        for place, (row, (number, each)) in enumerate(zip(rows, slips[self._page * LINES :], strict=False)):
            at, show = self._review.position(number, each.index), partial(self._show, number, each.index)
            face = pressable(canvas, Control(f"slip {place + 1}", row.inflate(0, -6), show, primary=not place))
            moves = described(each, at.state.trumps)
            cells(canvas, face, columns, [self._review.when(at), *moves, "", checked(each)], theme.SMALL)
            cost = f"{GRADES[each.grade]} {shown_cost(each.cost, each.stakes)}"
            cells(canvas, face, columns, ["", "", "", cost, ""], theme.SMALL_BOLD, COLOURS[each.grade])
