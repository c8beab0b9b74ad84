"""What the analysis table has whether a position is being set up or studied: the felt, the rails, and the cards."""

import math
from functools import partial

from pygame import FRect

from game.modes.analysis.board.position import BoardPosition
from game.modes.analysis.screens.table.cards import TableCards
from game.modes.analysis.screens.table.dials import Change, draw_marker, draw_stock_dial
from game.modes.analysis.screens.table.layout import IN_HAND, MARKERS, ON_TABLE, STOCK, CardSpot
from game.rules.cards import FACES
from game.ui.art.felt import felt
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.table.timeline import PACES
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.cards import CardLook, draw_ahead, draw_card
from game.ui.widgets.drums import ScoreDrums

_RAIL = 60
_DIAL, _LONG_DIAL = FRect(32, STOCK[1] - 23, 77, 46), FRect(22, STOCK[1] - 23, 100, 46)


class AnalysisTable(Scene):
    def __init__(self, context: ModeContext, cards: TableCards | None, scores: tuple[int, int]) -> None:
        self._context, self._go = context, context.go
        self.cards, self.counter = cards or TableCards(), ScoreDrums(scores)
        self._corner: Point = (0, 0)

    @property
    def _pace(self) -> float:
        settings = self._context.services.preferences.now
        return 0 if settings.reduced_motion else PACES[settings.speed]

    def update(self, step: float) -> bool:
        return self.cards.sprites.update(step, not self._pace) | self.counter.update(step, self._pace / 4)

    def prepare(self, canvas: Canvas) -> None:
        draw_ahead(canvas, (CardLook(face, IN_HAND) for face in FACES))

    def _draw_table(self, canvas: Canvas, title: str, spots: list[CardSpot]) -> None:
        self._corner = (canvas.box.w - theme.DESIGN_SIZE[0]) / 2, (canvas.box.h - theme.DESIGN_SIZE[1]) / 2
        self.cards.follow(spots, self._corner, self._pace)
        colour = canvas.settings.felt
        canvas.cover(canvas.art(("felt", colour, canvas.size), partial(felt, canvas.size, colour)))
        for top in (-40, canvas.box.h - _RAIL + 2):
            canvas.plate(FRect(-40, top, canvas.box.w + 80, _RAIL + 40), plates.SURROUND._replace(edge=theme.GOLD))
        canvas.text(title, FRect(self._corner[0] + 20, 2, 380, 54), theme.TITLE)

    def _draw_counts(self, canvas: Canvas, board: BoardPosition, names: tuple[str, str], change: Change) -> None:
        """Draws the scores, the brisques and the stock. With `change` they are dials."""
        self.counter.goal, (x, y) = board.scores, self._corner
        for side in (1, 0):
            draw_marker(canvas, MARKERS[side].move(x, y), board, side, names[side], self.counter.shown[side], change)
        if board.stock:
            draw_stock_dial(canvas, (_LONG_DIAL if board.stock > 99 else _DIAL).move(x, y), board, change)
        for layer in reversed(range(min(4, math.ceil(board.stock / 12)))):
            draw_card(canvas, CardLook(None, ON_TABLE), (STOCK[0] + x - 2 * layer, STOCK[1] + y + layer))

    def _draw_foot(self, canvas: Canvas, buttons: list[Button]) -> None:
        button_row(canvas, FRect(self._corner[0] + 16, canvas.box.h - _RAIL + 10, 1334, 44), buttons)
