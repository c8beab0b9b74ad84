"""The room behind the cards: its wall, the railed table, and a light that changes with the game."""

import math
from functools import partial
from typing import Literal

import pygame
from pygame import FRect, Surface

from game.rules.settlement import RUBICON_LINE
from game.rules.view import View
from game.ui.art.felt import felt
from game.ui.art.rooms import LAMPS, wall
from game.ui.art.surfaces import opaque, plot
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour, Point
from game.ui.table.geometry import FLAT, RAIL, TableGeometry

Light = Literal["melding", "phase two", "close"]
# The tint that each light gives the wall, and the felt outside the lamp's pool.
_LIGHTS: dict[Light, tuple[Colour, Colour]] = {
    "melding": ((255, 255, 255), (225, 225, 225)),
    "phase two": ((124, 146, 214), (96, 122, 170)),
    "close": ((255, 138, 112), (235, 130, 110)),
}
CLOSE = 0.15  # the game is close when a player needs no more than this share of the target
LAMPS_A_SIDE = 25
_SLATS = 24
_SWEEP, _SHAKE = 0.9, 0.5  # seconds


def light_for(view: View) -> Light:
    if view.phase == 2:
        return "phase two"
    if view.form.settled:
        last_chances = view.tricks_to_meld <= CLOSE * view.form.tricks
        return "close" if last_chances and min(view.scores) < RUBICON_LINE else "melding"
    return "close" if max(view.scores) >= view.rules.target * (1 - CLOSE) else "melding"


def draw_room_ahead(canvas: Canvas, name: str) -> None:
    """Has a room drawn in the background, for a screen from which the player is likely to go there."""
    canvas.ahead(*_ground_art(canvas, TableGeometry(canvas.box.size), name, "melding"))


def lamp_spot(frame: TableGeometry, side: int, lamp: int) -> Point:
    """Where a lamp is. Each side's row runs from its end of the table towards the middle."""
    reach = frame.right - frame.centre - 10
    x = frame.centre + (1 if side else -1) * (reach - (reach - FLAT - 4) * lamp / (LAMPS_A_SIDE - 1))
    return x, frame.rail_at(x) + RAIL / 2


class Room:
    def __init__(self, name: str, light: Light) -> None:
        self.name = name
        self._light = self._old_light = light
        self._swept, self._shake = 1.0, 0.0

    def shake(self) -> None:
        self._shake = 1.0

    def update(self, step: float, light: Light, at_once: bool) -> bool:
        shaking, self._shake = self._shake > 0, max(0.0, self._shake - step / _SHAKE)
        if light != self._light:
            self._old_light, self._light, self._swept = self._light, light, 0.0
        if self._swept >= 1:
            return shaking
        self._swept = 1.0 if at_once else self._swept + step / _SWEEP
        return True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        """A new light spreads from the middle slat by slat, so that no frame repaints the whole room.

        The old one stays until the new has been drawn, so the game never waits for it.
        """
        lit, unlit = (_ground_art(canvas, frame, self.name, light) for light in (self._light, self._old_light))
        if not canvas.studio.need(*lit) and (old := canvas.studio.kept.find(unlit[0])):
            self._swept = 0.0
            canvas.cover(old)
            return
        new, width = canvas.art(*lit), canvas.box.w / _SLATS
        if self._swept >= 1:
            canvas.cover(new)
            if self._shake:  # the unmoved picture fills the edge that this one leaves
                canvas.cover(new, canvas.px(14 * self._shake * math.sin(self._shake * 25)))
            return
        for slat in range(_SLATS):
            reached = abs(slat + 0.5 - _SLATS / 2) < self._swept * _SLATS / 2
            with canvas.within(FRect(slat * width - 1, 0, width + 2, canvas.box.h)):
                canvas.cover(new if reached else canvas.art(*unlit))


def _ground_art(canvas: Canvas, frame: TableGeometry, room: str, light: Light) -> tuple[object, partial[Surface]]:
    key = room, canvas.settings.felt, light, canvas.size
    return key, partial(_ground, *key, frame)


def _ground(room: str, cloth: str, light: Light, size: tuple[int, int], frame: TableGeometry) -> Surface:
    scale, (on_wall, on_felt) = size[0] / frame.size[0], _LIGHTS[light]
    top, foot = round(frame.rail * scale), round((frame.rail + 78) * scale)
    ground, table = opaque(size), felt((size[0], size[1] - top), cloth)
    table.blit(
        _pool(table.size, theme.mix(LAMPS[room], (255, 255, 255), 0.8), on_felt), special_flags=pygame.BLEND_RGB_MULT
    )
    ground.blit(wall(room, (size[0], foot)))
    ground.fill(on_wall, (0, 0, size[0], foot), pygame.BLEND_RGB_MULT)
    for x in range(0, size[0], 8):  # the rail covers the steps
        edge = round((frame.rail_at(x / scale) + RAIL / 2) * scale)
        ground.blit(table, (x, edge), (x, edge - top, 8, size[1]))
    band = FRect(0, frame.rail - 14, frame.size[0], 124)
    ground.blit(
        plates.shape((size[0], round(band.h * scale)), _rail(frame, band.y), band.size), (0, round(band.y * scale))
    )
    inlay = plates.shape((round(420 * scale), round(200 * scale)), _INLAY, (420, 200))
    ground.blit(inlay, inlay.get_rect(center=(frame.centre * scale, frame.middle * scale)))
    return ground


def _pool(size: tuple[int, int], lamp: Colour, shade: Colour) -> Surface:
    def lit(x: int, y: int) -> Colour:
        return theme.mix(shade, lamp, math.exp(-(((x - 23.5) / 14) ** 2) - ((y - 8) / 13) ** 2))

    return pygame.transform.smoothscale(plot(opaque((48, 24)), lit), size)


def _rail(frame: TableGeometry, top: float) -> str:
    course = [(f"{x:.1f}", frame.rail_at(x)) for x in (frame.size[0] * step / 80 for step in range(81))]

    def band(upper: float, lower: float, paint: str) -> str:
        edges = [f"{x} {y + down - top:.1f}" for down, way in ((upper, 1), (lower, -1)) for x, y in course[::way]]
        return f'<path d="M{"L".join(edges)}Z" {paint}/>'

    stops = zip((0, 0.3, 0.5, 0.7, 1), ("#2c120b", "#6e3018", "#8c4422", "#6e3018", "#2c120b"), strict=True)
    wood = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    sockets = (lamp_spot(frame, side, lamp) for side in (0, 1) for lamp in range(LAMPS_A_SIDE))
    return "".join(
        (
            f'<linearGradient id="w" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{frame.size[0]}" y2="0">',
            f"{wood}</linearGradient>",
            *(band(RAIL, RAIL + depth, 'fill="#000" fill-opacity=".085"') for depth in (3, 6, 10, 15, 21, 28)),
            band(0, RAIL, 'fill="url(#w)"'),
            *(band(2, depth, 'fill="#ffd9a0" fill-opacity=".07"') for depth in (5, 8, 12)),
            *(band(depth, RAIL, 'fill="#000" fill-opacity=".12"') for depth in (21, 25, 28)),
            band(-0.5, 1.6, 'fill="#e0b866"'),
            band(RAIL - 1.5, RAIL + 1.5, 'fill="#c39a45"'),
            *(f'<circle cx="{x:.1f}" cy="{y - top:.1f}" r="4" fill="#170a06" stroke="#a9803a"/>' for x, y in sockets),
        )
    )


# The pattern woven into the cloth where tricks are played.
_INLAY = (
    '<g transform="translate(210 100)" fill="none" stroke="#f0d694" stroke-opacity=".2">'
    '<ellipse rx="176" ry="96"/><ellipse rx="168" ry="90" stroke-width=".7"/>'
    '<path d="M176 0l12 -8l12 8l-12 8ZM-176 0l-12 -8l-12 8l12 8Z" fill="#f0d694" fill-opacity=".14"/></g>'
)
