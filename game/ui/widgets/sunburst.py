"""Rays of light from one point: the background of the title, the great melds and the end of a game."""

import math
from functools import partial

import pygame
from pygame import Surface

from game.ui.art.surfaces import opaque, plot
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

RAYS = 22
CRIMSON = (150, 36, 62)
PEACOCK = (30, 104, 112)
VIOLET = (104, 46, 150)
AMBER = (158, 82, 14)
DUSK = (50, 62, 104)
_WHEEL = 1400  # pixels across; its rays are too close in tone to the ground to show that they are stretched
_GLOOM = (0, 0, 4)
_BRIGHTNESS = 0.085


def sunburst(canvas: Canvas, colour: Colour, turn: float = 0.0) -> None:
    """Fills the screen with rays, turned by `turn` radians. In software they stand still, to save repainting."""
    if not canvas.painter.turns_freely:
        canvas.cover(canvas.art(("sunburst", colour), partial(_whole, canvas.size, colour)))
        return
    wheel, shade = canvas.art("rays", _wheel), canvas.art("shade", _shade)
    reach = math.hypot(*canvas.size) * 1.02 / wheel.width
    canvas.fill(canvas.box, colour)
    canvas.sprite(wheel, canvas.box.center, -math.degrees(turn), (reach, reach))
    # Two pixels larger than the screen, since half of an odd size is not a whole pixel.
    canvas.sprite(
        shade, canvas.box.center, 0, ((canvas.size[0] + 2) / shade.width, (canvas.size[1] + 2) / shade.height)
    )


def prepare(canvas: Canvas, colour: Colour) -> None:
    """Starts drawing the sunburst in the background."""
    if canvas.painter.turns_freely:
        canvas.ahead("rays", _wheel)
        canvas.ahead("shade", _shade)
    else:
        canvas.ahead(("sunburst", colour), partial(_whole, canvas.size, colour))


def _whole(size: tuple[int, int], colour: Colour) -> Surface:
    sheet, shade = opaque(size), pygame.transform.smoothscale(_shade(), size)
    sheet.fill(colour)
    _draw_rays(sheet, theme.mix(colour, theme.PALE_GOLD, _BRIGHTNESS))
    for top in range(0, size[1], 128):  # in bands, since a blit keeps the GIL
        sheet.blit(shade, (0, top), (0, top, size[0], 128))
    return sheet


def _wheel() -> Surface:
    wheel = Surface((_WHEEL, _WHEEL), pygame.SRCALPHA)
    wheel.fill((*theme.PALE_GOLD, 0))
    _draw_rays(wheel, (*theme.PALE_GOLD, round(255 * _BRIGHTNESS)))
    return wheel


def _draw_rays(surface: Surface, colour: tuple[int, ...]) -> None:
    (x, y), reach, wedge = surface.get_rect().center, math.hypot(*surface.size) * 0.52, math.pi / RAYS
    for ray in range(RAYS):
        edges = ((2 * ray + side) * wedge for side in (-0.5, 0.5))
        tips = ((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in edges)
        pygame.draw.polygon(surface, colour, [(x, y), *tips])


def _shade() -> Surface:
    def gloom(x: int, y: int) -> tuple[int, ...]:
        distance = math.hypot((x - 31.5) / 32, (y - 17.5) / 22)
        return *_GLOOM, round(221 * (1 - math.exp(-1.9 * distance**2)))

    return plot(Surface((64, 36), pygame.SRCALPHA), gloom)
