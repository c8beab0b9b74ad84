"""Reaches and leaves every screen from the title, with nothing but the buttons of SDL's virtual joystick.

It tries whatever it has tried least, and plays the games that it comes to by the hints. A screen that it does not come
to, since that takes luck or an old file, is set up as for the gallery and then left by pad. It needs `fork`.
"""

import argparse
import os
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from build.driver.driver import Driver
from build.driver.friend import Friend
from build.driver.pad_reach import pad_faults
from build.driver.scenes import scenes
from build.driver.virtual_pad import VirtualPad
from game.ui.hand.phases import HandScene
from game.ui.kit.controls import Control
from game.ui.scene import Scene

SIZE = 800, 480
# Of the choices, only these lead to other screens.
CHOICES = re.compile(r"level: (friend|beginner)|form: |rubber: |far: |tab: |target: 500")
PASSED_OVER = re.compile(r"quit|letter |digit |pick |day |album |trophy |large print|card |offer |copy|export|paste")
ONWARD = 0.9  # the chance of going on with a game, where nothing is left untried


def screens(kind: type[Scene] = Scene) -> set[str]:
    """The names of the kinds of screen that have no kinds of their own."""
    return {name for each in kind.__subclasses__() for name in screens(each)} or {kind.__name__}


class Explorer:
    def __init__(self, driver: Driver, friend: Friend, seed: int) -> None:
        self.driver, self.pad, self._friend, self._chance = driver, VirtualPad(driver), friend, random.Random(seed)
        self.reached, self.left, self.faults = {driver.showing}, set[str](), set[str]()
        self._tried = Counter[tuple[str, str]]()

    def step(self) -> None:
        driver = self.driver
        before = driver.showing
        self.faults |= {f"{before}: {fault}" for fault in pad_faults(driver.app.controls)}
        self._act()
        self.reached.add(driver.showing)
        if driver.showing != before:
            self.left.add(before)
        between = driver.showing
        self._friend.meddle(self._chance)
        driver.settle()
        self.reached.add(driver.showing)
        if between == "DealScene" != driver.showing:  # which ends by itself
            self.left.add(between)

    def _act(self) -> None:
        driver, controls = self.driver, self.driver.app.controls
        open_to_it = [each for each in controls.drawn if each.pad_stops and each.action and _may_lead_on(each)]
        self._chance.shuffle(open_to_it)
        least = min(open_to_it, key=self._tries, default=None)
        onward = next((each for each in controls.drawn if each.primary and each.pad_stops), None)
        playing = any(isinstance(scene, HandScene) for scene in driver.app.stack.scenes) or driver.shows("shop")
        if driver.shows("title") and self._chance.random() < 0.02:
            driver.wait(120).wait(1)  # for the demonstration
        elif not (least and controls.pad and controls.focus):
            self.pad.tap("a" if controls.pad else "down")
        elif playing and onward and self._tries(least) and self._chance.random() < ONWARD + 0.098 * onward.commits:
            if onward.commits and controls.named("hint"):
                self.pad.press("y").tap("a")
            else:
                self.pad.go_to(onward.name).tap("a")
        else:
            self._tried[driver.showing, _kind(least)] += 1
            self.pad.go_to(least.name).tap("a")

    def _tries(self, control: Control) -> int:
        return self._tried[self.driver.showing, _kind(control)]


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
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ["BEZIQUE_HOME"] = folder
        settings = {"speed": "instant", "level": "beginner", "warnings": False, "language": "en"}
        with Driver(home / "player", SIZE, **settings) as driver, Friend(driver, home / "friend") as friend:
            explorer = Explorer(driver, friend, args.seed)
            for _ in range(args.steps):
                explorer.step()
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
