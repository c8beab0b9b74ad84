"""The player's francs, the coins that come and go, and the interest that they earn."""

from collections.abc import Callable

from pygame import FRect

from game.language import tr
from game.modes.night.bill import FRANCS_A_FRANC, interest
from game.modes.night.night import Night
from game.modes.night.screens.shop import layout
from game.modes.night.screens.shop.labels import small_print
from game.modes.night.screens.shop.motion import COIN, Flight, Motion
from game.modes.night.terms import terms_for
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.charm import draw_charm

PURSE = "purse"
_FRANCS = theme.Type("serif", 42, gilt=True)
_MOST_SPENT = 6  # coins that are seen to leave


def pay_in(motion: Motion, start: theme.Point, francs: int, chink: Callable[[], object]) -> None:
    for coin in range(francs):
        motion.fly(Flight("franc", COIN, start, layout.coin_spot(layout.PURSE), PURSE, 1, coin * 0.07, chink))


def pay_out(motion: Motion, end: theme.Point, francs: int) -> None:
    for coin in range(min(francs, _MOST_SPENT)):
        motion.fly(Flight("franc", COIN, layout.coin_spot(layout.PURSE), end, "till", 0.3, coin * 0.035))


def interest_line(night: Night) -> str:
    """What the francs held would earn, and how many would earn more."""
    more = (night.kit.francs // FRANCS_A_FRANC + 1) * FRANCS_A_FRANC
    now, then = interest(night.terms), interest(terms_for(night.kit._replace(francs=more), night.booking))
    if then == now:
        return tr("They earn +{now} interest, the most.", now=now)
    if now:
        return tr("They earn +{now} interest. With {more}, +{then}.", now=now, more=more, then=then)
    return tr("Keep {more} to earn +{then} interest.", more=more, then=then)


def draw_purse(canvas: Canvas, night: Night, motion: Motion) -> None:
    canvas.plate(box := layout.staged(canvas, layout.PURSE), plates.PLAQUE)
    canvas.add(Control(PURSE, box, focusable=False))
    draw_charm(canvas, "franc", layout.coin_spot(box), 42, zoom=motion.swell(PURSE))
    francs = str(night.kit.francs - motion.bound_for(PURSE))
    canvas.text(francs, FRect(box.x + 58, box.y, 80, box.h), _FRANCS, align=CENTRE)
    words = FRect(box.x + 144, box.y + 3, box.w - 154, 24)
    small_print(canvas, tr("Your francs"), words, theme.SMALL_BOLD, theme.PALE_GOLD)
    if not motion.bound_for(PURSE):
        small_print(canvas, interest_line(night), words.move(0, 23), colour=theme.MIST)
