"""The window: its size, its monitor, and full screen without ever changing the display's mode."""

import os

import pygame

from game.resources import ASSETS
from game.rules.errors import Refused
from game.ui.heap import keep_heap_small
from game.ui.theme import DESIGN_SIZE, Point

SMALLEST = (800, 480)


def start_display() -> None:
    keep_heap_small()
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "bezique")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and the game would wait unseen for ever.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER")
    except pygame.error:
        unseen = True
    if unseen:
        raise Refused("there is no display to play on; start it from a desktop (`arena` and `engine` need none)")
    pygame.font.init()


class Window:
    def __init__(self, full_screen: bool, size: tuple[int, int] | None, monitor: int) -> None:
        desktops = pygame.display.get_desktop_sizes()
        monitor = monitor if monitor < len(desktops) else 0
        shrink = min(1.0, *(0.88 * room / want for room, want in zip(desktops[monitor], DESIGN_SIZE, strict=True)))
        size = size or (round(DESIGN_SIZE[0] * shrink), round(DESIGN_SIZE[1] * shrink))
        centred = pygame.WINDOWPOS_CENTERED | monitor
        self.full_screen = full_screen
        self.sdl = pygame.Window(
            "Bezique", size, (centred, centred), resizable=True, allow_high_dpi=True, fullscreen_desktop=full_screen
        )
        self.sdl.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.sdl.get_surface()  # fixes the pixel format that images are converted to

    def show_icon(self) -> None:
        self.sdl.set_icon(pygame.transform.smoothscale(pygame.image.load(ASSETS / "icon" / "bezique.png"), (128, 128)))

    def set_full_screen(self, full_screen: bool) -> None:
        self.full_screen = full_screen
        if full_screen:
            self.sdl.set_fullscreen(desktop=True)
        else:
            self.sdl.set_windowed()

    def in_pixels(self, point: Point) -> Point:
        """On a high-DPI screen the pointer comes in coarser steps than the surface has."""
        (across, down), (width, height) = self.sdl.get_surface().get_size(), self.sdl.size
        return point[0] * across / max(width, 1), point[1] * down / max(height, 1)
