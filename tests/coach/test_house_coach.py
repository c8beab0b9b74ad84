"""What the coach says under the house rules."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.ai.evaluate import PARTS
from game.coach.claims import Fact
from game.coach.hints import hint
from game.coach.judge import judge
from game.coach.reach import standings
from game.coach.retry import drill
from game.coach.review import review_hand
from game.coach.slips import slip
from game.modes.analysis.board.flaws import flaw
from game.modes.analysis.board.notation import read_boards, write_boards
from game.modes.analysis.board.past import assumed, view_from
from game.modes.analysis.board.position import BoardPosition
from game.rules.cards import read_cards
from game.rules.game import Hand
from game.rules.hand import legal_moves
from game.rules.melds import Meld
from game.rules.moves import read_move
from game.rules.record import Record
from game.rules.switches import TRADITIONAL, Rules
from game.rules.view import view_of
from game.store.score_text import score_text
from tests.ai.test_house_play import races
from tests.coach.test_hints import THEIRS, check, favouring
from tests.positions import HOUSE, after, position, random_game, random_states

EIGHT = THEIRS + " 7S"


def traditional(mine, theirs=THEIRS, **more):
    return position(mine, theirs, **{"turn_up": "9H", "face_down": 21, "rules": TRADITIONAL} | more)


def near_the_target(state, chance):
    return state._replace(scores=tuple(state.rules.target - chance.choice((10, 10, 20, 30, 50, 90)) for _ in range(2)))


def claims_made(hands, seed=1):
    """Checks each, in real hints and in those of a player who is sure of any move at all."""
    chance, seen = random.Random(seed), Counter()
    for state in (state for rules in HOUSE for hand in hands for state in random_states(hand, rules)):
        state, counting = near_the_target(state, chance) if chance.random() < 0.6 else state, chance.random() < 0.7
        if state.phase == 2 and len(state.cards[state.turn]) > 5:
            continue
        view, moves = view_of(state, state.turn, counting), legal_moves(state)
        if state.phase == 2 or chance.random() < 0.3:
            advice = hint(view)
        else:
            advice = favouring(view, chance.choice(moves), chance.choice((*PARTS, "race")), chance.choice(moves))
        check(state, counting, advice)
        seen.update(claim.fact for claim in advice.claims)
    return seen


def test_claims_are_true_under_every_house_rule():
    seen = claims_made(range(2))
    assert {Fact.WINS_GAME, Fact.RIVAL_LOSES_GAME, Fact.SEVEN_SCORES, Fact.MAY_WIN_BY_BRISQUE} <= set(seen)


def test_a_race_through_phase_two_is_told_as_one():
    seen = set()
    for state in races(100):
        advice = hint(view_of(state, 0))
        check(state, True, advice)
        seen.add(advice.claims[0].fact)
    assert {Fact.KEEPS_THE_WIN, Fact.GAME_LOST, Fact.GAME_WON, Fact.WINS_GAME} <= seen


@pytest.mark.parametrize("counting", [True, False])
@pytest.mark.parametrize(
    ("state", "why"),
    [
        (
            traditional("7H 8C 9S AD KD 8H 7S QC", led="AH", scores=(990, 990)),
            "Throw the 7♥. It takes you to 1000 and wins the game.",
        ),
        (
            traditional("7H AH AH TH TH KH QH 8H", led="7D", face_down=1, turn_up="7H"),
            "Win with the 7♥. It scores 10 as it is played, which it cannot do in phase 2.",
        ),
        (
            traditional("AH 8C 9S 8S KD 8H 7D QC", EIGHT, scores=(990, 990)),
            "Lead the A♥",
        ),
        (
            traditional("AH 8C 9S 8S KD 8H 7D QC", EIGHT, scores=(990, 980)),
            "Lead the A♥. It takes you to 1000 and wins the game.",
        ),
    ],
)
def test_points_that_come_at_once_are_given_as_the_reason(state, why, counting):
    advice = hint(view_of(state, 0, counting))
    check(state, counting, advice)
    assert advice.why.startswith(why)
    # At 990 an unseen seven could answer the ace, and score first.
    assert (advice.chance == 1) == ("wins the game" in why)


def test_a_meld_on_the_table_is_ready_and_is_not_hidden():
    state = traditional("QS:b QS:b JD:b JD:b 8C 7D 9S", declaring=True)
    double = next(each for each in standings(view_of(state, 0)) if each.meld is Meld.DOUBLE_BEZIQUE)
    assert (double.status, double.text) == ("ready", "You can declare it now, for 500.")
    waiting = favouring(view_of(state, 0), read_move("pass"))
    check(state, True, waiting)
    assert Fact.CAN_WAIT in (facts := {claim.fact for claim in waiting.claims}) and Fact.HIDES not in facts


def test_their_double_bezique_on_the_table_is_always_named():
    state = traditional("8C 9S 8S KD 8H 7D QC 7C", "QS:b QS:b JD:b JD:b 9C 9D 7S 7S")
    advice = hint(view_of(state, 0))
    check(state, True, advice)
    assert "double bezique" in advice.why


def test_a_second_bezique_is_no_slip_where_the_two_can_be_joined():
    for rules in (Rules(), TRADITIONAL):
        state = traditional("QS:b QS JD:b JD 8C 7D 9S", declaring=True, rules=rules)
        assert bool(slip(view_of(state, 0), read_move("meld JD QS"))) != rules.table_melds


def test_a_card_that_gives_the_game_away_is_warned_of_unless_every_card_does():
    view = view_of(traditional("TC 8C 9S 8S KD 9D 7D QC", led="7H", scores=(0, 990)), 0, counting=False)
    assert "gives your opponent the game" in slip(view, read_move("TC"))()
    assert slip(view, read_move("8C")) is None
    assert slip(view._replace(led=read_cards("AH")[0]), read_move("TC")) is None


def test_a_race_thrown_away_is_a_blunder_and_its_drill_does_not_count_points():
    state = next(each for each in races(100) if hint(view_of(each, 0)).claims[0].fact is Fact.KEEPS_THE_WIN)
    wrong = hint(view_of(state, 0)).claims[0].rival
    hand = Hand((), state, (read_move(str(wrong)),), after(state, str(wrong)))
    (decision,) = review_hand(hand).decisions
    assert decision.grade == "blunder"
    assert drill(state, decision).text == "You lost a sure win here. Find the best move."


@pytest.mark.parametrize("rules", HOUSE[:2])
def test_the_review_of_a_hand_that_a_card_ends_closes_on_its_result(rules):
    game = replace(random_game(2, rules, hands=1), hands=(), start=(90, 90)).dealt_from(2)
    while game.state.turn is not None:
        game, _ = game.after(legal_moves(game.state)[0])
    review, state = review_hand(game.hands[0], game.state.winner), game.state
    assert review.chances[-1] == 1 and review.result == abs(state.scores[0] - state.scores[1])
    assert not any(each.is_fault for each in review.decisions[-1:] if each.index >= len(game.hands[0].moves) - 1)


def test_the_readable_score_gives_each_point_as_it_comes():
    game = random_game(1, replace(TRADITIONAL, target=300))
    text = score_text(Record(game), ("Ann", "Bob"), "")
    assert (
        "Seven played 10" in text and "Two brisques 20" in text and "Last trick" in text and "not counted" not in text
    )
    scores = (0, 0)
    for *words, score in (line.split() for line in text.splitlines() if line[-1:].isdigit() and "-" in line):
        before, scores = scores, tuple(map(int, score.split("-")))
        assert sum(scores) - sum(before) == int(words[-1])
    assert scores == game.state.scores


def test_a_board_set_up_by_hand_follows_the_rules_of_its_table():
    board = BoardPosition(stock=20, turn="declare", scores=(90, 0), rules=TRADITIONAL)
    for zone, cards in (("turn-up", "7H"), ("melds", "QS:b QS:b JD:b JD:b"), ("hand", "7H 8C 9C")):
        for card in read_cards(cards):
            board = board.with_card(zone, card)
    assert flaw(board) is None and "nothing to declare" in flaw(replace(board, rules=Rules())).text()
    assert [move.kind for move in judge(view_from(board)).costs] == ["meld", "pass"]
    assert "Brisques" not in assumed(board)
    assert read_boards(write_boards([board])) == [board]
    assert "table_melds" not in write_boards([replace(board, rules=Rules())])
