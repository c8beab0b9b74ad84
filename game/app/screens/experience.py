"""The question that a new player is asked once. It lies on the title, so nobody has to answer it in order to play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr
from game.store.settings import Settings
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import MenuEntry
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.widgets.buttons import Button, button_row


class _Answer(NamedTuple):
    label: Phrase
    level: str  # of the first opponent
    tips: bool
    told: Phrase | None = None


_ANSWERS = {
    "new": _Answer(Phrase("I'm new"), "beginner", True),
    "rusty": _Answer(Phrase("I'm rusty"), "casual", True, Phrase("Tips are on, and {name} is your first opponent.")),
    "knows": _Answer(Phrase("I know it"), "club", False, Phrase("Tips are off, and {name} is your first opponent.")),
}


def is_unasked(settings: Settings) -> bool:
    return not (settings.experience or settings.welcomed)


def has_reply(settings: Settings) -> bool:
    return settings.experience in _ANSWERS and bool(_ANSWERS[settings.experience].told)


def draw_question(canvas: Canvas, box: FRect, go: Navigator, preferences: Preferences) -> None:
    canvas.plate(box, plates.DIALOG._replace(cut=16))
    asked = FRect(box.x + 20, box.y + 10, box.w - 40, box.h - 76)
    canvas.text(tr("Have you played Bezique before?"), asked, theme.LEAD, theme.PALE_GOLD, CENTRE)
    buttons = [
        Button(
            f"experience {name}", answer.label(), partial(_answer, name, go, preferences), str(key), primary=key == 1
        )
        for key, (name, answer) in enumerate(_ANSWERS.items(), 1)
    ]
    button_row(canvas, FRect(box.x + 18, box.bottom - 64, box.w - 36, 46), buttons)


def draw_answer(canvas: Canvas, box: FRect, settings: Settings, suggestions: Sequence[MenuEntry]) -> None:
    """Takes the question's place, so that the menu under it does not move."""
    canvas.plate(box, plates.DIALOG._replace(cut=16))
    answer = _ANSWERS[settings.experience]
    told = FRect(box.x + 12, box.y + 8, box.w - 24, box.h - 72) if suggestions else box.inflate(-110, -16)
    style = theme.SMALL if suggestions else theme.LEAD
    assert answer.told
    canvas.text(answer.told(name=opponent_name(answer.level)), told, style, theme.PALE_GOLD, CENTRE)
    buttons = [Button(each.name, each.title, each.open, each.key) for each in suggestions]
    if buttons:
        button_row(canvas, FRect(box.x + 18, box.bottom - 64, box.w - 36, 46), buttons)


def _answer(name: str, go: Navigator, preferences: Preferences) -> None:
    answer = _ANSWERS[name]
    preferences.change(experience=name, level=answer.level, tips=answer.tips, welcomed=name == "knows")
    if not answer.told and (guided_hand := go.opener("guided hand")):
        guided_hand()
