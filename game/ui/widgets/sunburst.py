"""Rays of light from one point: the ground of the title, the great melds and the end of a game."""

import math

import pygame
from pygame import Surface

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

RAYS = 22
GOLDEN = (150, 104, 40)
CRIMSON = (150, 36, 62)
PEACOCK = (30, 104, 112)
DUSK = (50, 62, 104)


def sunburst(canvas: Canvas, colour: Colour, turn: float = 0.0) -> None:
    """Plain fills under one cached light: cheap enough to turn at 4K, and too close in tone to show jagged edges."""
    surface = canvas.surface
    (x, y), reach = surface.get_rect().center, math.hypot(*canvas.size) * 0.52
    surface.fill(colour)
    bright, wedge = theme.mix(colour, theme.PALE_GOLD, 0.085), math.pi / RAYS
    for ray in range(RAYS):
        edges = (turn + (2 * ray + side) * wedge for side in (-0.5, 0.5))
        pygame.draw.polygon(
            surface, bright, [(x, y), *((x + reach * math.sin(a), y - reach * math.cos(a)) for a in edges)]
        )
    surface.blit(light(canvas), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def light(canvas: Canvas) -> Surface:
    return canvas.grounds.get("light", lambda: _light(canvas.size))


def _light(size: tuple[int, int]) -> Surface:
    small = Surface((64, 36))
    for x in range(64):
        for y in range(36):
            distance = math.hypot((x - 31.5) / 32, (y - 17.5) / 22)
            level = round(34 + 221 * math.exp(-1.9 * distance**2))
            small.set_at((x, y), (level, level, min(255, level + 10)))
    return pygame.transform.smoothscale(small, size).convert()
