"""The items on offer, each in its alcove with its price and its words."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.night.charms import CHARMS
from game.modes.night.kit import MOST_CHARMS
from game.modes.night.night import Night
from game.modes.night.screens.shop import layout
from game.modes.night.screens.shop.labels import NAME, price_tag, small_print
from game.modes.night.screens.shop.motion import Motion
from game.modes.night.screens.shop.wares import ware_of
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.easing import overshoot
from game.ui.widgets.buttons import focus_ring, key_cap, shortcut
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.stamp import stamp

SIZE = 108  # of an item's picture
_WORDS = theme.Type("sans", 17)
_LIT = plates.Plate(theme.PALE_GOLD, theme.PALE_GOLD, theme.PALE_GOLD, opacity=0.1, edge_width=2, cut=10)
_RIBBON = plates.Plate(theme.RUBY, (120, 24, 42), theme.PALE_GOLD, cut=6)


def item_name(place: int) -> str:
    return f"item {place + 1}"  # English only: a control's name


def draw_shelves(canvas: Canvas, night: Night, motion: Motion, buy: Callable[[int], object]) -> None:
    for place, item in enumerate(night.shop.items):
        box, name = layout.staged(canvas, layout.ALCOVES[place]), item_name(place)
        # A sold item keeps its control, or the focus would pass to the button that leaves.
        canvas.add(Control(name, box, partial(buy, place), sound=""))
        shortcut(canvas, str(place + 1), partial(buy, place))
        if item.sold:
            stamp(canvas, tr("Sold"), (box.centerx, box.y + 208), theme.RUBY, size=22)
        else:
            _draw_item(canvas, box, night, place, motion)
        focus_ring(canvas, name, box.inflate(-4, -4))


def _draw_item(canvas: Canvas, box: FRect, night: Night, place: int, motion: Motion) -> None:
    shop, item = night.shop, night.shop.items[place]
    ware, price, fault = ware_of(item, night.kit), shop.price(item, night.kit), shop.fault(place, night.kit)
    hot = canvas.controls.hot == item_name(place)
    if hot:
        canvas.plate(box, _LIT)
    (x, y), shake = layout.item_spot(box), 9 * math.sin(6 * math.pi * motion.share(("refused", place)))
    zoom = overshoot(motion.share(("stocked", place)), 2) * (1.1 if hot else 1)
    rare = item.kind == "charm" and CHARMS[item.id].rarity == "rare"
    with canvas.within(FRect(box.x, box.y + 1, box.w, layout.LEDGE - 4)):
        draw_charm(canvas, ware.picture, (x + shake, y), SIZE, rare or (hot and not fault), zoom)
    key_cap(canvas, str(place + 1), (box.x + 30, box.y + layout.LEDGE - 20))
    price_tag(canvas, (box.right - 34, box.y + layout.LEDGE - 22), price, price <= night.kit.francs)
    if item.kind == "charm" and (shop.gift or len(night.kit.charms) >= MOST_CHARMS):
        canvas.plate(ribbon := FRect(box.centerx - 62, box.y - 4, 124, 24), _RIBBON if shop.gift else plates.PLAQUE)
        canvas.text(tr("Pick one") if shop.gift else tr("No room"), ribbon, theme.EMBLEM, align=CENTRE)
    words = FRect(box.x + 7, box.y + layout.LEDGE + 3, box.w - 14, 28)
    small_print(canvas, ware.title, words, NAME, theme.PALE_GOLD, CENTRE)
    small_print(canvas, ware.kind, FRect(words.x, words.y + 27, words.w, 21), theme.EMBLEM, ware.colour, CENTRE)
    small_print(canvas, ware.line, FRect(words.x, words.y + 49, words.w, 82), _WORDS, align=CENTRE, down=TOP)
