"""Where a callout goes: as near as it can get to what it points at, and over nothing that is needed."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.theme import Point

Edges = tuple[float, float, float, float]  # a box that can be a key

_GAPS = (13, 20, 30, 42, 56, 72, 90, 112, 140, 175, 220)  # the length of the tail
_CORNER = 28  # the tail starts no nearer to one than this
_CLEARANCE = 3
# What a spot costs: a unit of tail, a step down the list of sizes, a unit off centre, and lying over something spared.
_TAIL, _SHAPE, _ASIDE, _COVERING = 1.2, 9, 0.125, 60


class Spot(NamedTuple):
    shape: int  # which of the sizes
    box: FRect
    root: Point  # of the tail, on the box's edge
    tip: Point
    clear: bool


def edges(box: FRect) -> Edges:
    return box.x, box.y, box.w, box.h


@lru_cache(maxsize=8)
def place(
    sizes: tuple[Point, ...], target: Edges, needed: tuple[Edges, ...], spared: tuple[Edges, ...], screen: Point
) -> Spot:
    """Earlier sizes are preferred, as is leaving the `spared` in sight. With no clear spot, it covers the least."""
    aim, room = FRect(target), FRect((0, 0), screen).inflate(-12, -12)
    blocks = [FRect(each).inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for each in (*needed, target)]
    crossed = [FRect(each) for each in needed if not aim.colliderect(each)]
    best: Spot | None = None
    least, blocked = math.inf, []
    for base, shape, gap in sorted((_TAIL * gap + _SHAPE * n, n, gap) for n in range(len(sizes)) for gap in _GAPS):
        if base >= least:
            break
        for aside, box, root, tip in _around(aim, sizes[shape], gap, blocks, room):
            if box.collidelist(blocks) >= 0 or any(each.clipline(root, tip) for each in crossed):
                blocked.append((shape, box, root, tip))
                continue
            cost = _TAIL * math.dist(root, tip) + _SHAPE * shape + _ASIDE * aside
            if (cost := cost + _COVERING * len(box.collidelistall(spared))) < least:
                best, least = Spot(shape, box, root, tip, True), cost
    return best or Spot(*min(blocked, key=lambda each: _covered(each[1], blocks)), False)


def _around(
    aim: FRect, size: Point, gap: float, blocks: Sequence[FRect], room: FRect
) -> Iterator[tuple[float, FRect, Point, Point]]:
    """Boxes at this gap on each side, with how far each is from being centred. Some lie hard against a block.

    A tail leans by half a right angle at most.
    """
    (width, height), (x, y) = size, aim.center
    for top, edge, way in ((aim.top - gap - height, aim.top, -1), (aim.bottom + gap, aim.bottom, 1)):
        if room.top <= top <= room.bottom - height:
            near = [each for each in blocks if each.top < top + height and each.bottom > top]
            lefts = (room.left, room.right - width, *(each.right for each in near), *(b.left - width for b in near))
            for left in _starts((x - width / 2, *lefts), room.left, room.right - width):
                at = max(left + _CORNER, min(x, left + width - _CORNER))
                tip = max(x - aim.w / 4, min(at, x + aim.w / 4)), edge
                if abs(tip[0] - at) <= gap:
                    yield abs(left + width / 2 - x), FRect(left, top, width, height), (at, edge + way * gap), tip
    for left, edge, way in ((aim.left - gap - width, aim.left, -1), (aim.right + gap, aim.right, 1)):
        if room.left <= left <= room.right - width:
            near = [each for each in blocks if each.left < left + width and each.right > left]
            tops = (room.top, room.bottom - height, *(each.bottom for each in near), *(b.top - height for b in near))
            for top in _starts((y - height / 2, *tops), room.top, room.bottom - height):
                at = max(top + _CORNER, min(y, top + height - _CORNER))
                tip = edge, max(y - aim.h / 3, min(at, y + aim.h / 3))
                if abs(tip[1] - at) <= gap:
                    yield abs(top + height / 2 - y), FRect(left, top, width, height), (edge + way * gap, at), tip


def _starts(starts: Sequence[float], least: float, most: float) -> list[float]:
    return sorted({start for start in starts if least <= start <= most})


def _covered(box: FRect, blocks: Sequence[FRect]) -> float:
    return sum(part.w * part.h for part in (box.clip(blocks[each]) for each in box.collidelistall(blocks)))
