"""The lessons and the guided hand, read from assets/lessons."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from game.coach.exercise import Exercise
from game.coach.script import LessonStep, Script, read_steps
from game.resources import ASSETS

_FOLDER = ASSETS / "lessons"


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    title: str
    summary: str
    steps: tuple[LessonStep, ...]

    def start(self) -> Exercise:
        opening = self.steps[0].sets_up
        assert opening is not None
        return Script(self.title, self.steps, opening, opening)


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of the numbers that their files start with."""
    return tuple(_read(path) for path in sorted(_FOLDER.glob("[0-9]*.json"), key=_number))


@cache
def guided_hand() -> Lesson:
    return _read(_FOLDER / "guided-hand.json")


def _number(path: Path) -> tuple[int, str]:
    return int("".join(takewhile(str.isdigit, path.name))), path.name


def _read(path: Path) -> Lesson:
    data = json.loads(path.read_text(encoding="utf-8"))
    steps = read_steps(data["steps"], data.get("plays_on", False))
    return Lesson(data["name"], data["title"], data["summary"], steps)
