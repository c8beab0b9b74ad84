"""The Mistakes tab: the points lost by kind, beside what each level loses, with a drill for each kind."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.likeness import PER, levels_losses
from game.language import Phrase, tr, trc, trn
from game.modes.progress.grader import STUDIED
from game.modes.progress.loss_kinds import KINDS, Kind
from game.modes.progress.screens.accuracy import SHORT_NAMES
from game.modes.progress.screens.history import RULED
from game.modes.progress.study_store import Mistake, Study
from game.rules.cards import read_cards
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.widgets.buttons import Button, button, columns, rows
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import medallion, rule


class MistakeLabel(NamedTuple):
    """How a kind of mistake is shown: its name, a line about it, and two cards."""

    name: Phrase
    line: Phrase
    cards: str


HEADINGS: dict[str, MistakeLabel] = {
    "melds-broken": MistakeLabel(Phrase("Melds broken"), Phrase("A needed card let go"), "QS JD"),
    "melds-missed": MistakeLabel(Phrase("Melds missed"), Phrase("Not declared in time"), "KC QC"),
    "brisques": MistakeLabel(Phrase("Brisques given"), Phrase("Aces and tens lost"), "AD TS"),
    "trumps": MistakeLabel(Phrase("Trumps wasted"), Phrase("Spent without need"), "9H 8H"),
    "phase-2": MistakeLabel(Phrase("Phase 2"), Phrase("The last eight tricks"), "AC 7H"),
    "defence": MistakeLabel(Phrase("Defence"), Phrase("Their melds; the race"), "KS KD"),
}
_HEAD = 70
_NAME, _BAR, _YOURS, _LEVELS, _DRILL = 92, 312, 440, 536, 912  # where each column begins
_MATCHED = plates.GOLDEN._replace(cut=8)


def when(days: int) -> str:
    """When a drill comes back, as a label."""
    return trn("Tomorrow", "In {n} days", days) if days else tr("Today")


def schedule(days_left: Sequence[int], new: int) -> str:
    """Says what is due today and when the next are, given the days until each drill that is coming back."""
    due, soonest = days_left.count(0), min(filter(None, days_left), default=0)
    said = [trn("{n} drill is due today.", "{n} drills are due today.", due) if due else tr("No drill is due today.")]
    if soonest == 1:
        said.append(trn("{n} comes back tomorrow.", "{n} come back tomorrow.", days_left.count(1)))
    elif soonest:
        later = days_left.count(soonest)
        said.append(trn("{n} comes back in {days} days.", "{n} come back in {days} days.", later, days=soonest))
    if new:
        said.append(trn("{n} new mistake is waiting.", "{n} new mistakes are waiting.", new))
    return " ".join(said)


def draw_mistakes(
    canvas: Canvas,
    box: FRect,
    study: Study,
    waiting: Sequence[Mistake],
    later: Mapping[Mistake, int],
    mastered: Sequence[Mistake],
    drill: Callable[[Kind], object],
) -> None:
    """The drills that are `waiting` can be asked today, and the `later` ones in so many days."""
    levels = levels_losses(canvas.settings.count_played)
    yours = {kind: PER * study.lost.get(kind, 0) / study.decisions for kind in KINDS}
    head = FRect(box.x, box.y - 10, box.w, _HEAD + 6)
    title = FRect(head.x + 10, head.y + 4, _YOURS + 10, 38)
    canvas.text(tr("Points lost in {n} decisions", n=PER), title, theme.LEAD, theme.INK)
    key = tr("Latest {n} games. Gold: those you match.", n=STUDIED)
    canvas.text(key, FRect(title.x, title.bottom, title.w, 28), theme.SMALL, theme.TEAL)
    canvas.text(tr("You"), FRect(head.x + _YOURS, head.bottom - 32, 80, 30), theme.LABEL, theme.RUBY, RIGHT)
    for spot, level in zip(_level_spots(head, len(levels)), levels, strict=True):
        medallion(canvas, level, "calm", (spot.centerx, spot.y + 25), 50)
        name = FRect(spot.x - 8, spot.bottom - 27, spot.w + 16, 26)
        canvas.text(SHORT_NAMES[level](), name, theme.EMBLEM, theme.INK, CENTRE)
    unmastered = len(waiting) + len(later)
    _draw_mastery(canvas, FRect(head.x + _DRILL, head.y, head.w - _DRILL - 6, head.h), len(mastered), unmastered)
    lines = rows(FRect(box.x, head.bottom, box.w, box.bottom + 8 - head.bottom), len(KINDS), 0)
    for row, kind in zip(lines, sorted(KINDS, key=lambda kind: -yours[kind]), strict=True):
        rule(canvas, row, row.y, RULED)
        _draw_heading(canvas, row, HEADINGS[kind])
        bar = FRect(row.x + _BAR, row.centery - 11, _YOURS - _BAR, 22)
        _draw_bar(canvas, bar, yours[kind] / max(1, *yours.values()), theme.RUBY)
        canvas.text(f"{yours[kind]:.0f}", FRect(bar.right, row.y, 80, row.h), theme.LEAD, theme.RUBY, RIGHT)
        _draw_levels(canvas, row, [figures[kind] for figures in levels.values()], yours[kind])
        spot = FRect(row.x + _DRILL, row.centery - 21, row.w - _DRILL - 6, 42)
        if left := sum(each.kind == kind for each in waiting):
            button(canvas, spot, Button(f"drill {kind}", tr("Drill ({n})", n=left), partial(drill, kind)))
        elif days := [days for each, days in later.items() if each.kind == kind]:
            canvas.text(when(min(days)), spot, theme.SMALL_BOLD, theme.TEAL, CENTRE)
        else:
            done = any(each.kind == kind for each in mastered)
            canvas.text(tr("All mastered") if done else tr("None to drill"), spot, theme.SMALL_BOLD, theme.TEAL, CENTRE)


def _draw_mastery(canvas: Canvas, box: FRect, mastered: int, waiting: int) -> None:
    canvas.text(
        tr("{n} of {all}", n=mastered, all=mastered + waiting),
        FRect(box.x, box.y + 2, box.w, 34),
        theme.LABEL,
        theme.INK,
        CENTRE,
    )
    _draw_bar(canvas, FRect(box.x + 10, box.y + 38, box.w - 20, 9), mastered / max(1, mastered + waiting), theme.TEAL)
    canvas.text(
        trc("drills, under their count", "mastered"),
        FRect(box.x, box.bottom - 27, box.w, 26),
        theme.EMBLEM,
        theme.INK,
        CENTRE,
    )


def _draw_bar(canvas: Canvas, box: FRect, share: float, colour: theme.Colour) -> None:
    canvas.fill(box, theme.mix(RULED, theme.CREAM, 0.3))
    canvas.fill(FRect(box.x, box.y, max(1, box.w * share), box.h), colour)


def _draw_heading(canvas: Canvas, row: FRect, heading: MistakeLabel) -> None:
    fan(canvas, read_cards(heading.cards), (row.x + 44, row.centery), 54)
    words = FRect(row.x + _NAME, row.y + 3, _BAR - _NAME - 6, 32)
    canvas.text(heading.name(), words, theme.LABEL, theme.INK)
    canvas.text(heading.line(), FRect(words.x, row.y + 33, words.w, 28), theme.SMALL, theme.TEAL)


def _draw_levels(canvas: Canvas, row: FRect, figures: list[float], yours: float) -> None:
    """Draws each level's figure, in gold where the player matches or beats it."""
    for spot, figure in zip(_level_spots(row, len(figures)), figures, strict=True):
        if matched := round(yours) <= round(figure):
            canvas.plate(spot.inflate(-10, -24), _MATCHED)
        canvas.text(f"{figure:.0f}", spot, theme.LABEL if matched else theme.BODY, theme.INK, CENTRE)


def _level_spots(row: FRect, count: int) -> list[FRect]:
    return columns(FRect(row.x + _LEVELS, row.y, _DRILL - _LEVELS - 8, row.h), count, 0)
