import random

import pytest

from game.coach.meld_reach import nearest
from game.coach.reach import standings
from game.rules.cards import read_card
from game.rules.melds import TWO_PACK_MELDS, Meld
from game.rules.switches import Rules
from game.rules.view import view_of
from tests.coach.facts import AIMS, can_come, short
from tests.coach.played import played_states
from tests.positions import position

THEIRS = "9D 8S 9C 7C JS JC 8D 7S"


def standing(meld, mine, theirs=THEIRS, counting=True, turn_up="9H", **rest):
    state = position(mine, theirs, turn_up=turn_up, **rest)
    return standings(view_of(state, 0, counting))[TWO_PACK_MELDS.index(meld)]


def test_the_nearest_meld_comes_first():
    state = position("AH TH QH AC KC QC QS JD", THEIRS, turn_up="9H", face_down=37)
    melds = [each.meld for each in nearest(standings(view_of(state, 0, False)))]
    assert melds[:4] == [Meld.BEZIQUE, Meld.MARRIAGE, Meld.FOUR_QUEENS, Meld.SEQUENCE]


@pytest.mark.parametrize("counting", [True, False])
def test_standings_agree_with_the_rules(counting):
    statuses = set()
    for state in played_states(range(10))[::2]:
        view = view_of(state, state.turn, counting)
        found = standings(view)
        assert [each.meld for each in found] == list(TWO_PACK_MELDS)
        for each in found:
            statuses.add(each.status)
            assert 0 < len(each.text) <= 120 and not each.text.endswith(" .")
            aims = [aim for aim in AIMS if aim[0] is each.meld and view.phase == 1 and can_come(view, view.cards, aim)]
            away = min((short(view.cards, aim, view.trumps) for aim in aims), default=None)
            assert (each.status == "ready") == (away == 0)
            assert each.status != "gone" or away is None
            assert each.status != "near" or away in (1, 2)
            assert each.status != "far" or away
    assert statuses == {"ready", "near", "far", "barred", "gone"}


def missing(found):
    """For each card that it lacks, those that would do."""
    return [" ".join(sorted(map(str, need.faces))) for need in found.needs for _ in range(need.number)]


def test_what_is_missing():
    sequence = standing(Meld.SEQUENCE, "AH KH QH KS KD 7D 8C 9S")
    assert (sequence.status, missing(sequence)) == ("near", ["TH", "JH"])
    assert sorted(map(str, sequence.held)) == ["AH", "KH", "QH"]
    assert missing(standing(Meld.FOUR_KINGS, "AH KH QH KS KD 7D 8C 9S")) == ["KC KD KH KS"]


def test_the_most_promising_marriage_is_shown():
    assert standing(Meld.MARRIAGE, "KS KC QC 7D 8C 9S 7H 8H").status == "ready"
    assert missing(standing(Meld.MARRIAGE, "KS KC 7D 7D 8C 9S 7H 8H", "QS:f QS:f 9C 7C JS JC 8D 7S")) == ["QC"]


@pytest.mark.parametrize(
    ("meld", "mine", "rule"),
    [
        (Meld.ROYAL_MARRIAGE, "AH:s TH:s KH:s QH:s JH:s 7D 8C 9S", "the royal marriage had to come first"),
        (Meld.FOUR_KINGS, "KH:f KS:f KD:f KC 7H 7D 8C 9S", "no card serves in two of the same kind"),
        (Meld.DOUBLE_BEZIQUE, "QS:b QS:b JD:b JD:b 7H 7D 8C 9S", "at least one new card"),
    ],
)
def test_a_forbidden_meld_gives_the_rule(meld, mine, rule):
    barred = standing(meld, mine)
    assert barred.status == "barred" and rule in barred.text


def test_only_counting_knows_that_a_card_has_gone():
    cards = "KC 7H 8H 7D 9S 8C TS TD"
    gone = standing(Meld.ROYAL_MARRIAGE, cards, turn_up="9C", face_down=9)
    assert (gone.status, gone.text) == ("gone", "Needs the Q♣. Both have been played.")
    assert standing(Meld.ROYAL_MARRIAGE, cards, turn_up="9C", face_down=9, counting=False).status == "near"


def test_the_turn_up_can_come_only_by_the_seven():
    cards, theirs = "KH 7H 8H 7D 9S 8C TS TD", "QH:f 8S 9C 7C JS JC 8D 7S"
    assert standing(Meld.ROYAL_MARRIAGE, cards, theirs, turn_up="QH").status == "gone"
    assert (
        standing(Meld.ROYAL_MARRIAGE, cards, theirs, turn_up="QH", rules=Rules(seven_of_trumps=True)).status == "near"
    )


def test_the_chance_given_is_the_chance_of_drawing_the_cards():
    state = position("AH KH QH KS KD 7D 8C 9S", THEIRS, turn_up="9H", face_down=25)
    view, chance = view_of(state, 0), random.Random(0)
    unseen, wanted = list(view.unseen().elements()), {read_card("TH"), read_card("JH")}
    share = sum(wanted <= set(chance.sample(unseen, 12)) for _ in range(5000)) / 5000
    text = standings(view)[TWO_PACK_MELDS.index(Meld.SEQUENCE)].text
    assert int(text.partition("about ")[2].partition("%")[0]) == pytest.approx(100 * share, abs=2)
