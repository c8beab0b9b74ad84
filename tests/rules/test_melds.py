"""What may be declared, and for how much. Hearts are trumps."""

import pytest

from game.rules.cards import read_cards, write_cards
from game.rules.errors import Illegal
from game.rules.switches import Rules
from tests.positions import after, legal, position

SEVENS = Rules(seven_of_trumps=True)


def won(mine, turn_up="9H", **more):
    """Seat 0 has just won a trick."""
    return position(mine, "8C 8D", turn_up=turn_up, stock="9C 9D 9S 9S", declaring=True, **more)


@pytest.mark.parametrize(
    ("cards", "points", "mark"),
    [
        ("KS QS", 20, "m"),
        ("KH QH", 40, "m"),
        ("AH JH KH QH TH", 250, "s"),
        ("JD QS", 40, "b"),
        ("JD JD QS QS", 500, "d"),
        ("AC AD AH AS", 100, "f"),
        ("KC KC KD KD", 80, "f"),
        ("QC QD QH QH", 60, "f"),
        ("JC JD JH JS", 40, "f"),
    ],
)
def test_each_meld_scores_at_once_and_marks_its_cards(cards, points, mark):
    state = after(won(cards), f"meld {cards}")
    assert state.scores == (points, 0)
    assert [str(card) for card in state.cards[0] if card.marks] == [f"{card}:{mark}" for card in cards.split()]


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ("KS QC", "not a meld"),
        ("TC TD TH TS", "not a meld"),
        ("AS JS KS QS TS", "not a meld"),
        ("JS QD", "not a meld"),
        ("KS:m QS", "two of the same kind"),
        ("JD QS:b", "two of the same kind"),
        ("AC:f AD AH AS", "two of the same kind"),
        ("AH:s JH KH QH TH", "two of the same kind"),
        ("KH:s QH", "royal marriage had to come first"),
        ("JD QS:d", "bezique had to come first"),
        ("KS:f QS:b", "one new card"),
        ("JD:b JD:b QS:b QS:b", "one new card"),
    ],
)
def test_what_may_not_be_declared(cards, rule):
    assert f"meld {cards}" not in legal(won(cards))
    with pytest.raises(Illegal, match=rule):
        after(won(cards), f"meld {cards}")


def test_royal_marriage_then_sequence_makes_290():
    state = after(won("AH TH KH QH JH AC"), "meld KH QH", "AC", "8C", "meld AH JH KH:m QH:m TH")
    assert state.scores == (290, 0)


def test_bezique_then_double_makes_540():
    assert after(won("QS QS JD JD AC"), "meld JD QS", "AC", "8C", "meld JD JD:b QS QS:b").scores == (540, 0)


def test_marks_belong_to_one_copy_and_the_player_chooses_which():
    assert legal(won("KS QS QS:b")) == ["meld KS QS", "meld KS QS:b", "pass"]
    assert legal(won("KS QS QS:m")) == ["meld KS QS", "pass"]


def test_one_card_cannot_stand_for_two():
    with pytest.raises(Illegal, match="does not hold JD twice"):
        after(won("JD QS QS"), "meld JD JD QS QS")


def test_only_the_winner_declares_and_only_once():
    state = position("AC KS QS KD QD", "8C KC QC", turn_up="9H", stock="7S 7D")
    assert legal(after(state, "AC", "8C")) == ["meld KD QD", "meld KS QS", "pass"]
    with pytest.raises(Illegal, match="nothing to declare now"):
        after(state, "AC", "8C", "meld KD QD", "meld KS QS")


def test_the_choice_comes_before_the_draw_and_the_lead():
    with pytest.raises(Illegal, match="declare or pass first"):
        after(won("KS QS"), "KS")
    assert write_cards(after(won("KS QS"), "pass").cards[0]) == "9C KS QS"


def test_with_nothing_to_declare_there_is_no_pass():
    state = after(position("AC KS", "8C 8D", turn_up="9H", stock="QS 7D"), "AC", "8C")
    assert legal(state) == ["KS", "QS"]


def test_a_meld_is_allowed_after_trick_24_and_not_later():
    state = position("AC KS QS KD QD", "8C 8D 8S 7S 7D", turn_up="9H", stock="TC", face_down=1)
    state = after(state, "AC", "8C", "meld KS QS")
    assert (state.scores, state.phase) == ((20, 0), 2)
    with pytest.raises(Illegal, match="Melding is over"):
        after(state, "meld KD QD")


def test_the_seven_is_off_by_default():
    assert legal(won("7H KS QS")) == ["meld KS QS", "pass"]
    with pytest.raises(Illegal, match="switched off"):
        after(won("7H KS QS"), "seven")


def test_the_seven_is_exchanged_in_place_of_a_meld():
    state = after(won("7H KS QS", "AH", rules=SEVENS), "seven")
    assert (state.scores, str(state.turn_up), state.declaring) == ((10, 0), "7H", False)
    assert state.cards[0] == read_cards("9C AH KS QS")


def test_the_other_seven_is_shown_once_and_stays_in_the_hand():
    state = after(won("7H AC", "7H", rules=SEVENS), "seven")
    assert (state.scores, write_cards(state.cards[0])) == ((10, 0), "7H 9C AC")
    assert not after(state, "AC", "8C").declaring


def test_an_exchange_after_trick_24_gives_the_loser_the_seven():
    state = position("AC 7H", "8C 8D", turn_up="AH", stock="TC", face_down=1, rules=SEVENS)
    assert after(state, "AC", "8C", "seven").cards == (read_cards("AH TC"), read_cards("7H 8D"))


def test_playing_the_seven_or_holding_a_plain_one_scores_nothing():
    state = after(position("7H 7S", "8C 8D", turn_up="AH", rules=SEVENS), "7H", "8C")
    assert (state.scores, state.declaring) == ((0, 0), False)
