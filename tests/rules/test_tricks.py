"""The deal, who wins a trick, the draw, and the duties of phase 2. Hearts are trumps."""

import pytest

from game.rules.cards import PACK, read_card, read_cards, without, write_cards
from game.rules.errors import Illegal
from game.rules.hand import deal
from game.rules.switches import Rules
from tests.positions import after, legal, position


def stacked(top):
    cards = read_cards(top)
    return cards + without(PACK, cards)


@pytest.mark.parametrize("dealer", [0, 1])
def test_cards_go_out_three_two_three_and_the_non_dealer_leads(dealer):
    state, _ = deal(stacked("AS TS KS  AD TD KD  QS JS  QD JD  9S 8S 7S  9D 8D 7D  KC AH"), dealer, Rules())
    assert write_cards(state.cards[1 - dealer]) == "7S 8S 9S AS JS KS QS TS"
    assert write_cards(state.cards[dealer]) == "7D 8D 9D AD JD KD QD TD"
    assert (str(state.turn_up), state.trumps, str(state.stock[0])) == ("KC", "C", "AH")
    assert (state.turn, state.scores) == (1 - dealer, (0, 0))


@pytest.mark.parametrize("switch", [False, True])
def test_a_turned_up_seven_gives_the_dealer_ten(switch):
    assert deal(stacked(write_cards(PACK[:16]) + " 7C"), 1, Rules(seven_of_trumps=switch))[0].scores == (0, 10)


def test_a_turned_up_seven_can_win_the_game():
    state, _ = deal(stacked(write_cards(PACK[:16]) + " 7C"), 0, Rules(), (990, 0))
    assert (state.winner, state.turn) == (0, None)


@pytest.mark.parametrize(
    ("led", "answer", "winner"),
    [
        ("KC", "TC", 1),
        ("TC", "AC", 1),
        ("TC", "KC", 0),
        ("9C", "JC", 1),
        ("9D", "9D", 0),
        ("AH", "AH", 0),
        ("7C", "AS", 0),
        ("AS", "7H", 1),
        ("7H", "AS", 0),
        ("7H", "8H", 1),
    ],
)
def test_who_wins_the_trick_and_leads(led, answer, winner):
    assert after(position(led, answer, turn_up="9H"), led, answer).turn == winner


def test_in_phase_one_any_card_may_answer_from_hand_or_table():
    state = position("AC 7S 8H KD:m KD", "9S", turn_up="9H", led="KC")
    assert legal(state) == ["7S", "8H", "AC", "KD", "KD:m"]


def test_the_winner_draws_first():
    state = after(position("7C", "8C", turn_up="9H", stock="AS TD"), "7C", "8C")
    assert state.cards == (read_cards("TD"), read_cards("AS"))


def test_after_trick_24_the_loser_takes_the_turn_up_and_melds_are_picked_up():
    state = after(position("AC KS:m", "8C JD:b", turn_up="9H", stock="TD", face_down=1), "AC", "8C")
    assert state.cards == (read_cards("KS TD"), read_cards("9H JD"))
    assert (state.phase, state.trumps) == (2, "H")


def answering(mine, led):
    return position(mine, " ".join(["7D", "8D", "9D"][: len(mine.split()) - 1]), led=led)


@pytest.mark.parametrize(
    ("mine", "led", "allowed"),
    [
        ("AC TC 9C 7H", "KC", "AC TC"),
        ("QC 9C AH 8S", "KC", "9C QC"),
        ("KC 9C AH", "KC", "9C KC"),
        ("7H AH AS", "KC", "7H AH"),
        ("AS 8S JD", "KC", "8S AS JD"),
        ("AH 7H AS", "KH", "AH"),
    ],
)
def test_the_duties_of_phase_two(mine, led, allowed):
    assert legal(answering(mine, led)) == allowed.split()


@pytest.mark.parametrize(
    ("mine", "card", "duty"),
    [("9C AH", "AH", "follow suit"), ("9C TC", "9C", "win the trick"), ("7H AS", "AS", "must trump")],
)
def test_a_broken_duty_is_named(mine, card, duty):
    with pytest.raises(Illegal, match=duty):
        after(answering(mine, "KC"), card)


def test_only_aces_and_tens_are_brisques():
    assert [rank for rank in "ATKQJ987" if read_card(rank + "S").is_brisque] == ["A", "T"]
