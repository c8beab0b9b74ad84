"""The fixed-timestep loop: input in, steps, and a frame out. It knows no scene by name."""

import gc
import math
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.app.pads import Pads
from game.language import tr
from game.ui.audio import Audio
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.keyboard import Keyboard
from game.ui.kit.keys import FULL_SCREEN_KEYS
from game.ui.kit.pad_input import PadPress
from game.ui.kit.sketch import sketch
from game.ui.kit.theme import Point
from game.ui.kit.wheel import Wheel
from game.ui.painters.chooser import PainterChooser
from game.ui.preferences import Preferences
from game.ui.scene_stack import SceneStack
from game.ui.system import heap, sdl
from game.ui.system.window import Window
from game.ui.widgets.toast import Toast

STEP = 1 / 60
MOST_STEPS = 6  # after a stall the game resumes where it was, rather than racing to catch up
IDLE_FRAME, SETTLED_FRAME = 1 / 30, 1 / 12  # seconds a frame while nothing moves, before and after SETTLING
SETTLING = 5.0  # seconds without input
HELD_FRAME = 1 / 120  # the longest that a frame waits for its art before it looks for input again
# Seconds that a thread may keep the GIL from another. Python's own 5 ms is a third of a frame. On Windows it waits in
# whole milliseconds, so with less than one a waiting thread would spin.
TURN = 0.001
PREPARE = 0.5  # seconds between a scene's chances to have art drawn ahead; a new scene or setting has one at once
TIDY = 10.0  # seconds between collections of garbage, in still moments
FULL_GC_AFTER = 500  # partial collections, unless a still moment comes first
WATCH = 1.0  # seconds between looks at the monitors, and at files that would not open
NUDGE = 12  # units; while a pad is in use, a pointer that moves less than this has only been knocked


class App:
    """The window, the sound and the stack of scenes, and the loop that runs them."""

    def __init__(self, preferences: Preferences, size: tuple[int, int] | None = None) -> None:
        self.preferences = preferences
        self.audio = Audio()
        self.window = Window(preferences.now, size)
        self.easel = PainterChooser(self.window, preferences.now.painter)
        self.controls = Controls(self.audio.play)
        self.pads = Pads(self.controls, self._pad_lost)
        self.stack = SceneStack(self.controls)
        self.toast = Toast()
        self.canvas = Canvas(self.easel.painter, preferences.now, self.controls, background=False)
        self.clock = 0.0  # game time, in seconds
        self.running = True
        self.held = False  # the last picture stays up and the scenes stand still, until the next has its art
        # The router sets these.
        self.each_step: Callable[[], object] = lambda: None
        self.now_and_then: Callable[[], object] = lambda: None
        self.close_requested: Callable[[], object] = self.quit
        self.dropped: Callable[[Path], object] = lambda path: None
        self._keyboard, self._wheel = Keyboard(), Wheel()
        self._drawn_on: Canvas | None = None
        self._prepared: object = None  # the scene, and the settings that it was prepared with
        self._hidden = self._moving = False
        self._watched_at = self._prepare_at = self._stirred_at = self._tidied_at = 0.0
        preferences.changed = self._follow_settings
        self._follow_settings()

    def quit(self) -> None:
        self.running = False

    def ask_for_attention(self) -> None:
        """A window may be closed from the task bar, and a question in it would then go unseen."""
        self.audio.play("warn")
        if self._hidden:
            self.window.sdl.restore()

    def close(self) -> None:
        self.preferences.change(**self.window.watch())  # which tries again with any that could not be written
        for scene in self.stack.scenes:
            scene.save()
            scene.leave()
        self.pads.close()
        self.audio.close()
        self.canvas.studio.close()
        self.easel.close()

    def work_in_background(self) -> None:
        """From now on no frame draws slow art itself, so what a frame shows depends on the machine's speed."""
        sys.setswitchinterval(TURN)
        gc.freeze()  # a full collection of all that has been imported would cost a frame
        gc.set_threshold(*gc.get_threshold()[:2], FULL_GC_AFTER)  # so can a full collection of the rest
        self.canvas.studio.background = self.easel.background = True

    def run(self, after_first_frame: Callable[[], object]) -> None:
        self.work_in_background()
        self.render()
        while self.held:
            self.canvas.studio.wait(WATCH)
            self.render()
        self.window.show_icon()
        self.audio.start()
        after_first_frame()
        last, owed = time.perf_counter(), 0.0
        while self.running:
            began = time.perf_counter()
            # A screen at 60 Hz gets one step for each of its frames, however the clock jitters.
            passed, last = STEP if abs(began - last - STEP) < STEP / 10 else began - last, began
            steps, owed = divmod(min(owed + passed, MOST_STEPS * STEP), STEP)
            if self.rest(began, self.frame(int(steps), owed / STEP)):
                last = time.perf_counter() - STEP  # what the input sets moving must not start part of the way

    def rest(self, began: float, drew: bool) -> bool:
        """Sleeps until the next frame is due. True if input cut a long sleep short."""
        if self.held and not self._hidden:
            self.canvas.studio.wait(HELD_FRAME)
            return False
        busy = drew or (self._moving and not self._hidden)
        time.sleep(max(0.0, began + (self.easel.shortest_frame if busy else STEP) - time.perf_counter()))
        settled = self.clock - self._stirred_at > SETTLING
        return not busy and self.pads.await_input((SETTLED_FRAME if settled else IDLE_FRAME) - STEP)

    def frame(self, steps: int = 1, blend: float = 1.0) -> bool:
        """Takes the input, updates by whole steps, and draws if anything changed. True if it drew."""
        self.pads.plugged.read()
        for event in sdl.events():
            if not self.pads.take(event):
                self._stirred_at = self.clock
                self._handle(event)
        for press in self.pads.presses(self.clock):
            self._pad_press(press)
        for _ in range(steps):
            self._update()
        self._keyboard.allow_typing(self.stack.top.takes_text)
        if not self.held:
            self.canvas.blend = blend
        if self._hidden and not self.stack.concealing:
            return False
        if self._prepared != (showing := (self.stack.top, self.preferences.now)):
            self._prepared, self._prepare_at = showing, self.clock
            self.canvas.studio.foresee_afresh()
        # A screen faster than the steps gets frames between them.
        if drawing := self.stack.changed or (self._moving and not steps and self.easel.painter.turns_freely):
            self.render()
        else:
            self._use_still_moment()
        if not self.held and self.clock >= self._prepare_at:
            self._prepare_at = self.clock + PREPARE
            self.stack.top.prepare(self.canvas)
            self.canvas.studio.end_round()
        return drawing

    def render(self) -> None:
        self._draw()
        canvas, frame = self.canvas, self.canvas.frame
        self.held = canvas.waiting
        if not self.held:
            canvas.finish()
        if frame.spoiled or not self.held:
            self.easel.show(frame.shown, frame.spoiled)
            frame.spoiled = False
        painter = self.easel.painter
        self.stack.changed |= self.held or canvas.unfinished or painter.unfinished or painter is not canvas.painter

    def _use_still_moment(self) -> None:
        self.easel.expect(*self.canvas.studio.collect())
        if self.canvas.studio.background:
            self.pads.plugged.start()
        if self.canvas.studio.background and self.clock - self._tidied_at >= TIDY:
            self._tidied_at = self.clock
            if gc.get_count()[2]:
                gc.collect()
            heap.give_back()

    def _draw(self) -> None:
        self.easel.choose(self.preferences.now.painter)
        painter, old = self.easel.painter, self.canvas
        if painter.size != old.size:
            old.studio.close()
            self.canvas = Canvas(painter, self.preferences.now, self.controls, old.studio.background)
            if old.frame.shown and old.studio.background:  # something to look at until the art has been drawn again
                self.canvas.cover(sketch(old.frame.shown, old.size, self.canvas.size))
                self.canvas.finish()
        elif painter is not old.painter:
            old.painter = painter
            old.frame.spoil()
        self.canvas.studio.collect()
        self.canvas.begin(self.preferences.now)
        self.stack.draw(self.canvas, first_on_canvas=self._drawn_on is not self.canvas)
        self._drawn_on = self.canvas
        self.toast.draw(self.canvas)

    def _update(self) -> None:
        self.clock += STEP
        if self.clock - self._watched_at >= WATCH:
            self._watched_at = self.clock
            self.now_and_then()
            self.pads.keep_screen_awake(self.clock - self._stirred_at)
            if not self._hidden and (moved := self.window.watch()):
                self.preferences.change(**moved)
        if not self.held or self._hidden:
            self.each_step()
            self._moving = self.stack.update(STEP)
            self.stack.changed |= self.toast.update(STEP)
        self.audio.update(STEP)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.close_requested()
            case pygame.MOUSEMOTION:
                if self.controls.pad and math.dist(self._in_units(event.pos), self.controls.pointer) < NUDGE:
                    return
                self.stack.changed |= self.pads.use(None)
                self.audio.stir()
                if self.controls.point(self._in_units(event.pos)):
                    self.stack.changed = True
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL | pygame.KEYDOWN | pygame.TEXTINPUT:
                self.stack.changed |= self.pads.use(None)
                self._draw_controls()
                self.audio.stir()
                self._input(event)
                self.stack.changed = True
            case pygame.TEXTEDITING:
                self.stack.top.composing(event.text)
                self.stack.changed = True
            case pygame.KEYUP:
                self._keyboard.up(event)
            case pygame.DROPFILE:
                self.dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.let_go()
                self.controls.abandon()
                self.stack.changed = True
            case pygame.WINDOWLEAVE:
                self.stack.changed |= not (self.controls.pressed or self.controls.pad) and self.controls.point((-1, -1))
            case pygame.WINDOWMOVED:
                self.window.arrive()
            case pygame.WINDOWDISPLAYCHANGED:
                self.preferences.change(monitor=event.display_index)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self._hidden = event.type == pygame.WINDOWMINIMIZED
                self.audio.set_focused(not self._hidden)
                self.stack.changed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN | pygame.RENDER_TARGETS_RESET:
                self.canvas.frame.spoil()  # the system may have given the window a new surface
                self.stack.changed = True
            case pygame.RENDER_DEVICE_RESET:
                self.easel.fall_back()
                self.stack.changed = True

    def _draw_controls(self) -> None:
        """The controls are those of the last frame drawn, so it must be up to date."""
        if self.stack.changed:
            self._draw()

    def _pad_press(self, press: PadPress) -> None:
        self._stirred_at = self.clock
        self.stack.changed |= self.pads.use(press.pad)
        self._draw_controls()
        self.audio.stir()
        self.controls.pad_press(press.button, self.clock, self._hurry, press.repeated)
        self.stack.changed = True

    def _pad_lost(self) -> None:
        self.stack.changed = True
        self._draw_controls()
        if (pause := self.controls.bound(Act.PAUSE.button)) and pause.action:
            pause.action()
        self.toast.show(tr("The controller is disconnected."))
        self.stack.changed = True

    def _input(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            if name := self._keyboard.down(event):
                self._key(name)
        elif event.type == pygame.TEXTINPUT:
            if self._keyboard.types:
                self.stack.top.typed(event.text)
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
        elif name == "M" and not self.stack.top.takes_text:
            self.preferences.change(muted=not settings.muted)
            self.toast.show(tr("Sound on") if settings.muted else tr("Sound off (M)"))
        elif self.stack.top.takes_text or not name.startswith("Alt+"):
            self.controls.key(name, self.clock, self._hurry)

    def _hurry(self) -> bool:
        self.stack.end_transition()
        return self.stack.top.hurry()

    def _in_units(self, point: Point) -> Point:
        """On a high-DPI screen the pointer comes in coarser steps than the canvas has."""
        (across, down), (width, height) = self.canvas.box.size, self.window.sdl.size
        return point[0] * across / max(width, 1), point[1] * down / max(height, 1)

    def _follow_settings(self) -> None:
        settings = self.preferences.now
        if settings.full_screen != self.window.full_screen:
            self.window.set_full_screen(settings.full_screen)
        self.window.name()
        self.audio.set_volumes(settings.effects / 10, settings.music / 10, settings.muted)
        self.stack.changed = True
