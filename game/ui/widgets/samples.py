"""A choice among things that can be shown: felts, card backs and sizes of text."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Surface

from game.language import Phrase
from game.ui.art import deck
from game.ui.art.felt import felt
from game.ui.art.hotel.brush import BRASS, drawn, flat, line, oval, slab
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import columns, pressable
from game.ui.widgets.choices import option, selector
from game.ui.widgets.trophies import draw_medal

T = TypeVar("T")

_SHUT = plates.Plate(theme.NIGHT, theme.NIGHT, theme.NIGHT, opacity=0.2, edge_opacity=0, cut=4)
_PADLOCK = (
    line("M8 16V10a6 6 0 0 1 12 0V16", "#dfe4ea", 3.4)
    + slab(3, 15, 22, 17, BRASS)
    + flat(oval(14, 22, 2.6), "#171a2e")
    + line("M14 23V28", "#171a2e", 2)
)


def samples(
    canvas: Canvas,
    name: str,
    box: FRect,
    options: Mapping[T, str | Phrase],
    current: T,
    choose: Callable[[T], object],
    draw: Callable[[Canvas, FRect, T], None],
    reached: T | None = None,
) -> None:
    """Draws a row of pictured options. `reached` is a locked option that the keyboard has stepped on to."""
    selector(canvas, name, box, list(options), current if reached is None else reached, choose)
    for spot, (value, label) in zip(columns(box, len(options), 6), options.items(), strict=True):
        chosen = value == current
        face = pressable(canvas, option(name, value, spot, partial(choose, value)), chosen)
        if value == reached:
            canvas.plate(face, plates.FOCUS._replace(edge=theme.PALE_GOLD, cut=7))
        draw(canvas, FRect(face.x + 10, face.y + 9, face.w - 20, face.h - 46), value)
        caption = FRect(face.x, face.bottom - 36, face.w, 34)
        canvas.text(str(label), caption, theme.SMALL_BOLD, theme.INK if chosen else theme.CREAM, CENTRE)


def swatch(canvas: Canvas, box: FRect, colour: str) -> None:
    size = canvas.rect(box).size
    canvas.picture(("swatch", colour, size), partial(_felt_swatch, colour, size), box.center)


def back(canvas: Canvas, box: FRect, name: str) -> None:
    height, style = canvas.px(box.h - 6), replace(canvas.deck, back=name)
    image = canvas.art(("back", name, height), partial(deck.back, height, style))
    for side in (-1, 1):
        canvas.sprite(image, (box.centerx + 14 * side, box.centery), -7 * side)


PICTURES = {"felt": swatch, "back": back}


def lock(canvas: Canvas, box: FRect, trophy: str) -> None:
    """Marks a sample as locked, with a padlock and the trophy that unlocks it."""
    canvas.plate(box.inflate(12, 8), _SHUT)
    draw_medal(canvas, trophy, (box.right - 19, box.bottom - 20), 50)
    canvas.shape(FRect(box.x - 2, box.y - 2, 28, 34), _PADLOCK)


def letters(canvas: Canvas, box: FRect, percent: int) -> None:
    """Draws a sample of a text size, which the size now in force does not affect."""
    canvas.plate(box, plates.PAGE)
    canvas.text("Aa", box, theme.Type("serif", 40 * (percent / 100) ** 2.5, fixed=True), theme.INK, CENTRE)


def _felt_swatch(colour: str, size: tuple[int, int]) -> Surface:
    """A swatch of felt with zigzag edges."""
    teeth = f"M0 2{'l2 -2l2 2' * 12}V34{'l-2 2l-2 -2' * 12}Z"
    cloth = drawn(flat(teeth, "#ffffff"), FRect(0, 0, 48, 36), size)
    cloth.blit(
        felt((size[0] * 2, size[1] * 2), colour), (-size[0] // 2, -size[1] // 2), special_flags=pygame.BLEND_RGB_MULT
    )
    return cloth
