"""A row of leather tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.language import Phrase
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.choices import label_boxes, option, selector

T = TypeVar("T")

_HOT = plates.LEATHER._replace(top=(150, 36, 56), edge=theme.PALE_GOLD, edge_width=1.8)


def tabs(
    canvas: Canvas, name: str, box: FRect, options: Mapping[T, str | Phrase], current: T, choose: Callable[[T], object]
) -> None:
    selector(canvas, name, box, list(options), current, choose)
    for spot, (value, label) in zip(label_boxes(canvas, box, options.values()), options.items(), strict=True):
        control, chosen = canvas.add(option(name, value, spot, partial(choose, value))), value == current
        canvas.plate(spot, plates.GOLDEN if chosen else _HOT if canvas.controls.hot == control.name else plates.LEATHER)
        canvas.text(str(label), spot.inflate(-6, -4), theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)
