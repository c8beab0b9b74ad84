"""A frame as a list of strokes, of which only those that touch what has changed are painted.

Scenes describe the whole screen every time. Painting all of it takes 12 ms at 4K; one moving card takes under 1.
"""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit.theme import Colour

Box = tuple[int, int, int, int]
Source = Surface | Colour | Callable[[Surface], object]


class Stroke(NamedTuple):
    """Images count as the same only if they are one object, so a cached image must never be drawn on again."""

    source: Source
    corner: tuple[int, int]
    area: Box  # all that it may touch
    alpha: int = 255
    solid: bool = False  # hides whatever is beneath it


class DisplayList:
    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self._painted: list[Stroke] | None = None
        self._areas: list[Rect] = []

    def spoil(self) -> None:
        """The surface no longer holds the last frame."""
        self._painted = None

    def paint(self, surface: Surface) -> None:
        for area in [surface.get_rect()] if self._painted is None else _changes(self._painted, self.strokes):
            self.paint_area(surface, area)
        self._painted, self.strokes = self.strokes, []

    def take_painted(self) -> list[Rect]:
        """The areas painted since this was last asked."""
        areas, self._areas = self._areas, []
        return areas

    def paint_area(self, surface: Surface, area: Rect) -> None:
        self._areas.append(area)
        touching = [self.strokes[index] for index in area.collidelistall([stroke.area for stroke in self.strokes])]
        covering = [index for index, stroke in enumerate(touching) if stroke.solid and Rect(stroke.area).contains(area)]
        for source, corner, reach, alpha, _ in touching[covering[-1] if covering else 0 :]:
            surface.set_clip(area.clip(reach))
            if callable(source):
                source(surface)
            elif not isinstance(source, Surface):
                surface.fill(source)
            elif alpha == 255:
                surface.blit(source, corner)
            else:
                source.set_alpha(alpha)
                surface.blit(source, corner)
                source.set_alpha(255)
        surface.set_clip(None)


def _changes(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    kept = set(old) & set(new)
    changed = [stroke for stroke in old + new if stroke not in kept]
    before, after = ([stroke for stroke in frame if stroke in kept] for frame in (old, new))
    if before != after:  # reordered, or one is drawn more often than it was
        changed += [stroke for pair in zip_longest(before, after) if pair[0] != pair[1] for stroke in pair if stroke]
    areas: list[Rect] = []
    for stroke in changed:
        area = Rect(stroke.area)
        while (other := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(other))
        areas.append(area)
    return areas
