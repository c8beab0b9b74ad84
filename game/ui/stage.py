"""The stack of scenes, and how the top one reaches the screen: over a veil, and with a transition."""

import pygame
from pygame import FRect, Surface

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.easing import ease_in_out
from game.ui.scene import Scene

FADE = 0.16  # seconds, between dialogs
DOORS = 0.45  # between screens: the old one parts like the doors of a lift


class Stage:
    def __init__(self, controls: Controls) -> None:
        self.scenes: list[Scene] = []
        self.changed = True
        self._controls = controls
        self._focuses: list[str | None] = []  # of the scenes beneath, for when they come back
        self._veil: tuple[object, Surface] | None = None
        self._cut = self._at_once = False
        self._old_frame: Surface | None = None
        self._fade = 0.0
        self._screen: Scene | None = None  # the one last drawn, beneath any dialogs
        self._doors = False

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._focuses.append(self._controls.focus)
        self.scenes.append(scene)
        self._turn(None)

    def pop(self) -> None:
        self.scenes.pop().leave()
        self._turn(self._focuses.pop())

    def hand_over(self, scene: Scene) -> None:
        """Replaces the top scene unnoticed: the scenes of one hand share a table and a focus."""
        self.scenes[-1] = self._screen = scene
        self.changed = True

    def start_over(self, *scenes: Scene, at_once: bool = False) -> None:
        """`at_once` leaves nothing of the old picture on the screen, even for a frame."""
        self._at_once |= at_once
        while self.scenes:
            self.pop()
        for scene in scenes:
            self.push(scene)

    def update(self, step: float) -> None:
        if self.top.update(step):  # which may itself change the stack
            self.changed = True
        if self._old_frame:
            self._fade += step / (DOORS if self._doors else FADE)
            self.changed = True

    def end_transition(self) -> None:
        self._fade = 1.0

    def draw(self, canvas: Canvas, first_on_canvas: bool) -> None:
        if first_on_canvas or self._at_once or self._fade >= 1:
            self._old_frame = None
        screen = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        if self._cut and not (first_on_canvas or self._at_once or canvas.settings.reduced_motion):
            self._old_frame, self._fade = canvas.surface.copy(), 0.0
            self._doors = screen is not self._screen
        self._screen = screen
        self._cut = self._at_once = self.changed = canvas.unfinished = False
        if self.top.overlay:
            canvas.cover(self._veiled(canvas, screen))
        else:
            self._veil = None
        self._controls.drawn = []
        self.top.draw(canvas)
        self.changed |= self._controls.settle() or canvas.unfinished
        if self._old_frame and self._doors:
            _draw_doors(canvas, self._old_frame, ease_in_out(self._fade))
        elif self._old_frame:
            canvas.cover(self._old_frame, opacity=1 - ease_in_out(self._fade))

    def _turn(self, focus: str | None) -> None:
        self._controls.abandon()
        self._controls.focus, self._controls.drawn = focus, []
        self._cut = self.changed = True

    def _veiled(self, canvas: Canvas, beneath: Scene) -> Surface:
        key = (beneath, canvas.size, canvas.settings.felt, canvas.deck)
        if self._veil is None or self._veil[0] != key:
            inked, canvas.inked = canvas.inked, None
            beneath.draw(canvas)
            canvas.frame.paint(canvas.surface)
            canvas.inked = inked
            small = pygame.transform.smoothscale(canvas.surface, (canvas.box.w // 4, canvas.box.h // 4))
            small = pygame.transform.box_blur(small, 2)
            small.fill((104, 110, 122), special_flags=pygame.BLEND_RGB_MULT)
            self._veil = key, pygame.transform.smoothscale(small, canvas.size)
        return self._veil[1]


def _draw_doors(canvas: Canvas, old_frame: Surface, opened: float) -> None:
    (width, height), gap = canvas.box.size, canvas.box.w / 2 * opened
    for side, left in ((-1, 0), (1, width / 2 + gap)):
        with canvas.within(FRect(left, 0, width / 2 - gap + 1, height)):
            canvas.cover(old_frame, shift=canvas.px(side * gap))
        canvas.fill(FRect(width / 2 + side * gap - 2, 0, 4, height), theme.GOLD)
