import pickle
from collections import Counter
from dataclasses import replace

import pytest

from build.driver.puzzle_scenes import made
from game.ai.solver import solve
from game.coach.judge import judge
from game.coach.puzzles import DIFFICULTIES, puzzle
from game.coach.puzzles.choices import CLEAR
from game.coach.puzzles.ending import ending_of, set_ending
from game.coach.puzzles.harm import harm
from game.rules.cards import PACK
from game.rules.events import Drew, Played, Trick
from game.rules.hand import apply, legal_moves
from game.rules.moves import play, read_move
from game.rules.position import position
from game.rules.view import view_of
from tests.coach.facts import best_play


def leads_in(state):
    """By brute force where that is quick."""
    ending = ending_of(state)
    if len(ending.mine) > 5:
        return solve(*ending)
    return {card: best_play(*ending, card)[0] for card in ending.legal}


def followed(state, events, seat):
    """The state after these events, in which every card but the first must be a best one."""
    for number, event in enumerate(each for each in events if isinstance(each, Played)):
        if number:
            leads = leads_in(state)
            assert leads[event.card] == max(leads.values())
        else:
            assert event.seat == seat
        state, _ = apply(state, play(event.card))
    return state


@pytest.mark.parametrize("kind", ["open", "counted"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("seed", range(2))
def test_an_ending_accepts_just_the_best_cards_and_refutes_the_rest(seed, difficulty, kind):
    ending = pickle.loads(pickle.dumps(made(seed, difficulty, kind)))
    goal, seat = ending.goal, ending.seat
    assert str(goal) in ending.text() and len(ending.right) < len(legal_moves(ending.state))
    while ending.right:
        leads = leads_in(ending.state)
        top = max(leads.values())
        assert {move.card for move in ending.right} == {card for card in leads if leads[card] == top}
        assert kind == "counted" or len(ending.right) == 1
        for wrong in [card for card in leads if leads[card] < top][:2]:
            refutation = ending.refuted(play(wrong))
            last, after = refutation.events[-1], followed(ending.state, refutation.events, seat)
            assert refutation.events[0] == Played(seat, wrong) and last.winner != seat
            named = any(card.label in refutation.text() for card in last.brisques)
            assert named or (after.played_out and "last trick" in refutation.text())
            assert f"finish with {goal - (top - leads[wrong]) // 2}, not {goal}" in refutation.text()
        step = ending.after(ending.right[-1])
        assert followed(ending.state, step.events, seat).cards == step.puzzle.state.cards
        ending = step.puzzle
    assert (ending.state.scores[seat], sum(ending.state.scores)) == (goal, ending.total)


def test_a_refutation_stops_where_the_brisque_falls():
    ending = set_ending("open", "", position("TS 9S 9H", "AS 7C 8C"))
    assert [type(event) for event in ending.refuted(read_move("TS")).events] == [Played, Played, Trick]


@pytest.mark.parametrize(("difficulty", "cards"), [("easy", 4), ("medium", 6), ("hard", 8)])
def test_a_counted_ending_can_be_counted_from_its_play(difficulty, cards):
    ending = made(0, difficulty, "counted")
    state, seat = ending.state, ending.seat
    tricks = [event for event in state.history if isinstance(event, Trick)]
    assert [trick.leader for trick in tricks[1:]] + [seat] == [trick.winner for trick in tricks]
    seen = Counter(card.plain for trick in tricks for card in (trick.led, trick.answer)) + Counter(state.cards[seat])
    assert Counter(PACK) - seen == Counter(state.cards[1 - seat]) and len(state.cards[seat]) == cards


@pytest.mark.parametrize(("difficulty", "counting"), [("easy", False), ("easy", True)])
def test_a_choice_is_clear_and_tells_nothing_hidden(difficulty, counting):
    choice = pickle.loads(pickle.dumps(made(1, difficulty, "choice", counting)))
    state, seat = choice.state, choice.seat
    judgement = judge(view_of(state, seat, counting))
    wrong = [move for move in legal_moves(state) if move not in choice.right]
    assert choice.right[0] == judgement.best and choice.judgement.played in wrong
    assert min(judgement.costs[move] for move in wrong) >= CLEAR * judgement.noise
    hidden = state.concealed(1 - seat)
    swapped = (*state.stock[: len(hidden)], *(card for card in state.cards[1 - seat] if card.marks))
    if len(state.stock) >= len(hidden):
        cards = (swapped, state.cards[1]) if seat else (state.cards[0], swapped)
        choice = replace(choice, state=state._replace(cards=cards, stock=(*hidden, *state.stock[len(hidden) :])))
    other = replace(choice, state=state)
    for move in wrong:
        assert choice.refuted(move) == other.refuted(move)
    step = choice.after(choice.right[0])
    assert not step.puzzle.right and step.puzzle.text != choice.text
    assert not any(isinstance(event, Drew) for event in step.events)


@pytest.mark.parametrize(
    ("mine", "theirs", "led", "wrong", "said", "title"),
    [
        ("AH TH KH QH JH 7S 8S AC", "7C 8C 9C TC JC 7D 8D", "9C", "JH", "breaks up a sequence", "Sequence"),
        ("AH TH KH QH JH 7S 8S AC", "7C 8C 9C TC JC 7D 8D", "9C", "7S", "chance to declare a sequence", "Sequence"),
        ("7H 8H 7S 8S 9S 7C 8C 9C", "QS:b JD:b 9D TC JC 7D 8D", "AD", "7S", "lets them keep the A♦", None),
    ],
)
def test_a_wrong_choice_is_told_what_it_harms(mine, theirs, led, wrong, said, title):
    view = view_of(position(mine, theirs, turn_up="9H", led=led, face_down=1 if title else 31), 0)
    judgement = judge(view)
    refutation = harm(view, judgement, read_move(wrong))
    assert said in refutation.text() and (refutation.exhibit and refutation.exhibit.meld.title) == title


def test_the_seed_decides_the_puzzle():
    for kind in ("open", "counted", "choice"):
        assert puzzle(1, "easy", kind, True) == made(1, "easy", kind, True)
    assert len({puzzle(seed, "easy").state for seed in range(20)}) == 20
