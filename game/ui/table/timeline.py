"""A queue of timed actions, by which the picture catches up with moves that the rules have already taken."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

PACES = {"relaxed": 1.45, "normal": 1.0, "fast": 0.38, "instant": 0.0}


class Beat(NamedTuple):
    """One action in an animation, and the wait that follows it."""

    action: Callable[[], object]
    seconds: float = 0.0  # to wait after the action, at the normal speed
    least: float = 0.0  # to wait at any speed, where there is something to read
    ready: Callable[[], bool] = lambda: True  # the action waits until this is true
    click: bool = False  # the next beat waits for a click or a key


def wait(seconds: float, least: float = 0.0) -> Beat:
    return Beat(lambda: None, seconds, least)


class Timeline:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._wait = 0.0
        self.wants_click = False
        self.rushing = False

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._wait > 0 or self.wants_click

    def add(self, *beats: Beat) -> None:
        self._beats.extend(beats)

    def cut_in(self, *beats: Beat) -> None:
        """Queues beats ahead of all the rest."""
        self._beats.extendleft(reversed(beats))

    def clear(self) -> None:
        self._beats.clear()
        self._wait, self.wants_click, self.rushing = 0.0, False, False

    def hurry(self) -> None:
        """Ends this beat. What is queued behind it goes by quickly, except after a click that was waited for."""
        self.rushing = self.busy and not self.wants_click
        self._wait, self.wants_click = 0.0, False

    def update(self, step: float, pace: float) -> bool:
        """Plays the beats that are due. Returns whether one began, or the last one ended."""
        was_busy, began = self.busy, False
        self._wait = max(0.0, self._wait) - step
        while self._wait <= 0 and not self.wants_click and self._beats and self._beats[0].ready():
            beat, began = self._beats.popleft(), True
            beat.action()
            self._wait += max(beat.seconds * pace, beat.least * (0.5 if self.rushing else 1))
            self.wants_click = beat.click
        self.rushing &= self.busy and not self.wants_click
        return began or was_busy != self.busy
