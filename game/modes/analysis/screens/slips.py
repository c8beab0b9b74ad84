"""The dialog that lists every slip of a game, each of which leads to the analysis table."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.words import describe
from game.modes.analysis.review import Review
from game.modes.analysis.screens.grades import COLOURS, GRADES, checked, shown_cost
from game.ui.kit import theme
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, pressable
from game.ui.widgets.frames import dialog, page_buttons
from game.ui.widgets.grid import Column, cells, headed_rows

LINES = 10
_COLUMNS = [Column(*each) for each in (("When", 17), ("You chose", 19), ("Better", 19), ("Cost", 15, RIGHT), ("", 30))]


class SlipList(Scene):
    overlay = True

    def __init__(self, go: Navigator, review: Review, show: Callable[[int, int], object]) -> None:
        self._go, self._review, self._show, self._page = go, review, show, 0

    def update(self, step: float) -> bool:
        return self._review.poll()

    def draw(self, canvas: Canvas) -> None:
        slips, lines = self._review.slips(), min(LINES, len(self._review.slips()))
        turn_to = partial(setattr, self, "_page")
        turns = page_buttons(canvas, self._page, math.ceil(len(slips) / LINES), turn_to, ("Earlier", "Later"))
        box = dialog(
            canvas, "Every slip", (1330, 236 + 48 * lines), [Button("back", "Back", self._go.back, "Esc"), *turns]
        )
        rows = headed_rows(canvas, FRect(box).inflate(24, 0), _COLUMNS, lines)
        for place, (row, (number, each)) in enumerate(zip(rows, slips[self._page * LINES :], strict=False)):
            at, show = self._review.position(number, each.index), partial(self._show, number, each.index)
            face = pressable(canvas, Control(f"slip {place + 1}", row.inflate(0, -6), show, primary=not place))
            moves = (describe(move, at.state.trumps) for move in (each.move, each.best))
            cells(canvas, face, _COLUMNS, [self._review.when(at), *moves, "", checked(each)], theme.SMALL)
            cost = f"{GRADES[each.grade]} {shown_cost(each.cost, each.stakes)}"
            cells(canvas, face, _COLUMNS, ["", "", "", cost, ""], theme.SMALL_BOLD, COLOURS[each.grade])
