"""Real windows, on an X display of the tests' own. Without the X tools these tests are skipped."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

TOOLS = ("Xvfb", "openbox", "xdotool", "xdpyinfo", "xrandr", "xwininfo", "wmctrl")
ROOT = Path(__file__).parents[2]


class Screen:
    def __init__(self, stack, home, size, manager):
        self._stack = stack
        self.home, self.window = home, None
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
        self.variables = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "BEZIQUE_HOME": str(home)}
        self.variables["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        self.variables["DISPLAY"] = (
            ":" + self.start(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout.readline().strip()
        )
        if manager:
            self.start("openbox", stderr=subprocess.DEVNULL)
            self.until(lambda: self.run("wmctrl", "-m"))

    def start(self, *command, **more):
        process = self._stack.enter_context(subprocess.Popen(command, env=self.variables, cwd=ROOT, text=True, **more))
        self._stack.callback(process.kill)  # one that will not end must fail its test, and not hold up the rest
        self._stack.callback(process.wait, 30)
        self._stack.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self.variables, capture_output=True, text=True).stdout

    def play(self, *arguments, program=("main.py",), **more):
        game = self.start(sys.executable, *program, *arguments, **more)
        self.find_window()
        return game

    def find_window(self):
        self.window = self.until(lambda: self.run("xdotool", "search", "--onlyvisible", "--class", "bezique")).strip()
        time.sleep(1.5)
        self.run("xdotool", "windowfocus", self.window)

    def frame(self):
        """Left, top, width and height."""
        told = dict(
            line.strip().split(":", 1) for line in self.run("xwininfo", "-id", self.window).splitlines() if ":" in line
        )
        return tuple(int(told[name]) for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def until(self, found):
        deadline = time.monotonic() + 20
        while not (result := found()):
            assert time.monotonic() < deadline, f"waited in vain, with the window at {self.window and self.frame()}"
            time.sleep(0.1)
        return result


@pytest.fixture
def screen(tmp_path):
    if not all(map(shutil.which, TOOLS)):
        pytest.skip("needs the X tools")
    with ExitStack() as stack:
        yield lambda size="1366x768", manager=True: Screen(stack, tmp_path, size, manager)
