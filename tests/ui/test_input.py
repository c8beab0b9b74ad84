"""One press makes one move, and no press makes a move by accident."""

import pygame
import pytest

from build.driver.driver import Driver
from game.app.loop import STEP
from game.modes.classic.screens.mode import ClassicMode
from game.rules.moves import read_move
from game.ui.kit.keys import key_name
from tests.positions import position

# Every lead of the player's wins, and nothing can be declared.
WINNING = {
    "mine": "AH AH TH TH 9H 9H 8H 8H",
    "theirs": "7C 7C 8C 8C 9C 9C 7D 7D",
    "turn_up": "7H",
    "stock": "7S 7S 8S 8S",
}


def cards_played(player):
    return len(player.moves[1:]) // 2


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("gap", [0.05, 0.2, 0.48])
def test_a_double_click_plays_one_card(tmp_path, speed, gap):
    with Driver(tmp_path, speed=speed) as player:
        spot = player.sit_at(position(**WINNING)).spot("card 3")
        player.click_at(spot).wait(gap - STEP).click_at(spot).settle()
        assert cards_played(player) == 1


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("gap", [0.1, 0.2, 0.28])
@pytest.mark.parametrize("by_key", [False, True])
def test_a_steady_stream_of_presses_plays_on(tmp_path, speed, gap, by_key):
    with Driver(tmp_path, speed=speed, warnings=False) as player:
        spot = player.sit_at(position(**WINNING)).spot("card 3")
        for _ in range(round(6 / gap)):
            player.tap("return", then=gap) if by_key else player.click_at(spot, then=gap)
        assert cards_played(player) >= 3


@pytest.mark.parametrize("by_key", [False, True])
def test_a_double_press_that_hurries_plays_nothing(player, by_key):
    spot = player.sit_at(position(**WINNING)).press("right").spot("card 5")
    player.tap("return").wait(1.5)
    assert player.session.table.timeline.busy
    for _ in range(2):
        player.tap("return", then=0.28) if by_key else player.click_at(spot, then=0.48)
    assert cards_played(player.settle()) == 1


def test_a_key_during_an_animation_hurries_it_and_plays_nothing(player):
    player.sit_at(position(**WINNING)).press("right").tap("return").wait(0.4)
    assert player.session.table.timeline.busy
    player.tap("return").wait(0.6)
    assert player.session.my_turn
    assert cards_played(player) == 1


def test_a_held_enter_plays_one_card(player):
    player.sit_at(position(**WINNING)).press("right")
    for _ in range(8):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0)
        player.settle()
    assert cards_played(player) == 1


def test_enter_first_shows_the_focus(player):
    player.sit_at(position(**WINNING)).press("return")
    assert cards_played(player) == 0
    assert [sprite.focused for sprite in player.session.table.mine].count(True) == 1
    assert cards_played(player.press("return")) == 1


def test_the_twin_that_was_clicked_is_the_one_that_flies(player):
    table = player.sit_at(position(**WINNING)).session.table
    for place in (1, 0):
        clicked = table.mine[place]
        player.click_at(player.spot(f"card {place}"))
        assert [sprite for sprite in table.sprites.all if sprite.place.zone == "trick"] == [clicked]
        player.settle()


def test_dragging_up_plays_and_dragging_sideways_sorts(player):
    table = player.sit_at(position(**WINNING)).session.table
    last = table.order[-1]
    player.drag(player.spot("card 7"), player.spot("card 0"))
    assert (table.order[0], player.settings.sort, cards_played(player)) == (last, "manual", 0)
    player.drag(player.spot("card 0"), (400, 250))
    assert player.moves[1] == str(last)


def test_a_drag_is_dropped_when_the_window_loses_the_focus(player):
    player.sit_at(position(**WINNING)).post(pygame.MOUSEBUTTONDOWN, pos=player.spot("card 2"), button=1)
    player.point((400, 250)).post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.MOUSEBUTTONUP, pos=(400, 250), button=1)
    player.settle()
    assert cards_played(player) == 0
    assert not any(sprite.held_at for sprite in player.session.table.mine)


def test_shift_and_an_arrow_move_a_card(player):
    table = player.sit_at(position(**WINNING)).press("right", "right").session.table
    ace = table.order[1]
    player.tap("right", mod=pygame.KMOD_LSHIFT).tap("right", mod=pygame.KMOD_LSHIFT)
    assert table.order[3] == ace
    assert player.app.controls.focus == "card 3"


def test_the_ten_sorts_above_the_king(player):
    table = player.sit_at(
        position("KS TS AS 9H KH TH 7D JC", WINNING["theirs"].replace("7D", "8D"), turn_up="7H")
    ).session.table
    assert " ".join(map(str, table.order)) == "TH KH 9H JC 7D AS TS KS"
    player.press("o")
    assert " ".join(map(str, table.order)) == "AS TH TS KH KS JC 9H 7D"


def test_an_illegal_card_is_dimmed_and_trying_it_names_the_duty(player):
    player.sit_at(position("KC 9C 7H", "TC AS", led="QC"))
    assert [sprite.tone for sprite in player.session.table.mine] == ["dim", "plain", "dim"]
    assert "You must follow suit" in player.click(player.name_of(read_move("7H"))).text()
    assert "You must win the trick" in player.click(player.name_of(read_move("9C"))).text()
    assert len(player.moves) == 1


def test_wait_for_a_click_holds_the_trick(tmp_path):
    with Driver(tmp_path, wait_for_click=True) as player:
        player.sit_at(position(**WINNING)).click("card 0").wait(20)
        assert len(player.session.table.picture.trick) == 2
        player.click("card 3")
        assert player.session.my_turn
        assert cards_played(player) == 1


def test_nothing_is_drawn_while_the_table_is_idle_or_minimised(player):
    player.start().wait(5)
    for _ in range(40):
        player.app.frame()
    assert not any(player.app.frame() for _ in range(100))
    player.post(pygame.WINDOWMINIMIZED)
    assert not player.app.frame()
    player.post(pygame.WINDOWRESTORED)
    assert player.app.frame()


def test_escape_always_leads_to_a_way_out(player):
    assert "Quit" in player.press("escape").text()
    player.press("escape").router.mode(ClassicMode).deal(seed=1)
    assert "Quit" in player.wait(0.3).press("escape").text()


@pytest.mark.parametrize(
    ("key", "mod"), [("f11", 0), ("return", pygame.KMOD_LALT), ("f", pygame.KMOD_LCTRL | pygame.KMOD_LGUI)]
)
def test_full_screen_is_toggled_and_remembered(player, key, mod):
    player.tap(key, mod=mod)
    assert player.app.window.full_screen
    assert not player.tap(key, mod=mod).settings.full_screen
    assert player.shows("title")


def test_the_monitor_is_remembered(player):
    player.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert player.wait(STEP).settings.monitor == 1


@pytest.mark.parametrize(
    ("character", "scancode", "mod", "name"),
    [
        ("&", pygame.KSCAN_1, 0, "1"),  # AZERTY's digit row
        ("é", pygame.KSCAN_2, pygame.KMOD_LSHIFT, "2"),
        ("m", pygame.KSCAN_SEMICOLON, 0, "M"),  # AZERTY's M goes by its label
        (",", pygame.KSCAN_M, 0, "Other"),  # and the key in QWERTY's place for it is no M
        ("р", pygame.KSCAN_H, 0, "H"),  # Russian
        ("ω", pygame.KSCAN_V, pygame.KMOD_LCTRL, "Ctrl+V"),  # Greek
        (";", pygame.KSCAN_Q, 0, "Other"),
    ],
)
def test_shortcuts_on_other_layouts(character, scancode, mod, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=ord(character), scancode=scancode, mod=mod)) == name


@pytest.mark.parametrize("drift", [(16, 0), (-45, 8), (20, -30)])
def test_an_unsteady_click_plays_the_card_and_reorders_nothing(player, drift):
    x, y = player.sit_at(position(**WINNING)).spot("card 2")
    player.drag((x, y), (x + drift[0], y + drift[1]))
    assert (player.moves[1], player.settings.sort) == ("TH", "suit")


def test_after_the_mouse_enter_works_the_button_that_shows_it(player):
    player.press("n").click("Use a deal code").click("Back").press("tab").point((3, 3))
    assert player.press("return").shows("table")


@pytest.mark.parametrize("end", [(400, -30), (-30, 250), (-5, -5), (400, 620), (1100, 250)])
def test_a_card_let_go_outside_the_window_goes_back(player, end):
    x, _ = player.sit_at(position(**WINNING)).spot("card 3")
    assert cards_played(player.drag((x, 570), (x, end[1]) if end[1] > 600 else end)) == 0


@pytest.mark.parametrize(("mod", "mac", "name"), [(0, False, "Left"), (pygame.KMOD_NUM, False, "4"), (0, True, "4")])
def test_the_keypad_goes_by_num_lock(monkeypatch, mod, mac, name):
    monkeypatch.setattr("game.ui.kit.keys.MAC", mac)
    assert key_name(pygame.Event(pygame.KEYDOWN, key=pygame.K_KP_4, scancode=pygame.KSCAN_KP_4, mod=mod)) == name


def test_enter_deals_against_the_opponent_that_the_arrows_chose(player):
    player.press("n", *["up"] * 7, "left", "return")
    assert player.match.record.notes.level == "beginner"


def test_enter_does_not_step_past_the_setting_that_the_arrows_chose(player):
    player.press("s", "down", "down", "right", "return")
    assert player.settings.speed == "fast"
    assert player.press("space").settings.speed == "instant"


def scroll(player, steps, gap):
    for step in steps:
        player.post(pygame.MOUSEWHEEL, x=0, y=int(step), precise_x=0.0, precise_y=step)
        player.wait(gap)
    return player.scene.page


def test_a_flick_turns_one_page_and_a_wheel_one_for_each_notch(player):
    flick = [-0.1, -0.6, -2.0, -3.5, *[-1.0] * 20, *[-0.2] * 20]
    assert scroll(player.press("r"), flick, STEP) == 1
    assert scroll(player, [-0.05, -0.02], 0.25) == 1
    assert scroll(player.wait(1), [-1.0] * 3, 0.2) == 4
