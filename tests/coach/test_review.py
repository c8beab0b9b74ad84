import pickle
from dataclasses import replace
from functools import cache

import pytest

from game.coach.judge import grade
from game.coach.retry import retry
from game.coach.review import biggest_mistakes, review_hand
from game.rules.game import Game, Hand
from game.rules.hand import legal_moves
from game.rules.moves import read_move
from game.rules.switches import Rules
from game.rules.view import view_of
from tests.coach.played import played_hand
from tests.positions import after, position, random_game, rearranged

reviewed = cache(review_hand)  # most tests ask about the one careless hand


def hand_from(state, *moves):
    return Hand((), state, tuple(map(read_move, moves)), after(state, *moves))


@pytest.fixture(scope="module")
def careless():
    return random_game(3, hands=1).hands[0]


@pytest.mark.parametrize(("seat", "counting"), [(0, True), (1, True), (0, False)])
def test_a_review_adds_up(careless, seat, counting):
    review = reviewed(careless, seat, counting)
    scores = careless.state.scores
    choices = [n for n, (state, _) in enumerate(careless.steps()) if state.turn == seat and len(legal_moves(state)) > 1]
    assert [decision.index for decision in review.decisions] == choices
    assert len(review.expected) == len(careless.moves) + 1
    assert review.expected[-1] == review.result == scores[seat] - scores[1 - seat]
    assert review.their_lost == sum(decision.cost for decision in review.theirs)
    assert review.lost == sum(decision.cost for decision in review.decisions) > 0
    for decision in review.decisions:
        assert decision.move == careless.moves[decision.index]
        assert decision.costs[decision.best] == 0 <= decision.cost == decision.costs[decision.move]
    assert pickle.loads(pickle.dumps(review)) == review


def skill(review):
    return review.their_lost - review.lost


def test_luck_is_the_same_from_either_side(careless):
    own, other = (review.result - skill(review) for review in (reviewed(careless, seat, True) for seat in (0, 1)))
    assert own == pytest.approx(-other)


def test_in_phase_two_the_expected_result_moves_only_with_mistakes(careless):
    review = reviewed(careless, 0, True)
    costs = {decision.index: -decision.cost for decision in review.decisions}
    costs |= {decision.index: decision.cost for decision in reviewed(careless, 1, True).decisions}
    for index in range(len(careless.moves) - 15, len(careless.moves)):
        assert review.expected[index + 1] - review.expected[index] == costs.get(index, 0)


def test_an_unfinished_hand_gives_nothing_away(careless):
    hand = Game(Rules(), hands=(careless,)).rewound(0, 21).hands[0]
    review = review_hand(hand)
    assert review.their_lost == 0 and len(review.expected) == 22
    assert review.expected == reviewed(careless, 0, True).expected[:22]
    start = Hand((), hand.state, (), hand.state)
    shuffled = rearranged(hand.state, 0)
    assert review_hand(start) == review_hand(replace(start, opening=shuffled, state=shuffled))


@pytest.mark.parametrize("moves", [0, 20, 21])
def test_a_resigned_hand_grades_both_players_as_far_as_it_went(careless, moves):
    hand = Game(Rules(), hands=(careless,)).rewound(0, moves).hands[0]
    review, theirs = review_hand(hand, resigned=True), reviewed(careless, 1, True).decisions
    assert review.their_lost == pytest.approx(sum(each.cost for each in theirs if each.index < moves))
    assert (review.their_lost > 0) == (moves > 0)


def test_a_hand_cut_short_leaves_out_its_brisques():
    hand = next(hand for hand in map(played_hand, range(2, 30, 5)) if not hand.state.played_out)
    review = review_hand(hand)
    assert review.expected[-1] == review.result == hand.state.scores[0] - hand.state.scores[1]


def test_nothing_that_wins_the_game_is_a_mistake():
    state = position("AH TH KH QH JH KC QC 7D", "9D 8S 9C 7C JS JC 8D 7S", turn_up="9H", scores=(980, 0))
    review = review_hand(hand_from(state, "TH", "7C", "meld KC QC"))
    assert [decision.grade for decision in review.decisions] == ["best", "best"]


def test_a_dropped_brisque_is_a_mistake_unless_the_game_is_won_anyway():
    moves = ("AS", "9H", "7C", "AH")
    (dropped,) = review_hand(hand_from(position("AH AS", "9H 7C"), *moves)).decisions
    assert (dropped.cost, dropped.grade, str(dropped.best)) == (20, "mistake", "AH")
    assert skill(review_hand(hand_from(position("AH AS", "9H 7C"), *moves))) == -20
    (won,) = review_hand(hand_from(position("AH AS", "9H 7C", scores=(990, 0)), *moves)).decisions
    assert won.grade == "best"


def test_grades():
    assert [grade(cost, 4) for cost in (0, 4, 5, 20, 40)] == ["best", "fine", "inaccuracy", "mistake", "blunder"]
    assert grade(20, 25) == "fine"


def test_biggest_mistakes(careless):
    reviews = [reviewed(careless, seat, True) for seat in (0, 1)]
    worst = biggest_mistakes(reviews)
    costs = sorted((decision.cost for review in reviews for decision in review.decisions), reverse=True)
    assert [decision.cost for _, decision in worst] == costs[:3]
    assert all(decision in reviews[number].decisions for number, decision in worst)
    assert biggest_mistakes([review_hand(hand_from(position("AH AS", "9H 7C"), "AH"))]) == []


@pytest.mark.parametrize("seat", [0, 1])
def test_a_mistake_can_be_retried(careless, seat):
    ((_, decision),) = biggest_mistakes([reviewed(careless, seat, True)], 1)
    state, _ = list(careless.steps())[decision.index]
    exercise = pickle.loads(pickle.dumps(retry(state, decision)))
    mine, original = view_of(exercise.state, 0), view_of(state, seat)
    assert (mine.legal_moves(), mine.unseen(), mine.scores[0]) == (
        original.legal_moves(),
        original.unseen(),
        original.scores[seat],
    )
    assert exercise.wants == "move"
    assert f"{round(decision.cost)} points" in exercise.objection(decision.move)
    assert exercise.objection(decision.best) is None
    done, _ = exercise.after(decision.best)
    assert done.wants == "done" and decision.why() in done.text and len(done.text) <= 230
