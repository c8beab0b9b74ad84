import pickle
import random
from collections import Counter

import pytest

from game.ai.evaluate import NOISE, move_values
from game.coach.claims import Clause, Fact
from game.coach.hints import explained, hint
from game.coach.judge import Judgement
from game.rules.events import Trick
from game.rules.hand import legal_moves
from game.rules.moves import read_move
from game.rules.view import view_of
from tests.coach.facts import CHECKS, Situation
from tests.coach.played import played_states
from tests.positions import position

THEIRS = "9D 8S 9C 7C JS JC 8D"


def check(state, counting, advice):
    situation = Situation(state, counting, advice.move)
    assert advice.move in situation.legal
    assert len(advice.why) <= 170 and len(advice.aside) <= 80
    assert "None" not in advice.why and advice.why.endswith(".")
    assert situation.card is None or situation.card.label in advice.why.partition(":")[0]
    for claim in advice.claims:
        assert claim.words(situation.card) in advice.why
        assert CHECKS[claim.fact](situation, claim), f"{claim.fact.name} in {advice.why!r} for {situation.view[:-1]}"


def favouring(view, move):
    """The judgement of a player who is sure of this move."""
    costs = {move: 0.0} | {other: 50.0 for other in view.legal_moves() if other != move}
    return explained(view, Judgement({each: -cost for each, cost in costs.items()}, costs, 3.0))


def test_every_kind_of_claim_has_a_check():
    assert set(CHECKS) == set(Fact)


@pytest.mark.parametrize("fact", Fact)
def test_a_claims_wording_is_of_the_kind_that_it_says(fact):
    wording = fact.value
    for text in (text for each in (wording, wording.twin) if each for text in (each.text, each.one) if text):
        assert text.endswith(".") != isinstance(wording, Clause)
        if isinstance(wording, Clause):
            assert wording.compound == ("," in text or " and " in text)


@pytest.mark.parametrize("counting", [True, False])
def test_hints_are_true_and_seldom_general(counting):
    states = played_states(range(20))
    general = 0
    for state in states:
        advice = hint(view_of(state, state.turn, counting))
        check(state, counting, advice)
        general += not advice.claims
    assert len(states) > 1000
    assert general < 0.05 * len(states)


def test_claims_stay_true_whichever_move_the_network_prefers():
    chance, seen = random.Random(1), Counter()
    for state in played_states(range(20)):
        counting = state.phase == 1 and chance.random() < 0.5
        moves = legal_moves(state)
        for move in moves if state.declaring else [chance.choice(moves)]:
            advice = favouring(view_of(state, state.turn, counting), move)
            check(state, counting, advice)
            seen.update(claim.fact for claim in advice.claims)
    assert len(seen) > 50


def test_without_counting_hints_ignore_what_was_played():
    for state in played_states([1])[8::3]:
        seat, theirs = state.turn, state.cards[1 - state.turn]
        first = next(event for event in state.history if isinstance(event, Trick))
        if concealed := [card for card in theirs if not card.marks]:
            swapped = tuple(sorted([*(card for card in theirs if card.marks), *concealed[1:], first.led.plain]))
            history = tuple(
                Trick(0, concealed[0], first.answer, 0) if each is first else each for each in state.history
            )
            cards = (swapped, state.cards[1]) if seat else (state.cards[0], swapped)
            other = state._replace(cards=cards, history=history)
            assert hint(view_of(other, seat, False)) == hint(view_of(state, seat, False))


def test_the_gap_is_the_runner_ups_cost():
    state = position("AH AS", "9H 7C")
    advice = hint(view_of(state, 0))
    assert (str(advice.move), str(advice.runner_up), advice.gap) == ("AH", "AS", 20)
    assert advice.why == (
        "Lead the A♥: it draws a trump from your opponent. "
        "With best play your A♠ ends up in your tricks, but playing it now would lose it."
    )
    assert advice.aside == "Next best: A♠, 20 points worse on balance."
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_a_forced_card_has_no_runner_up():
    advice = hint(view_of(position("AS 7S", "9C", led="KS"), 0))
    assert advice.why == "Win with the A♠: you must win the trick if you can, and nothing else in spades does."
    assert (advice.runner_up, advice.aside) == (None, "")


def test_the_hint_is_the_move_of_the_highest_value():
    for state in played_states([0])[::2]:
        view = view_of(state, state.turn)
        values = move_values(view)
        assert max(values.values()) - values[hint(view).move] <= NOISE * view.declaring


@pytest.mark.parametrize(("edge", "move"), [(NOISE / 2, "meld KC QC"), (NOISE * 2, "pass")])
def test_a_meld_is_not_declined_for_an_edge_within_the_noise(monkeypatch, edge, move):
    values = {read_move("meld KC QC"): 0.0, read_move("pass"): edge}
    monkeypatch.setattr("game.ai.evaluate.move_values", lambda view: values)
    state = position("KC QC 7H 8C 7D 9S 8S", THEIRS, turn_up="9H", declaring=True)
    advice = hint(view_of(state, 0))
    assert str(advice.move) == move
    check(state, True, advice)


def test_a_void_is_claimed_only_on_the_last_trick_to_meld_in():
    for face_down in (1, 3):
        state = position("8C 7H AS AS 9S 8S AD 9D", THEIRS + " 7S", turn_up="9H", face_down=face_down)
        advice = favouring(view_of(state, 0), read_move("8C"))
        assert ("your last card in clubs" in advice.why) == (face_down == 1)
        check(state, True, advice)


def test_the_game_comes_before_the_hand():
    state = position("AH TH KH QH JH 8C 7D", THEIRS, turn_up="9H", declaring=True, face_down=41, scores=(800, 0))
    advice = hint(view_of(state, 0))
    assert advice.why == "Declare a sequence: it takes you to the target and wins the game."
    state = position("KC QC 7H 8C 7D 9S 8S 7S", THEIRS, turn_up="9H", led="AD", scores=(980, 0))
    advice = hint(view_of(state, 0))
    assert str(advice.move) == "7H"
    check(state, True, advice)


@pytest.mark.parametrize(
    ("cards", "move", "words"),
    [
        ("AH TH KH QH JH 8C 7D", "meld KH QH", "a sequence can follow for 290 in all"),
        ("AH TH KH QH JH 8C 7D", "meld AH JH KH QH TH", "Declaring a royal marriage first would stake it"),
        ("QS QS JD JD AH 8C 7D", "meld JD QS", "a double bezique can follow for 540 in all"),
        ("QS QS:m JD JD:f KD 8C 7D", "meld JD QS:m", "a double bezique can follow"),
    ],
)
def test_the_order_and_the_cards_of_a_meld_are_explained(cards, move, words):
    state = position(cards, THEIRS, turn_up="9H", declaring=True)
    advice = favouring(view_of(state, 0), read_move(move))
    assert words in advice.why
    check(state, True, advice)


def test_in_a_review_the_reason_speaks_of_the_card_that_was_played():
    view = view_of(position("7C 8C AD QS JD 9H 8S 9S", "7S 7S 8D 8D 9D 9D 7D 7D", turn_up="7H"), 0)
    costs = {move: 0.0 if str(move) == "7C" else 10.0 for move in sorted(view.legal_moves())}
    for card, words in (("QS", "Q♠"), ("9H", "9♥")):
        assert words in explained(view, Judgement(costs, costs, 3.0, read_move(card))).why
