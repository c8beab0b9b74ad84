"""The SDL that pygame has loaded, for the few calls that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

_MAXIMIZED = 0x80


@cache
def library(name: str = "SDL2") -> ctypes.CDLL:
    # Outside Windows, a module's handle reaches its libraries too.
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else pygame.mixer.__file__)


def monitors(usable: bool = False) -> list[Rect]:
    """Where each lies on the desktop; the `usable` part leaves out task bars, docks and menu bars."""
    ask, found = library().SDL_GetDisplayUsableBounds if usable else library().SDL_GetDisplayBounds, []
    for index in range(pygame.display.get_num_displays()):
        box = (ctypes.c_int * 4)()
        ask(index, box)
        found.append(Rect(*box))
    return found


def borders(window: pygame.Window) -> tuple[int, int, int, int]:
    """Top, left, bottom and right; all 0 until the window is shown, or where the system does not say."""
    top, left, bottom, right = sides = [ctypes.c_int() for _ in range(4)]
    library().SDL_GetWindowBordersSize(_handle(window), *map(ctypes.byref, sides))
    return top.value, left.value, bottom.value, right.value


def is_maximized(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MAXIMIZED)


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    from_id = library().SDL_GetWindowFromID
    from_id.restype = ctypes.c_void_p
    return ctypes.c_void_p(from_id(window.id))
