"""Brisques as taken, the seven that scores when played, and melds from the table alone."""

from dataclasses import replace

import pytest

from game.rules.errors import Unreadable
from game.rules.events import HandOver, Played, Seven, Trick, as_seen
from game.rules.following import view_after
from game.rules.hand import apply, fault
from game.rules.moves import SEVEN, read_move
from game.rules.switches import AS_TAKEN, END_OF_HAND, TRADITIONAL, Rules, read_rules, rules_data
from game.rules.view import view_of
from tests.positions import HOUSE, after, legal, position, random_game

TAKEN = Rules(brisques=AS_TAKEN)


def kinds(state, move):
    return [type(event) for event in apply(state, read_move(move))[1]]


def test_a_house_rule_is_written_only_where_it_is_in_force():
    assert list(rules_data(Rules())) == ["target", "seven_of_trumps", "finish"]
    assert list(rules_data(Rules(table_melds=True)))[3:] == ["table_melds"]
    assert read_rules(rules_data(TRADITIONAL)) == TRADITIONAL
    assert read_rules({" Brisques": "As-Taken "}) == TAKEN


@pytest.mark.parametrize("name", ["brisques", "seven_when_played", "table_melds"])
@pytest.mark.parametrize("value", ["yes", 1, None, []])
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(Unreadable, match=f"{name} must be"):
        read_rules({name: value})


def test_brisques_score_before_the_declaration_and_may_leave_none():
    state = position("AS KC QC", "8D 9D", turn_up="9H", led="TS", scores=(970, 0), rules=TAKEN)
    assert after(state, "AS").scores == (990, 0) and after(state, "AS").declaring
    nearer = state._replace(scores=(980, 0))
    assert kinds(nearer, "AS") == [Played, Trick, HandOver] and after(nearer, "AS").winner == 0


def test_the_last_trick_scores_with_its_brisques_and_nothing_is_counted_twice():
    assert after(position("AS", "TS", rules=TAKEN), "AS", "TS").scores == (30, 0)


def test_in_phase_two_the_first_to_the_target_wins_unless_the_hand_is_to_be_played_out():
    for finish, winner in (("at-once", 0), (END_OF_HAND, None)):
        state = position("AS 7C", "8S AC", scores=(990, 990), rules=replace(TAKEN, finish=finish))
        assert after(state, "AS", "8S").winner == winner
    assert after(state, "AS", "8S", "7C", "AC").winner == 1


def test_a_played_seven_scores_whoever_wins_but_only_in_phase_one():
    rules = Rules(seven_when_played=True)
    assert after(position("7H 8C", "8H 9C", turn_up="9H", rules=rules), "7H", "8H").scores == (10, 0)
    assert after(position("7H 8C", "8H 9C", rules=rules), "7H", "8H").scores == (0, 0)


def test_a_seven_that_wins_the_game_leaves_its_trick_undecided():
    state = position("7H 8C", "9C", turn_up="9H", led="AH", scores=(990, 990), rules=TRADITIONAL)
    assert kinds(state, "7H") == [Played, Seven, HandOver]
    assert (after(state, "7H").winner, after(state, "7H").scores) == (0, (1000, 990))


def test_a_seven_that_scores_when_played_is_exchanged_but_never_shown():
    assert "seven" in legal(position("7H KC QC", "8D 9D 9C", turn_up="9H", declaring=True, rules=TRADITIONAL))
    state = position("7H KC QC", "8D 9D 9C", turn_up="7H", declaring=True, rules=TRADITIONAL)
    assert legal(state) == ["meld KC QC", "pass"] and "never shown" in fault(state, SEVEN)()
    assert not view_of(state, 1, counting=False).seven_open


def test_marks_still_bar_cards_from_table_melds():
    cards = "QS:b QS:b JD:b JD:b KH:s QH:s"
    state = position(cards, "8D 9D 9C 8C 7C 7D", turn_up="9H", declaring=True, rules=Rules(table_melds=True))
    assert legal(state) == ["meld JD:b JD:b QS:b QS:b", "pass"]
    assert "sequence" in fault(state, read_move("meld KH:s QH:s"))()


@pytest.mark.parametrize("rules", HOUSE)
def test_a_seat_that_follows_the_events_has_the_score_and_the_history(rules):
    for hand in random_game(3, rules).hands:
        view = view_of(hand.opening, 0)
        for state, move in hand.steps():
            state, events = apply(state, move)
            for event in events:
                view = view_after(view, as_seen(event, 0))
            assert (view.history, view.cards) == (state.history, state.cards[0])
            assert view.scores == state.scores or (state.played_out and not rules.as_taken)
