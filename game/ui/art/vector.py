"""Renders SVG, and the SVG files in assets/, at an exact size in pixels."""

import io
import math
import re
from functools import cache

import pygame

from game.resources import ASSETS
from game.ui.art.surfaces import ready_to_blit

_DOCUMENT = re.compile(r'<svg [^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', re.DOTALL)


@cache
def _source(name: str) -> tuple[float, float, str]:
    match = _DOCUMENT.match((ASSETS / f"{name}.svg").read_text(encoding="ascii"))
    if match is None:
        raise ValueError(f"{name}.svg is damaged")
    return float(match[1]), float(match[2]), match[3]


def render(elements: str, size: tuple[int, int]) -> pygame.Surface:
    """Renders SVG elements whose unit is the pixel. It needs no display, so any thread may call it."""
    document = f'<svg width="{size[0]}" height="{size[1]}">{elements}</svg>'
    return ready_to_blit(pygame.image.load_sized_svg(io.BytesIO(document.encode()), size))


def proportions(name: str) -> tuple[float, float]:
    """A picture's width and height in its own units."""
    return _source(name)[:2]


def draw(
    name: str, width: int, height: float, recolour: tuple[str, str] | None = None, over: str = ""
) -> pygame.Surface:
    """Renders assets/NAME.svg at the size. `recolour` swaps one hex colour for another. `over` is SVG to add."""
    units_wide, units_high, body = _source(name)
    body += over
    if recolour:
        body = body.replace(*recolour)
    size = max(1, width), max(1, math.ceil(height))
    # The loader keeps a file's proportions and so may miss the size by a pixel; scaling inside the file cannot.
    return render(f'<g transform="scale({width / units_wide:.6f} {height / units_high:.6f})">{body}</g>', size)


def draw_reversible(
    name: str, width: int, height: int, recolour: tuple[str, str] | None = None, over: str = ""
) -> pygame.Surface:
    """Renders a picture that is stored as its top half, and turns that round to make the bottom half."""
    half = draw(name, width, height / 2, recolour, over)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.blit(half, (0, 0))
    lower = height // 2
    surface.blit(pygame.transform.flip(half, True, True), (0, height - lower), (0, height % 2, width, lower))
    return surface
