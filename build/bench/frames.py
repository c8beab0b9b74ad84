"""Frame times, idle load, the first frame and memory, in a real window. Linux; needs a 4K display, such as:

xvfb-run -s "-screen 0 3840x2160x24" python3 -m build.bench.frames
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from build.bench.memory import megabytes, processor_seconds
from build.driver.driver import Driver
from game.ai.levels import choose
from game.play.thinker import Thinker
from game.rules.moves import read_move
from game.rules.position import position
from game.rules.switches import Rules
from game.rules.view import view_of
from game.ui.app import STEP
from game.ui.system.window import start_display

ROOT = Path(__file__).resolve().parents[2]
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
FIRST_FRAME = """
import os, runpy, sys
from game.ui.app import App
draw = App.render
App.render = lambda app: (draw(app), os._exit(0))
sys.argv = ["main.py", "--windowed", "1920x1080"]
runpy.run_path("main.py", run_name="__main__")
"""


@contextmanager
def seated(size: tuple[int, int], **settings: object) -> Iterator[Driver]:
    start_display()  # as in the game, before the thinker has a thread
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(Path(home), size, Thinker(), warnings=False, **settings) as driver,
    ):
        driver.app.audio.start()
        yield driver


def timed(driver: Driver, going: Callable[[], bool]) -> list[float]:
    """Milliseconds for each frame drawn: input, update, drawing and the copy to the screen."""
    times = []
    while going():
        began = time.perf_counter()
        if driver.app.frame():
            times.append(1000 * (time.perf_counter() - began))
        time.sleep(max(0.0, began + STEP - time.perf_counter()))
    return times


def report(name: str, times: list[float]) -> None:
    times.sort()
    median, slow = times[len(times) // 2], times[int(len(times) * 0.99)]
    print(f"{name}: median {median:.1f} ms, 99th percentile {slow:.1f}, worst {times[-1]:.0f} ({len(times)} frames)")


def make_move(driver: Driver) -> None:
    session = driver.session
    if driver.showing == "HandSummary":
        driver.tap("x").wait(0.4).tap("return")
    elif session.my_turn:
        session.attempt(choose("casual", view_of(driver.state, 0), 0))


def frames(name: str) -> None:
    with seated(SIZES[name], level="master") as driver:
        dealing = []
        for seed in range(4):
            driver.routes.deal(seed)
            dealing += timed(driver, lambda: driver.session.table.timeline.busy)
        report(f"{name} dealing", dealing)
        ordinary = []
        while driver.state.turn is not None and len(driver.state.cards[0]) > 4:
            make_move(driver)
            ordinary += timed(driver, lambda: not driver.session.my_turn and driver.showing != "HandSummary")
        report(f"{name} a hand against master", ordinary)
        great = []
        for _ in range(3):
            driver.sit_at(position("QS:b JD:b QS JD 7S AD TD", "7C 8C 9C TC AC 7D 8D", turn_up="9H", declaring=True))
            driver.session.attempt(read_move("meld QS:b JD:b QS JD"))
            great += timed(driver, lambda: not driver.session.my_turn)
        report(f"{name} double bezique", great)
        print(f"{name} memory: {memory(driver)}")


def memory(driver: Driver) -> str:
    game, thinker = megabytes(), megabytes(driver.routes.thinker.process.pid)
    return f"{game + thinker:.0f} MB (the game {game:.0f}, the thinking process {thinker:.0f})"


def fifty_hands() -> None:
    with seated(SIZES["4K"], speed="fast", level="expert") as driver:
        driver.start(level="expert", rules=Rules(10_000))
        for hand in range(1, 51):
            while driver.showing != "HandSummary":
                make_move(driver)
                driver.wait(0.25)
            while driver.showing == "HandSummary":
                make_move(driver)
            if driver.showing == "GameOver":
                driver.wait(5).start(seed=hand, level="expert", rules=Rules(10_000))
            if hand % 10 == 0:
                print(f"4K after {hand} hands: {memory(driver)}", flush=True)


def start_and_idle() -> None:
    with tempfile.TemporaryDirectory() as home:
        env, times = {**os.environ, "BEZIQUE_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}, []
        for _ in range(5):
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=ROOT, env=env, check=True)
            times.append(time.perf_counter() - began)
        print(f"First frame at 1080p: {sorted(times)[2]:.2f} s (median of 5)")
        with subprocess.Popen(
            [sys.executable, "main.py", "--windowed", "1920x1080", "--seed", "1"], cwd=ROOT, env=env
        ) as game:
            time.sleep(12)
            before = processor_seconds(game.pid)
            time.sleep(20)
            print(f"Idle at the table, music playing: {(processor_seconds(game.pid) - before) / 20:.1%} of a core")
            game.terminate()


PARTS = {"start": start_and_idle, "1080p": lambda: frames("1080p"), "4K": lambda: frames("4K"), "fifty": fifty_hands}

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="x11", SDL_FRAMEBUFFER_ACCELERATION="0", OPENBLAS_NUM_THREADS="1")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    if part := parser.parse_args().part:
        # The thinking process imports the main script, and this one's imports would count against its memory.
        __file__, __spec__ = str(ROOT / "main.py"), None
        PARTS[part]()
    else:
        for part in PARTS:  # each in a process of its own, so that its memory is its own
            subprocess.run([sys.executable, "-m", "build.bench.frames", part], check=True)
