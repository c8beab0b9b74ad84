"""Rearranging the cards that a seat cannot place changes nothing that is decided for it."""

import pytest

from game.ai.evaluate import best_move, move_values
from game.ai.levels import LEVELS, YARDSTICKS, choose
from game.rules.cards import without
from game.rules.events import Trick
from game.rules.hand import legal_moves
from game.rules.switches import Rules
from game.rules.view import view_of
from tests.positions import random_states, rearranged

STATES = [*random_states(1)[::4], *random_states(2, Rules(1000, True))[1::4], *random_states(3, Rules(100))[2::4]]


@pytest.mark.parametrize("level", LEVELS + YARDSTICKS)
def test_every_level_makes_the_same_legal_move(level):
    for state in STATES:
        move = choose(level, view_of(state, state.turn), 5)
        assert move in legal_moves(state)
        assert choose(level, view_of(rearranged(state, state.turn), state.turn), 5) == move


@pytest.mark.parametrize("counting", [True, False])
def test_the_values_behind_hints_are_the_same(counting):
    moved = 0
    for state in STATES:
        other = rearranged(state, state.turn)
        moved += other.cards != state.cards
        views = [view_of(each, state.turn, counting) for each in (state, other)]
        assert move_values(views[0]) == move_values(views[1])
        assert best_move(views[0]) == best_move(views[1])
    assert moved > len(STATES) / 2


def test_without_counting_the_cards_already_played_are_hidden_too():
    state = next(state for state in STATES if state.phase == 2 and len(state.cards[0]) > 4)
    seat, trick = state.turn, next(event for event in state.history if isinstance(event, Trick))
    theirs = state.cards[1 - seat]
    given = next(card for card in theirs if card != trick.led.plain)
    cards = {seat: state.cards[seat], 1 - seat: tuple(sorted((*without(theirs, [given]), trick.led.plain)))}
    history = tuple(Trick(trick.leader, given, trick.answer, trick.winner) if e is trick else e for e in state.history)
    other = state._replace(cards=(cards[0], cards[1]), history=history)
    assert view_of(other, seat).known() != view_of(state, seat).known()
    assert move_values(view_of(other, seat, False)) == move_values(view_of(state, seat, False))
