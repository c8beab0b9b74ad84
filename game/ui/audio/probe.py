"""Find out whether there is an audio device without holding up the window.

`pygame.mixer.init` keeps the interpreter lock while it waits, up to 8 s on a Windows machine with no device, so on any
thread it freezes the game. A ctypes call gives the lock up, so the waiting is done here first.
"""

import ctypes
import sys

import pygame

_SIGNED_16_BIT = 0x8010


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


def device_may_open(rate: int, buffer: int) -> bool:
    """False if SDL cannot open the default device. Call it only while the mixer is closed."""
    try:
        # Both name the SDL that pygame has loaded: outside Windows, a module's handle reaches its libraries too.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.mixer.__file__)
        # Not SDL_InitSubSystem, whose work pygame.quit would tear down under a probe that is still waiting.
        begin, end = sdl.SDL_AudioInit, sdl.SDL_AudioQuit
        open_device, close_device = sdl.SDL_OpenAudioDevice, sdl.SDL_CloseAudioDevice
    except (OSError, AttributeError):
        return True  # an unusual build: leave the question to the mixer
    if begin(None) != 0:
        return False
    spec = _AudioSpec(freq=rate, format=_SIGNED_16_BIT, channels=2, samples=buffer)
    device = open_device(None, 0, ctypes.byref(spec), None, 0)
    if device:
        close_device(device)
    end()
    return bool(device)
