import pickle
import random
import re

import pytest

from game.coach.lessons import guided_hand, lessons
from game.rules.cards import read_card
from game.rules.events import Trick
from game.rules.hand import legal_moves
from game.rules.tally import tally

EVERY = (*lessons(), guided_hand())


def named(text):
    return {read_card(label) for label in re.findall(r"(?:10|[AKQJ987])[♠♥♦♣]", text)}


def walk(exercise, chance):
    """Every step to the end, trying each legal move at the player's turns."""
    while True:
        yield exercise
        state, move = exercise.state, None
        assert 0 < len(exercise.text) <= 230
        assert all(card in state.cards[0] for card in exercise.lit)
        if exercise.wants == "done":
            return
        if exercise.wants == "reply":
            assert state.turn == 1
            move = exercise.reply()
        elif exercise.wants == "move":
            assert state.turn == 0
            objections = {each: exercise.objection(each) for each in legal_moves(state)}
            assert all(text is None or 0 < len(text) <= 230 for text in objections.values())
            move = chance.choice([each for each, text in objections.items() if text is None])
        exercise, _ = exercise.after(move)


def test_the_course():
    names = [lesson.name for lesson in lessons()]
    assert names == ["tricks", "brisques", "melds", "reuse", "big-melds", "phase-two", "counting"]
    assert all(len(lesson.title) <= 26 and len(lesson.summary) <= 60 for lesson in EVERY)


@pytest.mark.parametrize("lesson", EVERY, ids=lambda lesson: lesson.name)
def test_a_lesson_plays_through(lesson):
    steps = list(walk(lesson.start(), random.Random(0)))
    assert sum(step.wants == "move" for step in steps) >= 3
    for step, written in zip(steps, lesson.steps, strict=False):
        assert pickle.loads(pickle.dumps(step)) == step
        assert {*written.moves, *dict(written.wrong)} <= set(legal_moves(step.state))


@pytest.mark.parametrize("lesson", EVERY, ids=lambda lesson: lesson.name)
def test_a_prompt_names_only_cards_that_are_there(lesson):
    for step in walk(lesson.start(), random.Random(0)):
        if step.wants == "move" and lesson.name != "counting":
            state = step.state
            last = [event for event in state.history if isinstance(event, Trick)][-1:]
            there = [*state.cards[0], state.led, state.turn_up, *(trick.answer for trick in last)]
            assert named(step.text) <= {card.plain for card in there if card}


def test_the_big_melds_score_what_the_lesson_says():
    scores = {step.state.scores[0] for step in walk(lessons()[4].start(), random.Random(0))}
    assert scores == {0, 40, 290, 540}


def test_an_ending_scores_only_what_is_won_in_it():
    *_, last = walk(lessons()[6].start(), random.Random(0))
    assert last.state.scores == (30, 0) and "30 points" in last.text


@pytest.mark.parametrize("seed", range(12))
def test_the_guide_follows_any_free_play(seed):
    steps = [step for step in walk(guided_hand().start(), random.Random(seed)) if step.free]
    assert any("stock is running out" in step.text for step in steps)
    (announcement,) = (step for step in steps if step.wants == "read")
    assert announcement.state.phase == 2 and "follow suit" in announcement.text
    end = steps[-1]
    mine, theirs = end.state.scores
    assert f"{tally(end.state.history, 0).meld_points} in melds" in end.text
    assert f"{mine} against your opponent's {theirs}" in end.text
