"""Plays the real scenes through posted events, on a clock of its own. The gallery and the soaks use it too."""

import json
import math
import os
from concurrent.futures import Future
from dataclasses import replace

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_PREFERRED_LOCALES", "en")  # whatever the machine's language is

import pygame

from build.driver.drawn_texts import lines_only, measure, recording_texts
from build.driver.sandbox import Sandbox
from build.driver.screens import matches
from game.app.loop import STEP
from game.app.modes import all_modes
from game.app.router import Router
from game.modes.classic.screens.curtain import Curtain
from game.modes.classic.screens.mode import ClassicMode
from game.play.exercise_seat import ExerciseSeat
from game.play.new_games import new_record
from game.rules.game import Game, Hand
from game.rules.moves import PASS
from game.rules.switches import Rules
from game.ui.hand.phases import HandScene
from game.ui.system.window import start_display


class InstantWorker:
    """Answers at once, unless it is `stalled`; then it answers when it is released."""

    def __init__(self):
        self.stalled = False
        self._waiting = []

    def submit(self, function, *args):
        self._waiting.append((future := Future(), function, args))
        if not self.stalled:
            self.release()
        return future

    def release(self, jobs=math.inf):
        while self._waiting and jobs > 0:
            jobs -= 1
            future, function, args = self._waiting.pop(0)
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*args))
                except Exception as error:
                    future.set_exception(error)

    def close(self):
        self._waiting.clear()


class Driver:
    def __init__(self, home, size=(1024, 600), worker=None, **settings):
        if settings:
            home.mkdir(parents=True, exist_ok=True)
            (home / "settings.json").write_text(json.dumps({"format": "bezique-settings", "version": 1, **settings}))
        start_display()
        # On a real display the picture must not depend on the machine's GPU, unless a painter is asked for.
        painter = {} if "painter" in settings or pygame.display.get_driver() == "dummy" else {"painter": "software"}
        self.network = Sandbox(lambda: self.app.clock)
        self.router = Router(
            home, worker or InstantWorker(), all_modes(self.network), size, full_screen=False, **painter
        )
        self.app = self.router.app
        self.app.window.sdl.size = size  # which may be more than the dummy desktop holds
        pygame.event.clear()
        self.router.title()
        self.app.render()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.router.close()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def showing(self):
        """The scene's class, for reports. Tests ask what it `shows`."""
        return type(self.scene).__name__

    @property
    def session(self):
        return next(scene.session for scene in reversed(self.app.stack.scenes) if isinstance(scene, HandScene))

    @property
    def settings(self):
        return self.router.preferences.now

    @property
    def match(self):
        sitting = self.router.mode(ClassicMode).sitting
        return sitting.match if sitting else self.session.seat._match

    @property
    def state(self):
        """The whole state of the hand at the topmost table, hidden cards included."""
        seats = [scene.session.seat for scene in self.app.stack.scenes if isinstance(scene, HandScene)]
        return seats[-1].exercise.state if seats and isinstance(seats[-1], ExerciseSeat) else self.match.state

    @property
    def moves(self):
        return [str(move) for move in self.match.record.game.hands[-1].moves]

    def change(self, **settings):
        self.router.preferences.change(**settings)

    def start(self, seed=1, level="casual", rules=None):
        self.router.play(new_record(level, rules or Rules(), seed))
        return self.settle()

    def sit_at(self, state, level="casual"):
        """Starts a game at this position. No moves lead to it, so from here on nothing is stored."""
        self.router.saves.begin = self.router.saves.save = lambda record: record
        record = new_record(level, state.rules, 1)
        hand = Hand(record.game.hands[0].pack, state, (PASS,), state)
        self.router.play(replace(record, game=Game(state.rules, hands=(hand,))))
        return self.settle()

    def wait(self, seconds):
        if seconds:
            self.app.frame(round(seconds / STEP))
        return self

    def settle(self):
        """Waits until something is wanted of the player, and long enough for a press not to be a double one."""
        for _ in range(400):
            self.app.canvas.studio.wait(1)  # for any art that is being drawn in the background
            busy = self._busy()
            self.wait(0.55)
            if not (busy or self._busy()):
                return self
        raise AssertionError(f"{self.showing} never settles")

    def _busy(self):
        scene = self.scene
        if isinstance(scene, Curtain):
            return not scene.ready
        timeline = getattr(getattr(scene, "table", scene), "timeline", None)
        waiting = timeline is not None and timeline.busy and not timeline.wants_click
        if isinstance(scene, HandScene) and scene.session.config.remote:
            return (
                waiting and not scene.session.director.awaits_remote_move
            )  # a friend at another computer may never move
        return waiting or (isinstance(scene, HandScene) and scene.session.seat.kept_waiting and not timeline.busy)

    def control(self, name):
        """Finds a control by its name, or by the label that a player would read."""
        control = self.app.controls.named(name) or next(
            (each for each in self.app.controls.drawn if each.label == name), None
        )
        assert control, f"no {name!r} in {self.showing}: {[each.name for each in self.app.controls.drawn]}"
        return control

    def shows(self, screen):
        if not self.app.controls.drawn:
            self.app.render()
        return matches(screen, {control.name for control in self.app.controls.drawn})

    def offers(self, name):
        """Whether the screen has a control of this name."""
        if self.app.stack.changed:
            self.app.render()
        return self.app.controls.named(name) is not None

    def spot(self, name):
        """A pixel of the control. For a card, it is on the strip that no neighbour covers."""
        box = self.control(name).box
        x = box.x + 22 if name.startswith("card ") else box.centerx
        return round(x * self.app.canvas.scale), round(box.centery * self.app.canvas.scale)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def point(self, spot):
        self.post(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
        return self.wait(STEP)

    def click_at(self, spot, then=STEP):
        self.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)
        return self.wait(then)

    def click(self, name):
        return self.click_at(self.spot(name)).settle()

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for share in (0.25, 0.5, 0.75, 1):
            self.point(tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        return self.settle()

    def tap(self, key, mod=0, then=STEP):
        code = pygame.key.key_code(key)
        self.post(pygame.KEYDOWN, key=code, scancode=0, mod=mod)
        self.post(pygame.KEYUP, key=code, scancode=0, mod=mod)
        return self.wait(then)

    def press(self, *keys):
        for key in keys:
            self.tap(key).settle()
        return self

    def resize(self, size):
        self.app.window.sdl.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        return self.wait(STEP)

    def name_of(self, move):
        """The control that makes this move."""
        if move.kind != "play":
            return f"offer {move}"
        return self.session.hand.name(self.session.table.holding(move.cards)[0])

    def drawn_texts(self, describe=measure):
        """Every piece of text on the screen."""
        self.app.render()
        self.app.stack.end_transition()
        with recording_texts(self.app.canvas, describe) as drawn_texts:
            self.app.render()
        return drawn_texts

    def text(self):
        return " ".join(" ".join(lines) for lines in self.drawn_texts(lines_only)).replace("\xa0", " ")
