from itertools import combinations

import pygame
import pytest

from build.driver.driver import Driver
from build.driver.trophy_scenes import counted_game, first_win
from game.rules.record import write_record
from game.store.saves import history_name, with_notes
from game.store.trophies import ALBUM, TROPHIES
from game.ui.art.medals import medal
from game.ui.results.trophy_announcement import MOST_LARGE
from game.ui.widgets.trophies import STORIES


@pytest.fixture
def player(tmp_path):
    with Driver(tmp_path, speed="instant", reduced_motion=True) as seated:
        yield seated


def store(home, record):
    (home / "history").mkdir(exist_ok=True)
    (home / history_name(record)).write_bytes(write_record(record))


def after_a_hand(player, **notes):
    player.router.play(with_notes(counted_game(27, hands=1), **notes))
    return player.settle()


def test_every_trophy_has_a_story_and_a_picture_of_its_own():
    assert STORIES.keys() == TROPHIES.keys()
    pictures = [pygame.image.tobytes(medal(name, 24, True), "RGBA") for name in TROPHIES]
    assert all(first != second for first, second in combinations(pictures, 2))


def test_a_first_meld_is_announced_before_the_summary_and_never_again(tmp_path):
    with Driver(tmp_path, speed="instant") as player:
        assert after_a_hand(player).shows("new trophies")
        assert player.scene.pages[-1][-1] in ALBUM
        assert player.press("escape").shows("hand summary")
    with Driver(tmp_path) as player:
        assert after_a_hand(player).shows("hand summary")
        player.router.title()
        assert "v. Madame Vesper" in player.settle().press("p").click("tab: album").text()


def test_known_cards_win_nothing(player):
    assert after_a_hand(player, foreseen=True).shows("hand summary")
    assert not any(map(player.router.files.trophy_case.has, [*TROPHIES, *ALBUM]))


def test_nothing_is_announced_until_the_history_is_read_and_then_old_games_share_one_page(player, tmp_path):
    store(tmp_path, first_win())
    player.router.worker.stalled = True
    assert after_a_hand(player).shows("hand summary")
    player.router.worker.stalled = False
    player.router.worker.release()
    player.wait(0.1)
    assert not player.router.files.history_index.unread
    earlier = after_a_hand(player).scene.pages[-1]
    assert {"checked-in", "beat-expert", "meld-marriage"} <= set(earlier)
    assert len(player.scene.pages) <= 2


def test_a_first_win_shows_its_result_and_then_all_its_trophies_together(player):
    player.router.saves.keep(record := first_win())
    player.router.game_over(record)
    assert "a good match for Madame Vesper" in player.wait(10).settle().text() and player.shows("result")
    [page], seen = player.press("return").scene.pages, player.text()
    assert len(page) > MOST_LARGE and player.press("return").control("play again").primary
    assert "Opens the Fans card backs" in seen
    assert "Unforeseen" in seen
    assert "Unforeseen" in player.text()
    assert player.press("escape", "s").click("tab: cards").click("back: fans").settings.back == "fans"


def test_a_locked_choice_says_what_opens_it_and_the_keys_step_over_it(player):
    player.router.profile.settings.change(won=("hat-trick",))
    assert player.press("s").click("tab: cards").click("felt: plum").settings.felt == "green"
    assert STORIES["beat-casual"].line() in player.text()
    assert STORIES["bakers-dozen"].line() in player.press("down", "down", "right").text()
    assert player.press("right").settings.felt == "cognac"


def test_a_stored_choice_works_while_the_history_is_unread(tmp_path):
    store(tmp_path, first_win())
    with Driver(tmp_path, back="ivory") as player:
        player.router.worker.stalled = True
        player.press("s").click("tab: cards").click("back: peacock")
        assert player.click("back: ivory").app.canvas.deck.back == "ivory"
        assert player.router.files.history_index.unread


def test_the_keys_read_each_story(player):
    player.press("p").click("tab: trophies")
    while player.app.controls.focus != "trophy checked-in":
        player.tap("tab")
    assert STORIES["wedding-season"].line() in player.press("down", "right").text()


def test_what_was_won_is_announced_later_if_the_result_is_left_first(player):
    player.router.saves.keep(record := first_win())
    player.router.game_over(record)
    assert player.settle().press("escape").shows("title")
    assert "checked-in" in after_a_hand(player).scene.pages[-1]
