import pickle
import random
import re
import statistics
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from build.words.assets import asset_messages
from build.words.extract import ROOT
from game.coach.callout import TERMS, Target
from game.coach.words import meld_name
from game.modes.learn.lessons import beyond_the_rules, guided_hand, lessons, rubicon_lesson
from game.rules.cards import read_card
from game.rules.events import Trick
from game.rules.hand import legal_moves
from game.rules.melds import TWO_PACK_MELDS, Meld, meld_of
from game.rules.moves import read_move
from game.rules.sheet import hand_score
from game.rules.tricks import beats
from tests.terms import MOST_WORDS, terms_in

EVERY = (*lessons(), guided_hand(), *beyond_the_rules(), rubicon_lesson())
WALKS = [(lesson, 0) for lesson in lessons()] + [(guided_hand(), seed) for seed in range(12)]
each_walk, each_walk_and_rubicon = (
    pytest.mark.parametrize(("lesson", "seed"), walks, ids=lambda each: getattr(each, "name", each))
    for walks in (WALKS, [*WALKS, (rubicon_lesson(), 0)])
)


def named(text):
    return {read_card(label) for label in re.findall(r"(?:10|[AKQJ987])[♠♥♦♣]", text)}


def objections(step):
    return [step.objection(move) for move in legal_moves(step.state)] if step.wants == "move" else []


def callouts(step):
    """Whichever move the hint may choose."""
    free = step.free and step.wants == "move"
    return {step.advised(move) for move in legal_moves(step.state)} if free else {step.callout}


def said(step):
    return [*(each.text for each in callouts(step)), *(str(text) for text in objections(step) if text is not None)]


@cache
def walk(lesson, seed):
    """Every step that the player sees, with any move that is accepted."""
    exercise, chance, steps = lesson.start(), random.Random(seed), []
    while True:
        state, move = exercise.state, None
        if exercise.wants == "reply":
            assert state.turn == 1
            move = exercise.reply()
        else:
            steps.append(exercise)
        if exercise.wants == "done":
            return steps
        if exercise.wants == "move":
            assert state.turn == 0
            astray = () if exercise.free else dict(exercise.steps[0].lines)
            accepted = (each for each in legal_moves(state) if exercise.objection(each) is None)
            move = chance.choice([each for each in accepted if each not in astray])
        exercise, _ = exercise.after(move)


def test_the_course_keeps_the_names_that_players_have_stored():
    names = [lesson.name for lesson in EVERY]
    assert names[8:] == ["duck", "give-up", "order", "last-stock-trick", "race", "rubicon"]
    assert names[:8] == ["tricks", "brisques", "melds", "reuse", "big-melds", "phase-two", "counting", "guided-hand"]
    assert all(len(lesson.title()) <= 26 and len(lesson.summary()) <= 60 for lesson in EVERY)


def test_translators_are_given_every_sentence_of_a_lesson_and_no_other():
    def phrases(steps):
        for step in steps:
            if step.wants != "reply":
                yield from (step.callout.words, step.otherwise, *dict(step.wrong).values())
            for _, line in step.lines:
                yield from phrases(line)

    read = {each() for lesson in EVERY for each in (lesson.title, lesson.summary, *phrases(lesson.steps)) if each}
    assert read == {english for path, english in asset_messages(ROOT) if path.startswith("assets/lessons/")}


@each_walk_and_rubicon
def test_a_lesson_plays_through_and_points_at_what_is_there(lesson, seed):
    steps = walk(lesson, seed)
    assert sum(step.wants == "move" for step in steps) >= 3
    assert pickle.loads(pickle.dumps(steps[-1])) == steps[-1]
    for step, callout in [(each, callout) for each in steps for callout in callouts(each)]:
        state = step.state
        assert callout.at in get_args(Target) and (callout.cards or callout.at != "cards")
        assert all(card in state.cards[0] for card in callout.cards)
        assert (callout.at == "offer") == (state.declaring and step.wants == "move")
        assert all(meld_of((*each.held, *each.lacking), state.trumps) is each.meld for each in callout.exhibits)
        if not step.free:
            assert {*step.steps[0].moves, *dict(step.steps[0].wrong)} <= set(legal_moves(state))


@each_walk_and_rubicon
def test_a_callout_has_about_fifteen_words(lesson, seed):
    steps = walk(lesson, seed)
    assert [text for step in steps for text in said(step) if not 0 < len(text.split()) <= MOST_WORDS] == []
    assert statistics.mean(len(step.text.split()) for step in steps) <= 15.5


@each_walk
def test_no_word_is_used_before_it_is_shown(lesson, seed):
    earlier = lessons()[: lessons().index(lesson)] if lesson in lessons() else ()
    shown = {step.callout.shows for each in earlier for step in each.steps}
    for step in walk(lesson, seed):
        if term := step.callout.shows:
            assert term not in shown and term in terms_in(step.text)
            shown.add(term)
        assert terms_in(" ".join(said(step))) <= shown, step.text
        assert step.unshown == TERMS.keys() - shown
    assert shown >= TERMS.keys() or lesson in lessons()[:2]


def test_the_first_free_choice_is_within_ten_clicks_of_the_title():
    steps = walk(guided_hand(), 0)
    first = next(place for place, step in enumerate(steps) if set(objections(step)) == {None})
    assert len(objections(steps[first])) == 8
    assert not any(steps[first].caution(move) for move in legal_moves(steps[first].state))
    assert 1 + first + 1 <= 10  # the title's button, each step before, and the choice itself


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_new_position_follows_a_continue_and_is_headed_so(lesson):
    for before, step in zip(lesson.steps, lesson.steps[1:], strict=False):
        assert (step.callout.heading == "New deal") == bool(step.sets_up)
        assert not step.sets_up or before.wants == step.wants == "read"


def test_the_lesson_on_rubicon_makes_the_figures_that_it_speaks_of():
    steps = walk(rubicon_lesson(), 0)
    ends = [before.state for before, step in pairwise(steps) if step.callout.new_deal]
    assert [(state.trumps, state.scores) for state in ends] == [("H", (40, 0)), ("", (200, 0)), ("", (6540 + 60, 0))]
    outcomes = [hand_score(step.state).settlement for step in steps if step.state.played_out]
    assert (outcomes[-1].with_brisques[1], outcomes[-1].worth, outcomes[-1].scores) == (
        950,
        3200,
        steps[-1].state.scores,
    )
    astray = next(step for step in steps if step.steps[0].lines).after(read_move("7H"))[0]
    while astray.wants == "reply":
        astray = astray.after(astray.reply())[0]
    assert (hand_score(astray.state).settlement.with_brisques[1], hand_score(astray.state).settlement.worth) == (
        1020,
        700,
    )


def test_the_lesson_on_melds_shows_each_as_cards():
    assert {each.meld for step in lessons()[2].steps for each in step.callout.exhibits} == set(TWO_PACK_MELDS)


@each_walk
def test_a_prompt_names_only_cards_that_are_there(lesson, seed):
    for step in walk(lesson, seed):
        if step.wants == "move" and lesson.name != "counting":
            state = step.state
            last = [event for event in state.history if isinstance(event, Trick)][-1:]
            there = [*state.cards[0], state.led, state.turn_up, *(trick.answer for trick in last)]
            assert named(" ".join(each.text for each in callouts(step))) <= {card.plain for card in there if card}


@pytest.mark.parametrize("seed", range(12))
def test_the_guide_urges_only_what_the_hint_would(seed):
    for step in walk(guided_hand(), seed):
        state = step.state
        for best in legal_moves(state) if step.free and step.wants == "move" else ():
            callout = step.advised(best)
            assert not callout.cards or set(best.cards) <= set(callout.cards)
            if state.phase == 1 and state.led and not callout.shows:
                urges_a_win = bool(re.search("^Beat|capture|^Your ten", callout.text))
                assert urges_a_win == beats(best.card, state.led, state.trumps), callout.text


@pytest.mark.parametrize("seed", range(12))
def test_a_meld_is_pictured_before_a_caution_or_a_hint_can_name_it(seed):
    pictured = set()
    for step in walk(guided_hand(), seed):
        pictured |= {each.meld for each in step.callout.exhibits}
        if step.wants == "move":
            cautions = " ".join(why() for why in map(step.caution, legal_moves(step.state)) if why)
            assert {meld for meld in TWO_PACK_MELDS if f"for {meld_name(meld)}," in cautions} <= pictured
        assert step.callout.at not in ("hint", "reach") or pictured >= {Meld.SEQUENCE, Meld.FOUR_ACES}


def test_plain_suits_are_shown_by_plain_cards():
    step = next(step for step in walk(guided_hand(), 0) if step.callout.shows == "plain")
    assert set(step.lit) == {card for card in step.state.concealed(0) if card.suit != step.state.trumps}


def test_the_big_melds_score_what_the_lesson_says():
    assert {step.state.scores[0] for step in walk(lessons()[4], 0)} == {0, 40, 290, 540}


def test_an_ending_scores_only_what_is_won_in_it():
    last = walk(lessons()[6], 0)[-1]
    assert last.state.scores == (30, 0) and "30 points" in last.text


@pytest.mark.parametrize("seed", range(12))
def test_the_guide_follows_any_free_play_and_says_each_thing_once(seed):
    steps = [step for step in walk(guided_hand(), seed) if step.free]
    read = [step.callout for step in steps if step.wants == "read"]
    assert {"order", "fuse", "duties", "hint"} <= {callout.at for callout in read}
    assert len(set(read)) == len(read) <= 24
    assert steps[-1].state.played_out
