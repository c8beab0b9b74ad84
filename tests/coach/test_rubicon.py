import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.ai.evaluate import PARTS, Appraisal, Appraisals
from game.ai.levels import choose
from game.coach.claims import MOST_REASONS, Fact
from game.coach.hints import explained, hint
from game.coach.judge import Judgement, judge
from game.coach.reach import standings
from game.coach.retry import retry
from game.coach.review import review_hand
from game.coach.slips import slip
from game.coach.tips import tip
from game.rules.cards import read_cards, without
from game.rules.events import CarteBlanche, Trick
from game.rules.form import RUBICON
from game.rules.game import Game, Hand
from game.rules.hand import State, legal_moves
from game.rules.melds import Meld
from game.rules.moves import read_move
from game.rules.switches import RUBICON_RULES
from game.rules.tally import settlement
from game.rules.view import view_of
from tests.coach.rubicon_facts import RUBICON_CHECKS, SOLVABLE, RubiconSituation

NOISE = 30


@cache
def played_hand(seed):
    game = Game(RUBICON_RULES).dealt_from(seed)
    while (seat := game.state.turn) is not None:
        game, _ = game.after(choose("casual", view_of(game.state, seat), seed))
    return game.hands[0]


def position(mine, trumps="H", *, broken="", tricks=20, declaring=False):
    """Seat 0 is to lead or to declare, with so many tricks to meld in."""
    cards, theirs = tuple(sorted(read_cards(mine))), read_cards("7C 7C 7D 7D 8C 8C 8D 8D 9C")[declaring:]
    stock = without(RUBICON.pack, (card.plain for card in (*cards, *theirs)))[: 2 * (tricks + declaring)]
    state = State(RUBICON_RULES, 1, trumps, (cards, theirs), stock, None, (0, 0), 0, False, declaring=declaring)
    return state._replace(form=RUBICON, broken=(read_cards(broken), ()))


def favouring(view, move, part="my melds", played=None):
    """The hint of a player who is sure of this move, for the sake of that part."""
    costs = {move: 0.0} | {other: 500.0 for other in view.legal_moves() if other != move}
    moves = {each: Appraisal(0.5, -cost, tuple(-cost * (part == p) for p in PARTS[:4])) for each, cost in costs.items()}
    return explained(view, Judgement(costs, NOISE, Appraisals(moves, False, 500), played))


def check(state, counting, advice, noise=NOISE):
    situation = RubiconSituation(state, counting, advice.move, advice.rival, noise)
    assert advice.reasons and advice.why.count(".") <= 2 + MOST_REASONS and "None" not in advice.why + advice.more
    for claim in advice.claims:
        assert RUBICON_CHECKS[claim.fact](situation, claim), (
            f"{claim.fact.name} in {advice.why!r}: {situation.view[2:12]}"
        )
    return [claim.fact for claim in advice.claims]


def check_any_move(seed, every=1):
    chance, seen = random.Random(seed), Counter()
    for index, (state, made) in enumerate(played_hand(seed).steps()):
        if index % every and not state.declaring:
            continue
        moves, counting = legal_moves(state), state.phase == 1 and chance.random() < 0.5
        move, part = chance.choice((made, chance.choice(moves))), chance.choice(("my melds", "their melds", "phase 2"))
        advice = favouring(view_of(state, state.turn, counting), move, part, chance.choice(moves))
        seen.update(check(state, counting, advice))
    return seen


def check_ending(seed, scores):
    seen = Counter()
    for state, _ in played_hand(seed).steps():
        if state.phase == 2 and len(state.cards[state.turn]) <= SOLVABLE:
            state = rescored(state, scores)
            judgement = judge(view := view_of(state, state.turn))
            seen.update(check(state, True, explained(view, replace(judgement, played=list(judgement.costs)[-1]))))
    return seen


def rescored(state, scores):
    tricks = tuple(event for event in state.history if isinstance(event, Trick))
    return state._replace(scores=scores, history=(*(CarteBlanche(s, (), scores[s]) for s in (0, 1)), *tricks))


def test_claims_stay_true_whichever_move_the_network_prefers():
    assert len(check_any_move(1, every=4) + check_any_move(2, every=4)) > 25


def test_what_is_said_of_an_ending_is_proved():
    scores = (1260, 2000), (2000, 820), (1200, 1210), (2060, 400)
    seen = sum((check_ending(seed, each) for seed, each in zip((1, 2, 1, 2), scores, strict=True)), Counter())
    assert {Fact.ALL_WIN, Fact.ALL_LOSE, Fact.BRISQUES_DEAD} <= set(seen)


@pytest.mark.parametrize("counting", [True, False])
def test_the_networks_own_hints_are_true(counting):
    for state, _ in list(played_hand(1).steps())[counting:110:22]:
        view = view_of(state, state.turn, counting)
        check(state, counting, hint(view), judge(view).noise)


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (position("AH:f AS:f AC:f AD:f AD 7S 8S 9S 9D"), "AH:f", "score four aces again, for 100"),
        (
            position("KS QS 9S 8S 7H 7D 9C TC", "", declaring=True),
            "meld KS QS",
            "trumps: you hold four spades",
        ),
        (position("QS QS JD JD 7S 8S 9S 9D", declaring=True), "meld QS JD", "a double bezique next, for 540"),
        (position("QS QS JD JD 7S 8S 9S 9D", declaring=True), "meld QS QS JD JD", "would stake these 500"),
        (position("KS:f KC:f KD:f KH 7S 8S 9S 9D", broken="KH:f", declaring=True), "meld KS:f KC:f KD:f KH", "mends"),
    ],
)
def test_a_hint_gives_rubicons_own_reasons(state, move, words):
    advice = favouring(view_of(state, 0), read_move(move))
    assert words in advice.why and check(state, True, advice)


def test_a_meld_is_within_reach_again_once_it_can_be_mended():
    def kings(cards, broken=""):
        found = standings(view_of(position(cards, broken=broken), 0))
        assert len(found) == 12
        return next((each.status, len(each.needs), each.again) for each in found if each.meld is Meld.FOUR_KINGS)

    assert kings("KS:f KC:f KD:f KH:f 7S 8S 9S 9D 9H") == ("near", 1, True)
    assert kings("KS:f KC:f KD:f KH:f KH 8S 9S 9D 9H") == ("near", 0, True)
    assert kings("KS:f KC:f KD:f KH 7S 8S 9S 9D 9H", "KH:f") == ("ready", 0, True)


def test_melds_are_said_to_be_ready_exactly_when_the_rules_allow_them():
    for state, _ in played_hand(2).steps():
        if state.declaring:
            situation = RubiconSituation(state, True, legal_moves(state)[0])
            allowed = {situation.aim(move).meld for move in situation.legal[:-1]}
            assert {each.meld for each in standings(situation.view) if each.status == "ready"} == allowed


def test_only_a_great_bezique_is_warned_of():
    def warning(cards, move, **more):
        found = slip(view_of(position(cards, declaring=move.startswith("meld"), **more), 0), read_move(move))
        return found and found()

    assert "worth 500" in warning("QS QS JD 7S 8S 9S 9D 9H 7H", "QS")
    assert not warning("QS:d QS:d JD:d JD:d QS 8S 9S 9D 9H", "QS:d", tricks=2)
    assert "2000 instead of 1500" in warning("QS QS QS JD JD JD 7S 8S", "meld QS QS QS JD JD JD")
    assert not warning("QS QS QS JD JD JD 7S 8S", "meld QS QS QS JD JD JD", tricks=3)
    assert not warning("AH TH KH QH JH 7S 8S 9S", "meld AH TH KH QH JH")


def test_no_tip_speaks_of_what_rubicon_lacks():
    seen = {}
    for state, _ in played_hand(1).steps():
        while given := tip(view_of(state, state.turn), 1, seen):
            seen[given[0]] = given[1].text
    assert {"makes trumps", "no trumps", "mending", "idle brisques", "settlement", "declare"} <= set(seen)
    assert not [text for text in seen.values() if any(words in text for words in ("turned", "scores 10", "worth 10"))]


def test_a_review_is_in_the_games_worth_and_its_mistakes_can_be_tried_again():
    whole = played_hand(2)
    start, state = next((n, state) for n, (state, _) in enumerate(whole.steps()) if n > 115 and not state.declaring)
    hand = Hand(whole.pack, state, whole.moves[start:], whole.state)
    review = review_hand(hand, 1)
    assert review.result == review.expected[-1] == settlement(hand.state.history, RUBICON).worth_to(1)
    assert all(each.cost >= 150 for each in review.decisions if each.grade == "mistake")
    states = [state for state, _ in hand.steps()]
    for decision in review.decisions:
        assert set(legal_moves(retry(states[decision.index], decision).state)) == set(decision.costs)
