"""The lessons on good play: their answers are the coach's, and every wrong move is shown and taken back."""

import pickle
from functools import cache

import pytest

from game.coach.judge import judge
from game.modes.learn.lessons import beyond_the_rules
from game.rules.hand import legal_moves
from game.rules.melds import meld_of
from game.rules.view import view_of
from tests.terms import MOST_WORDS

CLEAR = 12  # points, which is about twice the coach's error
each_lesson = pytest.mark.parametrize("lesson", beyond_the_rules(), ids=lambda lesson: lesson.name)


def onward(exercise):
    """Every step from here, by any right answers, until the lesson ends or goes back to a choice."""
    yield exercise
    if exercise.wants != "done" and not exercise.goes_back:
        for move in exercise.steps[0].moves or [None]:
            yield from onward(exercise.after(move)[0])


@cache
def choices(lesson):
    return list({step.state: step for step in onward(lesson.start()) if step.steps[0].lines}.values())


def lines(lesson):
    return [(each, list(onward(each.after(move)[0]))) for each in choices(lesson) for move, _ in each.steps[0].lines]


@each_lesson
def test_two_positions_leave_the_choice_to_the_player(lesson):
    assert len(choices(lesson)) == 2
    for choice in choices(lesson):
        step = choice.steps[0]
        assert sorted([*step.moves, *dict(step.lines)]) == sorted(legal_moves(choice.state))
        assert not choice.lit and not any(map(choice.objection, legal_moves(choice.state)))


@each_lesson
@pytest.mark.parametrize("counting", [True, False])
def test_the_coach_finds_each_wrong_move_clearly_worse(lesson, counting):
    """The player has not seen the earlier tricks, so it must hold without them too."""
    for choice in choices(lesson):
        step, judgement = choice.steps[0], judge(view_of(choice.state, 0, counting))
        assert min(judgement.costs[move] for move, _ in step.lines) >= CLEAR, choice.text


@each_lesson
def test_every_move_that_is_asked_for_is_sound(lesson):
    asked = {step.state: step.steps[0].moves for step in onward(lesson.start()) if step.wants == "move"}
    for state, moves in asked.items():
        judgement = judge(view_of(state, 0))
        assert max(judgement.costs[move] for move in moves) <= judgement.noise


@each_lesson
def test_a_wrong_move_is_played_and_then_the_same_choice_returns(lesson):
    for choice, line in lines(lesson):
        assert all(step.astray and step.state != choice.state for step in line)
        again, _ = line[-1].after(None)
        assert line[-1].wants == "read" and not again.astray
        assert (again.state, again.callout, again.steps[1:]) == (choice.state, choice.callout, choice.steps[1:])


@each_lesson
def test_callouts_are_short_and_point_at_what_is_there(lesson):
    for step in [*onward(lesson.start()), *(step for _, line in lines(lesson) for step in line)]:
        callout, held = step.callout, step.state.cards[0]
        assert max(len(text().split()) for text in (callout.words, step.steps[0].otherwise) if text) <= MOST_WORDS
        assert set(callout.cards) <= set(held) and (callout.cards or callout.at != "cards")
        for each in callout.exhibits:
            assert meld_of((*each.held, *each.lacking), step.state.trumps) is each.meld
            assert each.lacking and set(each.held) <= {card.plain for card in held}
        assert pickle.loads(pickle.dumps(step)) == step
