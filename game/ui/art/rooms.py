"""The hotel's rooms, as the wall behind the table."""

import pygame

from game.ui.art.surfaces import opaque

ROOMS = ("beginner", "casual", "club", "expert", "master", "friends")
LAMPS: dict[str, tuple[int, int, int]] = {
    "beginner": (255, 240, 200),
    "casual": (255, 170, 170),
    "club": (255, 180, 100),
    "expert": (225, 170, 255),
    "master": (175, 205, 255),
    "friends": (255, 215, 140),
}


def wall(room: str, size: tuple[int, int]) -> pygame.Surface:
    surface = opaque(size)
    surface.fill([channel // 5 for channel in LAMPS[room]])
    return surface
