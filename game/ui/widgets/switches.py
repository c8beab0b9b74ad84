"""Brass switches and sliders."""

from collections.abc import Callable
from functools import cache, partial

from pygame import FRect

from game.language import trc
from game.ui.art.hotel.brush import BRASS, GILT, SILVER, flat, line, oval, shaded
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.choices import option, selector

SWITCH_WIDTH = 146
_SLOT = "M22 3H66a19 19 0 0 1 0 38H22a19 19 0 0 1 0 -38Z"


def switch(canvas: Canvas, name: str, box: FRect, on: bool, choose: Callable[[bool], object]) -> None:
    """Draws a switch at the right of the box. A click anywhere in the box throws it."""
    selector(canvas, name, box, [False, True], on, choose)
    thrown = canvas.add(option(name, "switch", box, partial(choose, not on)))
    slot = FRect(box.right - 88, box.centery - 22, 88, 44)
    canvas.shape(slot, _switch(on, canvas.controls.hot == thrown.name))
    word = FRect(box.right - SWITCH_WIDTH, slot.y, 50, slot.h)
    canvas.text(
        trc("a switch", "On") if on else trc("a switch", "Off"),
        word,
        theme.LABEL,
        theme.PALE_GOLD if on else theme.MIST,
        RIGHT,
    )


def slider(canvas: Canvas, name: str, box: FRect, most: int, value: int, choose: Callable[[int], object]) -> None:
    """Draws a slider from 0 to `most`, which is moved by a drag, a click or the arrow keys."""
    track = FRect(box.x + 22, box.centery - 5, box.w - 96, 10)

    def slide(point: theme.Point) -> None:
        nearest = max(0, min(most, round((point[0] - track.x) / track.w * most)))
        if nearest != value:
            choose(nearest)

    selector(canvas, name, box, list(range(most + 1)), value, choose).pad_skips = False
    step = track.w / most
    for notch in range(most + 1):
        reach = FRect(track.x + step * (notch - 0.5), box.y, step + 1, box.h)
        canvas.add(
            Control(
                f"{name}: {notch}",
                reach,
                partial(choose, notch),
                focusable=False,
                repeats=True,
                drag=slide,
                drop=lambda _: None,
                pad_skips=True,
            )
        )
        canvas.fill(
            FRect(track.x + step * notch - 1, box.y + 4, 2, box.h - 8), theme.GOLD if notch <= value else theme.SLATE
        )
    canvas.fill(track.inflate(4, 4), theme.GOLD)
    canvas.fill(track, theme.NIGHT)
    if value:
        canvas.fill(FRect(track.x, track.y, step * value, track.h), theme.PALE_GOLD)
    canvas.shape(FRect(track.x + step * value - 22, box.centery - 22, 44, 44), _knob(22, BRASS))
    canvas.text(str(value), FRect(box.right - 48, box.y, 48, box.h), theme.LEAD, theme.PALE_GOLD, CENTRE)


@cache
def _switch(on: bool, hot: bool) -> str:
    well = ("#0f6a44", "#4fd694") if on else ("#050608", "#23262e")
    rim = line(_SLOT, "#fff3c4" if hot else GILT, 3.5 if hot else 2.2)
    return shaded(_SLOT, well, (0, 3), (0, 41)) + rim + (_knob(66, BRASS) if on else _knob(22, SILVER[1:]))


@cache
def _knob(x: float, metal: tuple[str, ...]) -> str:
    return (
        flat(oval(x, 24, 18), "#000000", 0.5)
        + shaded(oval(x, 22, 17), metal, (x - 8, 5), (x + 8, 39))
        + shaded(oval(x, 22, 11), metal[::-1], (x - 6, 11), (x + 6, 33))
        + line(oval(x, 22, 17), "#24110b", 1, 0.7)
    )
