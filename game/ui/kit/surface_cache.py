"""Drawn things kept for the next frame, within a fixed number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = make()
        self._surfaces[key] = surface
        self._used += _bytes(surface)
        while self._used > self._capacity and len(self._surfaces) > 1:
            self._used -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + 500  # so that tiny ones count too
