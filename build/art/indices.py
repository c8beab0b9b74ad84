"""Corner indices, from the outlines of DM Serif Display."""

from dataclasses import dataclass
from functools import cache

import fontpkg
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from build.art.palette import SUIT_INK
from build.art.shapes import Art, path, trace
from build.art.suits import pip


@dataclass(frozen=True)
class Index:
    """An index's measures on a 250 × 350 card. `index_box` in build/driver/layout_check.py must enclose it."""

    x: float
    width: float
    cap: float
    pip_y: float
    pip_size: float
    weight: float


TOP = 12
STANDARD = Index(x=31.5, width=43, cap=53.5, pip_y=100, pip_size=37, weight=2.3)
LARGE = Index(x=43, width=63, cap=72.5, pip_y=126, pip_size=51, weight=3.2)


@cache
def _font() -> TTFont:
    return TTFont(fontpkg.path("DM Serif Display"))


def letter(char: str, cap: float, widest: float, colour: str, weight: float) -> Art:
    """A character centred on x = 0 and hanging from y = 0, condensed if need be."""
    glyphs = _font().getGlyphSet()
    pen = SVGPathPen(glyphs)
    glyphs[_font().getBestCmap()[ord(char)]].draw(pen)
    glyph = path(pen.getCommands(), colour, colour, weight)
    xs, ys = zip(*(p for run in trace(glyph[0].segments, 10) for p in run), strict=True)
    floor = 0 if char == "Q" else min(ys)
    high = cap / (max(ys) - floor)
    wide = min(high, widest / (max(xs) - min(xs)))
    middle = (max(xs) + min(xs)) / 2
    # The Q's tail is shortened, so that the pip can sit close under every rank.
    return glyph.bend(lambda x, y: ((x - middle) * wide, cap - (y - floor) * high * (0.52 if y < floor else 1)))


def corner(rank: str, suit: str, index: Index) -> Art:
    return Art(corner_sign(rank.replace("T", "10"), suit, index), corner_pip(suit, index))


def corner_pip(suit: str, index: Index) -> Art:
    return pip(suit, index.x, index.pip_y, index.pip_size)


def corner_sign(sign: str, suit: str, index: Index) -> Art:
    """A rank's figures or letter, in its place."""
    ink, cap, width = SUIT_INK[suit], index.cap, index.width
    if sign == "10":
        art = Art(
            letter("1", cap, width * 0.38, ink, index.weight).at(-width * 0.35),
            letter("0", cap, width * 0.62, ink, index.weight).at(width * 0.225),
        )
    else:
        art = letter(sign, cap, width, ink, index.weight)
    return art.at(index.x, TOP)
