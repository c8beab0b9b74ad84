import json
import subprocess
import sys

import pytest

from build.look.painters import alpha_visual


def stored(screen):
    path = screen.home / "settings.json"
    return json.loads(path.read_text()) if path.exists() else {}


def on_screen(screen, width, height):
    left, top, wide, high = screen.frame()
    return left >= 0 and top > 10 and left + wide <= width and top + high <= height


def test_a_sample_of_scenes_is_the_same_on_a_window_with_alpha(screen):
    """build.look.painters compares every set of pictures."""
    screen, runs = screen(manager=False), []
    screen.run("xdotool", "mousemove", "0", "0")  # or one window gets the real pointer when the other closes
    for visual in ({}, alpha_visual(screen.run("xdpyinfo"))):
        screen.variables |= visual
        command = sys.executable, "-m", "build.driver.pictures", "checksums", "--sample"
        walk = screen.start(*command, stdout=subprocess.PIPE)
        runs.append(walk.communicate()[0].splitlines())
        assert walk.returncode == 0
    plain, with_alpha = runs
    assert (plain.pop(0), with_alpha.pop(0)) == ("alpha False", "alpha True")
    assert len(plain) > 5 and with_alpha == plain


def test_the_window_keeps_its_size_and_place_through_full_screen_and_a_restart(screen):
    screen = screen("1920x1080")
    game = screen.play("--windowed")
    screen.run("wmctrl", "-i", "-r", screen.window, "-e", "10,200,150,1000,600")
    screen.until(lambda: stored(screen).get("window") == [200, 150, 1000, 600])
    for frame in ((0, 0, 1920, 1080), (200, 150, 1000, 600)):
        screen.run("xdotool", "key", "F11")
        screen.until(lambda frame=frame: screen.frame() == frame)
    screen.until(lambda: stored(screen)["full_screen"] is False)
    game.terminate()
    game.wait(30)
    screen.play()
    assert screen.frame() == (200, 150, 1000, 600)


def test_a_maximized_window_opens_so_again(screen):
    screen = screen()
    game = screen.play("--windowed")
    screen.run("wmctrl", "-i", "-r", screen.window, "-b", "add,maximized_vert,maximized_horz")
    screen.until(lambda: stored(screen).get("maximized"))
    frame = screen.frame()
    game.terminate()
    game.wait(30)
    screen.play("--windowed")
    assert screen.frame() == frame and frame[2] == 1366


@pytest.mark.parametrize("arguments", [(), ("--windowed",)], ids=["in full screen", "in a window"])
def test_the_window_stays_on_a_screen_that_shrinks(screen, arguments):
    screen = screen("1920x1080")
    screen.play(*arguments)
    screen.run("xrandr", "--newmode", "small", 0, 1024, 0, 0, 0, 600, 0, 0, 0)
    screen.run("xrandr", "--addmode", "screen", "small")
    screen.run("xrandr", "--output", "screen", "--mode", "small")
    screen.until(lambda: "WA: 0,0 1024x600" in screen.run("wmctrl", "-d"))
    if not arguments:
        screen.run("xdotool", "key", "F11")
    screen.until(lambda: on_screen(screen, 1024, 600))


def test_a_size_too_large_for_the_screen_is_cut_to_fit(screen):
    screen = screen()
    screen.play("--windowed", "800x1280")
    assert on_screen(screen, 1366, 768) and screen.frame()[2] == 800


@pytest.mark.parametrize("arguments", [(), ("--windowed",)], ids=["from the start", "by F11"])
def test_full_screen_covers_the_screen_with_no_window_manager(screen, arguments):
    screen = screen(manager=False)
    screen.play(*arguments)
    if arguments:
        screen.run("xdotool", "key", "F11")
    screen.until(lambda: screen.frame() == (0, 0, 1366, 768))
    screen.run("xdotool", "key", "F11")
    screen.until(lambda: on_screen(screen, 1366, 768))


def test_a_deal_code_can_be_typed_straight_after_the_key_that_opens_its_box(screen):
    screen = screen()
    screen.play()
    screen.run("xdotool", "key", "n", "sleep", "0.5", "key", "d", "sleep", "0.5", "type", "0000-0000-01hf\r")
    screen.until((screen.home / "game.json").exists)
    assert json.loads((screen.home / "game.json").read_text())["seed"] == 1
