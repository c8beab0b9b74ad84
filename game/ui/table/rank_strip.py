"""The order of the cards, as a strip that hangs on the wall in a lesson, and while tips are on."""

from pygame import FRect

from game.language import trc
from game.rules.cards import POWER, RANKS, SUIT_SIGNS, Card, index_of
from game.ui.kit import lettering, plates, theme
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.table.geometry import TableGeometry
from game.ui.table.table import Table
from game.ui.widgets.buttons import columns

_TILE = 56
_RANK = theme.Type("bold", 23, fixed=True)
_LIT = plates.TILE._replace(top=(255, 236, 160), bottom=(255, 214, 92), edge=theme.CREAM, edge_width=2)
_ARROW = '<path d="M0 6L12 0V4.800L110 5.600V6.400L12 7.200V12Z" fill="#f0d694"/>'


def order_box(canvas: Canvas, frame: TableGeometry) -> FRect:
    return FRect(frame.markers[0].right + 6, 14, 278, _TILE + 24 + 1.3 * canvas.type_size(theme.SMALL_BOLD))


def draw_order(canvas: Canvas, table: Table) -> None:
    """Shows the ranks in the suit led, with the trick's cards of that suit picked out."""
    details = table.frame, tuple(card.plain for _, card in table.picture.trick), table.picture.view.trumps
    canvas.again(details, _draw_order, *details)


def _draw_order(canvas: Canvas, frame: TableGeometry, trick: tuple[Card, ...], trumps: str) -> None:
    box, suit = order_box(canvas, frame), trick[0].suit if trick else "C" if trumps == "S" else "S"
    canvas.plate(box, plates.TRAY)
    ink = lettering.suit_tint(suit, theme.INK, canvas.settings.four_colour)
    ranks = sorted(RANKS, key=lambda rank: -POWER[rank])
    for rank, tile in zip(ranks, columns(FRect(box.x + 9, box.y + 12, box.w - 18, _TILE), len(ranks), 2), strict=True):
        lit = Card(rank, suit) in trick
        tile.y -= 5 if lit else 0
        canvas.plate(tile, _LIT if lit else plates.TILE)
        canvas.text(index_of(rank), FRect(tile.x - 4, tile.y + 1, tile.w + 8, 30), _RANK, ink, CENTRE)
        canvas.text(SUIT_SIGNS[suit], FRect(tile.x, tile.y + 26, tile.w, 30), _RANK, theme.INK, CENTRE)
    foot = FRect(box.x + 14, box.y + _TILE + 15, box.w - 28, box.h - _TILE - 20)
    canvas.text(trc("the order of the cards", "High"), foot, theme.SMALL_BOLD, theme.PALE_GOLD, LEFT)
    canvas.text(trc("the order of the cards", "Low"), foot, theme.SMALL_BOLD, theme.PALE_GOLD, RIGHT)
    canvas.shape(FRect(foot.centerx - 55, foot.centery - 6, 110, 12), _ARROW)
