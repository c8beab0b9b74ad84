"""A choice among things that can be shown: felts, card backs and sizes of text."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Surface

from game.ui.art import deck
from game.ui.art.felt import felt
from game.ui.art.hotel.brush import drawn, flat
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import columns, pressable
from game.ui.widgets.choices import option, selector

T = TypeVar("T")


def samples(
    canvas: Canvas,
    name: str,
    box: FRect,
    options: Mapping[T, str],
    current: T,
    choose: Callable[[T], object],
    draw: Callable[[Canvas, FRect, T], None],
) -> None:
    selector(canvas, name, box, list(options), current, choose)
    for spot, (value, label) in zip(columns(box, len(options)), options.items(), strict=True):
        chosen = value == current
        face = pressable(canvas, option(name, value, spot, partial(choose, value)), chosen)
        draw(canvas, FRect(face.x + 10, face.y + 9, face.w - 20, face.h - 46), value)
        caption = FRect(face.x, face.bottom - 36, face.w, 34)
        canvas.text(label, caption, theme.LABEL, theme.INK if chosen else theme.CREAM, CENTRE)


def swatch(canvas: Canvas, box: FRect, colour: str) -> None:
    size = canvas.rect(box).size
    canvas.picture(("swatch", colour, size), partial(_pinked, colour, size), box.center)


def back(canvas: Canvas, box: FRect, name: str) -> None:
    height, style = canvas.px(box.h - 6), replace(canvas.deck, back=name)
    image = canvas.art(("back", name, height), partial(deck.back, height, style))
    for side in (-1, 1):
        canvas.sprite(image, (box.centerx + 18 * side, box.centery), -7 * side)


def letters(canvas: Canvas, box: FRect, percent: int) -> None:
    """A picture of that size, whichever is in force."""
    canvas.plate(box, plates.PAGE)
    canvas.text("Aa", box, theme.Type("serif", 40 * (percent / 100) ** 2.5, fixed=True), theme.INK, CENTRE)


def _pinked(colour: str, size: tuple[int, int]) -> Surface:
    """Cut with a tailor's shears."""
    teeth = f"M0 2{'l2 -2l2 2' * 12}V34{'l-2 2l-2 -2' * 12}Z"
    cloth = drawn(flat(teeth, "#ffffff"), FRect(0, 0, 48, 36), size)
    cloth.blit(
        felt((size[0] * 2, size[1] * 2), colour), (-size[0] // 2, -size[1] // 2), special_flags=pygame.BLEND_RGB_MULT
    )
    return cloth
