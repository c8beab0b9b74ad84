"""A line of text being typed, with letters on the screen for a player who has only a mouse."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.widgets.buttons import columns, pressable, rows, shortcut


def text_box(canvas: Canvas, box: FRect, text: str, erase: Action, selected: bool = False) -> None:
    """`selected` text is replaced by the next that is typed."""
    shortcut(canvas, "Backspace", erase)
    shortcut(canvas, "Space", lambda: None)  # it is part of what is being typed
    pygame.key.set_text_input_rect(canvas.rect(box))
    canvas.plate(box, plates.PAPER)
    room = box.inflate(-30, -8)
    if selected:
        width = canvas.measure(text, theme.HEADING, room.w, room.h)[0]
        canvas.fill(FRect(box.centerx - width / 2 - 4, box.y + 9, width + 8, box.h - 18), theme.SKY)
    used = canvas.text(text, room, theme.HEADING, theme.INK, CENTRE)
    if not selected:
        canvas.fill(FRect(used.right + 3, box.y + 14, 2, box.h - 28), theme.RUBY)


def letter_keys(canvas: Canvas, box: FRect, lines: Sequence[str], typed: Callable[[str], object]) -> None:
    for row, letters in zip(rows(box, len(lines), 6), lines, strict=True):
        for place, letter in zip(columns(row, len(letters), 6), letters, strict=True):
            key = Control(f"letter {letter}", place, partial(typed, letter), focusable=False, repeats=True)
            canvas.text(
                "Space" if letter == " " else letter,
                pressable(canvas, key),
                theme.SMALL_BOLD if letter == " " else theme.LABEL,
                align=CENTRE,
            )
