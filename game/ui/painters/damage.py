"""The parts of the screen in which two frames differ."""

from itertools import zip_longest

from pygame import Rect

from game.ui.kit.display_list import Stroke


def damage(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Areas that do not overlap."""
    if old == new:
        return []
    changed = list(set(old) ^ set(new))
    gone = set(map(id, changed))  # quicker than hashing every stroke again
    before, after = ([stroke for stroke in frame if id(stroke) not in gone] for frame in (old, new))
    if before != after:  # reordered, or one is drawn more often than it was
        while before and after and before[-1] == after[-1]:
            del before[-1], after[-1]
        changed += [stroke for pair in zip_longest(before, after) if pair[0] != pair[1] for stroke in pair if stroke]
    areas: list[Rect] = []
    for stroke in changed:
        area = Rect(stroke.area)
        while (other := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(other))
        areas.append(area)
    return areas
