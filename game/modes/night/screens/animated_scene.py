"""A screen that opens with a little show, which any press skips."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import clamp
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.table.timeline import Beat, Timeline

DEAF = 0.5  # seconds after a change of picture, when a press may have been meant for the one before


class Sound(NamedTuple):
    time: float
    cue: str
    step: int = 0


class AnimatedScene(Scene):
    """The `herald` sounds at once, even when the show is stilled."""

    def __init__(self, services: Services, seconds: float, sounds: Iterable[Sound], herald: str = "") -> None:
        self._seconds, self.timeline = seconds, Timeline()
        self.age = seconds if services.preferences.now.reduced_motion else 0.0
        self.deaf = DEAF
        if herald:
            services.audio.play(herald)
        self._sounds, self._play_cue = sorted(sounds), services.audio.play
        self._queue_sounds()

    @property
    def showing(self) -> bool:
        return self.age < self._seconds

    def share(self, start: float, seconds: float) -> float:
        """How far the part of the show that starts then has got, from 0 to 1."""
        return clamp((self.age - start) / seconds) if self.showing else 1.0

    def update(self, step: float) -> bool:
        moving, self.age = self.showing, min(self._seconds, self.age + step)
        deaf, self.deaf = self.deaf > 0, self.deaf - step
        return self.timeline.update(step, 1) or moving or deaf

    def hurry(self) -> bool:
        return self.skip_to(self._seconds)

    def skip_to(self, age: float) -> bool:
        """Jumps to that point of the show. True if the press that asked for it should do nothing else."""
        if self.showing:
            self.age, self.deaf = age, DEAF
            self._queue_sounds()
        return self.deaf > 0

    def _queue_sounds(self) -> None:
        self.timeline.clear()
        if self.showing:
            script = [*(sound for sound in self._sounds if sound.time >= self.age), Sound(self._seconds, "")]
            self.timeline.add(Beat(lambda: None, script[0].time - self.age))
            for sound, after in pairwise(script):
                self.timeline.add(Beat(partial(self._play_cue, sound.cue, sound.step), after.time - sound.time))

    def hold_controls(self, canvas: Canvas) -> None:
        """Call last in `draw`, so that a stray press, or one that skips the show, does nothing else."""
        for control in canvas.controls.drawn:
            control.commits |= (self.showing or self.deaf > 0) and Act.BACK not in control.keys
