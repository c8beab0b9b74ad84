"""The front door, and the modes behind it."""

import pytest

from build.driver import driver
from build.driver.driver import Driver
from game.app.modes import all_modes
from game.play.new_games import new_record
from game.rules.switches import Rules
from tests.ui.ways import by_keyboard, by_mouse

QUESTION = "Have you played Bezique before?"
HEADINGS = {
    "n": "New game",
    "t": "How will your friend see you?",
    "l": "Learn",
    "z": "Puzzles",
    "p": "Progress",
    "d": "The daily deal",
    "o": "Open a game",
    "s": "Settings",
    "w": "Who is playing?",
}


def buttons(player):
    return [each.name for each in player.app.controls.drawn if each.focusable]


def test_the_title_shows_four_ways_to_play_and_little_else(player):
    player.start().press("escape", "t")
    assert buttons(player) == ["continue", "new game", "night", "daily", "more", "quit", "large print", "language"]


@pytest.mark.parametrize("work", [by_mouse, by_keyboard])
@pytest.mark.parametrize(("entry", "heading"), [("Puzzles", "Find the move"), ("Set up a position", "Ask the coach")])
def test_the_puzzles_and_the_board_are_one_step_away(player, work, entry, heading):
    work(player, "More")
    work(player, entry)
    assert heading in player.text()
    assert player.press("escape").offers("new game")


@pytest.mark.parametrize("key", HEADINGS)
def test_a_new_players_keys_meet_no_question(player, key):
    assert QUESTION in player.text()
    text = player.press(key).text()
    assert HEADINGS[key] in text and QUESTION not in text


@pytest.mark.parametrize(
    ("answer", "level", "tips"),
    [("I'm new", "beginner", True), ("I'm rusty", "casual", True), ("I know it", "club", False)],
)
def test_the_answer_sets_the_tips_and_the_first_opponent_and_is_asked_once(tmp_path, answer, level, tips):
    with Driver(tmp_path) as player:
        assert player.click(answer).offers("new game") == (answer != "I'm new")  # who is in the guided hand
    with Driver(tmp_path) as player:
        assert QUESTION not in player.text()
        assert (player.press("n", "return").match.record.notes.level, player.settings.tips) == (level, tips)


@pytest.mark.parametrize(("answer", "told"), [("I'm rusty", "Guided hand"), ("I know it", "Tips are off")])
def test_the_menu_stays_where_it_is_when_the_question_is_answered(player, answer, told):
    before = [player.spot(name) for name in ("new game", "quit")]
    assert told in player.click(answer).wait(1).text()
    assert [player.spot(name) for name in ("new game", "quit")] == before


def test_whoever_plays_without_answering_is_not_asked_again(player):
    assert QUESTION not in player.press("n", "return", "escape", "t").text()


def test_a_game_in_progress_comes_before_the_question(player):
    player.router.saves.begin(new_record("casual", Rules()))
    assert QUESTION not in player.wait(1).text() and player.offers("continue")


def test_each_player_is_asked(player):
    player.press("3").router.play_as(player.router.household.add("Ada", "poet"))
    assert QUESTION in player.text()


@pytest.mark.parametrize("left_out", range(1, len(all_modes(None))))
def test_the_game_runs_with_any_mode_but_the_classic_one_taken_out(tmp_path, monkeypatch, left_out):
    def fewer(network):
        return [make for place, make in enumerate(all_modes(network)) if place != left_out]

    with Driver(tmp_path / "all") as player:
        every_key = {key for each in player.app.controls.drawn for key in each.keys}
    monkeypatch.setattr(driver, "all_modes", fewer)
    with Driver(tmp_path / "fewer") as player:
        assert {key for each in player.app.controls.drawn for key in each.keys} < every_key
        assert player.press("e", "escape", "n", "return", "h", "return").moves
