"""The Rubicon, drawn as a river that runs down the screen."""

from functools import cache

from pygame import FRect

from game.ui.kit.canvas import Canvas

_BEND = 64  # the length of one bend
_FLOW = 70  # units a second


def river(canvas: Canvas, box: FRect, seconds: float = 0.0) -> None:
    """`seconds` is how long it has been flowing."""
    with canvas.within(box):
        top = box.y - _BEND + round(seconds * _FLOW) % _BEND
        canvas.shape(FRect(box.x, top, box.w, box.h + _BEND), _water(box.w, box.h + _BEND))


@cache
def _water(width: float, height: float) -> str:
    sway, bends = min(7, width / 8), int(height // _BEND) + 1

    def course(x: float, stroke: str, wide: float, dashes: str = "none") -> str:
        path = f"M{x} {-_BEND}q{sway} {_BEND / 4} 0 {_BEND / 2}" + f"t0 {_BEND / 2}" * (2 * bends + 3)
        return f'<path d="{path}" fill="none" stroke="{stroke}" stroke-width="{wide}" stroke-dasharray="{dashes}"/>'

    water = course(width / 2, "#9fd0ff", width - 2 * sway) + course(width / 2, "#1b4f8f", width - 2 * sway - 4)
    ripples = (0.2, 0.36, 0.64, 0.8) if width > 60 else (0.5,)
    return water + "".join(course(width * share, "#3672b8", 2) for share in ripples)
