"""What a day can win: stars for its hand, and a key for its puzzle."""

import math
from functools import cache

from pygame import FRect

from game.modes.daily.store import MOST_STARS
from game.ui.art.hotel.brush import BRASS, GILT, flat, glow, line, oval, placed
from game.ui.kit import plates
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point

_ROOM = 1.5  # a star's picture is this much larger than the star, to hold its glow


def star(canvas: Canvas, centre: Point, size: float, won: bool = True, zoom: float = 1, turn: float = 0) -> None:
    side = canvas.px(size * _ROOM)
    image = canvas.cache.get(("daily-star", won, side), lambda: plates.shape((side, side), _star(won), (150, 150)))
    canvas.sprite(image, centre, turn, (zoom, zoom))


def star_row(canvas: Canvas, centre: Point, size: float, stars: int) -> None:
    for place in range(MOST_STARS):
        star(canvas, (centre[0] + (place - (MOST_STARS - 1) / 2) * size * 1.04, centre[1]), size, place < stars)


def key(canvas: Canvas, centre: Point, width: float, solved: bool | None) -> None:
    """Draws the puzzle's key: gold if solved at the first try, iron if missed, and dark if not yet tried."""
    box = FRect(0, 0, width, width / 2)
    box.center = centre
    canvas.shape(box, placed(_key(solved), 0, 0, width / 64))


@cache
def _star(won: bool) -> str:
    tips = [
        f"{reach * math.sin(turn * math.pi / 5):.1f} {-reach * math.cos(turn * math.pi / 5):.1f}"
        for turn, reach in enumerate((51, 23) * 5)
    ]
    outline = f"M{'L'.join(tips)}Z"
    if not won:
        return placed(flat(outline, "#000000", 0.5) + line(outline, GILT, 3.5, 0.5), 75, 79)
    facets = "".join(f"M0 0L{tips[turn]}L{tips[turn + 1]}Z" for turn in range(0, 10, 2))
    body = flat(outline, "#ffe793") + flat(facets, "#e0a92e") + line(outline, "#6b4a16", 2)
    return glow(75, 75, 74, strength=0.7) + placed(body, 75, 79)


@cache
def _key(solved: bool | None) -> str:
    metal = {True: BRASS[0], False: "#7d8794", None: "#4d3626"}[solved]
    path = oval(13, 16, 9) + "M22 16H60M49 16v10M58 16v8M27 12v8"
    return line(path, "#000000", 7, 0.5) + line(path, metal, 4) + (flat(oval(13, 16, 5), "#d8384e") if solved else "")
