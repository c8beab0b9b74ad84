"""The last trick in miniature, for when words on the screen speak of a trick that has been gathered."""

from pygame import FRect

from game.language import Phrase
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.geometry import THEIR_MELDED
from game.ui.table.picture import FAR
from game.ui.table.table import Table
from game.ui.widgets.cards import CardLook, draw_card


def draw_recap(canvas: Canvas, table: Table) -> None:
    if (trick := table.last_trick) is None or table.timeline.busy:
        return
    x, y = table.frame.piles[FAR][0], table.frame.middle  # over that pile
    for seat, way in ((table.seating.far, -1), (table.seating.near, 1)):
        draw_card(canvas, CardLook(trick.card_of(seat).plain, THEIR_MELDED), (x + 24 * way, y - 6), -4 * way)
    won = table.seating.says(trick.winner, Phrase("Last trick: yours"), Phrase("Last trick: theirs"))
    canvas.text(won, FRect(x - 90, y + 58, 180, 27), theme.SMALL, theme.CREAM, CENTRE)
