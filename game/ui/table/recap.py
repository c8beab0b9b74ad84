"""The last trick in miniature, for when words on the screen speak of a trick that has been gathered."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.layout import CARD_HEIGHT
from game.ui.table.table import Table
from game.ui.widgets.cards import Look, posed

ZOOM = 0.6


def draw_recap(canvas: Canvas, table: Table) -> None:
    if (trick := table.last_trick) is None or table.timeline.busy:
        return
    x, y = table.frame.centre + 190, table.frame.middle
    won = table.company.says(trick.winner, "Last trick: yours", "Last trick: theirs")
    canvas.text(won, FRect(x - 80, y - 86, 160, 24), theme.SMALL_BOLD, theme.MIST, CENTRE)
    for seat, side in ((table.company.far, -1), (table.company.near, 1)):
        look = Look(trick.card_of(seat).plain, CARD_HEIGHT)
        canvas.blit(posed(canvas, look, -3 * side, ZOOM), (x + 38 * side, y - 4))
