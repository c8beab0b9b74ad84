"""A dialog that shows the player's whole pack."""

from collections import Counter

from pygame import FRect

from game.language import tr, trn
from game.modes.night.screens.shop import spread
from game.modes.night.services import FINISH_LINES
from game.rules.cards import RANKS, Cards, index_of
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button, columns, shortcut
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.frames import dialog

_RANK = theme.Type("serif", 22, fixed=True)


class PackView(Scene):
    """Given the cards `left` to be drawn at a table, it dims the others."""

    overlay = True

    def __init__(self, go: Navigator, pack: Cards, left: Cards | None = None) -> None:
        self._go, self._pack, self._at_table = go, pack, left is not None
        self._left = pack if left is None else left

    def draw(self, canvas: Canvas) -> None:
        cards, side = spread.split(dialog(canvas, tr("Your pack"), spread.DIALOG_SIZE))
        spread.draw_rows(canvas, cards, self._left)
        left = Counter(self._left)
        for card, box, _ in spread.spots(cards, self._pack):
            left[card] -= 1
            if left[card] >= 0:
                draw_card(canvas, CardLook(card, spread.HEIGHT), box.center)
            else:  # smaller too, so that the shade is not the only sign
                draw_card(
                    canvas, CardLook(card, spread.HEIGHT, "dim"), (box.x + 0.4 * box.w, box.centery), zoom=(0.8, 0.8)
                )
        heading = trn("{n} card", "{n} cards", len(self._pack))
        if self._at_table:
            heading = tr("{left} of {all} still to draw", left=len(self._left), all=len(self._pack))
        canvas.text(heading, FRect(side.x, side.y, side.w, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
        self._draw_ranks(canvas, FRect(side.x, side.y + 52, side.w, 70))
        self._draw_finishes(canvas, FRect(side.x, side.y + 146, side.w, 0))
        close = Button("close", tr("Close"), self._go.back, Act.BACK, primary=True)
        button(canvas, FRect(side.x, side.bottom - 48, side.w, 48), close)
        shortcut(canvas, "P", self._go.back)

    def _draw_ranks(self, canvas: Canvas, box: FRect) -> None:
        ranks = [rank for rank in RANKS if any(card.rank == rank for card in self._pack)]
        for rank, place in zip(ranks, columns(box, len(ranks), 4), strict=True):
            canvas.plate(place, plates.WELL)
            name, count = index_of(rank), str(sum(card.rank == rank for card in self._left))
            canvas.text(name, FRect(place.x, place.y + 4, place.w, 30), _RANK, theme.PALE_GOLD, CENTRE)
            canvas.text(count, FRect(place.x, place.y + 34, place.w, 32), theme.LABEL, align=CENTRE)

    def _draw_finishes(self, canvas: Canvas, box: FRect) -> None:
        top = box.y
        for finish, words in FINISH_LINES.items():
            if any(card.finish == finish for card in self._pack):
                draw_charm(canvas, f"service_{finish}", (box.x + 28, top + 30), 56)
                used = canvas.text(words(), FRect(box.x + 68, top, box.w - 68, 110), theme.SMALL, down=TOP)
                top += max(used.h, 60) + 16
