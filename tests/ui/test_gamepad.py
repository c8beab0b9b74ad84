"""Play by gamepad, through SDL's virtual joystick."""

import pygame
import pytest
from pygame import FRect

from build.driver.pad_reach import pad_faults
from build.driver.virtual_pad import MAKES, VirtualPad
from game.ai.levels import choose
from game.app.loop import STEP
from game.rules.view import view_of
from game.ui.kit.controls import Control, Controls
from game.ui.system import sdl

JOYSTICKS = 0x200  # SDL's flag


@pytest.fixture
def pad(player):
    return VirtualPad(player)


def test_a_hand_from_the_title_to_its_summary(player, pad, monkeypatch):
    monkeypatch.setattr("game.play.new_games.fresh_seed", lambda: 5)
    player.change(speed="instant", level="beginner")
    pad.choose("new game").press("start")
    while player.state.turn is not None:
        move, made = choose("casual", view_of(player.state, 0), 0), len(player.moves)
        while not player.offers(player.name_of(move)):
            pad.choose("other cards")
        pad.choose(player.name_of(move))
        assert player.moves[made] == str(move)
    assert player.shows("new trophies") and pad.press("b").driver.shows("hand summary")


def test_the_buttons_at_the_table(player, pad):
    session = player.start().session
    pad.press("y")
    assert session.hint and session.hand.hot.place.card == session.hint.move.card
    pad.go_to("card 0")
    first = session.table.mine[0]
    pad.press("rb")
    assert session.table.mine[1] is first
    assert pad.press("x").driver.offers("sort")
    assert pad.press("b", "start").driver.shows("pause")
    assert pad.press("start").driver.shows("table")


def test_a_name_is_typed_with_accents_and_either_case(player, pad):
    pad.press("x").choose("players", "add").tap("x")
    pad.choose(*(f"letter {letter}" for letter in "ZOË \x0eD'ARCX")).press("x", "start")
    assert player.router.profile.name == "Zoë d'Arc"


def test_tabs_choices_and_sliders(player, pad):
    player.router.settings()
    tabs = []
    while not player.offers("music"):
        tabs.append(pad.tap("rb").driver.scene.tab)
    assert len(tabs) == len(set(tabs))
    music = player.settings.music
    pad.go_to("music").tap("left")
    pad.choose("muted: switch")
    assert (player.settings.music, player.settings.muted) == (music - 1, True)


def test_a_stick_has_a_dead_zone_and_repeats_as_a_key_does(player, pad):
    controls = player.app.controls
    for y in (0.2, -0.5, 0.5):
        pad.tilt(0.1, y)
    assert controls.presses == 0 and controls.pad is None
    for y in (0.6, 0.5, 0.9, 0.4):
        pad.tilt(0.1, y)
    assert player.wait(0.25).wait(STEP).app.controls.presses == 1
    for _ in range(30):
        player.wait(STEP)
    assert (presses := controls.presses) in (5, 6, 7)
    pad.tilt(0, 0)
    assert player.wait(1).wait(1).app.controls.presses == presses


def test_the_signs_follow_whatever_was_last_used(player):
    pads = {make: VirtualPad(player, make) for make in MAKES}
    player.router.settings()
    shoulders = {"xbox": "LB", "playstation": "L1", "nintendo": "L", "deck": "L1"}
    for make, pad in pads.items():
        words = pad.tap("down").driver.text().split()
        assert player.app.controls.pad == make and shoulders[make] in words and "Esc" not in words
        assert ("B" in words) == (make != "playstation")
    assert not pygame.mouse.get_visible()
    assert "Esc" in player.point((300, 300)).text().split() and pygame.mouse.get_visible()
    pads["xbox"].tap("down")
    assert player.point((302, 301)).app.controls.pad == "xbox"


def test_only_the_loss_of_the_pad_in_use_pauses_the_game(player, pad):
    spare, moves = VirtualPad(player, "nintendo"), player.start().moves
    spare.press("left")
    pad.unplug()
    assert player.shows("table")
    spare.set("right", True)
    player.wait(STEP)
    spare.unplug()
    assert player.settle().shows("pause") and "disconnected" in player.text() and pygame.mouse.get_visible()
    VirtualPad(player).press("a")
    assert player.shows("table") and player.moves == moves


def test_a_pad_is_ignored_while_another_window_has_the_focus(player, pad):
    pad.tilt(0, 1)
    presses = player.app.controls.presses
    player.post(pygame.WINDOWFOCUSLOST)
    pad.press("a", "b", "start")
    player.post(pygame.WINDOWFOCUSGAINED)
    assert player.settle().app.controls.presses == presses and player.shows("title")
    assert not pad.press("a").driver.shows("title")


def test_a_press_ends_a_sleep_and_a_trembling_stick_does_not(player, pad):
    pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, 0.1)
    assert not player.app.pads.await_input(0.06)
    pad.set("down", True)
    assert player.app.pads.await_input(5)
    assert player.wait(STEP).app.controls.presses == 1


def test_pads_are_looked_for_in_the_first_still_moment_and_not_before(player):
    player.app.canvas.studio.background = True  # as in the game itself
    player.app.render()
    assert not sdl.library().SDL_WasInit(JOYSTICKS)
    player.wait(3).settle().wait(STEP)
    assert sdl.library().SDL_WasInit(JOYSTICKS)


def test_the_game_runs_where_sdl_has_no_joysticks(player, monkeypatch):
    monkeypatch.setattr(sdl.library(), "SDL_InitSubSystem", lambda flags: -1)
    player.app.pads.plugged.start()
    assert player.press("n").shows("new game") and not sdl.library().SDL_WasInit(JOYSTICKS)


def test_the_check_finds_what_a_pad_cannot_do():
    controls = Controls(lambda sound: None)
    controls.drawn = [
        Control("slider", FRect(0, 0, 100, 40), adjust=print, primary=True),
        Control("beside it", FRect(200, 0, 100, 40), print),
        Control("below both", FRect(0, 100, 100, 40), adjust=print),
        Control("wheel", FRect(0, 200, 100, 40), print, pad_skips=True),
    ]
    assert list(pad_faults(controls)) == [
        "no way out by pad",
        "out of a pad's reach: beside it",
        "nothing does its job by pad: wheel",
    ]
