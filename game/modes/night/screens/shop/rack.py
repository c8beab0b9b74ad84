"""The charms that the player holds, which can be put in another order, and the levels of their melds."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.modes.night.charms import CHARMS
from game.modes.night.kit import FAMILIES, MOST_CHARMS
from game.modes.night.night import Night
from game.modes.night.screens.shop import layout
from game.modes.night.screens.shop.labels import NAME, small_print
from game.modes.night.screens.shop.motion import Motion
from game.modes.night.screens.shop.wares import family_ware
from game.modes.night.terms import Terms
from game.modes.night.till import Totals
from game.ui.art.hotel.brush import GILT, flat, line, oval
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import focus_ring, shortcut
from game.ui.widgets.charm import draw_charm

CHARM_SIZE, ROSETTE_SIZE = 60, 46
_WHAT_FOR = Phrase("A charm works at every table, for as long as you keep it.")
_HOW_TO_ORDER = Phrase("They act from left to right. Drag one to move it, or choose it to sell.")
_HOW_TO_ORDER_BY_PAD = Phrase("They act from left to right. Choose one to move it or sell it.")
_HOT = plates.TRAY._replace(top=(30, 64, 76), edge=theme.PALE_GOLD, edge_width=2)
_EMPTY = plates.TRAY._replace(opacity=0.55, edge_opacity=0.4)
_SOCKET = flat(oval(36, 36, 30), "#000000", 0.35) + line(oval(36, 36, 30) + "M36 26l7 10l-7 10l-7 -10Z", GILT, 1.2, 0.6)


def charm_name(charm: str) -> str:
    return f"charm {charm}"  # English only: a control's name


def level_name(family: str) -> str:
    return f"level {family}"  # English only: a control's name


def count_of(terms: Terms, slot: int) -> str:
    """What the charm has counted, as it will stand when the next table begins."""
    kit, charm = terms.kit, CHARMS[terms.kit.charms[slot].id]
    fresh = Totals(tuple(held.grown for held in kit.charms), terms.form.tricks)
    return charm.badge(charm.n, kit.charms[slot].grown, fresh, kit) if charm.badge else ""


class Rack:
    def __init__(self, motion: Motion, choose: Callable[[int], object], move: Callable[[int, int], object]) -> None:
        self._motion, self._choose, self._move = motion, choose, move
        self._dragged: tuple[int, int, theme.Point] | None = None  # its slot, the slot that it is over, and the pointer

    def draw(self, canvas: Canvas, terms: Terms) -> None:
        held, places = terms.kit.charms, [layout.staged(canvas, place) for place in layout.CHARMS]
        self._draw_heading(canvas, len(held))
        order = list(range(len(held)))
        if self._dragged:
            order.insert(self._dragged[1], order.pop(self._dragged[0]))
        for box in places[len(held) :]:
            canvas.plate(box, _EMPTY)
            canvas.shape(FRect(box.centerx - 36, box.centery - 36, 72, 72), _SOCKET)
        for slot, box in zip(order, places, strict=False):
            name = charm_name(held[slot].id)
            drag = partial(self._drag, slot, places[: len(held)])
            canvas.add(Control(name, box, partial(self._choose, slot), drag=drag, drop=self._drop))
            self._draw_held(canvas, box, terms, slot)
            if canvas.controls.hot == name:
                for key, to in ((Act.MOVE_LEFT, slot - 1), (Act.MOVE_RIGHT, slot + 1)):
                    if 0 <= to < len(held):
                        shortcut(canvas, key, partial(self._move, slot, to))
        if self._dragged:
            draw_charm(canvas, held[self._dragged[0]].id, self._dragged[2], CHARM_SIZE, True, 1.25)

    def _draw_heading(self, canvas: Canvas, count: int) -> None:
        box = layout.staged(canvas, layout.ORDER)
        heading = tr("Your charms: {n} of {most}", n=count, most=MOST_CHARMS)
        used = small_print(canvas, heading, box, theme.SMALL_BOLD, theme.PALE_GOLD)
        rest = FRect(used.right + 16, box.y, box.right - used.right - 16, box.h)
        how = _HOW_TO_ORDER_BY_PAD if canvas.controls.pad else _HOW_TO_ORDER
        small_print(canvas, how() if count else _WHAT_FOR(), rest, colour=theme.MIST, align=RIGHT)

    def _draw_held(self, canvas: Canvas, box: FRect, terms: Terms, slot: int) -> None:
        charm = CHARMS[terms.kit.charms[slot].id]
        name = charm_name(charm.id)
        canvas.plate(box, _HOT if canvas.controls.hot == name else plates.TRAY)
        focus_ring(canvas, name, box.inflate(-4, -4))
        if self._motion.bound_for(name):
            return
        if not (self._dragged and self._dragged[0] == slot):
            zoom = self._motion.swell(name)
            draw_charm(canvas, charm.id, layout.charm_spot(box), CHARM_SIZE, self._motion.share(name) < 1, zoom)
        off = terms.shut_off == slot
        if count := tr("Shut off") if off else count_of(terms, slot):
            pill = FRect(0, box.y + 38, canvas.measure(count, theme.EMBLEM, 200)[0] + 14, 24)
            pill.right = min(box.right - 5, box.centerx + 20 + pill.w)
            canvas.plate(pill, plates.LEATHER if off else plates.GOLDEN)
            canvas.text(count, pill, theme.EMBLEM, theme.CREAM if off else theme.INK, CENTRE)
        words = FRect(box.x + 6, box.y + 66, box.w - 12, 25)
        small_print(canvas, charm.title(), words, NAME._replace(size=19), theme.PALE_GOLD, CENTRE)
        small_print(canvas, charm.line(), FRect(words.x, words.y + 25, words.w, 96), align=CENTRE, down=TOP)

    def _drag(self, slot: int, places: list[FRect], pointer: theme.Point) -> None:
        over = min(range(len(places)), key=lambda each: abs(places[each].centerx - pointer[0]))
        self._dragged = slot, over, pointer

    def _drop(self, pointer: theme.Point | None) -> None:
        dragged, self._dragged = self._dragged, None
        if pointer and dragged and dragged[0] != dragged[1]:
            self._move(dragged[0], dragged[1])


def draw_levels(canvas: Canvas, night: Night, motion: Motion) -> None:
    for family, place in zip(FAMILIES, layout.LEVELS, strict=True):
        box, name = layout.staged(canvas, place), level_name(family)
        level = night.kit.level(family) - motion.bound_for(name)
        ware = family_ware(family, night.kit, level)
        canvas.add(Control(name, box))
        canvas.plate(box, _HOT if canvas.controls.hot == name else plates.TRAY if level else _EMPTY)
        focus_ring(canvas, name, box.inflate(-4, -4))
        zoom = motion.swell(name) * (1 if level else 0.75)
        draw_charm(canvas, ware.picture, layout.rosette_spot(box), ROSETTE_SIZE, motion.share(name) < 1, zoom)
        words = FRect(box.x + 56, box.y + 3, box.w - 60, 26)
        small_print(canvas, ware.title, words, theme.SMALL_BOLD, theme.CREAM if level else theme.MIST)
        small_print(canvas, ware.kind, words.move(0, 23), colour=theme.PALE_GOLD if level else theme.MIST)
