import inspect
import random
import runpy

import pytest

from game.ai.solver import solve
from game.rules.cards import PACK, read_card, read_cards, without
from game.rules.tricks import allowed_answers, beats


def by_brute_force(mine, theirs, trumps, led, last=10):
    leads = {}
    for card in allowed_answers(mine, led, trumps) if led else mine:
        rest = without(mine, [card])
        if led is None:
            leads[card] = -max(by_brute_force(theirs, rest, trumps, card, last).values())
            continue
        won = beats(card, led, trumps)
        leader, other = (rest, theirs) if won else (theirs, rest)
        points = 10 * (card.is_brisque + led.is_brisque)
        points += max(by_brute_force(leader, other, trumps, None, last).values()) if rest else last
        leads[card] = points if won else -points
    return leads


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("last", [10, 25, 50])
def test_it_agrees_with_brute_force_whatever_the_last_trick_is_worth(size, last, monkeypatch):
    monkeypatch.setattr("game.rules.tricks.LAST_TRICK", last)
    solver = runpy.run_path(inspect.getfile(solve))
    chance = random.Random(size)
    for number in range(40):
        cards, trumps = chance.sample(PACK, 2 * size), chance.choice("SHDC")
        mine, theirs = tuple(cards[:size]), tuple(cards[size:])
        ending = (mine, theirs[1:], trumps, theirs[0]) if number % 2 else (mine, theirs, trumps, None)
        leads = by_brute_force(*ending, last)
        assert solver["solve"](*ending) == leads
        assert solver["best_card"](*ending) == max(leads, key=leads.get)


def test_drawing_the_last_trump_saves_the_ace():
    leads = solve(read_cards("AS 9H"), read_cards("7H TC"), "H", None)
    assert leads == {read_card("9H"): 30, read_card("AS"): 10}


def test_an_equal_card_does_not_win():
    assert solve(read_cards("AS"), (), "H", read_card("AS")) == {read_card("AS"): -30}
