"""The hotel's places, by mouse alone and by keys alone."""

from dataclasses import fields, replace

import pytest

from build.driver.driver import Driver
from build.driver.layout_check import faults
from build.driver.menu_scenes import menus
from game.app.screens.settings import TABS
from game.modes.learn.lessons import beyond_the_rules, guided_hand, lessons, rubicon_lesson
from game.modes.learn.screens.lesson_menu import PICTURES
from game.play.new_games import new_record
from game.rules.melds import TWO_PACK_MELDS
from game.rules.switches import TRADITIONAL, Rules
from game.store.saves import with_notes
from game.store.settings import ALLOWED, Settings
from game.store.trophies import PRIZES
from game.ui.dialogs.rule_book import chapters, spreads
from tests.positions import position

THEIRS = "7C 8C 9C TC AC 7D 8D 7S"


def test_large_print_is_one_press_and_the_same_press_undoes_it(player):
    assert (player.press("a").settings.text_size, player.settings.large_index) == (130, True)
    assert (player.click("large print").settings.text_size, player.settings.large_index) == (100, False)
    player.press("n", "return", "escape", "t")
    assert player.shows("title") and player.app.controls.named("large print")


def test_the_chosen_door_swings_open_and_then_all_is_still(player):
    player.press("n").click_at(player.spot("level: expert"), then=0.1)
    assert 0 < player.scene.ajar["expert"] < 1 and 0 < player.scene.ajar["casual"] < 1
    assert [door for door, ajar in player.settle().scene.ajar.items() if ajar] == ["expert"]
    assert not any(player.app.frame() for _ in range(30))
    player.change(reduced_motion=True)
    assert player.tap("1").scene.ajar["beginner"] == 1
    assert player.press("return").match.record.notes.level == "beginner"


def test_the_arrows_reach_every_switch_of_a_new_game(player):
    player.press("n", "up", "return", "up", "up", "left", "escape")  # the head start
    record = player.press("up", "right", "up", "up", "right", "up", "left", "return").match.record
    assert (record.rules, record.game.start) == (replace(TRADITIONAL, target=500), (200, 0))
    assert record.notes.rubber


def test_a_slider_is_clicked_dragged_and_stepped(player):
    assert player.press("s").click("tab: sound").click("music: 9").settings.music == 9
    assert player.drag(player.spot("music: 9"), player.spot("music: 2")).settings.music == 2
    assert player.drag(player.spot("music: 2"), (0, 0)).settings.music == 0
    assert player.press("up", "up", "up", "right", "right").settings.music == 2
    assert player.settings.effects == Settings().effects


def test_every_choice_of_every_setting_can_be_clicked(player):
    player.change(won=tuple(PRIZES))
    player.press("s")
    for tab, rows in TABS.items():
        player.click(f"tab: {tab}")
        for row in (row for row in rows if row.setting != "full_screen"):
            before = getattr(player.settings, row.setting)
            if isinstance(before, bool):
                assert getattr(player.click(f"{row.setting}: switch").settings, row.setting) is not before
                continue
            for value in ALLOWED[row.setting]:
                assert getattr(player.click(f"{row.setting}: {value}").settings, row.setting) == value


def test_every_row_is_a_setting_and_every_lesson_has_a_picture():
    assert (
        {"confirm", "painter"}
        <= {row.setting for rows in TABS.values() for row in rows}
        <= {field.name for field in fields(Settings)}
    )
    assert PICTURES.keys() == {
        lesson.name for lesson in (guided_hand(), *lessons(), *beyond_the_rules(), rubicon_lesson())
    }


@pytest.mark.parametrize("text_size", ALLOWED["text_size"])
def test_the_book_shows_every_word_at_any_text_size(tmp_path, text_size):
    with Driver(tmp_path, text_size=text_size) as player:
        read = [player.press("r").text()]
        read += [player.press("page down").text() for _ in spreads(player.app.canvas, Rules())[1:]]
    assert all(any(words in page for page in read) for chapter in chapters(Rules()) for words in chapter["text"])
    assert any(all(f"{meld.title} {meld.points}" in page for meld in TWO_PACK_MELDS) for page in read)


def test_the_middle_text_size_fits_every_menu(tmp_path):
    with Driver(tmp_path, (1024, 768), text_size=115) as player:
        assert [(name, fault) for name in menus(player) for fault in faults(player)] == []


@pytest.mark.parametrize("text_size", [100, 130])
@pytest.mark.parametrize("stock", [{"turn_up": "9S", "face_down": 21}, {}], ids=["phase 1", "phase 2"])
def test_the_table_of_melds_shows_each_as_all_its_cards(tmp_path, monkeypatch, text_size, stock):
    looks, text = [], ""
    with Driver(tmp_path, text_size=text_size) as player:
        player.sit_at(position("KH QH AH QS JD KS 9C AC", THEIRS, **stock)).press("v")
        monkeypatch.setattr("game.ui.hand.reminders.draw_card", lambda _, look, centre: drawn.append(look))
        for turning in (True, False):
            if turning or player.app.controls.named("PgDn"):
                drawn = []
                text += player.press(*["page down"][: not turning]).text()
                assert list(faults(player)) == []
                drawn.clear()
                player.app.render()
                looks += drawn
    assert all(f"{meld.title} {meld.points}" in text for meld in TWO_PACK_MELDS)
    assert len(looks) == sum(meld.size for meld in TWO_PACK_MELDS)
    assert {str(look.card) for look in looks if look.tone == "lit"} == (
        {"KS", "QS", "JD", "KH", "QH"} if stock else set()
    )


def test_the_register_has_room_for_its_widest_line(tmp_path):
    with Driver(tmp_path, text_size=130) as player:
        record = with_notes(new_record("expert", Rules(10_000), 1), date="2026-05-28T12:00:00+00:00", foreseen=True)
        player.router.saves.keep(record)
        assert "Madame Vesper Unfinished" in player.press("p").text()
        assert list(faults(player)) == []
