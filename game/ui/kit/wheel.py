"""Turns the wheel's events into pages: one for a notch, and one for all the many events of a trackpad's flick."""

import math

import pygame

NOTCH_GAP = 0.12  # seconds; a wheel turned by hand leaves more between its notches
GLIDE_GAP = 0.4  # a flick's last events straggle
AGAIN = 1.5  # scrolling on and on turns another page


class Wheel:
    def __init__(self) -> None:
        self._last = self._turned = -math.inf

    def key(self, event: pygame.Event, now: float) -> str | None:
        across, up = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
        if abs(up) <= abs(across):
            return None
        quiet, self._last = now - self._last, now
        if quiet < (NOTCH_GAP if abs(up) == 1 else GLIDE_GAP) and now - self._turned < AGAIN:
            return None
        self._turned = now
        return "PgUp" if up > 0 else "PgDn"
