"""Drawn things kept for the next frame, within a fixed number of bytes."""

from collections.abc import Callable, Container, Hashable, Iterable

from pygame import Surface

_SPARE = 0.9  # of the capacity, after a clearing: so that the sorting is seldom done
_RECENT = 300  # frames


class SurfaceCache:
    """What this frame or the last has used is never dropped, so a frame can always be finished."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._used = self._frame = 0
        self._surfaces: dict[Hashable, tuple[Surface, list[int]]] = {}  # each with the frame that last used it

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def find(self, key: Hashable) -> Surface | None:
        if entry := self._surfaces.get(key):
            entry[1][0] = self._frame
            return entry[0]
        return None

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self.put(key, make())

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self.drop(key)
        self._surfaces[key] = surface, [self._frame]
        self._used += _bytes(surface)
        return surface

    def drop(self, key: Hashable) -> None:
        if entry := self._surfaces.pop(key, None):
            self._used -= _bytes(entry[0])

    def last_used(self, key: Hashable) -> int:
        return self._surfaces[key][1][0]

    def age(self) -> None:
        """Nothing used so far counts as recent any more."""
        self._frame += _RECENT

    def next_frame(self, on_screen: Iterable[object] = (), foreseen: Container[Hashable] = ()) -> bool:
        """True if it dropped anything. What is `foreseen` goes only before what has been used recently."""
        used_before = self._used
        if self._used > self._capacity:
            shown, ranked = set(on_screen), []
            for key, (surface, used) in self._surfaces.items():
                used[0] = self._frame if surface in shown else used[0]
                ranked.append((max(used[0], self._frame - _RECENT) if key in foreseen else used[0], key))
            for frame, key in sorted(ranked, key=lambda entry: entry[0]):
                if self._used <= self._capacity * _SPARE or frame >= self._frame - 1:
                    break
                self.drop(key)
        self._frame += 1
        return self._used < used_before


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + 500  # so that tiny ones count too
