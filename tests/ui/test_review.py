"""The report on a game, and the game at the analysis table."""

from dataclasses import replace
from functools import cache, partial

import pygame
import pytest

from build.driver.games import random_game
from build.driver.monkey import Monkey
from game.coach.judge import grade
from game.coach.likeness import played_like
from game.coach.playouts import Finding
from game.coach.review import Check, review_hand
from game.modes.analysis.board.notation import read_boards
from game.modes.analysis.review import Review
from game.modes.analysis.screens.grades import checked, shown_cost
from game.play.deeper_look import DeeperLook
from game.play.new_games import new_record
from game.rules.names import Participant
from game.rules.record import Record, read_record, write_record
from game.rules.switches import ONE_HAND, Rules
from game.rules.view import view_of
from game.store.listing import why_unrated
from game.store.saves import with_notes
from game.ui.system import clipboard
from game.usage import percent

GAME = random_game(2, hands=2).rewound(1, 6)
RESIGNED = with_notes(Record(GAME), id="20260301-200000-00000002", level="club", seed=2, resigned_by=0)
_reviewed = cache(review_hand)


def found_to_cost(decision, cost):
    return replace(decision, cost=cost, grade=grade(cost, 5), check=Check(decision.cost, cost, 2.5, 100))


@pytest.fixture(autouse=True)
def _each_hand_is_reviewed_once_and_every_verdict_stands(monkeypatch):
    monkeypatch.setattr("game.modes.analysis.review.review_hand", _reviewed)
    monkeypatch.setattr("game.modes.analysis.review.checked", lambda view, each: found_to_cost(each, each.cost))


@pytest.fixture
def reader(sitting):
    """For a test that stores no game."""
    sitting.router.title()
    sitting.change(count_played=True, board="")
    return sitting


def study_of(player, record=RESIGNED, hand=None):
    player.router.review(record, hand)
    return player.wait(0.2).tap("return").wait(0.1).scene.study


def turn_to(player, whose, wanted):
    study = player.scene.study
    decision = next(each for each in getattr(study.review.hands[0], whose) if wanted(each))
    study.jump(0, decision.index)
    player.wait(0.1)
    return decision


def a_slip_with_a_card(decision):
    return decision.is_fault and decision.move.kind == "play" and len(decision.costs) > 5


def click(player, name):
    return player.click_at(player.spot(name), then=0.55)


def keys(player, names):
    for key in names.split():
        player.tap(key)
    return player.wait(0.05)


def test_a_mistake_is_not_held_up_until_it_is_checked_and_a_withdrawal_is_owned_up_to(reader, monkeypatch):
    costs, worker = iter((1, 8)), reader.router.worker
    monkeypatch.setattr(
        "game.modes.analysis.review.checked", lambda _, each: found_to_cost(each, next(costs, each.cost))
    )
    reader.router.review(RESIGNED)
    worker.stalled = True
    text = reader.wait(0.1).text()
    worker.stalled = False
    assert text.count("Being checked") == 3 and "Blunder −" not in text and not reader.offers("retry 1")
    worker.release()
    text = reader.wait(0.2).text()
    assert "Being checked" not in text and text.count("Play-outs: −") == 3 and reader.offers("retry 1")
    assert "withdrew one verdict" in text and "One was regraded" in text
    listed = reader.tap("s").text()
    while reader.offers("PgDn"):
        listed += reader.tap("page down").text()
    assert "Withdrawn: −1 ± 5" in listed and "Cut by play-outs: −8 ± 5" in listed


def test_a_harsher_verdict_does_not_read_as_a_pardon_and_no_cost_is_rounded_into_the_next_grade():
    first = replace(_reviewed(GAME.hands[0], 0, True, True).decisions[0], cost=25)
    assert checked(found_to_cost(first, 32)) == "Raised by play-outs: −32 ± 5"
    assert [shown_cost(cost) for cost in (0.2, 13.6, 14.6, 29.9, 30)] == ["0", "−14", "−14", "−29", "−30"]


def test_the_verdict_names_a_level_and_every_slip_leads_to_the_table(reader):
    reader.router.review(RESIGNED)
    text = reader.wait(0.2).text()
    study = keys(reader, "s down return").scene.study
    own = [each for number in (0, 1) for each in study.review.own(number)]
    assert f"You played like Pip Beginner level, but only a guess from {len(own)} choices." in text
    assert f"Blunders {sum(each.grade == 'blunder' for each in own)} " in text
    assert study.decision_at(study.at) == [each for each in own if each.is_fault][1]
    reader.router.review(RESIGNED, 1)
    assert "Too short to name a level" in reader.wait(0.2).text()


@pytest.mark.parametrize(
    ("cost", "counted", "uncounted"), [(0, "master", "master"), (0.9, "club", "expert"), (2.5, "casual", "casual")]
)
def test_the_level_is_found_from_the_costs_before_any_check(cost, counted, uncounted):
    decisions = [found_to_cost(replace(_reviewed(GAME.hands[0], 0, True, True).decisions[0], cost=cost), 90)] * 50
    assert (played_like(decisions, True), played_like(decisions, False)) == (counted, uncounted)


def test_every_move_is_ranked_and_any_is_asked_about_by_its_card_or_by_the_keys(reader):
    study = study_of(reader)
    decision = turn_to(reader, "decisions", a_slip_with_a_card)
    assert all(percent(chance, 1) in reader.text() for chance in decision.chances.values())
    other = next(move for move in study.moves[1:] if move != decision.move and not move.card.marks)
    text = click(reader, f"laid hand {other.card}").text()
    assert f"Why not the {other.card.label}?" in text and study.answer.reasons[other].why[-20:] in text
    assert study.answer.reasons[other].rival.move == other
    assert keys(reader, "up").scene.study.chosen == study.moves[study.moves.index(other) - 1]
    study.picked = next(move for move in reversed(study.moves) if move != decision.move)
    figures = study.answer.reasons[study.chosen].breakdown()
    assert figures[-20:] not in reader.text()
    text = keys(reader, "w").text()
    assert figures and figures[-20:] in text and "chance of winning" not in text


def test_a_line_is_tried_for_both_sides_and_branches_and_the_game_is_come_back_to(reader):
    study = study_of(reader)
    decision = turn_to(reader, "decisions", lambda each: a_slip_with_a_card(each) and each.index < 20)
    fork, card = study.at, f"laid hand {decision.best.card}"
    click(click(reader, card), card)
    keys(reader, "right right left down return")
    assert len(fork.path[0].lines()) == 3 and {each.state.turn for each in study.at.path[fork.index :]} == {0, 1}
    assert reader.offers(f"step ({fork.index + 3}, 1)") and reader.offers(f"step ({fork.index + 3}, 2)")
    assert keys(reader, "g").scene.study.at is fork
    assert keys(reader, "right").scene.study.at.in_game
    assert keys(click(reader, f"step ({fork.index + 1}, 1)"), "right").scene.study.at.move == decision.best


def test_the_opponents_cards_and_moves_are_hidden_until_asked_for(reader):
    study = study_of(reader)
    decision = turn_to(reader, "theirs", a_slip_with_a_card)

    def listed():
        return [each.name for each in reader.app.controls.drawn if each.name.startswith("move ")]

    assert listed() == [f"move {decision.move}"] and "On what they know" in reader.text()
    assert not any(spot.card for spot, *_ in reader.scene.cards.each() if spot.zone == "their hand")
    keys(reader, "t")
    assert len(listed()) > 5 and study.view(study.at) == view_of(study.at.state, 1)


def test_a_deeper_look_shows_its_margins_and_stops(reader, monkeypatch):
    monkeypatch.setattr("game.coach.playouts._BATCH", 1)
    study = study_of(reader)
    turn_to(reader, "decisions", a_slip_with_a_card)
    look = reader.tap("d").scene.study.looks[study.at]
    assert reader.control("deeper").label == "Stop"
    worlds = reader.tap("d").wait(0.2).scene.study.looks[study.at].worlds
    assert 0 < worlds < 50 and not look.running and study.made in look.findings
    assert f"Played out in {worlds} deals" in (text := reader.text()) and text.count(" ± ") >= 3
    look.findings = {study.made: look.findings[study.made]._replace(cost=1, cost_error=0.2)}
    assert "was sound" in (text := reader.text()) and "do not bear that out" in text


def test_the_reason_owns_up_wherever_a_deeper_look_differs_from_it(reader, monkeypatch):
    monkeypatch.setattr("game.modes.analysis.study.DeeperLook", partial(DeeperLook, worlds=2))
    study = study_of(reader)
    decision = turn_to(reader, "decisions", lambda each: each.grade == "fine" and each.move.kind == "play")
    look, name = reader.tap("d").wait(0.1).scene.study.looks[study.at], decision.move.card.label
    top = Finding(0, 0.5, 0, 0, 0)
    look.findings = {decision.best: top, decision.move: top._replace(cost=20, cost_error=1)}
    assert "was a mistake" in (text := reader.text()) and "did worse in the play-outs" in text
    look.findings = {decision.move: top, decision.best: top._replace(cost=1, cost_error=1)}
    assert f"The play-outs put the {name}" in reader.text()


def test_the_graph_and_the_keys_jump_between_hands_and_to_mistakes(reader):
    study = study_of(reader)
    assert (keys(reader, "2 end").scene.study.at.hand, study.at.index) == (1, 6)
    assert keys(reader, "home left").scene.study.at.state == GAME.hands[0].state
    first = keys(reader, "h n").scene.study.at
    assert keys(reader, "n").scene.study.decision_at(study.at).is_fault and study.at is not first
    assert reader.tap("left", pygame.KMOD_LSHIFT).scene.study.at is first
    assert click(reader, "curve").scene.study.at.index > 20
    reader.tap("escape").app.controls.focus = "graph"
    study = keys(reader, "right return").scene.study
    assert study.decision_at(study.at).grade in ("mistake", "blunder")


def test_a_hand_that_is_still_being_played_cannot_be_reached(reader):
    study = study_of(reader, with_notes(RESIGNED, resigned_by=None))
    assert keys(reader, "2 h end right right").scene.study.at.state == GAME.hands[0].state
    assert study.review.numbers == [0]


@pytest.mark.parametrize(("counting", "title"), [(True, "Cards unseen"), (False, "Cards not in view")])
def test_the_coach_a_copy_and_an_edit_have_only_what_the_seat_knows(reader, monkeypatch, counting, title):
    monkeypatch.setattr(clipboard, "copy", (copied := []).append)
    reader.change(count_played=counting)
    study = study_of(reader, hand=1)
    study.jump(1, next(each.index for each in study.at.line[2:] if each.state.turn == 0))
    assert title in keys(reader, "u c").text() and study.view(study.at) == view_of(study.at.state, 0, counting)
    (board,) = read_boards(copied[0])
    assert (board.mine, board.cards("their hand"), bool(board.cards("played"))) == (
        study.at.state.cards[0],
        (),
        counting,
    )
    assert keys(reader, "e").scene.editor.board == board and not reader.settings.board
    assert keys(reader, "h").scene.study.given == board
    assert keys(reader, "escape").scene.study is study


def test_playing_on_is_a_new_unrated_game_against_any_level_that_loses_neither_other(player):
    saves = player.router.saves
    saves.keep(RESIGNED)
    saves.begin(waiting := new_record("casual", Rules()))
    study_of(player)
    decision = turn_to(player, "decisions", lambda each: each.index > 9)
    assert "will be kept under Progress" in keys(player, "p").text()
    assert keys(player, "escape").router.saves.current == waiting
    record = keys(player, "p left left return").match.record
    assert record.game == GAME.rewound(0, decision.index)
    assert (record.notes.level, record.notes.seed, why_unrated(record)) == ("beginner", None, "played on")
    assert saves.safe
    stored = {read_record(path.read_bytes()) for path in (saves.folder.path / "history").iterdir()}
    assert (stored, saves.current) == ({RESIGNED, waiting}, record)


def test_two_people_play_on_together_on_their_terms_or_either_plays_a_level(player):
    players = Participant("Ann"), Participant("Bob")
    record = with_notes(RESIGNED, level="", players=players, hints_agreed=True)
    study_of(player, record, 1)
    notes = keys(player, "p return").match.record.notes
    assert (player.shows("curtain"), notes.players, notes.hints_agreed) == (True, players, True)
    review = Review(record, 1, player.router.worker, True, 1)
    at = review.position(1, 3)
    at = at.after(view_of(at.state, at.state.turn).legal_moves()[0])
    bobs = review.played_on(at, "club")
    assert read_record(write_record(bobs)) == bobs and not bobs.notes.players
    assert (bobs.game.state.cards, bobs.scores) == (at.state.cards[::-1], at.state.scores[::-1])


def test_a_hand_played_for_its_own_sake_shows_no_chances_and_goes_on_as_a_game(reader):
    record = replace(RESIGNED, game=random_game(2, ONE_HAND, 1).rewound(0, 6))
    review = study_of(reader, record).review
    assert "%" not in reader.text() and "Your expected lead" in keys(reader, "escape").text()
    onward = review.played_on(review.position(0, 4), "club")
    assert read_record(write_record(onward)) == onward
    assert (onward.rules.target, onward.game.state.cards) == (1000, record.game.rewound(0, 4).state.cards)


def test_a_monkey_at_the_analysis_table_breaks_nothing(player, monkeypatch):
    monkeypatch.setattr("game.modes.analysis.study.DeeperLook", partial(DeeperLook, worlds=2))
    monkey = Monkey(player, seed=2)
    for _ in range(40):
        if not player.shows("analysis"):
            player.router.title()
            study_of(player)
        monkey.act()
    monkey.check_not_stuck()
    assert monkey.scenes["Studying"] > 20
