"""Turns the mouse wheel's events into page keys."""

import math

import pygame

from game.ui.kit.actions import Act

NOTCH_GAP = 0.12  # seconds; a wheel turned by hand leaves more between its notches
GLIDE_GAP = 0.4  # seconds; the last events of a trackpad's flick come this far apart
REPEAT_AFTER = 1.5  # seconds of unbroken scrolling after which another page turns


class Wheel:
    """Gives one turn of the page for a notch of the wheel, and one for all the events of a trackpad's flick."""

    def __init__(self) -> None:
        self._last = self._turned = -math.inf

    def key(self, event: pygame.Event, now: float) -> str | None:
        across, up = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
        if abs(up) <= abs(across):
            return None
        quiet, self._last = now - self._last, now
        if quiet < (NOTCH_GAP if abs(up) == 1 else GLIDE_GAP) and now - self._turned < REPEAT_AFTER:
            return None
        self._turned = now
        return Act.PREVIOUS_PAGE if up > 0 else Act.NEXT_PAGE
