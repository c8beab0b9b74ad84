"""The GPU painter on Mesa's OpenGL, which is right but slow, and the ways back from it to software."""

import signal
import subprocess
import sys

import pytest

from build.driver.pictures import MOST_UNLIKE, NO_OPENGL

SEATED = """
import sys, pygame
from pathlib import Path
from build.driver.driver import Driver
from build.driver.likeness import unlike_share
from game.ui.painters import chooser
from game.ui.painters import gpu

def seated(painter):
    player = Driver(Path(sys.argv[1]), (800, 480), painter=painter)
    if painter == "gpu" and not player.app.easel.painter.turns_freely:
        sys.exit(77)
    return player
"""
EDGES = """
from game.ui.kit.display_list import DrawCommand, Transform

with seated("gpu") as player:
    white, whole = pygame.Surface((20, 20), pygame.SRCALPHA), (0, 0, 200, 200)
    white.fill("white", (5, 5, 10, 10))
    for alpha in (255, 128):
        ground = DrawCommand((255,) * 3, (0, 0), whole)
        turned = DrawCommand(white, (99, 99), whole, alpha, transform=Transform(30, (99, 99), 0))
        picture = player.app.canvas.painter.sample([ground, turned], pygame.Rect(whole))
        print(pygame.surfarray.array3d(picture).min())
"""
FALLING_BACK = """
with seated("gpu") as player:
    chooser._SOFTWARE_OPENGL, chooser.SLOW_FRAME = (), 60
    player.change(painter="auto")
    player.start().press("escape")
    before, app = player.app.canvas.surface.copy(), player.app
    {fault}
    for _ in range(chooser.JUDGED_FRAMES + 2):
        app.stack.changed = True
        app.frame()
    print(app.easel.painter.turns_freely, player.shows("pause"), unlike_share(before, app.canvas.surface) < 0.002)
"""
FAULTS = {
    "none": "pass",
    "a lost device": "player.post(pygame.RENDER_DEVICE_RESET)",
    "slow frames": "chooser.SLOW_FRAME, app.easel._in_front = 0, lambda: True",
    "too large a texture": "app.easel.expect(pygame.Surface((70_000, 1)))",
}
CHOOSING = """
import runpy, signal, sys
from game.app.loop import App

def each_frame(app, *steps, frame=App.frame):
    chooser = app.easel
    signal.signal(signal.SIGUSR1, lambda *_: wanted.append("software" if chooser.painter.turns_freely else "gpu"))
    if wanted:
        app.preferences.change(painter=wanted.pop())
        app.render()
        print(app.easel.painter.turns_freely, flush=True)
    return frame(app, *steps)

wanted, App.frame = [], each_frame
runpy.run_path("main.py", run_name="__main__")
"""


def run(screen, script):
    return printed(screen, "-c", SEATED + script, screen.home / "player")


def printed(screen, *arguments):
    process = screen.start(sys.executable, *arguments, stdout=subprocess.PIPE)
    lines = process.communicate()[0].splitlines()
    if process.returncode == NO_OPENGL:
        pytest.skip("needs Mesa's OpenGL")
    assert process.returncode == 0
    return lines


def test_opengl_and_software_give_the_same_pictures_of_a_sample_of_scenes(screen):
    lines = printed(screen(manager=False), "-m", "build.driver.pictures", "opengl", "--sample")
    assert len(lines) > 5 and [line for line in lines if float(line.split()[1]) > MOST_UNLIKE] == []


def test_filtering_leaves_no_dark_fringe(screen):
    assert [int(darkest) >= 252 for darkest in run(screen(manager=False), EDGES)] == [True, True]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_game_goes_on_in_software_after_a_fault(screen, fault):
    told = run(screen(manager=False), FALLING_BACK.format(fault=FAULTS[fault]))
    assert told == [f"{fault == 'none'} True True"]


@pytest.mark.parametrize(
    "gpu", ["pass", "chooser._SOFTWARE_OPENGL = (); gpu._TOLERANCE = -1"], ids=["an imitation", "a wrong picture"]
)
def test_a_gpu_that_fails_its_trial_is_never_used(screen, gpu):
    script = f"{gpu}\nwith seated('auto') as player: print(player.app.easel.painter.turns_freely)"
    assert run(screen(manager=False), script) == ["False"]


@pytest.mark.parametrize("full_screen", [False, True])
def test_a_change_of_painter_keeps_the_window_where_it_was(screen, full_screen):
    screen = screen()
    run(screen, "seated('gpu').router.close()")
    game = screen.play("--windowed", program=("-c", CHOOSING), stdout=subprocess.PIPE)
    screen.run("wmctrl", "-i", "-r", screen.window, "-e", "10,200,150,900,540")
    screen.until(lambda: screen.frame() == (200, 150, 900, 540))
    frame = (0, 0, 1366, 768) if full_screen else screen.frame()
    screen.run("xdotool", "sleep", "1", *["key", "F11"] * full_screen)
    screen.until(lambda: screen.frame() == frame)
    for by_gpu in (True, False):
        game.send_signal(signal.SIGUSR1)
        assert game.stdout.readline().strip() == str(by_gpu)
        screen.find_window()
        screen.until(lambda: screen.frame() == frame)
    screen.run("xdotool", *["key", "F11"] * full_screen)
    screen.until(lambda: screen.frame() == (200, 150, 900, 540))
