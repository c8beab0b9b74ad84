"""The Album tab: a mount for each meld, which is empty until that meld is first declared."""

from collections.abc import Mapping
from functools import cache

from pygame import FRect

from game.language import number, tr
from game.rules.melds import Meld
from game.store.trophies import ALBUM, Exhibit
from game.ui.art.hotel.brush import BRASS, flat, line, placed, shaded
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.phrases import day
from game.ui.widgets.buttons import columns, rows
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.place import NAME

_EMPTY = plates.Plate((228, 213, 174), (234, 221, 186), (185, 164, 114), cut=2)
_FILLED = plates.BAIZE._replace(cut=2, inlay=False, edge=theme.CREAM, edge_width=3)
_SEPIA = (98, 76, 44)
_CARD = 100


def draw_album(canvas: Canvas, box: FRect, exhibits: Mapping[str, Exhibit]) -> None:
    upper, lower = rows(box.inflate(0, 8), 2, 4)
    for spot, (name, meld) in zip([*columns(upper, 4, 0), *columns(lower, 5, 0)], ALBUM.items(), strict=True):
        _draw_mount(canvas, spot, meld, exhibits[name])


def _draw_mount(canvas: Canvas, box: FRect, meld: Meld, exhibit: Exhibit) -> None:
    mount, (first, count, _) = FRect(box.x + 8, box.y + 4, box.w - 16, 136), exhibit
    canvas.plate(mount, _FILLED if first else _EMPTY)
    if first:
        fan(canvas, EXAMPLES[meld], (mount.centerx, mount.centery - 3), _CARD)
    canvas.shape(mount, _corners(mount.w, mount.h, 0 if first else len(EXAMPLES[meld])))
    if first:
        times = "×" + number(count, ",")
        tag = FRect(0, mount.bottom - 26, canvas.measure(times, theme.EMBLEM, 200)[0] + 20, 28)
        tag.right = mount.right + 4
        canvas.plate(tag, plates.GOLDEN)
        canvas.text(times, tag, theme.EMBLEM, theme.INK, CENTRE)
    title = FRect(box.x, mount.bottom + 2, box.w, 34)
    canvas.text(meld.title, title, NAME, theme.RUBY if first else _SEPIA, CENTRE)
    lines = tr("{n} points", n=meld.points), tr("Not yet")
    if first:
        lines = (
            day(first.began),
            tr("at {place}", place=first.place) if first.place else tr("v. {name}", name=opponent_name(first.level)),
        )
    for place, words in enumerate(lines):
        row = FRect(box.x, title.bottom - 2 + 25 * place, box.w, 27)
        canvas.text(words, row, theme.SMALL, theme.INK if first else _SEPIA, CENTRE)


@cache
def _corners(width: float, height: float, missing: int) -> str:
    """The SVG of a mount's brass corners, with the outlines of `missing` cards."""
    card = "M-30 -49H30q5 0 5 5V44q0 5 -5 5H-30q-5 0 -5 -5V-44q0 -5 5 -5Z"
    outline = flat(card, "#efe3c2") + line(card, "#b39c68", 1.4) + line("M0 -16L11 0L0 16L-11 0Z", "#cdb988", 1.4)
    steps = [place - (missing - 1) / 2 for place in range(missing)]
    cards = "".join(placed(outline, width / 2 + 27 * at, height / 2 - 3 + 1.4 * at * at, 1, 6 * at) for at in steps)
    corner = shaded("M0 0H26L18 8H8V18L0 26Z", BRASS, (0, 0), (16, 16))
    spots = ((0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270))
    return cards + "".join(placed(corner, x, y, 1, turn) for x, y, turn in spots)
