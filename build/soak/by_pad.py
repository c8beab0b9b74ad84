"""Reaches and leaves the screens from the title, with nothing but the buttons of SDL's virtual joystick.

It tries whatever it has not tried, and plays the games that it comes to. A screen that it does not come
to, since that takes luck or an old file, is set up as for the gallery and then left by pad. It needs `fork`.
"""

import argparse
import os
import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Container
from concurrent.futures import Future
from functools import partial
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from build.driver.driver import Driver, InstantWorker
from build.driver.friend import Friend
from build.driver.pad_reach import pad_faults
from build.driver.scenes import scenes
from build.driver.virtual_pad import VirtualPad
from game.app.screens.title import LEFT_ALONE
from game.coach.checking import checked
from game.coach.playouts import play_batch
from game.ui.hand.phases import HandScene
from game.ui.kit.actions import Act
from game.ui.kit.controls import Control
from game.ui.scene import Scene

SIZE = 800, 480
ENTRIES = (
    "players",
    "learn",
    "puzzles",
    "new game",
    "night",
    "daily",
    "two computers",
    "progress",
    "board",
    "open",
    "settings",
    "rules",
)
# Of the choices, only these lead to other screens.
CHOICES = re.compile(r"level: (friend|beginner)|rubber: |far: |tab: |target: 500")
PASSED_OVER = re.compile(r"quit|letter |digit |pick |day |album |trophy |large print|card |offer |copy|export|paste")
PATIENCE = 120  # steps on one screen, after which a game is given up


def screens(kind: type[Scene] = Scene) -> set[str]:
    """The names of the kinds of screen that have no kinds of their own."""
    return {name for each in kind.__subclasses__() for name in screens(each)} or {kind.__name__}


class HastyWorker(InstantWorker):
    """Never finishes the play-outs that follow a review, which would take most of the time."""

    def submit(self, function: Callable[..., object], *args: object) -> object:
        return Future() if function in (checked, play_batch) else super().submit(function, *args)


class Explorer:
    def __init__(self, driver: Driver, friend: Friend, seed: int) -> None:
        self.driver, self.pad, self._friend, self._chance = driver, VirtualPad(driver), friend, random.Random(seed)
        self.reached, self.left, self.faults = {driver.showing}, set[str](), set[str]()
        self._tried = Counter[tuple[str, str]]()  # by place and kind of control
        self._leads: dict[str, dict[str, str]] = {}  # from each place, where each kind of control led
        self._untried: set[str] = set()  # the places that had something untried
        self._stayed = 0

    @property
    def _place(self) -> str:
        """The screen, with what lies under it and who guides the player there."""
        last = self.driver.app.stack.scenes[-2:]
        return " ".join(type(scene.session.guide if isinstance(scene, HandScene) else scene).__name__ for scene in last)

    def explore(self, steps: int) -> None:
        """Shares the steps among the title's entries, so that no long game takes them all."""
        self._note(lambda: self.driver.wait(LEFT_ALONE + 1))  # for the demonstration
        self._note(lambda: self.pad.tap("a"))
        for entry in ENTRIES:
            for _ in range(steps // len(ENTRIES)):
                if self.driver.shows("title"):
                    if not self.driver.offers(entry):
                        self._note(partial(self.pad.press, "x"))
                    self._note(partial(self.pad.choose, entry))
                self.step()
            self._go_to_title()

    def _go_to_title(self) -> None:
        for _ in range(20):
            if self.driver.shows("title"):
                return
            self._note(
                partial(self.pad.choose, "title") if self.driver.shows("pause") else partial(self.pad.press, "b")
            )
        raise AssertionError(f"stuck in {self.driver.showing}")

    def _note(self, act: Callable[[], object]) -> None:
        before = self.driver.scene
        act()
        self.reached.add(self.driver.showing)
        if self.driver.scene is not before:
            self.left.add(type(before).__name__)

    def step(self) -> None:
        driver, scene = self.driver, self.driver.scene
        self.faults |= {f"{driver.showing}: {fault}" for fault in pad_faults(driver.app.controls)}
        place, kind = self._place, self._act()
        self.reached.add(pressed := driver.showing)
        if driver.scene is not scene:
            self.left.add(type(scene).__name__)
        self._friend.meddle(self._chance)
        self.reached.add(driver.settle().showing)
        if pressed == "DealScene" != driver.showing:  # which ends by itself
            self.left.add(pressed)
        if kind:
            self._leads.setdefault(place, {})[kind] = self._place
        self._stayed = self._stayed + 1 if driver.scene is scene else 0

    def _act(self) -> str | None:
        """Returns the kind of control that it chose, unless that was a move in a game."""
        driver, controls, place = self.driver, self.driver.app.controls, self._place
        stops = [each for each in controls.drawn if each.pad_stops and each.action]
        self._chance.shuffle(stops)
        ways = {_kind(each): each for each in stops if _may_lead_on(each)}
        untried = [kind for kind, each in ways.items() if not self._tried[place, kind] and Act.BACK not in each.keys]
        (self._untried.add if untried[1:] else self._untried.discard)(place)
        onward = [each for each in stops if each.commits] or [each for each in stops if each.primary]
        playing = any(isinstance(scene, HandScene) for scene in driver.app.stack.scenes) or driver.shows("shop")
        if not (ways and controls.pad and controls.focus):
            self.pad.tap("a" if controls.pad else "down")
        elif playing and onward and not untried and self._stayed < PATIENCE and self._chance.random() < 0.997:
            hinted = onward[0].commits and controls.named("hint") and self._chance.random() < 0.1
            (self.pad.press("y") if hinted else self.pad.go_to(onward[0].name)).tap("a")
        else:
            least = min(ways, key=lambda kind: self._tried[place, kind])
            route = self._towards_untried(place, ways) if self._chance.random() < 0.8 else None
            kind = untried[0] if untried else route or least
            self._tried[place, kind] += 1
            self.pad.go_to(ways[kind].name).tap("a")
            return kind
        return None

    def _towards_untried(self, start: str, kinds: Container[str]) -> str | None:
        first = {end: kind for kind, end in self._leads.get(start, {}).items() if kind in kinds and end != start}
        for place in (queue := list(first)):
            if place in self._untried:
                return first[place]
            for end in self._leads.get(place, {}).values():
                if end not in first and end != start:
                    first[end] = first[place]
                    queue.append(end)
        return None


def _may_lead_on(control: Control) -> bool:
    return bool(CHOICES.match(control.name) if ": " in control.name else not PASSED_OVER.match(control.name))


def _kind(control: Control) -> str:
    return control.name if ": " in control.name else re.sub(r"[\d+-]+", "", control.name)


def can_be_left(driver: Driver) -> bool:
    """Tried in a copy of this process, so that the walk can go on from here."""
    if not (child := os.fork()):
        try:
            pad, before = VirtualPad(driver), driver.scene
            pad.tap("b")
            os._exit(driver.scene is before)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["BEZIQUE_HOME"] = folder
        settings = {"speed": "instant", "level": "beginner", "warnings": False, "language": "en"}
        with (
            Driver(home / "player", SIZE, HastyWorker(), **settings) as driver,
            Friend(driver, home / "friend") as friend,
        ):
            explorer = Explorer(driver, friend, args.seed)
            explorer.explore(args.steps)
            explorer.pad.unplug()
        done = explorer.reached & explorer.left
        print(f"Reached from the title and left, by pad alone ({len(done)}): {' '.join(sorted(done))}", flush=True)
        staged = set()
        with Driver(home / "gallery", (1024, 600), language="en") as driver:
            for _ in scenes(driver):
                if driver.showing not in done | staged and can_be_left(driver):
                    staged.add(driver.showing)
    print(f"Set up, and left by pad ({len(staged)}): {' '.join(sorted(staged))}")
    failures = [*sorted(explorer.faults), *(f"{name}: not left by pad" for name in sorted(screens() - done - staged))]
    print("\n".join(failures) or "No faults")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
