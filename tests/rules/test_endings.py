"""How a hand is counted and a game is won."""

import pytest

from game.rules.cards import PACK, read_card
from game.rules.errors import Illegal, Unreadable
from game.rules.events import Trick
from game.rules.game import Game
from game.rules.hand import deal
from game.rules.switches import END_OF_HAND, Rules, read_rules
from tests.positions import after, legal, position, random_game


def last_trick(scores):
    """Seat 0 has three brisques and seat 1 two; then seat 0 takes an ace, a ten and the last trick: 60 to 20."""
    ace, ten, low = map(read_card, ("AS", "TS", "7S"))
    tricks = (Trick(0, ace, ten, 0), Trick(0, ace, low, 0), Trick(1, ten, ten, 1), *[Trick(1, low, low, 1)] * 28)
    return position("AC", "TC", scores=scores)._replace(history=tricks)


@pytest.mark.parametrize(
    ("before", "scores", "winner"),
    [
        ((0, 0), (60, 20), None),
        ((930, 970), (990, 990), None),
        ((940, 0), (1000, 20), 0),
        ((940, 990), (1000, 1010), 1),
        ((950, 990), (1010, 1010), None),
    ],
)
def test_brisques_and_the_last_trick_are_added_for_both_together(before, scores, winner):
    state = after(last_trick(before), "AC", "TC")
    assert (state.scores, state.winner, legal(state)) == (scores, winner, [])


def test_brisques_are_not_in_the_score_before_the_end():
    assert after(position("AC 7D", "TC 8D"), "AC", "TC").scores == (0, 0)


def marrying(**more):
    return position("AC KS QS", "TC 8D", turn_up="9H", **more)


def test_a_meld_that_reaches_the_target_wins_at_once_without_the_brisques():
    state = after(marrying(scores=(980, 990)), "AC", "TC", "meld KS QS")
    assert (state.scores, state.winner, state.turn) == ((1000, 990), 0, None)


def test_a_seven_wins_at_once_too():
    state = position("7H", "8D", turn_up="9H", declaring=True, scores=(490, 0), rules=Rules(500, True))
    assert after(state, "seven").winner == 0


@pytest.mark.parametrize(
    ("rules", "scores", "winner"),
    [(Rules(), (980, 0), 0), (Rules(finish=END_OF_HAND), (980, 0), None), (Rules(), (1010, 1010), None)],
    ids=["at once", "end of hand", "after a tie"],
)
def test_when_a_meld_may_end_the_game(rules, scores, winner):
    dealt, _ = deal(PACK, 1, rules, scores)
    state = marrying(scores=scores, rules=rules)._replace(ends_at_once=dealt.ends_at_once)
    assert after(state, "AC", "TC", "meld KS QS").winner == winner


def test_the_deal_alternates_and_waits_for_the_hand_to_end():
    game = random_game(1, hands=1)
    assert game.dealt_from(1).state.dealer == 1 - game.state.dealer
    with pytest.raises(Illegal, match="same dealer"):
        game.dealt(PACK, game.state.dealer)
    with pytest.raises(Illegal, match="unfinished"):
        Game(Rules()).dealt(PACK, 0).dealt(PACK, 1)
    with pytest.raises(Illegal, match="already over"):
        random_game(1, Rules(100)).dealt_from(1)


def test_the_switches_default_to_the_plain_game():
    assert read_rules({}) == Rules(1000, False, "at-once")
    assert [read_rules({"target": target}).target for target in (100, 10_000)] == [100, 10_000]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("target", value) for value in (90, 10_010, 1005, "1000", True, None)),
        ("seven_of_trumps", 1),
        ("finish", "never"),
        ("finish", []),
        ("jokers", True),
    ],
)
def test_a_bad_switch_is_named(key, value):
    with pytest.raises(Unreadable, match=key):
        read_rules({key: value})
