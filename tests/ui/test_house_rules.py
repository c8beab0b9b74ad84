"""House rules and the rubber at the table."""

from dataclasses import replace
from itertools import product

import pytest

from build.driver.driver import Driver
from build.driver.games import random_game
from build.driver.house_scenes import WON, rubber_game
from game.modes.classic.screens.mode import ClassicMode
from game.rules.moves import read_move
from game.rules.position import position
from game.rules.sheet import hand_score
from game.rules.switches import AS_TAKEN, AT_END, AT_ONCE, END_OF_HAND, TRADITIONAL, Rules
from game.ui.dialogs.rule_book import chapters
from game.ui.hand.scored_items import takings
from game.ui.widgets.rule_tiles import TILES

BOTH = (False, True)
MIXES = [Rules(100, *each) for each in product(BOTH, (AT_ONCE, END_OF_HAND), (AT_END, AS_TAKEN), BOTH, BOTH)]
MINE, THEIRS = "KS QD 7H AS TD 9C 8S JD", "7C 8C 9C TC AC 7D 8D"


@pytest.fixture
def small(tmp_path):
    with Driver(tmp_path, (640, 360), warnings=False, tips=False, reach=False, reduced_motion=True) as seated:
        yield seated


def on_the_baize(player):
    table = player.session.table
    return [(seat, str(card)) for seat, card in table.picture.trick]


def test_what_is_laid_out_adds_up_to_the_score_under_every_mix():
    for seed, rules in enumerate(MIXES):
        state = random_game(seed, rules, hands=1).state
        laid_out = (takings(made, state.trumps) for made in hand_score(state).tallies)
        assert tuple(sum(each.points for each in items) for items in laid_out) == state.scores


def test_the_book_says_nothing_that_the_rules_in_force_make_false():
    for rules in MIXES:
        book = {chapter["title"]: " ".join(chapter["text"]) for chapter in chapters(rules)}
        del book["Rubicon"]  # which no switch changes
        words = " ".join(book.values())
        assert "[" not in words and "{" not in words and "1000" not in words
        assert ("added only when the hand ends" in words) != rules.as_taken
        assert ("must bring at least one new card" in words) != rules.table_melds
        assert ("wins at once" in words) == (rules.finish == AT_ONCE)
        assert ("may be shown" in words) == (rules.seven_of_trumps and not rules.seven_when_played)
        assert ("whoever wins the trick" in words) == rules.seven_when_played


def test_points_reach_the_marker_as_they_are_scored_and_may_end_the_game(small):
    def answer(card, score):
        state = position(MINE, THEIRS, turn_up="9H", face_down=21, led="TS", scores=(score, 0), rules=TRADITIONAL)
        session = small.sit_at(state).session
        session.attempt(read_move(card))
        goals = [score]
        for _ in range(600):
            session.table.update(0.02)
            goals.append(session.table.counter.goal[0])
            if session.table.picture.trick:
                lay = on_the_baize(small)
        return sorted(set(goals)), lay

    trick = [(1, "TS"), (0, "7H")]
    assert answer("7H", 0) == ([0, 10, 20], trick)
    assert answer("AS", 980)[0] == [980, 1000]
    assert "won at once." in small.settle().wait(3).text()
    assert answer("7H", 990) == ([990, 1000], trick)
    assert on_the_baize(small) == trick  # never decided


def test_a_rubber_goes_on_from_the_title_and_ends_with_its_finale(small):
    small.change(speed="instant")
    small.router.play(rubber_game(WON, winner=1))
    assert "one game all" in small.settle().press("return").text()
    assert "Games 1 to 1" in small.press("escape").text()
    assert "Game 3 of the rubber" in small.press("c").text()
    small.press("escape").click("resign").press("y")
    assert "wins the rubber" in small.text() and not small.shows("result")
    assert small.press("return").control("play again")
    assert small.router.saves.current is None


def test_a_players_own_rules_come_back_and_are_dealt(small):
    assert small.press("n").click("rules: own").shows("house rules")
    small.press("1").click("table_melds: tile").press("escape").click("rules: standard").click("rules: own")
    assert small.shows("new game")
    small.router.mode(ClassicMode).deal(seed=1)
    assert small.match.record.rules == replace(Rules(), brisques=AS_TAKEN, table_melds=True)


@pytest.mark.parametrize("rule_set", ["standard", "traditional"])
def test_a_switch_says_what_it_does_whether_it_is_on_or_off(player, rule_set):
    said = player.press("n", "r").click(f"rules: {rule_set}").text()
    assert "Brisques as taken Each ace and ten scores 10 as soon as you win it." in said
    assert all(tile.does() in said for tile in TILES.values())
