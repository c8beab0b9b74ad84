"""A thousand hints in French, read for what a catalogue's check cannot see until the slots are filled."""

import pickle
import random
import re
from dataclasses import replace
from functools import cache

import pytest

from game import language
from game.ai.evaluate import PARTS
from game.coach.claims import Fact
from game.coach.hints import explained
from game.coach.judge import judge
from game.rules.view import view_of
from tests.coach import test_hints, test_rubicon
from tests.coach.played import played_states

BOTH_LANGUAGES = {
    *("a", "as", "but", "on", "six", "brisque", "brisques", "rubicon", "point", "points", "phase", "coach", "table"),
    *("double", "triple", "quadruple", "chance", "chances", "score", "scores"),
}
FAULTS = {
    "an unfilled slot": r"[{}]|None",
    "an English letter": r"[KQJ][♠♥♦♣]",
    "a broken contraction": r"(?i)\b(de|à) (le|les)\b",
    "a broken elision": r"(?i)\b(de|que|le|la|ne|se|ce|lorsque|puisque) [aeiouéèêà]|\bsi ils?\b|\b\w+’[^aeiouéèêàhy]",
    "two articles": r"(?i)\b(le|la|un|une|du|au|votre) (le|la|l’|un |une )\b",
    "the wrong gender": r"(?i)\b(le|un|du|au) D[♠♥♦♣]|\b(la|une) [ARV\d]+[♠♥♦♣]",
    "a sentence without its capital": r"(^|\. )[a-zéà]",
}


@cache
def hints():
    """For the coach's own moves and for any other, each against a move that is asked about."""
    chance, found = random.Random(1), []
    rubicon = [state for seed in (1, 2) for state, _ in test_rubicon.played_hand(seed).steps()][:240]
    for states, favouring in ((played_states(range(12)), test_hints.favouring), (rubicon, test_rubicon.favouring)):
        for number, state in enumerate(states):
            view = view_of(state, state.turn, state.phase == 2 or chance.random() < 0.5)
            moves = view.legal_moves()
            found.append(favouring(view, chance.choice(moves), chance.choice(PARTS[:4]), chance.choice(moves)))
            if number % 20 == 0:
                judgement = judge(view)
                found += [explained(view, replace(judgement, played=move)) for move in (None, chance.choice(moves))]
    return found


def texts(code, some):
    with language.speaking(code):
        return {text for hint in some for text in (hint.why, hint.more, hint.aside)}


def words(text):
    return set(re.findall(r"[^\W\d]+\b(?![’♠♥♦♣])", text.lower()))


def faults(some):
    english = words(" ".join(texts("en", some))) - BOTH_LANGUAGES
    for text in texts("fr", some):
        yield from ((f"the English word {word}", text) for word in words(text) & english)
        yield from ((fault, text) for fault, pattern in FAULTS.items() if re.search(pattern, text))


def test_a_thousand_hints_are_in_sound_french():
    assert len(hints()) >= 1000 and sum(hint.form.settled for hint in hints()) > 200
    assert len({claim.fact for hint in hints() for claim in hint.claims}) > 0.6 * len(Fact)
    assert dict(faults(hints())) == {}


@pytest.mark.parametrize(
    ("french", "fault"),
    [
        ("Lead avec {move}.", "the English word lead"),
        ("Entamez avec {{move}}.", "an unfilled slot"),
        ("Entamez avec {move}, pas le K♠.", "an English letter"),
        ("Entamez de {move}.", "a broken contraction"),
        ("Il vaut mieux que on entame avec {move}.", "a broken elision"),
        ("Entamez avec votre {move}.", "two articles"),
        ("Entamez avec {move}, pas le D♠.", "the wrong gender"),
        ("{move} est la bonne entame.", "a sentence without its capital"),
    ],
)
def test_a_bad_translation_is_found(monkeypatch, french, fault):
    monkeypatch.setitem(language._catalogue("fr")._catalog, "Lead {move}.", french)
    assert fault in dict(faults(hints()[:40]))


def test_a_hint_from_the_worker_changes_language_at_once():
    hint = pickle.loads(pickle.dumps(hints()[0]))
    assert hint.why.startswith("Lead the ")
    with language.speaking("fr"):
        assert hint.why.startswith("Entamez avec l")
