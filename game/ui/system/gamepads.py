"""The gamepads that are plugged in, through SDL's game controller interface.

pygame passes on their events, but tells neither a pad's make nor, after another is unplugged, its right id.
"""

import ctypes
import sys
from contextlib import suppress
from typing import Literal

import pygame

from game.ui.system.sdl import library

PadLayout = Literal["xbox", "playstation", "nintendo", "deck"]

EVENTS = (
    *(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
    *(pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),  # SDL makes those of these
)
_SUBSYSTEM = 0x2000
_XINPUT = "xinput1_4.dll"
# By SDL_GameControllerType. SDL reports a Nintendo pad's buttons by their labels, so its A confirms, on the right.
_LAYOUTS: dict[int, PadLayout] = {
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
_STEAM_DECK = 0x28DE, 0x1205  # its vendor and product


class Gamepads:
    """Until `start`, and on a system that has no joysticks, there are simply none."""

    def __init__(self) -> None:
        self.layouts: dict[int, PadLayout] = {}  # of each pad that is open, by its instance id
        self._handles: dict[int, ctypes.c_void_p] = {}
        self._tried = self._started = False

    def start(self) -> None:
        """Looking for devices can take tenths of a second. Those already plugged in then come as events."""
        if not self._tried:
            # Left to read the pads itself, SDL would wake every millisecond while it waits for an event.
            library().SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"0")
            _keep_xinput_loaded()
            self._tried, self._started = True, library().SDL_InitSubSystem(_SUBSYSTEM) == 0

    def read(self) -> None:
        """Puts what has happened to the pads in the queue of events."""
        if self._started:
            library().SDL_GameControllerUpdate()

    def open_new(self) -> None:
        """Goes through them all, since the index in an event is stale once another device has gone."""
        sdl = library()
        sdl.SDL_GameControllerOpen.restype = ctypes.c_void_p
        sdl.SDL_GameControllerGetVendor.restype = sdl.SDL_GameControllerGetProduct.restype = ctypes.c_uint16
        for index in range(sdl.SDL_NumJoysticks()):
            pad = sdl.SDL_JoystickGetDeviceInstanceID(index)
            if pad not in self._handles and (handle := ctypes.c_void_p(sdl.SDL_GameControllerOpen(index))):
                model = sdl.SDL_GameControllerGetVendor(handle), sdl.SDL_GameControllerGetProduct(handle)
                layout = _LAYOUTS.get(sdl.SDL_GameControllerGetType(handle), "xbox")
                self._handles[pad] = handle
                self.layouts[pad] = "deck" if model == _STEAM_DECK else layout

    def forget(self, pad: int) -> None:
        if pad in self._handles:
            library().SDL_GameControllerClose(self._handles.pop(pad))
            del self.layouts[pad]

    def close(self) -> None:
        for pad in list(self._handles):
            self.forget(pad)
        if self._started:
            library().SDL_QuitSubSystem(_SUBSYSTEM)
            self._started = False


def _keep_xinput_loaded() -> None:
    """SDL unloads it on closing, but wine's has a thread that runs on, and would crash the game as it quits."""
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.WinDLL(_XINPUT)  # ctypes never unloads a library
