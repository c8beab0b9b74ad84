"""A choice among numbers of points, as a row of casino chips."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from pygame import FRect

from game.ui.art.hotel.brush import flat, line, oval, placed
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import columns
from game.ui.widgets.choices import option, selector

BLUE, RED, GREEN, PURPLE = "#27609a", "#a82a3c", "#1b7050", "#62388c"
TARGETS = {500: BLUE, 1000: RED, 1500: GREEN, 2000: PURPLE}


def chips(
    canvas: Canvas, name: str, box: FRect, colours: Mapping[int, str], current: int, choose: Callable[[int], object]
) -> None:
    selector(canvas, name, box, list(colours), current, choose)
    for spot, (points, colour) in zip(columns(box, len(colours), 0), colours.items(), strict=True):
        control, chosen = canvas.add(option(name, points, spot, partial(choose, points))), points == current
        canvas.shape(spot, placed(_chip(colour, chosen, canvas.controls.hot == control.name), spot.w / 2, spot.h / 2))
        canvas.text(str(points), spot, theme.SMALL_BOLD, theme.INK if chosen else theme.CREAM, CENTRE)


@cache
def _chip(colour: str, chosen: bool, hot: bool) -> str:
    spots = "".join(placed(flat("M-4 -35h8v7h-8Z", "#fbf6e9"), 0, 0, 1, turn) for turn in range(0, 360, 45))
    ring = line(oval(0, 0, 36), "#ffd86a" if chosen else "#fbf6e9", 3) if chosen or hot else ""
    return flat(oval(0, 0, 35), colour) + spots + flat(oval(0, 0, 27), "#f6de9e" if chosen else "#14161e") + ring
