"""Turns the events of gamepads into presses: a stick's dead zone, and the repeat of whatever is held."""

from collections import defaultdict
from typing import NamedTuple

import pygame

from game.ui.kit.actions import PAD_DIRECTIONS, REPEAT_AFTER, REPEAT_EVERY, PadButton

# Shares of a stick's or a trigger's travel. Between the two nothing changes, so a trembling thumb presses once.
PUSHED, RELEASED = 0.55, 0.35
BUTTONS: dict[int, PadButton] = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
TRIGGERS: dict[int, PadButton] = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
FULL_TRAVEL = 32767
_REPEATING = (*PAD_DIRECTIONS, *TRIGGERS.values(), "x")


class PadPress(NamedTuple):
    pad: int  # SDL's instance id
    button: PadButton
    repeated: bool = False


class PadInput:
    def __init__(self) -> None:
        self.waiting: list[PadPress] = []
        self.held: PadPress | None = None  # the last press, while it is down and of a kind that repeats
        self._repeat_at = 0.0
        self._sticks: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
        self._pushed: dict[tuple[int, int], PadButton | None] = {}  # by pad and axis; a stick goes by its first

    def take(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._move(event.instance_id, event.axis, event.value / FULL_TRAVEL)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._change(event.instance_id, None, BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._change(event.instance_id, BUTTONS.get(event.button), None)

    def presses(self, now: float) -> list[PadPress]:
        """Those since the last call, or else a repeat if one is due."""
        presses, self.waiting = self.waiting, []
        if presses:
            self._repeat_at = now + REPEAT_AFTER
        elif self.held and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_EVERY
            return [self.held._replace(repeated=True)]
        return presses

    def let_go(self) -> None:
        self.waiting, self.held = [], None

    def _move(self, pad: int, axis: int, travel: float) -> None:
        if axis in STICK:
            self._sticks[pad][STICK.index(axis)], axis = travel, STICK[0]
            x, y = self._sticks[pad]
            reach = {button: x * across + y * down for button, (across, down) in PAD_DIRECTIONS.items()}
        elif axis in TRIGGERS:
            reach = {TRIGGERS[axis]: travel}
        else:
            return
        before, furthest = self._pushed.get((pad, axis)), max(reach, key=reach.__getitem__)
        if not (before and reach[before] > RELEASED):
            self._pushed[pad, axis] = furthest if reach[furthest] > PUSHED else None
            self._change(pad, before, self._pushed[pad, axis])

    def _change(self, pad: int, released: PadButton | None, pressed: PadButton | None) -> None:
        if released and self.held == PadPress(pad, released):
            self.held = None
        if pressed:
            self.waiting.append(PadPress(pad, pressed))
            self.held = self.waiting[-1] if pressed in _REPEATING else None
