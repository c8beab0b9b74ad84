"""Rays of light from one point: the ground of the title, the great melds and the end of a game."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.ui.art.surfaces import opaque
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

RAYS = 22
CRIMSON = (150, 36, 62)
PEACOCK = (30, 104, 112)
DUSK = (50, 62, 104)


@dataclass(frozen=True)
class _Rays:
    """Plain fills under one cached light: cheap enough to turn at 4K, and too close in tone to show jagged edges."""

    colour: Colour
    turn: float
    light: Surface

    def __call__(self, surface: Surface) -> None:
        (x, y), reach = surface.get_rect().center, math.hypot(*surface.size) * 0.52
        surface.fill(self.colour)
        bright, wedge = theme.mix(self.colour, theme.PALE_GOLD, 0.085), math.pi / RAYS
        for ray in range(RAYS):
            edges = (self.turn + (2 * ray + side) * wedge for side in (-0.5, 0.5))
            tips = ((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in edges)
            pygame.draw.polygon(surface, bright, [(x, y), *tips])
        surface.blit(self.light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def sunburst(canvas: Canvas, colour: Colour, turn: float = 0.0) -> None:
    canvas.cover(_Rays(colour, turn, light(canvas)))


def light(canvas: Canvas) -> Surface:
    return canvas.grounds.get("light", lambda: _light(canvas.size))


def _light(size: tuple[int, int]) -> Surface:
    small = opaque((64, 36))
    for x in range(64):
        for y in range(36):
            distance = math.hypot((x - 31.5) / 32, (y - 17.5) / 22)
            level = round(34 + 221 * math.exp(-1.9 * distance**2))
            small.set_at((x, y), (level, level, min(255, level + 10)))
    return pygame.transform.smoothscale(small, size)
