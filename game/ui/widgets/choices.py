"""A choice among a few values, all in sight. The keyboard treats the row as one control."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import columns, focus_ring, pressable

T = TypeVar("T")

ON_OFF = {False: "Off", True: "On"}


def selector(canvas: Canvas, name: str, box: FRect, values: list[T], current: T, choose: Callable[[T], object]) -> None:
    """The keyboard's side of a choice: Left and Right step through the values, and Space goes round them."""
    place = values.index(current) if current in values else -1

    def adjust(by: int) -> None:
        choose(values[max(0, min(len(values) - 1, place + by))])

    canvas.add(Control(name, box, partial(choose, values[(place + 1) % len(values)]), adjust=adjust))
    focus_ring(canvas, name, box)
    # A click between two options must not count as Enter.
    canvas.add(Control(f"{name}: gaps", box, focusable=False))


def option(name: str, value: object, box: FRect, choose: Callable[[], object]) -> Control:
    return Control(f"{name}: {value}", box, choose, focusable=False, repeats=True)


def segments(
    canvas: Canvas, name: str, box: FRect, options: Mapping[T, str], current: T, choose: Callable[[T], object]
) -> None:
    selector(canvas, name, box, list(options), current, choose)
    for place, (value, label) in zip(columns(box, len(options), 4), options.items(), strict=True):
        chosen = value == current
        face = pressable(canvas, option(name, value, place, partial(choose, value)), golden=chosen)
        canvas.text(label, face.inflate(-8, -6), theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)


def labelled(canvas: Canvas, box: FRect, label: str, note: str, width: float) -> FRect:
    """Writes a row's label and note, and returns the place of that width left for its choice."""
    words = FRect(box.x, box.y, box.w - width - 20, box.h)
    if note:
        canvas.text(label, FRect(words.x, words.y, words.w, 26), theme.LABEL)
        canvas.text(note, FRect(words.x, words.y + 26, words.w, words.h - 26), theme.SMALL, theme.MIST, down=TOP)
    else:
        canvas.text(label, FRect(words.x, words.y + 2, words.w, 42), theme.LABEL)
    return FRect(box.right - width, box.y + 2, width, 42)
