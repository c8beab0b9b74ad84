"""Random clicks, drags, keys, a pad's presses, resizes and focus changes, with a check after each."""

import random
from collections import Counter

import pygame

from build.driver.virtual_pad import MAKES, VirtualPad
from game.app.loop import STEP
from game.rules.record import read_record
from game.ui.kit.actions import Act

KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", "space", "tab", "backspace", "f11", "page up", "page down", "escape"]
COMMON_KEYS = ["return", "return", "left", "right", "up", "down"]
PAD_BUTTONS = ["a", "a", *(act.button for act in Act)]
SIZES = [(1024, 600), (800, 480), (1024, 768), (1366, 768), (1260, 540), (801, 977)]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED]
# Escape leads to one of these, each of which has Quit in plain sight.
WAYS_OUT = ("title", "pause")


class Monkey:
    def __init__(self, driver, seed, spree=0, friend=None):
        self.friend = friend  # at another computer
        self.driver = driver
        self.chance = random.Random(seed)
        self.scenes = Counter()
        self.moves = 0  # replayed from the records
        self._checked = set()
        self._pad = None
        self._spree = spree  # inputs still to come that mostly play on

    def act(self):
        driver, chance = self.driver, self.chance
        # Left to chance alone, hardly a hand would be finished.
        if self._spree == 0 and chance.random() < 0.0015:
            self._spree = chance.randrange(100, 700)
        self._spree = max(0, self._spree - 1)
        if self._spree and chance.random() < 0.9:
            self._play_on()
        else:
            chance.choices(self._ACTS, self._WEIGHTS)[0](self)
        if self.friend:
            self.friend.meddle(chance)
        driver.wait(chance.choice((STEP, STEP, 0.1, 0.35, 0.8)))
        self.scenes[driver.showing] += 1
        drawn = driver.app.controls.drawn
        assert not drawn or any(Act.BACK in control.keys for control in drawn), f"no way out of {driver.showing}"

    def check_records(self):
        """Replays what has been stored since the last check, which refuses any illegal move."""
        router = self.driver.router
        router.saves.flush()
        for path in (*router.folder.path.rglob("game.json"), *router.folder.path.rglob("history/*.json")):
            if (stamp := (path, path.stat().st_mtime_ns)) not in self._checked:
                self._checked.add(stamp)
                self.moves += sum(len(hand.moves) for hand in read_record(path.read_bytes()).game.hands)

    def check_not_stuck(self):
        """Left alone, the table comes round to the player; and Escape reaches a way out."""
        driver = self.driver
        self._unplug()
        driver.settle()
        for _ in range(12):
            if any(map(driver.shows, WAYS_OUT)):
                break
            driver.tap("escape").wait(0.1)
        assert any(map(driver.shows, WAYS_OUT)), f"stuck in {driver.showing}"
        if driver.shows("pause"):
            driver.tap("escape")

    def _anywhere(self):
        width, height = self.driver.app.canvas.size
        return self.chance.randint(-20, width + 20), self.chance.randint(-20, height + 20)

    def _on_a_control(self, controls=None):
        controls = controls or [control for control in self.driver.app.controls.drawn if control.box.w]
        return self.driver.spot(self.chance.choice(controls).name) if controls else self._anywhere()

    def _play_on(self):
        drawn = self.driver.app.controls.drawn
        moves = [each for each in drawn if each.commits and (each.focusable or each.name == "lift")] or [
            each for each in drawn if each.primary
        ]
        self.driver.click_at(self._on_a_control(moves), then=0)

    def _click(self):
        self.driver.click_at(self._on_a_control(), then=0)

    def _stray_button(self):
        kind = self.chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        spot = self.chance.choice((self._anywhere, self._on_a_control))()
        self.driver.post(kind, pos=spot, button=self.chance.choice((1, 1, 1, 2, 3)))

    def _move(self):
        self.driver.post(pygame.MOUSEMOTION, pos=self._anywhere(), rel=(0, 0), buttons=(0, 0, 0))

    def _drag(self):
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=self._on_a_control(), button=1)
        end = self.chance.choice((self._anywhere, self._on_a_control))()
        self.driver.point(end).post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def _key(self):
        mod = self.chance.choice((0, 0, 0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        self.driver.tap(self.chance.choice(self.chance.choice((KEYS, COMMON_KEYS))), mod=mod, then=0)

    def _press_pad(self):
        """It may leave a button down or the stick pushed, until it next comes to that."""
        chance = self.chance
        pad = self._pad = self._pad or VirtualPad(self.driver, chance.choice(list(MAKES)))
        roll = chance.random()
        if roll < 0.02:
            self._unplug()
        elif roll < 0.1:
            pad.tilt(*chance.choice(((0, 0), (chance.uniform(-1, 1), chance.uniform(-1, 1)))))
        elif roll < 0.15:
            pad.set(chance.choice(PAD_BUTTONS), True)
        else:
            pad.tap(*chance.choices(PAD_BUTTONS, k=chance.randint(1, 3)))

    def _unplug(self):
        if self._pad:
            self._pad.unplug()
        self._pad = None

    def _type(self):
        self.driver.post(
            pygame.TEXTINPUT, text=self.chance.choice(("7", "é", "♠", "字", "<b>", "\u202e", "😀", "W" * 40))
        )

    def _wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-1, 0, 1)))

    def _resize(self):
        self.driver.resize(self.chance.choice(SIZES))

    def _focus(self):
        self.driver.post(self.chance.choice(WINDOW_EVENTS))
        self.driver.wait(0.1).post(self.chance.choice((pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED)))

    _ACTS = (_click, _stray_button, _move, _drag, _key, _press_pad, _type, _wheel, _resize, _focus)
    _WEIGHTS = (34, 6, 8, 7, 38, 20, 2, 2, 0.3, 2)
