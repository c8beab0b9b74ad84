"""The fixed-timestep loop, and the services that scenes share."""

import time
from functools import cached_property
from pathlib import Path
from typing import Any

import pygame

from game.play.archivist import Archivist
from game.play.jobs import warm_up
from game.play.thinker import Thinker
from game.store.folder import Folder
from game.store.history import History
from game.store.saves import Saves
from game.store.settings import Settings, SettingsFile
from game.ui import routes
from game.ui.audio import Audio
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.keys import ARROWS, FULL_SCREEN_KEYS, is_command, key_name
from game.ui.kit.theme import Point
from game.ui.kit.wheel import Wheel
from game.ui.scenes.message import Message
from game.ui.stage import Stage
from game.ui.system.window import Window
from game.ui.widgets.toast import Toast

STEP = 1 / 60
MOST_STEPS = 6  # after a stall the game resumes where it was, rather than racing to catch up
IDLE_FRAME = 1 / 30
WATCH = 1.0  # seconds between looks at the monitors, and at files that would not open
REPEATING = (*ARROWS, "Backspace")


class App:
    def __init__(
        self, home: Path, thinker: Thinker, windowed: bool = False, size: tuple[int, int] | None = None
    ) -> None:
        self.folder = Folder(home)
        self._settings = SettingsFile(self.folder)
        self.saves = Saves(self.folder)
        self.thinker = thinker
        self.audio = Audio()
        self.window = Window(self.settings, windowed, size)
        self.controls = Controls(self.audio.play)
        self.stage = Stage(self.controls)
        self.toast = Toast()
        self.level: str | None = None  # from the command line, for this run
        self.clock = 0.0  # game time, in seconds
        self.blend = 1.0  # how far the frame being drawn lies between the last two steps
        self.running = True
        self.canvas = Canvas(self.window.surface, self.settings, self.controls)
        self._drawn_on: Canvas | None = None
        self._hidden = False
        self._held: set[int] = set()
        self._wheel = Wheel()
        self._typing = False  # whether SDL's text input is on
        self._commanding = False  # whether the last key was a shortcut
        self._watched_at = 0.0
        self._apply_volumes()
        pygame.key.set_repeat(400, 70)

    @property
    def settings(self) -> Settings:
        return self._settings.now

    @cached_property
    def archivist(self) -> Archivist:
        return Archivist(History(self.folder), self.thinker)

    def change(self, **changes: Any) -> None:
        self._settings.change(**changes)
        if changes.get("full_screen", self.window.full_screen) != self.window.full_screen:
            self.window.set_full_screen(changes["full_screen"])
        self._apply_volumes()
        self.stage.changed = True

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.saves.close()
        self._settings.change(**self.window.watch())  # which tries again with any that could not be written
        for scene in self.stage.scenes:
            scene.leave()
        self.thinker.close()
        self.audio.close()
        self.window.sdl.destroy()

    def run(self) -> None:
        self.render()
        # Whatever can wait until the first frame is up, does.
        self.window.show_icon()
        self.audio.start()
        self.thinker.submit(warm_up)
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
        self._follow_text_box()
        self.blend = blend
        if self._hidden or not self.stage.changed:
            return False
        self.render()
        return True

    def render(self) -> None:
        self._draw()
        self.window.present(self.canvas.frame.take_painted())

    def _draw(self) -> None:
        surface = self.window.surface
        if surface.get_size() != self.canvas.size:
            self.canvas = Canvas(surface, self.settings, self.controls)
        self.canvas.surface, self.canvas.settings = surface, self.settings
        self.stage.draw(self.canvas, first_on_canvas=self._drawn_on is not self.canvas)
        self._drawn_on = self.canvas
        self.toast.draw(self.canvas)
        self.canvas.frame.paint(surface)

    def _update(self) -> None:
        self.clock += STEP
        if self.clock - self._watched_at >= WATCH:
            self._watch()
        if self.folder.notices and not isinstance(self.stage.top, Message):
            self.stage.push(Message(self, "Please note", self.folder.notices.popleft()))
        self.stage.update(STEP)
        self.stage.changed |= self.toast.update(STEP)
        self.audio.update(STEP)

    def _watch(self) -> None:
        self._watched_at = self.clock
        moved = {} if self._hidden else self.window.watch()
        if self.saves.look_again() | self._settings.look_again() or moved:
            self.change(**moved)

    def _follow_text_box(self) -> None:
        """Between batches of events, so that the key which opened a text box is not typed into it."""
        if self._typing != self.stage.top.takes_text:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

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
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._commanding = False
            case pygame.DROPFILE:
                routes.open_file(self, Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self.controls.abandon()
                self.stage.changed = True
            case pygame.WINDOWLEAVE:
                self.stage.changed |= not self.controls.pressed and self.controls.point((-1, -1))
            case pygame.WINDOWMOVED:
                self.window.arrive()
            case pygame.WINDOWDISPLAYCHANGED:
                self.change(monitor=event.display_index)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self._hidden = event.type == pygame.WINDOWMINIMIZED
                self.audio.set_focused(not self._hidden)
                self.stage.changed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN:
                self.canvas.frame.spoil()  # the system may have given the window a new surface
                self.stage.changed = True

    def _input(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.TEXTINPUT:
            if self._typing and not self._commanding:  # X11 types a letter for Ctrl+V on some layouts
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

    def _key(self, event: pygame.Event) -> None:
        name, self._commanding = key_name(event), is_command(event)
        if name is None or (event.key in self._held and name not in REPEATING):
            return
        self._held.add(event.key)
        if name in FULL_SCREEN_KEYS:
            self.change(full_screen=not self.window.full_screen)
        elif name == "M" and not self.stage.top.takes_text:
            self.change(muted=not self.settings.muted)
            self.toast.show("Sound off (M)" if self.settings.muted else "Sound on")
        elif not name.startswith("Alt+"):
            self.controls.key(name, self.clock, self._hurry)

    def _hurry(self) -> bool:
        self.stage.end_transition()
        return self.stage.top.hurry()

    def _in_units(self, point: Point) -> Point:
        x, y = self.window.in_pixels(point)
        return x / self.canvas.scale, y / self.canvas.scale

    def _apply_volumes(self) -> None:
        self.audio.set_volumes(self.settings.effects / 10, self.settings.music / 10, self.settings.muted)
