"""A gamepad plugged into SDL itself, as a virtual joystick. The game cannot tell it from a real one."""

import ctypes
from ctypes import c_char_p, c_int16, c_uint16, c_uint32, c_void_p

import pygame

from build.driver.pad_reach import routes
from game.app.loop import STEP
from game.ui.kit.pad_input import BUTTONS, FULL_TRAVEL, STICK, TRIGGERS
from game.ui.system.sdl import library

# A vendor and a product of each make.
MAKES = {
    "xbox": (0x045E, 0x02EA),
    "playstation": (0x054C, 0x0CE6),
    "nintendo": (0x057E, 0x2009),
    "deck": (0x28DE, 0x1205),
}
_NUMBERS = {button: number for number, button in (BUTTONS | TRIGGERS).items()}


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        ("callbacks", c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, driver, make="xbox"):
        self.driver, sdl = driver, library()
        if pygame.display.get_driver() == "dummy":  # whose window never has the focus
            sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        driver.app.pads.plugged.start()
        description = _Description(1, 1, 6, 15, 0, *MAKES[make], name=b"Virtual pad")
        index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        sdl.SDL_JoystickOpen.restype = c_void_p
        self._joystick, self._id = c_void_p(sdl.SDL_JoystickOpen(index)), sdl.SDL_JoystickGetDeviceInstanceID(index)
        assert self._joystick, pygame.get_error()
        for trigger in TRIGGERS.values():
            self.set(trigger, False)
        driver.wait(STEP).wait(STEP)

    def unplug(self):
        sdl = library()
        ids = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(ids.index(self._id))
        sdl.SDL_JoystickClose(self._joystick)
        self.driver.wait(STEP)

    def set(self, button, down):
        if button in TRIGGERS.values():
            self.set_axis(_NUMBERS[button], 1 if down else -1)
        else:
            library().SDL_JoystickSetVirtualButton(self._joystick, _NUMBERS[button], down)

    def tilt(self, x, y):
        for axis, share in zip(STICK, (x, y), strict=True):
            self.set_axis(axis, share)
        self.driver.wait(STEP)

    def tap(self, *buttons):
        """Takes no time on the game's clock."""
        for button in buttons:
            self.set(button, True)
            self.driver.app.pads.plugged.read()
            self.set(button, False)
            self.driver.app.frame(0)
        return self

    def press(self, *buttons):
        for button in buttons:
            self.tap(button).driver.settle()
        return self

    def go_to(self, name):
        """Moves the focus there with the arrows, looking again after each step, as a player does."""
        controls = self.driver.app.controls
        for _ in range(60):
            if controls.pad and controls.focus == name:
                return self
            route = routes(controls, controls.focus).get(name) if controls.pad else ["down"]
            assert route, f"no way to {name!r} from {controls.focus!r} in {self.driver.showing}"
            self.tap(route[0])
        raise AssertionError(f"the focus never comes to {name!r} in {self.driver.showing}")

    def choose(self, *names):
        for name in names:
            self.go_to(name).press("a")
        return self

    def set_axis(self, axis, share):
        library().SDL_JoystickSetVirtualAxis(self._joystick, axis, c_int16(round(share * FULL_TRAVEL)))
