"""A row of leather tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.language import Phrase
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import pad_shortcut
from game.ui.widgets.choices import label_boxes, option, selector
from game.ui.widgets.signs import draw_sign

T = TypeVar("T")

_HOT = plates.LEATHER._replace(top=(150, 36, 56), edge=theme.PALE_GOLD, edge_width=1.8)


def tabs(
    canvas: Canvas, name: str, box: FRect, options: Mapping[T, str | Phrase], current: T, choose: Callable[[T], object]
) -> None:
    values = list(options)
    selector(canvas, name, box, values, current, choose)
    for act, by, x in ((Act.PREVIOUS_TAB, -1, box.x - 24), (Act.NEXT_TAB, 1, box.right + 24)):
        pad_shortcut(canvas, act, partial(choose, values[(values.index(current) + by) % len(values)]))
        if canvas.controls.pad:
            draw_sign(canvas, act.button, (x, box.centery))
    for spot, (value, label) in zip(label_boxes(canvas, box, options.values()), options.items(), strict=True):
        control, chosen = canvas.add(option(name, value, spot, partial(choose, value))), value == current
        canvas.plate(spot, plates.GOLDEN if chosen else _HOT if canvas.controls.hot == control.name else plates.LEATHER)
        canvas.text(str(label), spot.inflate(-6, -4), theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)
