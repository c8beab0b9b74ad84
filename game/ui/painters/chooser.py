"""Chooses the window's painter."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Surface

from game.ui.kit.display_list import DrawCommand
from game.ui.painters.gpu import FAULTS, GpuPainter
from game.ui.painters.software import SoftwarePainter
from game.ui.system import sdl
from game.ui.system.window import Window

SLOW_FRAME = 0.045  # seconds; more than the wait for vsync on a screen at 24 or 30 Hz
JUDGED_FRAMES, TOO_MANY = 16, 12
_SOFTWARE_OPENGL = ("llvmpipe", "softpipe", "swrast", "software rasterizer")  # English only: drivers with no GPU


class PainterChooser:
    """Paints with the GPU while that is correct and quick, and otherwise falls back on software."""

    def __init__(self, window: Window, choice: str) -> None:
        self.background = False
        self._window, self._choice = window, choice
        self._slow: deque[bool] = deque(maxlen=JUDGED_FRAMES)
        self._open(self._wants_gpu())

    def choose(self, choice: str) -> None:
        """Applies the setting: "auto", "gpu" or "software". "gpu" accepts a slow GPU, but not a broken one."""
        if choice != self._choice:
            self._choice = choice
            if self._wants_gpu() != self.painter.turns_freely:
                self._reopen(self._wants_gpu())

    def fall_back(self) -> None:
        """Switches to software until the setting is changed or the game is restarted."""
        if isinstance(self.painter, GpuPainter):
            self._reopen(gpu=False)

    def show(self, commands: list[DrawCommand], afresh: bool) -> None:
        painter, began = self.painter, time.perf_counter()
        if isinstance(painter, SoftwarePainter):
            painter.background = self.background
            painter.show(commands, afresh)
        # A system may slow a covered window on purpose, so only the one in front is judged.
        elif self._attempt(lambda: painter.show(commands, afresh)) and self._choice == "auto" and self._in_front():
            self._slow.append(time.perf_counter() - began > SLOW_FRAME)
            if sum(self._slow) >= TOO_MANY:
                self.fall_back()

    def expect(self, *images: Surface) -> None:
        self._attempt(lambda: self.painter.expect(*images))

    def close(self) -> None:
        self.painter.close()
        self._window.sdl.destroy()

    def _attempt(self, work: Callable[[], None]) -> bool:
        with suppress(*FAULTS):
            work()
            return True
        self.fall_back()  # outside the block, because the error's traceback holds textures
        return False

    def _in_front(self) -> bool:
        return self._window.sdl.focused

    def _wants_gpu(self) -> bool:
        return self._choice != "software" and pygame.display.get_driver() not in ("dummy", "offscreen")

    def _reopen(self, gpu: bool) -> None:
        self.painter.close()
        self._window.renew()
        self._open(gpu)
        self._window.show_icon()

    def _open(self, gpu: bool) -> None:
        painter = self._tried_gpu() if gpu else None
        if gpu and not painter:
            self._window.renew()
        self.painter: GpuPainter | SoftwarePainter = painter or SoftwarePainter(self._window.sdl)
        # Vsync paces a GPU. It may not wait for a covered window, or at all, so the frame rate has a limit too.
        self.shortest_frame = 0.8 / max(60, *pygame.display.get_desktop_refresh_rates()) if painter else 1 / 60
        self._slow.clear()
        self._window.show()

    def _tried_gpu(self) -> GpuPainter | None:
        painter = None
        with suppress(*FAULTS):
            painter = GpuPainter(self._window.sdl)
            emulated = any(name in sdl.opengl_device().lower() for name in _SOFTWARE_OPENGL)
            if (self._choice == "gpu" or not emulated) and painter.passes_self_test():
                return painter
        if painter:
            painter.close()
        return None
