"""The loop's side of the gamepads: which of them is in use, and whether the window should heed them."""

import time
from collections.abc import Callable

import pygame

from game.ui.kit.controls import Controls
from game.ui.kit.pad_input import PadInput, PadPress
from game.ui.system import gamepads, sdl

LOOK = 0.025  # seconds between looks at the pads in a sleep. Some tell only how they stand, so a tap must span one
AWAKE = 600.0  # seconds after a press for which the screen saver is held off, since a pad does not wake a desktop


class Pads:
    """Any pad may be used at any time. `lost` is called when the one in use is unplugged."""

    def __init__(self, controls: Controls, lost: Callable[[], object]) -> None:
        self.plugged = gamepads.Gamepads()
        self._controls, self._lost = controls, lost
        self._input = PadInput()
        self._in_use: int | None = None
        self._focused = True  # SDL holds back presses until the window first has the focus
        self._awake = False

    def take(self, event: pygame.Event) -> bool:
        """Returns True for an event that concerns nothing but the pads."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.plugged.open_new()
            case pygame.CONTROLLERDEVICEREMOVED:
                self.plugged.forget(event.instance_id)
                if event.instance_id == self._in_use:
                    self._input.let_go()
                    self.use(None)
                    self._lost()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
                self._input.let_go()
            case _:
                self._input.take(event)
                if not self._focused:
                    self._input.let_go()
        return event.type in gamepads.EVENTS

    def presses(self, now: float) -> list[PadPress]:
        return [press for press in self._input.presses(now) if press.pad in self.plugged.layouts]

    def use(self, pad: int | None) -> bool:
        """Notes which pad was last used, or None for the keyboard and the mouse. True if the signs change."""
        before, self._in_use = self._controls.pad, pad
        self._controls.pad = None if pad is None else self.plugged.layouts[pad]
        if changed := before != self._controls.pad:
            pygame.mouse.set_visible(pad is None)
        return changed

    def await_input(self, seconds: float) -> bool:
        """Sleeps until there is an event or a press. A stick that trembles within its dead zone is neither."""
        if not (self.plugged.layouts and self._focused):
            return sdl.await_event(seconds)
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0 and not self._input.held:
            if sdl.await_event(min(left, LOOK)):
                return True
            self.plugged.read()
            for event in pygame.event.get(gamepads.EVENTS, pump=False):
                self.take(event)
            if self._input.waiting:
                return True
        return False

    def keep_screen_awake(self, since_input: float) -> None:
        if self._awake != (awake := self._in_use is not None and since_input < AWAKE):
            self._awake = awake
            pygame.display.set_allow_screensaver(not awake)

    def close(self) -> None:
        self.use(None)
        self.keep_screen_awake(0)
        self.plugged.close()
