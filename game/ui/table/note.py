"""Words between the trick and the hand: a prompt on the felt, or a note on paper that points at what it means."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import tr, trc
from game.ui.kit import lettering, plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.theme import Colour, Point
from game.ui.table.geometry import TableGeometry
from game.ui.widgets.buttons import Button, button, cap_width

_PAD = 16
_BUTTON = 42


class Prompt(NamedTuple):
    """What the table is waiting for, written on the felt."""

    main: str
    aside: str = ""
    colour: Colour = theme.PALE_GOLD


class Note(NamedTuple):
    title: str
    text: str
    tint: Colour = theme.TEAL
    about: Point | None = None  # where its tail points
    turned: bool = False  # whether one of its own buttons turns its pages
    buttons: Sequence[Button] = ()


class Notepad:
    """Draws notes. One that is too long for the strip is read a page at a time, since its text never shrinks."""

    def __init__(self) -> None:
        self._text = ""
        self.page, self.pages = 0, 1

    @property
    def unread(self) -> bool:
        return self.page + 1 < self.pages

    def turn(self) -> None:
        self.page = (self.page + 1) % self.pages

    def draw(self, canvas: Canvas, frame: TableGeometry, note: Note) -> None:
        strip, buttons, leading = frame.strip, note.buttons, canvas.type_size(theme.BODY) * lettering.LEADING
        head = canvas.measure(note.title, theme.LEAD, 190, strip.h)[0] + (_PAD if note.title else 0)
        side = max((_button_width(canvas, spec) + 10 for spec in buttons), default=0)
        most, widest = int((strip.h - 4) // leading), strip.w - head - side - 2 * _PAD
        # It takes the least width that keeps it to two lines, so that it stays near what it points at.
        width = next((w for w in (420, 560, 700) if w < widest and len(_lines(canvas, note.text, w)) <= 2), widest)
        pager_width = 0 if note.turned or len(_lines(canvas, note.text, width)) <= most else 132
        pages = _pages(canvas, note.text, width - pager_width, most)
        self.page, self.pages = min(self.page, len(pages) - 1) if note.text == self._text else 0, len(pages)
        self._text, text = note.text, "\n".join(pages[self.page])
        if len(pages) == 1:
            width = canvas.measure(text, theme.BODY, width + 2)[0]
        height = min(strip.h, max(max(map(len, pages)) * leading + 20, len(buttons) * (_BUTTON + 4) + 10))
        box = FRect(0, 0, head + width + side + 2 * _PAD, height)
        upward = note.about is not None and note.about[1] < strip.y
        box.center = (
            note.about[0] if note.about else frame.centre,
            strip.y + height / 2 if upward else strip.bottom - height / 2,
        )
        box.clamp_ip(strip)
        canvas.plate(box, plates.PAPER._replace(edge=note.tint, edge_width=2.4))
        if note.about:
            _draw_tail(canvas, box, note.about[0], upward, note.tint)
        canvas.text(note.title, FRect(box.x + _PAD, box.y + 2, head - _PAD + 2, box.h - 4), theme.LEAD, note.tint)
        canvas.text(
            text, FRect(box.x + _PAD + head, box.y + 2, width - pager_width + 4, box.h - 4), theme.BODY, theme.INK
        )
        if pager_width:
            more = Button(
                "read on", tr("Read on") if self.unread else trc("read a note again", "Again"), self.turn, repeats=True
            )
            button(
                canvas,
                FRect(box.right - side - pager_width - 2, box.centery - _BUTTON / 2, pager_width - 8, _BUTTON),
                more,
                theme.SMALL_BOLD,
            )
            canvas.controls.drawn[-1].keys = (Act.NEXT_PAGE, Act.PREVIOUS_PAGE)
        for row, spec in enumerate(buttons):
            top = box.centery + (row - len(buttons) / 2) * (_BUTTON + 4) + 2
            button(canvas, FRect(box.right - side, top, side - 10, _BUTTON), spec, theme.SMALL_BOLD)


def draw_prompt(
    canvas: Canvas, frame: TableGeometry, main: str, aside: str, colour: Colour, buttons: Sequence[Button] = ()
) -> None:
    """Writes two lines on the felt. Any buttons take the place of the second."""
    half = frame.centre - frame.strip.x
    box = FRect(frame.strip.x, frame.strip.centery - 48, 2 * half, 40)
    canvas.text(main, box, theme.LEAD, colour, CENTRE)
    if not buttons:
        canvas.text(aside, FRect(box.x, box.bottom, box.w, 56), theme.SMALL, theme.CREAM, CENTRE, TOP)
    widths = list(map(partial(_button_width, canvas), buttons))
    left = frame.centre - (sum(widths) + 12 * (len(widths) - 1)) / 2
    for width, spec in zip(widths, buttons, strict=True):
        button(canvas, FRect(left, box.bottom + 6, width, _BUTTON), spec, theme.SMALL_BOLD)
        left += width + 12


def _button_width(canvas: Canvas, spec: Button) -> float:
    key = cap_width(canvas, spec.key) + 14 if spec.key else 0
    return max(152, canvas.measure(str(spec.label), theme.SMALL_BOLD, 400)[0] + key + 32)


def _lines(canvas: Canvas, text: str, width: float) -> tuple[str, ...]:
    size = canvas.px(canvas.type_size(theme.BODY))
    return lettering.set_text(text, theme.BODY.face, size, size, canvas.px(width), 100_000).lines


def _pages(canvas: Canvas, text: str, width: float, most: int) -> list[tuple[str, ...]]:
    """Splits text into pages of at most `most` lines, between sentences where it can."""
    parts = [""]
    for sentence in re.split(r"(?<=[.!?]\s)", text):
        if parts[-1] and len(_lines(canvas, (parts[-1] + sentence).strip(), width)) > most:
            parts.append("")
        parts[-1] += sentence
    set_out = (_lines(canvas, part.strip(), width) for part in parts)
    return [lines[first : first + most] for lines in set_out for first in range(0, len(lines), most)]


def _draw_tail(canvas: Canvas, box: FRect, x: float, upward: bool, tint: Colour) -> None:
    x, turn = max(box.x + 26, min(x, box.right - 26)), 'transform="rotate(180 16 10)"' if upward else ""
    paint = (
        f'fill="{plates.hex_of(plates.PAPER.top if upward else plates.PAPER.bottom)}" stroke="{plates.hex_of(tint)}"'
    )
    body = f'<path d="M1 1L16 18L31 1" {paint} stroke-width="2.400" {turn}/>'
    canvas.shape(FRect(x - 16, box.y - 17 if upward else box.bottom - 3, 32, 20), body)
