import random

import pytest

from game.ai.phase_two import exact_move, worths
from game.ai.solver import Prizes, best_card, solve
from game.rules.cards import FACES, PACK, read_card, read_cards, without
from game.rules.game import Game
from game.rules.moves import play
from game.rules.settlement import settle
from game.rules.switches import RUBICON_RULES
from game.rules.tricks import allowed_answers, beats
from game.rules.view import Recalled, view_of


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
@pytest.mark.parametrize("last", [10, 50])
def test_it_agrees_with_brute_force_whatever_the_last_trick_is_worth(size, last):
    chance = random.Random(size)
    for number in range(40):
        cards, trumps = chance.sample(PACK, 2 * size), chance.choice("SHDC")
        mine, theirs = tuple(cards[:size]), tuple(cards[size:])
        ending = (mine, theirs[1:], trumps, theirs[0]) if number % 2 else (mine, theirs, trumps, None)
        leads = by_brute_force(*ending, last)
        assert solve(*ending, Prizes(last)) == leads
        assert best_card(*ending, Prizes(last)) == max(leads, key=leads.get)


def test_drawing_the_last_trump_saves_the_ace():
    leads = solve(read_cards("AS 9H"), read_cards("7H TC"), "H", None)
    assert leads == {read_card("9H"): 30, read_card("AS"): 10}


def test_an_equal_card_does_not_win():
    assert solve(read_cards("AS"), (), "H", read_card("AS")) == {read_card("AS"): -30}


def worths_by_brute_force(mine, theirs, trumps, led, scores, brisques):
    """Each pair has the mover's figure first."""
    found = {}
    for card in allowed_answers(mine, led, trumps) if led else mine:
        rest = without(mine, [card])
        if led is None:
            found[card] = -max(worths_by_brute_force(theirs, rest, trumps, card, scores[::-1], brisques[::-1]).values())
            continue
        side = 1 if beats(card, led, trumps) else -1
        (leader, other), (score, their_score), (won, lost) = (rest, theirs)[::side], scores[::side], brisques[::side]
        taken = won + card.is_brisque + led.is_brisque, lost
        if rest:
            after = worths_by_brute_force(leader, other, trumps, None, (score, their_score), taken)
            found[card] = side * max(after.values())
        else:
            found[card] = side * settle((score + 50, their_score), taken, 0).worth_to(0)
    return found


def rubicon_ending(mine, theirs, trumps, led, scores, brisques):
    view = view_of(Game(RUBICON_RULES).dealt_from(1).state, 0)
    past = Recalled(held=theirs, brisques=brisques)
    return view._replace(
        cards=mine, trumps=trumps, led=led, scores=scores, my_turn=True, phase=2, history=None, recalled=past
    )


@pytest.mark.parametrize("trumps", ["H", ""])
@pytest.mark.parametrize("around", [(840, 840), (1400, 820), (960, 980), (1470, 1480), (2650, 1070)])
def test_the_worth_of_a_rubicon_ending_agrees_with_brute_force(trumps, around):
    chance, mattered = random.Random(f"{trumps}{around}"), 0
    for number in range(24):
        size = 5 if number < 2 else 4
        first, *others = (*chance.sample(read_cards("AH TH AS TS KS 9H"), 3), *chance.sample(FACES, 3))
        cards = [first] * 4 + chance.sample(2 * others, 2 * size - 4)
        chance.shuffle(cards)
        mine, theirs = tuple(cards[:size]), tuple(cards[size:])
        ending = (mine, theirs[1:], trumps, theirs[0]) if number % 2 else (mine, theirs, trumps, None)
        scores = tuple(score + 10 * chance.randint(-4, 4) for score in around)[:: chance.choice((1, -1))]
        gone = 32 - sum(card.is_brisque for card in cards)
        brisques = (own := gone // 2 + chance.randint(-3, 3)), gone - own
        expected = worths_by_brute_force(*ending, scores, brisques)
        view = rubicon_ending(*ending, scores, brisques)
        assert worths(view, ending[1]) == {play(card): worth for card, worth in expected.items()}
        assert expected[exact_move(view).card] == max(expected.values())
        assert solve(*ending, Prizes(50)) == by_brute_force(*ending, 50)
        mattered += len(set(expected.values())) > 1
    assert mattered
