"""The cut-cornered plates that buttons, mats and dialogs are made of, and other small vector shapes."""

# English only: SVG.

from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art import vector
from game.ui.art.hotel.brush import gradient
from game.ui.kit import theme
from game.ui.kit.theme import Colour


class Plate(NamedTuple):
    """The style of a plate: a panel with cut corners, a vertical gradient and an edge."""

    top: Colour
    bottom: Colour
    edge: Colour
    opacity: float = 1.0
    edge_opacity: float = 1.0
    edge_width: float = 1.2
    cut: float = 7
    inlay: bool = False  # a second, finer line inside the edge


BUTTON = Plate((36, 58, 72), (22, 36, 50), theme.GOLD, edge_opacity=0.75)
BUTTON_HOT = Plate((44, 92, 104), (28, 62, 76), theme.PALE_GOLD, edge_width=1.8)
BUTTON_OFF = Plate(theme.NIGHT, theme.NIGHT, theme.SLATE, opacity=0.7, edge_opacity=0.7)
GOLDEN = Plate((246, 222, 158), (212, 170, 84), (255, 240, 196))
GOLDEN_HOT = Plate((255, 242, 196), (232, 192, 104), theme.CREAM, edge_width=1.8)
FOCUS = Plate(theme.CREAM, theme.CREAM, (255, 255, 255), opacity=0, edge_width=3, cut=10)
DIALOG = Plate((16, 50, 54), (8, 24, 30), theme.GOLD, edge_width=2, cut=20, inlay=True)
SURROUND = Plate((128, 64, 36), (58, 24, 14), (30, 14, 8), edge_width=1.5, cut=26)
PLAQUE = Plate((30, 32, 42), (8, 9, 13), theme.GOLD, cut=9)
BOARD = Plate((48, 24, 16), (22, 11, 8), theme.GOLD, edge_width=2, cut=12, inlay=True)
BAIZE = Plate((22, 92, 66), (12, 56, 42), theme.GOLD, edge_width=2, cut=12, inlay=True)
LEATHER = Plate((109, 22, 38), (72, 12, 24), theme.GOLD, cut=6)
PAGE = Plate((251, 243, 220), (240, 227, 192), (185, 164, 114), cut=2)
SHEEN = Plate(theme.PALE_GOLD, theme.PALE_GOLD, theme.RUBY, opacity=0.45, edge_width=2, cut=4)
TRAY = Plate((19, 34, 47), theme.NIGHT, theme.GOLD, opacity=0.94, cut=12)
WELL = Plate((255, 255, 255), (255, 255, 255), theme.SLATE, opacity=0.05, edge_opacity=0.8, edge_width=1)
MAT = Plate((0, 0, 0), (0, 0, 0), theme.PALE_GOLD, opacity=0.2, edge_opacity=0.4, cut=12)
PAPER = Plate(theme.CREAM, (240, 229, 200), theme.GOLD, edge_width=1.6, cut=9)
TILE = Plate(theme.CREAM, (240, 229, 200), theme.GOLD, edge_width=0.8, cut=3)
KEY = Plate((0, 0, 0), (0, 0, 0), theme.GOLD, opacity=0.3, edge_opacity=0.6, edge_width=1, cut=3)
KEY_ON_GOLD = Plate((255, 255, 255), (255, 255, 255), theme.INK, opacity=0.3, edge_opacity=0.5, edge_width=1, cut=3)


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def shape(size: tuple[int, int], body: str, view: tuple[float, float] | None = None) -> Surface:
    """Renders SVG elements at a size in pixels. `view` is the extent of their coordinates, if that differs."""
    width, height = max(1, size[0]), max(1, size[1])
    across, down = view or (width, height)
    return vector.render(f'<g transform="scale({width / across} {height / down})">{body}</g>', (width, height))


def plate(width: int, height: int, style: Plate, scale: float) -> Surface:
    """Renders a plate. It is drawn narrow and then stretched, since the SVG rasteriser is slow over large areas."""
    width, height, end = max(width, 1), max(height, 1), end_width(style, scale)
    if width <= 2 * end + 2:
        return _plate(width, height, style, scale)
    narrow = _plate(2 * end + 2, height, style, scale)
    whole = pygame.transform.scale(narrow.subsurface((end, 0, 1, height)), (width, height))
    for x, source in ((0, 0), (width - end, end + 2)):
        whole.fill((0, 0, 0, 0), (x, 0, end, height))
        whole.blit(narrow, (x, 0), (source, 0, end, height), pygame.BLEND_RGBA_MAX)
    return whole


def end_width(style: Plate, scale: float) -> int:
    """The width of a plate's end, in pixels. Between the two ends, every column is the same."""
    return round((style.cut + 10) * scale)


def _plate(width: int, height: int, style: Plate, scale: float) -> Surface:
    edge = max(1.0, style.edge_width * scale)
    cut = min(style.cut * scale, width / 3, height / 3)
    stops = (0, hex_of(style.top), style.opacity), (1, hex_of(style.bottom), style.opacity)
    body = gradient("g", {"x1": 0, "y1": 0, "x2": 0, "y2": height}, stops) + (
        f'<path d="{_octagon(width, height, edge / 2, cut)}" fill="url(#g)" '
        f'stroke="{hex_of(style.edge)}" stroke-opacity="{style.edge_opacity}" '
        f'stroke-width="{edge}"/>'
    )
    if style.inlay:
        body += (
            f'<path d="{_octagon(width, height, 7 * scale, cut - 3 * scale)}" fill="none" '
            f'stroke="{hex_of(style.edge)}" stroke-opacity=".45" stroke-width="{max(1, scale)}"/>'
        )
    return shape((width, height), body)


def _octagon(width: float, height: float, inset: float, cut: float) -> str:
    left, top, right, bottom = inset, inset, width - inset, height - inset
    return (
        f"M{left + cut} {top}H{right - cut}L{right} {top + cut}V{bottom - cut}L{right - cut} {bottom}"
        f"H{left + cut}L{left} {bottom - cut}V{top + cut}Z"
    )
