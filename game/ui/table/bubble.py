"""Draws a callout as a speech bubble: its words, melds and buttons, and a tail to the thing that it is about."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.coach.callout import Callout, CalloutCards
from game.rules.cards import POWER
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.theme import Colour, Point
from game.ui.table.placing import Spot, clear_spot, edges, least_covering
from game.ui.widgets.buttons import Button, button, button_width
from game.ui.widgets.cards import CardLook, draw_card

_WORDS = theme.Type("sans", 21)  # at the standard text size; enlarged body text is bigger already
_PAD = 16
_BUTTON = 42
_CARD, _STEP = 84, 27
_WIDTHS = (250, 330, 430, 560, 700, 860)
_RING = plates.FOCUS._replace(edge=(255, 214, 92), edge_width=4, cut=14)
_BRACE = 'fill="none" stroke="#ffd65c" stroke-width="4" stroke-linecap="round"'
_UNRINGED = ("cards", "hand", "offer")  # these targets are lit already, or are too large for a ring


class _Shape(NamedTuple):
    """One way to lay out a bubble. Its parts are measured from the top left corner."""

    size: Point
    heading: FRect
    text: FRect
    exhibits: list[FRect]
    buttons: list[FRect]


class CalloutBubble:
    def __init__(self, canvas: Canvas, callout: Callout, heading: str, buttons: Sequence[Button]) -> None:
        self._canvas, self._callout, self._heading, self._buttons = canvas, callout, heading, buttons
        self._kind = _WORDS if canvas.settings.text_size == 100 else theme.BODY
        self._shapes = self._layouts()
        self._sizes = tuple(shape.size for shape in self._shapes)

    def clear_spot(self, target: FRect, needed: Sequence[FRect], spared: Sequence[FRect] = ()) -> Spot | None:
        """The best spot that covers nothing `needed`, or None. It avoids what is `spared` if it can."""
        boxes = edges(target), tuple(map(edges, needed)), tuple(map(edges, spared))
        return clear_spot(self._sizes, *boxes, self._canvas.box.size)

    def spot(self, target: FRect, needed: Sequence[FRect], spared: Sequence[FRect]) -> Spot:
        """A clear spot if there is one, and otherwise the spot that covers least."""
        return self.clear_spot(target, needed, spared) or least_covering(
            self._sizes, edges(target), tuple(map(edges, needed)), self._canvas.box.size
        )

    def draw(self, spot: Spot, target: FRect, tint: Colour = theme.TEAL) -> None:
        canvas, shape, corner = self._canvas, self._shapes[spot.shape], spot.box.topleft
        if self._callout.at not in _UNRINGED:
            canvas.plate(target.inflate(10, 10), _RING)
        elif self._callout.at == "hand":  # a brace, so that the tail does not seem to point at one card
            brace = f'<path d="M3 20Q3 3 20 3H{target.w - 20:.0f}q17 0 17 17" {_BRACE}/>'
            canvas.shape(FRect(target.x, target.y - 1, target.w, 22), brace)
        canvas.plate(spot.box.move(0, 5), plates.MAT._replace(opacity=0.35, edge_opacity=0, cut=9))
        canvas.plate(spot.box, plates.PAPER._replace(bottom=theme.CREAM, edge=tint, edge_width=2.4))
        _draw_tail(canvas, spot, tint)
        if shape.heading:
            canvas.text(self._heading, shape.heading.move(corner), theme.LEAD, tint)
        canvas.text(self._callout.text, shape.text.move(corner), self._kind, theme.INK)
        for exhibit, box in zip(self._callout.exhibits, shape.exhibits, strict=True):
            _draw_exhibit(canvas, exhibit, box.move(corner))
        for spec, box in zip(self._buttons, shape.buttons, strict=True):
            button(canvas, box.move(corner), spec, theme.SMALL_BOLD, centre=True)

    def _layouts(self) -> list[_Shape]:
        """The possible layouts, with the most compact first."""
        canvas = self._canvas
        head = canvas.measure(self._heading, theme.LEAD, 400) if self._heading else (0, 0)
        shown = [_exhibit_size(canvas, each) for each in self._callout.exhibits]
        buttons = [(button_width(canvas, spec, theme.SMALL_BOLD) + 8, _BUTTON) for spec in self._buttons]
        row = _row_width([*shown, *buttons])
        shapes = [
            _stacked(head, text, shown, buttons) for text in self._text_sizes(max(row, each) for each in _WIDTHS[:3])
        ]
        shapes += [_side_by_side(head, text, shown, buttons) for text in self._text_sizes(_WIDTHS)]
        if self._heading:  # the words repeat the heading, so it can be dropped where space is short
            shapes += [_side_by_side((0, 0), text, shown, buttons) for text in self._text_sizes(_WIDTHS[:3])]
        return shapes

    def _text_sizes(self, widths: Iterable[float]) -> list[Point]:
        sizes = dict.fromkeys(self._canvas.measure(self._callout.text, self._kind, width) for width in widths)
        return [(width + 3, height + 1) for width, height in sizes]


def _stacked(head: Point, text: Point, shown: Sequence[Point], buttons: Sequence[Point]) -> _Shape:
    """Lays out the heading over the text, over one row of melds and buttons."""
    width = max(head[0], text[0], _row_width([*shown, *buttons]))
    heading = FRect(_PAD, 9, head[0] + 3, head[1] + 2) if head[0] else FRect(_PAD, 11, 0, 0)
    words = FRect((_PAD, heading.bottom), text)
    tall = max((height for _, height in (*shown, *buttons)), default=0)
    top = words.bottom + (8 if tall else 0)
    exhibits = _row(shown, _PAD, top + tall / 2)
    row = _row(buttons, _PAD + width - _row_width(buttons), top + tall - _BUTTON / 2)
    return _Shape((width + 2 * _PAD, top + tall + 12), heading, words, exhibits, row)


def _side_by_side(head: Point, text: Point, shown: Sequence[Point], buttons: Sequence[Point]) -> _Shape:
    """Lays out all the parts in one row."""
    parts = [*([(head[0] + 3, head[1] + 2)] if head[0] else []), text, *shown, *buttons]
    height = max(each for _, each in parts) + 14
    boxes = _row(parts, _PAD, height / 2)
    heading = boxes.pop(0) if head[0] else FRect()
    return _Shape(
        (_row_width(parts) + 2 * _PAD, height), heading, boxes[0], boxes[1:][: len(shown)], boxes[1 + len(shown) :]
    )


def _row_width(sizes: Sequence[Point]) -> float:
    return sum(width for width, _ in sizes) + 14 * (len(sizes) - 1)


def _row(sizes: Sequence[Point], left: float, middle: float) -> list[FRect]:
    boxes = []
    for width, height in sizes:
        boxes.append(FRect(left, middle - height / 2, width, height))
        left += width + 14
    return boxes


def _name(exhibit: CalloutCards) -> str:
    return f"{exhibit.meld.title} {exhibit.meld.points}"


def _exhibit_size(canvas: Canvas, exhibit: CalloutCards) -> Point:
    width, height = canvas.measure(_name(exhibit), theme.SMALL_BOLD, 400)
    return max(width + 4, _CARD * 5 / 7 + _STEP * (exhibit.meld.size - 1)), _CARD + height + 6


def _draw_exhibit(canvas: Canvas, exhibit: CalloutCards, box: FRect) -> None:
    """Draws a meld, with the cards that it lacks dimmed."""
    looks = [CardLook(card.plain, _CARD) for card in exhibit.held] + [
        CardLook(card, _CARD, "dim") for card in exhibit.lacking
    ]
    for number, look in enumerate(sorted(looks, key=lambda look: -POWER[look.card.rank] if look.card else 0)):
        draw_card(canvas, look, (box.centerx + _STEP * (number - (len(looks) - 1) / 2), box.y + _CARD / 2))
    foot = FRect(box.x, box.y + _CARD + 4, box.w, box.h - _CARD - 4)
    canvas.text(_name(exhibit), foot, theme.SMALL_BOLD, theme.TEAL, CENTRE)


def _draw_tail(canvas: Canvas, spot: Spot, tint: Colour) -> None:
    (x, y), box = spot.root, spot.box.inflate(-2, -2)
    out = Vector2((x > box.right) - (x < box.left), (y > box.bottom) - (y < box.top))
    root, side = spot.root - 3 * out, 15 * out.rotate(90)
    corners = root - side, Vector2(spot.tip), root + side
    box = FRect(spot.tip, (0, 0)).unionall([FRect(each, (0, 0)) for each in corners]).inflate(6, 6)
    path = "L".join(f"{x - box.x:.1f} {y - box.y:.1f}" for x, y in corners)
    paint = f'fill="{plates.hex_of(theme.CREAM)}" stroke="{plates.hex_of(tint)}" stroke-width="2.400"'
    canvas.shape(box, f'<path d="M{path}" {paint} stroke-linejoin="round"/>')
