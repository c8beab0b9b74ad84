"""Which box an arrow leads to."""

from collections.abc import Sequence

from pygame import FRect

Direction = tuple[int, int]


def for_keys(start: FRect, others: Sequence[FRect], direction: Direction) -> int | None:
    """The place of the nearest box in a direction, preferring those in line. It wraps round after the last."""
    offsets = [(*_offset(start, other, direction), place) for place, other in enumerate(others)]
    if direction[0]:
        offsets = [entry for entry in offsets if entry[1] < 0] or offsets
    else:
        offsets = [entry for entry in offsets if abs(entry[0]) > start.h / 2]
    choices = [entry for entry in offsets if entry[0] > 0] or offsets
    weight = 0.1 if direction[1] else 2
    return min(choices, key=lambda entry: entry[0] + weight * max(0, entry[1]), default=(0, 0, None))[2]


def for_pad(start: FRect, others: Sequence[FRect], direction: Direction) -> int | None:
    """The same for a pad, which has no Tab: so the end of a row leads on to whatever lies beyond it, if anything."""

    def rank(place: int) -> tuple[int, float]:
        other = others[place]
        ahead, aside = _offset(start, other, direction)
        if direction[1]:
            gap = ahead - (start.h + other.h) / 2
            level = abs(ahead) < min(start.h, other.h) / 2
            return 2 if level else ahead < 0, gap + 0.3 * max(0, aside) + 0.02 * abs(other.centerx - start.centerx)
        in_line = aside < -min(start.h, other.h) / 4
        gap = ahead - (start.w + other.w) / 2
        if in_line and abs(ahead) > 1:
            return 0 if ahead > 0 else 2, ahead + 0.3 * abs(other.centery - start.centery)
        return 1 if gap >= 0 else 3, gap + 2 * aside

    return min(range(len(others)), key=rank, default=None)


def _offset(start: FRect, other: FRect, direction: Direction) -> tuple[float, float]:
    """How far the other's middle lies ahead, and the gap between the two across that way, below 0 if they overlap."""
    ahead = (other.centerx - start.centerx) * direction[0] + (other.centery - start.centery) * direction[1]
    if direction[0]:
        return ahead, max(other.top - start.bottom, start.top - other.bottom)
    return ahead, max(other.left - start.right, start.left - other.right)
