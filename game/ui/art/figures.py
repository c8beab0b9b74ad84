"""Whoever sits across the table, and their hands."""

import pygame

from game.ui.art import portraits

ASPECT = 340 / 222
HANDS_ASPECT = 200 / 80
MOODS = ("calm", "thinking", "pleased", "rueful", "gloating", "wincing")
GAZES = ("ahead", "left", "right", "down", "shut")


def figure(name: str, mood: str, gaze: str, height: int) -> pygame.Surface:
    surface = pygame.Surface((round(height * ASPECT), height), pygame.SRCALPHA)
    face = portraits.portrait(name, {"gloating": "pleased", "wincing": "rueful"}.get(mood, mood), height)
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def hands(name: str, height: int) -> pygame.Surface:
    return pygame.Surface((round(height * HANDS_ASPECT), height), pygame.SRCALPHA)
