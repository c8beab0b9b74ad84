"""The lessons and the guided hand, read from assets/lessons."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from game.coach.callout import TERMS
from game.language import Phrase
from game.modes.learn.script import LessonStep, ScriptedLesson, Teaching, read_steps
from game.resources import ASSETS
from game.rules.cards import Cards, read_cards

_FOLDER = ASSETS / "lessons"


@dataclass(frozen=True, slots=True)
class Lesson:
    """A lesson as read from its file."""

    name: str
    title: Phrase
    summary: Phrase
    steps: tuple[LessonStep, ...]
    unshown: frozenset[str]  # the terms that no earlier lesson has introduced
    their_leads: Cards

    def start(self) -> Teaching:
        first = self.steps[0]
        assert first.sets_up is not None
        unshown = self.unshown - {first.callout.shows}
        return ScriptedLesson(self.title, self.steps, first.sets_up, first.sets_up, unshown, self.their_leads)


@cache
def lessons() -> tuple[Lesson, ...]:
    """The lessons on the rules. None assumes the guided hand."""
    course, unshown = [], frozenset(TERMS)
    for path in _numbered(_FOLDER):
        course.append(lesson := _read(path, unshown))
        unshown -= {step.callout.shows for step in lesson.steps}
    return tuple(course)


@cache
def beyond_the_rules() -> tuple[Lesson, ...]:
    """The lessons on good play, which assume all the terms."""
    return tuple(_read(path, frozenset()) for path in _numbered(_FOLDER / "beyond"))


@cache
def guided_hand() -> Lesson:
    return _read(_FOLDER / "guided-hand.json", frozenset(TERMS))


@cache
def rubicon_lesson() -> Lesson:
    """What differs in Rubicon, for a player who knows the two-pack game."""
    return _read(_FOLDER / "rubicon.json", frozenset())


def _numbered(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9]*.json"), key=_number)


def _number(path: Path) -> tuple[int, str]:
    return int("".join(takewhile(str.isdigit, path.name))), path.name


def _read(path: Path, unshown: frozenset[str]) -> Lesson:
    data = json.loads(path.read_text(encoding="utf-8"))
    steps = read_steps(data["steps"], data.get("plays_on", False))
    title, summary = Phrase.from_asset(data["title"]), Phrase.from_asset(data["summary"])
    return Lesson(data["name"], title, summary, steps, unshown, read_cards(data.get("their_leads", "")))
