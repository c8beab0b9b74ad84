import pickle
import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.evaluate import NOISE, PARTS, Appraisal, Appraisals, move_values
from game.coach.claims import MOST_REASONS, VAGUE, Fact
from game.coach.hints import explained, hint
from game.coach.judge import REALISED, SOLVED_NOISE, Judgement, judge
from game.coach.rivals import runner_up
from game.coach.words import meld_name
from game.rules.declaring import possible_melds
from game.rules.events import Trick
from game.rules.hand import legal_moves
from game.rules.moves import read_move
from game.rules.record import read_record
from game.rules.switches import ONE_HAND
from game.rules.view import view_of
from tests.coach.facts import AIMS, CHECKS, Situation
from tests.coach.played import played_states
from tests.coach.rubicon_facts import RUBICON_CHECKS
from tests.positions import position

FAULTS = Path(__file__).parents[1] / "fixtures" / "hints"
THEIRS = "9D 8S 9C 7C JS JC 8D"


def check(state, counting, advice):
    noise = SOLVED_NOISE if counting and len(state.stock) == 1 else REALISED * NOISE
    situation = Situation(state, counting, advice.move, advice.rival, noise)
    assert advice.move in situation.legal
    assert advice.why.count(".") <= 1 + MOST_REASONS + ("Beware" in advice.why) and len(advice.aside) <= 80
    assert "None" not in advice.why + advice.more and advice.why.endswith(".") and advice.reasons
    assert situation.card is None or situation.card.label in advice.why.partition(".")[0]
    sentences = re.split(r"(?<=\.) ", f"{advice.why} {advice.more} {advice.aside}".strip())
    assert len(set(sentences)) == len(sentences)
    for claim in advice.claims:
        assert claim.phrase(situation.view, advice.move)() in sentences
        assert claim.rival is None or advice.move != claim.rival == advice.rival.move
        assert CHECKS[claim.fact](situation, claim), f"{claim.fact.name} in {advice.why!r} for {situation.view[:12]}"


def why_not(view, move):
    return explained(view, replace(judge(view), played=read_move(move) if isinstance(move, str) else move))


def favouring(view, move, part="my melds", played=None):
    """The hint of a player who is sure of this move, for the sake of that part."""
    costs = {move: 0.0} | {other: 50.0 for other in view.legal_moves() if other != move}
    moves = {
        each: Appraisal(0.5 - cost / 400, -cost * (part != "race"), tuple(-cost * (part == p) for p in PARTS[:4]))
        for each, cost in costs.items()
    }
    return explained(view, Judgement(costs, REALISED * NOISE, Appraisals(moves, part == "race", 100), played))


def fault(name):
    state = read_record((FAULTS / f"hint-{name}.json").read_bytes()).game.state
    return state, view_of(state, state.turn)


def test_every_kind_of_claim_has_a_check():
    assert {*CHECKS, *RUBICON_CHECKS} == set(Fact)


def test_every_wording_is_a_whole_sentence_of_its_own():
    texts = [text.english[0] for fact in Fact.__members__.values() for text in fact.value if text]
    assert len(set(texts)) == len(texts)
    assert all(re.fullmatch(r"[A-Z{][^.]*\.", text) for text in texts)


@pytest.mark.parametrize("counting", [True, False])
def test_hints_are_true_and_seldom_general(counting):
    states = played_states(range(20))[counting::5]
    general = 0
    for state in states:
        advice = hint(view_of(state, state.turn, counting))
        check(state, counting, advice)
        general += any(claim.fact in VAGUE.values() for claim in advice.claims)
    assert len(states) > 200
    assert general < 0.06 * len(states)


def test_claims_stay_true_whichever_move_the_network_prefers():
    chance, seen = random.Random(1), Counter()
    for state in played_states(range(12)):
        counting = state.phase == 1 and chance.random() < 0.5
        moves = legal_moves(state)
        for move in moves if state.declaring else [chance.choice(moves)]:
            advice = favouring(view_of(state, state.turn, counting), move, chance.choice(PARTS), chance.choice(moves))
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


def test_an_ending_says_what_the_card_does_and_what_its_rival_loses():
    view = view_of(position("AH AS", "9H 7C"), 0)
    advice, second = hint(view), runner_up(view, judge(view))
    assert (str(advice.move), str(second), judge(view).costs[second]) == ("AH", "AS", 20)
    assert advice.why == "Lead the A♥. It draws a trump from your opponent. Led now, the A♠ would be captured."
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_a_forced_card_has_no_runner_up():
    view = view_of(position("AS 7S", "9C", led="KS"), 0)
    advice = hint(view)
    assert advice.why == "Win with the A♠. The rules leave you no other card to play."
    assert (runner_up(view, judge(view)), advice.aside) == (None, "")


def test_far_from_the_target_the_hint_is_the_move_of_the_highest_value():
    for state in played_states([0])[::2]:
        view = view_of(state, state.turn)
        values = judge(view).values if view.stock == 2 else move_values(view)
        assert max(values.values()) - values[hint(view).move] <= NOISE * view.declaring


@pytest.mark.parametrize(("edge", "move"), [(NOISE / 2, "meld KC QC"), (NOISE * 2, "pass")])
def test_a_meld_is_not_declined_for_an_edge_within_the_noise(monkeypatch, edge, move):
    moves = {
        read_move(name): Appraisal(0.5 + lead / 800, lead, (lead, 0, 0, 0))
        for name, lead in (("meld KC QC", 0), ("pass", edge))
    }
    monkeypatch.setattr("game.coach.judge.appraisals", lambda view: Appraisals(moves, False, 200))
    state = position("KC QC 7H 8C 7D 9S 8S", THEIRS, turn_up="9H", declaring=True)
    advice = hint(view_of(state, 0))
    assert str(advice.move) == move
    check(state, True, advice)


def test_a_void_is_claimed_only_on_the_last_trick_to_meld_in():
    for face_down in (1, 3):
        state = position("8C 7H AS AS 9S 8S AD 9D", THEIRS + " 7S", turn_up="9H", face_down=face_down)
        advice = favouring(view_of(state, 0), read_move("8C"), "phase 2", read_move("9D"))
        assert ("rids you of clubs" in advice.why) == (face_down == 1)
        check(state, True, advice)


def test_the_game_comes_before_the_hand():
    state = position("AH TH KH QH JH 8C 7D", THEIRS, turn_up="9H", declaring=True, face_down=41, scores=(800, 0))
    advice = hint(view_of(state, 0))
    assert advice.why == "Declare a sequence. It takes you to 1000 and wins the game."
    state = position("KC QC 7H 8C 7D 9S 8S 7S", THEIRS, turn_up="9H", led="AD", scores=(980, 0))
    advice = hint(view_of(state, 0))
    assert str(advice.move) == "7H"
    check(state, True, advice)


@pytest.mark.parametrize(
    ("cards", "move", "words"),
    [
        ("AH TH KH QH JH 8C 7D", "meld KH QH", "declare a sequence next, for 290 in all"),
        ("AH TH KH QH JH 8C 7D", "meld AH JH KH QH TH", "Declaring a royal marriage first would stake these 250"),
        ("QS QS JD JD AH 8C 7D", "meld JD QS", "declare a double bezique next, for 540 in all"),
        ("QS QS:m JD JD:f KD 8C 7D", "meld JD QS:m", "declare a double bezique next"),
    ],
)
def test_the_order_and_the_cards_of_a_meld_are_explained(cards, move, words):
    state = position(cards, THEIRS, turn_up="9H", declaring=True)
    advice = favouring(view_of(state, 0), read_move(move))
    assert words in f"{advice.why} {advice.besides}"
    check(state, True, advice)


def test_in_a_review_the_reason_speaks_of_the_card_that_was_played():
    view = view_of(position("7C 8C AD QS JD 9H 8S 9S", "7S 7S 8D 8D 9D 9D 7D 7D", turn_up="7H"), 0)
    for card, words in (("QS", "Q♠"), ("9H", "9♥")):
        assert words in favouring(view, read_move("7C"), played=read_move(card)).why


def test_no_meld_is_denied_to_an_opponent_who_by_count_has_none():
    state, view = fault("denies-a-meld-that-cannot-be")
    assert not Situation(state, True, read_move("AS")).may_declare
    for part in PARTS:
        advice = favouring(view, read_move("AS"), part, read_move("JD"))
        assert "declar" not in f"{advice.why} {advice.besides}"


def test_a_double_bezique_that_lacks_one_card_is_named_whatever_the_move():
    _, view = fault("misses-a-double-bezique")
    assert "double bezique" in hint(view).why
    for move in view.legal_moves():
        for part in PARTS:
            assert "double bezique" in favouring(view, move, part).why


def test_a_trump_led_for_the_exchange_says_so():
    _, view = fault("hides-the-exchange")
    advice = favouring(view, read_move("8H"), played=read_move("KS:f"))
    assert "Winning the trick lets you exchange the seven of trumps for the Q♥." in advice.why


def test_a_brisque_is_given_up_only_for_something_named():
    _, view = fault("price-for-what")
    advice = favouring(view, read_move("TS"), played=read_move("KH"))
    assert "It costs a brisque" in advice.why and "Throwing the K♥ would set back four kings" in advice.why
    assert "worth a brisque" not in advice.why + advice.more


def test_a_brisque_thrown_to_a_lost_trick_is_said_to_be_lost_now():
    _, view = fault("price-for-what")
    for part in PARTS:
        advice = favouring(view, read_move("TS"), part)
        assert "It costs a brisque" in advice.why and "forced out" not in advice.why + advice.more


def test_a_hint_that_breaks_a_maxim_says_once_that_the_maxim_is_as_good():
    _, view = fault("leads-a-ten-unexplained")
    for advice in (hint(view), why_not(view, "8C")):
        assert advice.claims[-1].fact is Fact.ABOUT_AS_GOOD and "Leading the 8♣ would" in advice.why
        assert "8♣" not in advice.more + advice.aside


def test_a_trick_won_for_four_kings_says_so():
    _, view = fault("omits-four-kings")
    assert hint(view).why.startswith("Win with the 10♠. You can then declare four kings for 80.")


def test_a_bezique_that_waits_for_a_trick_is_mentioned_whatever_the_card():
    _, view = fault("omits-a-ready-bezique")
    assert "declare a bezique" in hint(view).why
    assert all("a bezique" in favouring(view, move).why for move in view.legal_moves())


def test_a_spare_ace_is_kept_to_win_a_trick_and_not_for_a_long_shot():
    _, view = fault("cites-a-long-shot")
    advice = hint(view)
    assert advice.why.endswith("Keep the A♠ to win a trick if you complete a sequence.")
    assert "four aces" not in advice.why + advice.more


def test_every_hint_names_the_biggest_meld_that_is_ready():
    named = Counter()
    for state in played_states(range(12)):
        if state.phase == 1 and not state.declaring and possible_melds(state.cards[state.turn], state.trumps):
            advice = hint(view := view_of(state, state.turn))
            situation = Situation(state, True, advice.move)
            ready = [aim for aim in AIMS if situation.ready(aim)]
            if ready and (0 < advice.chance < 1):
                best = max(aim[0].points for aim in ready)
                names = [meld_name(*aim)() for aim in ready if aim[0].points == best or "win the game" in advice.why]
                wins = situation.wins(advice.move.card)
                assert any(f"declare {name}" in advice.why or (not wins and name in advice.why) for name in names)
                named[wins, bool(view.led)] += 1
    assert min(named.values()) > 10 and len(named) == 3


def test_near_the_target_the_race_comes_first():
    states = [state for state in played_states([0, 5]) if len(state.stock) > 1 and not state.declaring]
    race = list(Fact)[: list(Fact).index(Fact.RACE) + 1]
    ducks = 0
    for state in (each._replace(scores=(980, 990)) for each in states):
        check(state, True, advice := hint(view_of(state, state.turn)))
        assert advice.claims[0].fact in race or "would win the game" in advice.why
        ducks += advice.why.startswith("Throw")
    assert ducks > 5


@pytest.mark.parametrize(
    ("cards", "led", "best", "rivals"),
    [
        ("7D 8S KC KD KS AH QH 9H", None, "7D", ["8S"]),
        ("7D TS KC KD KS AH QH AC", None, "7D", ["TS"]),
        ("7D 8S KC KD KS AH QH 9H", "TC", "7D", ["9H"]),
        ("7D 8S KC QC KS AH QH 9H", "JS", "8S", ["9H"]),
    ],
)
def test_the_rival_is_the_card_that_the_player_would_have_chosen(cards, led, best, rivals):
    state = position(cards, THEIRS + ("" if led else " 7S"), turn_up="7H", led=led, face_down=21)
    assert str(favouring(view_of(state, 0), read_move(best)).rival.move) in rivals


@pytest.mark.parametrize("counting", [True, False])
def test_any_move_asked_about_is_answered(counting):
    for state in played_states([2, 3])[counting::3]:
        view = view_of(state, state.turn, counting)
        judgement = judge(view)
        for move in list(judgement.costs)[1:]:
            check(state, counting, advice := explained(view, replace(judgement, played=move)))
            answers = [each for each in advice.claims if each.phrase(view, advice.move)() in advice.why]
            whichever = Fact.ALL_SAME, Fact.GAME_WON, Fact.GAME_LOST
            assert any(each.rival == move or each.fact in whichever for each in answers), (move, advice.why)


def test_the_score_changes_what_a_trick_is_worth():
    _, view = fault("ignores-the-score")
    close, level = (judge(each).costs[read_move("AS")] for each in (view, view._replace(scores=(0, 0))))
    assert close <= REALISED * NOISE < level


def test_the_hint_blocks_an_opponent_who_needs_one_meld_and_says_so():
    cards = "7H 8H AS 9S AC AD 8C 9C", "KS:f KD:f KC:f KS:f QS QD 9H"
    level = position(*cards, turn_up="AH", led="7D", face_down=5)
    nearly = level._replace(scores=(900, 980), history=tuple(replace(trick, winner=0) for trick in level.history))
    advice = hint(view_of(nearly, 0))
    check(nearly, True, advice)
    assert Situation(nearly, True, advice.move).wins(advice.move.card)
    assert advice.claims[0].fact is Fact.STOPS_WIN


@pytest.mark.parametrize(("lead", "words"), [("AH", "You can then declare four kings"), ("AC", "If it wins, you can")])
def test_a_lead_that_nothing_can_beat_is_not_doubted(lead, words):
    state = position("AH AC KS KD KC KC 7D 8D", f"{THEIRS} 7S", turn_up="9H")
    advice = favouring(view_of(state, 0), read_move(lead))
    assert words in advice.why and ("If it wins" in advice.why + advice.more) == (lead == "AC")
    check(state, True, advice)


def test_the_rest_of_a_reason_names_its_card_and_a_single_hand_has_no_game_to_win():
    view = view_of(position("AH AC KS KD KC KC 7D 8D", f"{THEIRS} 7S", turn_up="9H"), 0)
    advice = favouring(view, read_move("AH"), played=read_move("KS"))
    assert advice.besides.startswith("There is more to be said for the A♥. ") and "After the A♥, your" in advice.more
    alone = hint(view._replace(rules=ONE_HAND))
    assert not alone.for_a_game and "game" not in alone.more
