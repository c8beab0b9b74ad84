"""The shop's small print and its prices."""

from pygame import FRect

from game.language import trc
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, LEFT, Canvas
from game.ui.widgets.charm import draw_charm

NAME = theme.Type("serif", 21)
FIGURE = theme.Type("bold", 21, fixed=True)
_TAG_OFF = plates.Plate((52, 30, 38), (30, 14, 22), theme.ROSE, cut=9)


def small_print(
    canvas: Canvas,
    text: str,
    box: FRect,
    style: theme.Type = theme.SMALL,
    colour: theme.Colour = theme.CREAM,
    align: float = LEFT,
    down: float = CENTRE,
) -> FRect:
    """Text as large as its box allows, up to the player's size. The caption says it at that size when pointed at."""
    key = text, box.topleft, box.size, style, colour, align, down
    used = canvas.again(key, _fitted, text, box, style, colour, align, down)
    assert used is not None
    return used.copy()


def _fitted(
    canvas: Canvas, text: str, box: FRect, style: theme.Type, colour: theme.Colour, align: float, down: float
) -> FRect:
    size = canvas.type_size(style)
    while size > theme.SMALLEST:
        tried = style._replace(size=size, fixed=True)
        longest_word = canvas.measure(max(text.split(" "), key=len), tried, 10_000)[0]
        if longest_word <= box.w - 1 and canvas.measure(text, tried, box.w)[1] <= box.h:
            break
        size = max(theme.SMALLEST, size - 1.2)
    return canvas.text(text, box, style._replace(size=size, fixed=True), colour, align, down)


def price_tag(canvas: Canvas, centre: theme.Point, francs: int, within_reach: bool) -> None:
    tag = FRect(0, 0, 62, 32)
    tag.center, free = centre, trc("price", "Free")
    if not francs:  # it grows to the left, away from the edge of the alcove
        wider = max(0, canvas.measure(free, FIGURE, 2000)[0] + 16 - tag.w)
        tag = FRect(tag.x - wider, tag.y, tag.w + wider, tag.h)
    canvas.plate(tag, plates.PAPER if within_reach else _TAG_OFF)
    colour = theme.INK if within_reach else theme.ROSE
    if francs:
        draw_charm(canvas, "franc", (tag.x + 18, tag.centery), 24)
        canvas.text(str(francs), FRect(tag.x + 30, tag.y, 28, tag.h), FIGURE, colour, CENTRE)
    else:
        canvas.text(free, tag, FIGURE, colour, CENTRE)
