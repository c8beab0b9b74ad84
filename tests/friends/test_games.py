"""Whole games between two honest ends."""

import json
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from game.modes.friends.messages import REMARKS
from game.modes.friends.table import terms_of
from game.rules.following import view_after
from game.rules.moves import PASS
from game.rules.record import read_record, write_record
from game.rules.rubber import Rubber
from game.rules.switches import TRADITIONAL, Rules
from game.rules.view import view_of
from game.store.saves import read_file, with_notes
from tests.friends.computers import SHORT, terms

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("rules", [replace(TRADITIONAL, target=400), Rules(200, True, "end-of-hand")])
def test_both_keep_the_same_ordinary_record(pair, rules):
    pair.seat(terms(rules, start=(50, 0))).play_game()
    (ours,), (theirs,) = (each.history() for each in pair.both)
    assert ours.game == theirs.game and ours.winner is not None and not ours.hidden
    assert (ours.rules, ours.start, ours.notes.seed) == (rules, (50, 0), None)
    assert [each.name for each in theirs.notes.players] == [each.name for each in pair.both]
    assert (ours.seat_of("first"), theirs.seat_of("first")) == (0, 1)
    for each in pair.both:
        assert each.notices.count("over") == 1 and "moved on" not in each.notices
        assert not (each.home.saves.current or each.home.tables.waiting())


def test_each_view_is_the_one_that_the_whole_pack_would_give(pair):
    views = []
    pair.seat(terms(replace(TRADITIONAL, target=2000)))
    opening = [each.seat.view for each in pair.both]
    pair.play(until=lambda: views.extend(each.seat.view for each in pair.both if each.seat.view.my_turn))
    hand = pair.ada.table.sitting.record.game.hands[0]
    assert views == [view_of(state, state.turn) for state, _ in hand.steps()]
    for seat, each in enumerate(pair.both):
        assert reduce(view_after, each.news, opening[seat]).history == hand.state.history


def test_game_json_has_holes_and_opens_at_every_move(pair):
    def check():
        for each in pair.both:
            raw = (each.path / "game.json").read_bytes()
            record = read_record(raw)
            assert json.loads(write_record(record))["hands"] == json.loads(raw)["hands"]
            assert record.scores == each.seat.view.scores
        holes.append(json.loads(raw)["hands"][0]["pack"].count("??"))

    holes = []
    pair.seat().play(until=check)
    assert holes[0] == 64 - 9 and holes == sorted(holes, reverse=True) and holes[-1] == 0


def test_the_terms_hold_only_as_far_as_both_want_them(pair):
    pair.ada.open()
    pair.bob.join(ask=True)
    assert [each.table.stage for each in pair.settle(1).both] == ["agreeing"] * 2
    assert not pair.ada.home.saves.current
    pair.bob.table.agree(hints=True, take_backs=False)
    for each in pair.settle().play(4).both:
        assert each.seat.may_be_coached and not each.seat.can_take_back


def test_a_hint_is_noted_at_its_own_move_and_only_on_its_own_computer(pair):
    pair.seat().play(24)
    asker = pair.mover
    asker.seat.count_hint()
    view = asker.seat.view
    record = pair.play(1).resign().other(asker).table.sitting.record
    ((hand, move),) = asker.table.sitting.record.notes.hinted
    assert view_of(list(record.game.hands[hand - 1].steps())[move - 1][0], view.seat) == view
    assert not record.notes.hinted


@pytest.mark.parametrize("crossing", [False, True])
def test_a_take_back_is_made_once_and_the_hand_still_checks(pair, crossing):
    pair.seat().play(9)
    for _ in range(4):
        asker = pair.play(until=lambda: not pair.mover.seat.view.declaring).mover
        before = asker.seat.view
        pair.play(1)
        asker.seat.take_back()
        asker.poll()
        if crossing:
            pair.other(asker).move(pair.chance)
        assert pair.settle().mover is asker and asker.seat.view == before
        pair.play(5)
    pair.resign()
    for each in pair.both:
        assert each.notices.count("taken back") == each.table.sitting.record.notes.take_backs == 4
        assert not each.table.sitting.record.hidden and each.table.stage == "playing"


def test_take_backs_that_move_cards_between_the_hands_break_nothing(pair):
    pair.seat(terms(replace(TRADITIONAL, target=2000)))
    while not pair.ada.seat.hand_over:
        asker = pair.chance.choice(pair.both)
        for _ in range(pair.chance.choice((0, 0, 0, 1, 2))):
            if asker.seat.can_take_back:
                asker.seat.take_back()
                pair.settle()
        pair.play(4)
    assert pair.ada.table.sitting.record.game == pair.bob.table.sitting.record.game


def test_the_next_hand_is_shuffled_ahead_and_dealt_when_both_are_ready(pair):
    pair.seat()
    for first, second in (pair.both, pair.both[::-1]):
        hands = pair.play().ada.seat.hand_number
        first.table.sitting.go_on()
        pair.settle()
        assert second.notices[-1] == "ready" and second.seat.hand_number == hands and len(second.log.hand.steps) == 4
        second.table.sitting.go_on()
        assert all(each.seat.just_dealt and each.notices[-1] == "dealt" for each in pair.settle().both)


def test_resigning_a_rubber_and_a_rematch(pair):
    pair.seat(terms(rubber=Rubber("")))
    for loser in (pair.ada, pair.bob, pair.bob):
        pair.play(3)
        loser.table.sitting.resign()
        results = [each.table.sitting.result for each in pair.settle().both]
        assert [each.winner for each in results] == [int(loser is pair.ada)] * 2 and not results[0].hidden
        pair.go_on()
    assert results[0].standing.won == (2, 1)
    for each in pair.both:
        first = next(game for game in each.history() if not game.notes.rubber.earlier)
        assert [game.notes.rubber.id for game in each.history()] == [first.notes.id] * 3
        rematch = each.home.saves.current.notes
        assert rematch.rubber == Rubber(rematch.id)


def test_remarks_are_not_too_many(pair):
    pair.seat()
    assert [pair.bob.table.say(remark) for remark in ("<b>", *REMARKS[:2])] == [False, True, False]
    assert pair.settle().ada.notices.count("remark") == 1


def test_an_unfinished_game_is_carried_on_from_a_fresh_deal(pair):
    old = pair.seat().play().go_on().play(7).ada.home.saves.current
    pair.ada.leave()
    carol = pair.computer("Carol")
    pair.bob.leave()
    pair.ada.open(terms_of(old, near=1))
    carol.join()
    new = pair.settle(1).ada.home.saves.current
    assert new.game.hands[0] == old.game.hands[0] and len(new.game.hands) == 2 and carol.seat.just_dealt
    assert new.notes.players[0].name == "Carol"
    assert [game.notes.id for game in pair.ada.history()] == [old.notes.id]


def test_the_table_that_a_game_is_carried_on_from_is_no_longer_waiting_at_either_end(pair):
    old = pair.seat().play(7).ada.home.saves.current
    for each in pair.both:
        each.leave()
    pair.ada.open(terms_of(old))
    pair.bob.join("")
    for each in pair.settle(1).both:
        assert [table.id for table in each.home.tables.waiting()] == [each.home.saves.current.notes.id]


def test_a_game_of_protocol_1_is_carried_on(pair):
    pair.seat(terms_of(read_file(FIXTURES / "v1-tables/ada/game.json")))
    assert pair.bob.seat.just_dealt and pair.bob.seat.may_be_coached and pair.bob.table.terms.carried_on


def test_a_rubber_is_carried_on_between_its_games(pair):
    pair.seat(terms(rubber=Rubber(""))).ada.table.sitting.resign()
    offered = terms_of(pair.settle().ada.table.sitting.result)
    assert (offered.game.notes.rubber.won, offered.game.game.hands, offered.game.notes.resigned_by) == (
        (0, 1),
        (),
        None,
    )


def test_a_copy_of_a_game_between_two_computers_is_still_known_for_one(pair):
    saves = pair.seat().ada.home.saves
    old, copy = saves.open(FIXTURES / "v1-tables/ada/game.json"), saves.open(pair.bob.path / "game.json")
    assert [(each.played_apart, each.seat_of("first")) for each in (old, copy)] == [(True, 0), (True, 1)]
    assert not with_notes(read_file(FIXTURES / "v1-tables/ada/game.json"), played_on=True).played_apart


def test_a_game_that_a_meld_ends_draws_no_more_cards(pair):
    for _ in range(2):
        (pair.go_on() if pair.ada.table else pair.seat(terms(SHORT, (90, 90)))).play()
        result = pair.bob.table.sitting.result
        assert result.game.hands[0].moves[-1] != PASS and not result.hidden
