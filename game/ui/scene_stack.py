"""The stack of scenes, and how the top one reaches the screen: over a veil, and with a transition."""

from pygame import FRect

from game.ui.dialog_backdrop import DialogBackdrop
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.display_list import Still
from game.ui.kit.easing import ease_in_out
from game.ui.scene import Scene
from game.ui.widgets.buttons import ring_for_pad

FADE = 0.16  # seconds, between dialogs
DOORS = 0.45  # between screens: the old one parts like the doors of a lift
_BANDS, _FADING = 24, 5  # where a whole screen is too much to blend, a few bands of it fade at a time


class SceneStack:
    def __init__(self, controls: Controls) -> None:
        self.scenes: list[Scene] = []
        self.changed = True
        self.concealing = False  # the picture on the screen must go, whether or not the next is ready
        self._controls = controls
        self._focuses: list[str | None] = []  # of the scenes beneath, for when they come back
        self._veil = DialogBackdrop()
        self._cut = False
        self._old_frame: Still | None = None
        self._fade = 0.0
        self._screen: Scene | None = None  # the one last drawn, beneath any dialogs
        self._doors = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def interruptible(self) -> bool:
        return all(scene.interruptible for scene in self.scenes)

    @property
    def shows_table(self) -> bool:
        return self.top.shows_table

    @property
    def shows_game(self) -> bool:
        return self.top.shows_game

    def push(self, scene: Scene) -> None:
        self._focuses.append(self._controls.focus)
        self.scenes.append(scene)
        self._turn(None)

    def back(self) -> None:
        self._pop()
        self.top.resume()

    def _pop(self) -> None:
        scene = self.scenes.pop()
        scene.save()
        scene.leave()
        self._turn(self._focuses.pop())

    def hand_over(self, scene: Scene) -> None:
        """Replaces the top scene with no transition: the scenes of one hand share a table and a focus."""
        self.scenes[-1] = self._screen = scene
        self.changed = True

    def replace_all(self, *scenes: Scene, at_once: bool = False) -> None:
        """Replaces every scene. `at_once` leaves nothing of the old picture on the screen, even for a frame."""
        self.concealing |= at_once
        while self.scenes:
            self._pop()
        for scene in scenes:
            self.push(scene)

    def update(self, step: float) -> bool:
        """True if anything moved."""
        moved = self.top.update(step)  # which may itself change the stack
        if self._old_frame:
            self._fade += step / (DOORS if self._doors else FADE)
            moved = True
        self.changed |= bool(moved)
        return moved

    def end_transition(self) -> None:
        self._fade = 1.0

    def draw(self, canvas: Canvas, first_on_canvas: bool) -> None:
        if self.concealing:
            canvas.frame.blank()
        if first_on_canvas or self.concealing or self._fade >= 1:
            self._old_frame = None
        screen = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        if self._cut and canvas.frame.shown and not (first_on_canvas or canvas.settings.reduced_motion):
            self._old_frame, self._fade = Still(canvas.frame.shown, canvas.size), 0.0
            self._doors = screen is not self._screen
        self._screen = screen
        self._cut = self.concealing = self.changed = False
        if self.top.overlay:
            self._veil.draw(canvas, screen)
        else:
            self._veil.lift(canvas)
        self._controls.drawn = []
        self.top.draw(canvas)
        self.changed |= self._controls.settle()
        ring_for_pad(canvas)
        if self._old_frame:
            (_draw_doors if self._doors else _draw_fade)(canvas, self._old_frame, ease_in_out(self._fade))

    def _turn(self, focus: str | None) -> None:
        self._controls.abandon()
        self._controls.focus, self._controls.drawn = focus, []
        self._cut = self.changed = True


def _draw_fade(canvas: Canvas, old_frame: Still, faded: float) -> None:
    if canvas.painter.turns_freely:
        canvas.cover(old_frame, opacity=1 - faded)
        return
    height = canvas.box.h / _BANDS
    for band in range(_BANDS):
        with canvas.within(FRect(0, band * height, canvas.box.w, height)):
            canvas.cover(old_frame, opacity=(band + _FADING - faded * (_BANDS + _FADING)) / _FADING)


def _draw_doors(canvas: Canvas, old_frame: Still, opened: float) -> None:
    (width, height), gap = canvas.box.size, canvas.box.w / 2 * opened
    for side, left in ((-1, 0), (1, width / 2 + gap)):
        with canvas.within(FRect(left, 0, width / 2 - gap + 1, height)):
            canvas.cover(old_frame, shift=canvas.px(side * gap))
        canvas.fill(FRect(width / 2 + side * gap - 2, 0, 4, height), theme.GOLD)
