from dataclasses import replace

import pygame
import pytest

from build.driver.driver import Driver
from build.driver.lesson_scenes import skip_to, take_step
from build.driver.rubicon_house_scenes import rubicon_game
from game.modes.learn.lessons import rubicon_lesson
from game.modes.learn.screens.mode import LearnMode
from game.rules.deal_code import deal_code
from game.rules.moves import read_move
from game.rules.record import write_record
from game.rules.switches import RUBICON_RULES, TRADITIONAL, Rules


@pytest.fixture
def small(tmp_path):
    with Driver(tmp_path, (640, 360), speed="instant", warnings=False, tips=False, reach=False) as seated:
        yield seated


def test_rubicon_is_one_choice_and_the_two_pack_terms_wait_behind_it(small):
    small.press("n").click("rules: traditional").click("form: rubicon")
    assert not any(map(small.offers, ("target", "rules", "house rules", "head start")))
    assert "Rubicon Bezique has four packs" in small.press("r").text()
    assert small.press("escape").click("deal").match.record.rules == RUBICON_RULES
    small.router.title()
    assert small.press("n", "up", "up", "up", "left", "return").match.record.rules == TRADITIONAL


@pytest.mark.parametrize(("chosen", "rules"), [("two-pack", RUBICON_RULES), ("rubicon", Rules())])
def test_a_deal_code_gives_its_own_form_whichever_is_chosen(small, chosen, rules):
    small.change(form=chosen)
    small.press("n", "d").scene.accept(deal_code(7, rules))
    assert (small.match.record.rules, small.match.record.notes.seed) == (rules, 7)


def test_a_dropped_game_goes_on_is_saved_and_can_be_taken_back(small, tmp_path):
    record = rubicon_game(3)
    (path := tmp_path / "sent.json").write_bytes(write_record(replace(record, game=record.game.rewound(0, 40))))
    small.post(pygame.DROPFILE, file=str(path))
    before = small.settle().state
    small.session.attempt(small.match.view(0).legal_moves()[0])
    assert small.settle().router.saves.current.game.state == small.state != before
    small.match.take_back(0)
    assert small.router.saves.current.game.state == before


def test_the_lesson_ends_on_the_line_and_leads_to_a_game(small):
    small.router.mode(LearnMode).lesson(rubicon_lesson())
    skip_to(small, lambda exercise: exercise.steps[0].lines)
    assert "worth only 700" in small.click(small.name_of(read_move("7H"))).settle().text()
    while small.session.seat.exercise.wants != "done":
        take_step(small)
    assert small.settings.lessons_done == ("rubicon",)
    assert small.click("play").match.record.rules == RUBICON_RULES
