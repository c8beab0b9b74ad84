"""The fixed-timestep loop: input in, steps, and a frame out. It knows no scene by name."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.audio import Audio
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.keyboard import Keyboard
from game.ui.kit.keys import FULL_SCREEN_KEYS
from game.ui.kit.theme import Point
from game.ui.kit.wheel import Wheel
from game.ui.preferences import Preferences
from game.ui.stage import Stage
from game.ui.system.window import Window
from game.ui.widgets.toast import Toast

STEP = 1 / 60
MOST_STEPS = 6  # after a stall the game resumes where it was, rather than racing to catch up
IDLE_FRAME = 1 / 30
WATCH = 1.0  # seconds between looks at the monitors, and at files that would not open


class App:
    def __init__(self, preferences: Preferences, size: tuple[int, int] | None = None) -> None:
        self.preferences = preferences
        self.audio = Audio()
        self.window = Window(preferences.now, size)
        self.controls = Controls(self.audio.play)
        self.stage = Stage(self.controls)
        self.toast = Toast()
        self.canvas = Canvas(self.window.surface, preferences.now, self.controls)
        self.clock = 0.0  # game time, in seconds
        self.running = True
        # Filled in by whoever wires the scenes up.
        self.each_step: Callable[[], object] = lambda: None
        self.now_and_then: Callable[[], object] = lambda: None
        self.dropped: Callable[[Path], object] = lambda path: None
        self._keyboard, self._wheel = Keyboard(), Wheel()
        self._drawn_on: Canvas | None = None
        self._hidden = False
        self._watched_at = 0.0
        preferences.changed = self._follow_settings
        self._follow_settings()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.preferences.change(**self.window.watch())  # which tries again with any that could not be written
        for scene in self.stage.scenes:
            scene.leave()
        self.audio.close()
        self.window.sdl.destroy()

    def run(self, after_first_frame: Callable[[], object]) -> None:
        self.render()
        self.window.show_icon()
        self.audio.start()
        after_first_frame()
        last, owed = time.perf_counter(), 0.0
        while self.running:
            began = time.perf_counter()
            owed, last = min(owed + began - last, MOST_STEPS * STEP), began
            steps, owed = divmod(owed, STEP)
            drew = self.frame(int(steps), owed / STEP)
            time.sleep(max(0.0, began + (STEP if drew else IDLE_FRAME) - time.perf_counter()))

    def frame(self, steps: int = 1, blend: float = 1.0) -> bool:
        """Takes the input, updates by whole steps, and draws if anything changed. True if it drew."""
        for event in pygame.event.get():
            self._handle(event)
        for _ in range(steps):
            self._update()
        self._keyboard.allow_typing(self.stage.top.takes_text)
        self.canvas.blend = blend
        if self._hidden:
            return False
        if not self.stage.changed:
            self.stage.top.prepare(self.canvas)
            return False
        self.render()
        return True

    def render(self) -> None:
        self._draw()
        self.window.present(self.canvas.frame.take_painted())

    def _draw(self) -> None:
        surface, settings = self.window.surface, self.preferences.now
        if surface.get_size() != self.canvas.size:
            self.canvas = Canvas(surface, settings, self.controls)
        self.canvas.surface, self.canvas.settings = surface, settings
        self.stage.draw(self.canvas, first_on_canvas=self._drawn_on is not self.canvas)
        self._drawn_on = self.canvas
        self.toast.draw(self.canvas)
        self.canvas.frame.paint(surface)

    def _update(self) -> None:
        self.clock += STEP
        if self.clock - self._watched_at >= WATCH:
            self._watched_at = self.clock
            self.now_and_then()
            if not self._hidden and (moved := self.window.watch()):
                self.preferences.change(**moved)
        self.each_step()
        self.stage.update(STEP)
        self.stage.changed |= self.toast.update(STEP)
        self.audio.update(STEP)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self.audio.stir()
                if self.controls.point(self._in_units(event.pos)):
                    self.stage.changed = True
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL | pygame.KEYDOWN | pygame.TEXTINPUT:
                if self.stage.changed:
                    self._draw()  # the controls are those of the last frame drawn, so it must be up to date
                self.audio.stir()
                self._input(event)
                self.stage.changed = True
            case pygame.TEXTEDITING:
                self.stage.top.composing(event.text)
                self.stage.changed = True
            case pygame.KEYUP:
                self._keyboard.up(event)
            case pygame.DROPFILE:
                self.dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.let_go()
                self.controls.abandon()
                self.stage.changed = True
            case pygame.WINDOWLEAVE:
                self.stage.changed |= not self.controls.pressed and self.controls.point((-1, -1))
            case pygame.WINDOWMOVED:
                self.window.arrive()
            case pygame.WINDOWDISPLAYCHANGED:
                self.preferences.change(monitor=event.display_index)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self._hidden = event.type == pygame.WINDOWMINIMIZED
                self.audio.set_focused(not self._hidden)
                self.stage.changed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN:
                self.canvas.frame.spoil()  # the system may have given the window a new surface
                self.stage.changed = True

    def _input(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            if name := self._keyboard.down(event):
                self._key(name)
        elif event.type == pygame.TEXTINPUT:
            if self._keyboard.types:
                self.stage.top.typed(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            if page := self._wheel.key(event, self.clock):
                self.controls.key(page, self.clock, self._hurry)
        elif event.button != pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._hurry()
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.controls.press(self._in_units(event.pos), self.clock, self._hurry)
        else:
            self.controls.release(self._in_units(event.pos))

    def _key(self, name: str) -> None:
        settings = self.preferences.now
        if name in FULL_SCREEN_KEYS:
            self.preferences.change(full_screen=not settings.full_screen)
        elif name == "M" and not self.stage.top.takes_text:
            self.preferences.change(muted=not settings.muted)
            self.toast.show("Sound on" if settings.muted else "Sound off (M)")
        elif not name.startswith("Alt+"):
            self.controls.key(name, self.clock, self._hurry)

    def _hurry(self) -> bool:
        self.stage.end_transition()
        return self.stage.top.hurry()

    def _in_units(self, point: Point) -> Point:
        x, y = self.window.in_pixels(point)
        return x / self.canvas.scale, y / self.canvas.scale

    def _follow_settings(self) -> None:
        settings = self.preferences.now
        if settings.full_screen != self.window.full_screen:
            self.window.set_full_screen(settings.full_screen)
        self.audio.set_volumes(settings.effects / 10, settings.music / 10, settings.muted)
        self.stage.changed = True
