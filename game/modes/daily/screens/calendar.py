"""The daily deal's calendar."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.puzzles import Puzzle, puzzle
from game.language import Phrase, tr, trc, trn
from game.modes.daily.deal import deal_of
from game.modes.daily.screens import awards
from game.modes.daily.screens.month_grid import days_of, draw_month_grid
from game.modes.daily.store import MOST_STARS, DayStore
from game.rules.switches import TWO_PACK
from game.ui.art.hotel import props
from game.ui.art.hotel.places import COUNTER, SWITCHBOARD
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.table.room import draw_room_ahead
from game.ui.widgets.buttons import Button, button, shortcut
from game.ui.widgets.place import NAME, figure_picture, place, prop, stand
from game.usage import day_of_week_and_month, month_and_year

_FIGURE = 320
_PUZZLES = {
    "easy": Phrase("An easy puzzle waits"),
    "medium": Phrase("A medium puzzle waits"),
    "hard": Phrase("A hard puzzle waits"),
}
_TRIED = {True: Phrase("Puzzle solved first time"), False: Phrase("Puzzle not solved")}
_COUNT = theme.Type("serif", 50, gilt=True)


class CalendarActions(NamedTuple):
    """What the calendar's buttons do."""

    back: Action
    play: Callable[[date], object]
    puzzle: Callable[[date, Puzzle], object]
    look_back: Callable[[date], object]
    copy: Callable[[date], object]


class Calendar(Scene):
    """The hotel's front desk, with the month as a rack of pigeonholes and the day's opponent at the counter."""

    def __init__(self, context: ModeContext, days: DayStore, actions: CalendarActions, day: date | None) -> None:
        self._days, self._worker, self._controls, self._actions = (
            days,
            context.worker,
            context.services.controls,
            actions,
        )
        self._today = days.today()
        self._drawn_for = self._today, days.changes
        self.day = day or self._today
        self._puzzle_job: tuple[date, Future[Puzzle]] | None = None  # the puzzle being made

    def update(self, step: float) -> bool:
        if self._puzzle_job and self._puzzle_job[1].done():
            (day, made), self._puzzle_job = self._puzzle_job, None
            self._actions.puzzle(day, made.result())
            return True
        self._today = self._days.today()
        if not self._days.is_open(self.day):
            self.day = self._today
        before, self._drawn_for = self._drawn_for, (self._today, self._days.changes)
        return before != self._drawn_for

    def prepare(self, canvas: Canvas) -> None:
        level = deal_of(self._today).level
        canvas.ahead(*figure_picture(canvas, level, "pleased", _FIGURE))
        draw_room_ahead(canvas, level)

    def draw(self, canvas: Canvas) -> None:
        corner = place(canvas, "desk", tr("The daily deal"), self._buttons())
        self._draw_month(canvas, FRect(SWITCHBOARD.x, 96, SWITCHBOARD.w, 58).move(corner))
        draw_month_grid(canvas, SWITCHBOARD.move(corner), self._days, self.day, self._choose)
        self._draw_streak(canvas, FRect(984, 92, 348, 62).move(corner))
        self._draw_counter(canvas, COUNTER.move(corner))

    def _buttons(self) -> list[Button]:
        day, actions, result = self.day, self._actions, self._days.result(self.day)
        play, untried = partial(actions.play, day), result.puzzle is None
        copy = partial(actions.copy, day) if result.rating or not untried else None
        shared = [Button("back", tr("Back"), actions.back, Act.BACK), Button("copy", tr("Copy result"), copy, "C")]
        if result.rating:
            return [
                *shared,
                Button("practise", trc("the daily deal", "Practise"), play, "A"),
                Button("puzzle", tr("Puzzle"), self._make_puzzle, "P", primary=untried),
                Button("result", tr("Your stars"), partial(actions.look_back, day), "S", primary=not untried),
            ]
        hand = Button(
            "play", tr("Continue") if self._days.under_way(day) else tr("Play the hand"), play, Act.CONFIRM, True
        )
        return [*shared, Button("puzzle", tr("Puzzle"), self._make_puzzle, "P"), hand]

    def _draw_month(self, canvas: Canvas, box: FRect) -> None:
        plaque = box.inflate(-320, 0)
        canvas.plate(plaque, plates.PLAQUE)
        month = FRect(plaque.x + 22, plaque.y, 340, plaque.h)
        canvas.text(month_and_year(self.day), month, theme.HEADING)
        days = days_of(self.day.year, self.day.month)
        awards.star(canvas, (plaque.right - 158, plaque.centery), 32)
        won = tr(
            "{reached} of {goal}", reached=sum(self._days.stars(day) or 0 for day in days), goal=MOST_STARS * len(days)
        )
        canvas.text(won, FRect(plaque.right - 136, plaque.y, 130, plaque.h), theme.LABEL, theme.PALE_GOLD)
        for label, key, way, x in (
            (trc("month", "Earlier"), Act.PREVIOUS_PAGE, -1, box.x),
            (trc("month", "Later"), Act.NEXT_PAGE, 1, box.right - 150),
        ):
            action = partial(self._show, other) if (other := self._month_beside(way)) else None
            if action:
                shortcut(canvas, key, action)
            button(canvas, FRect(x, box.y + 5, 150, 48), Button(key, label, action, repeats=True, pad=key))
        shortcut(canvas, "Home", partial(self._show, self._today))  # English only: a key

    def _draw_streak(self, canvas: Canvas, box: FRect) -> None:
        streak = self._days.streak()
        canvas.plate(box, plates.PLAQUE)
        canvas.text(str(streak), FRect(box.x + 8, box.y, 96, box.h), _COUNT, align=CENTRE)
        words = FRect(box.x + 108, box.y + 3, box.w - 116, 31)
        canvas.text(trn("day running", "days running", streak), words, theme.LABEL)
        best = self._days.best_streak()
        told = trn("Your best is {n} day", "Your best is {n} days", best) if best else tr("Start a streak today")
        canvas.text(told, words.move(0, 26), theme.SMALL, theme.PALE_GOLD)

    def _draw_counter(self, canvas: Canvas, counter: FRect) -> None:
        deal, result = deal_of(self.day), self._days.result(self.day)
        stars, middle = self._days.stars(self.day) or 0, counter.centerx - 3
        stand(canvas, deal.level, "rueful" if stars >= 4 else "pleased", (middle, counter.y), _FIGURE)
        prop(canvas, props.bell(), (counter.x + 52, counter.y), (100, 70), 0.9)
        if result.rating is None:
            _draw_notice(canvas, (counter.right - 14, counter.y))
        card = FRect(counter.x + 12, counter.y + 12, counter.w - 30, 170)
        canvas.plate(card, plates.PLAQUE)
        inside = card.inflate(-20, 0)
        canvas.text(day_of_week_and_month(self.day), FRect(inside.x, card.y + 4, inside.w, 38), NAME, align=CENTRE)
        against = tr("One hand against {name}", name=opponent_name(deal.level))
        canvas.text(against, FRect(inside.x, card.y + 39, inside.w, 28), theme.SMALL, theme.MIST, CENTRE)
        awards.star_row(canvas, (card.centerx, card.y + 96), 48, stars)
        told = _PUZZLES[deal.difficulty] if result.puzzle is None else _TRIED[result.puzzle]
        words = FRect(inside.x + 56, card.y + 130, inside.w - 56, 32)
        used = canvas.text(
            tr("Setting the puzzle…") if self._puzzle_job else told(), words, theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE
        )
        awards.key(canvas, (used.x - 34, used.centery), 48, result.puzzle)

    def _month_beside(self, way: int) -> date | None:
        """A day in the nearest earlier (`way` is -1) or later month that has an open day."""
        month = days_of(self.day.year, self.day.month)
        found = self._days.next_open(month[-1 if way > 0 else 0], way)
        return self._today if found and found.replace(day=1) == self._today.replace(day=1) else found

    def _show(self, day: date) -> None:
        self.day, self._puzzle_job = day, None

    def _choose(self, day: date) -> None:
        self._show(day)
        self._controls.focus = None  # so that the focus moves to the day's primary button

    def _make_puzzle(self) -> None:
        deal = deal_of(self.day)
        self._puzzle_job = self.day, self._worker.submit(puzzle, deal.puzzle_seed, deal.difficulty)


def _draw_notice(canvas: Canvas, foot_right: theme.Point) -> None:
    words = tr("Your first try counts.\nNo hints, no take-backs.")
    if canvas.settings.form != TWO_PACK:
        words = "\n".join((tr("The daily deal is two-pack."), words))
    notice = FRect((0, 0), canvas.measure(words, theme.SMALL_BOLD, 300)).inflate(28, 14)
    notice.bottomright = foot_right
    canvas.plate(notice, plates.PAPER)
    canvas.text(words, notice, theme.SMALL_BOLD, theme.INK, CENTRE)
