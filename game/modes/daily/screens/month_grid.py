"""A month as a rack of pigeonholes. A future day is shuttered, and a played one holds its stars."""

import math
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import cache, partial

from pygame import FRect

from game.language import trc
from game.modes.daily.deal import deal_of
from game.modes.daily.screens import awards
from game.modes.daily.store import MOST_STARS, DayStore
from game.ui.art.hotel.brush import BRASS, WALNUT, box, flat, glow, line, oval, shadow, slab
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.widgets.buttons import columns, focus_ring, rows
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import medallion
from game.usage import short_weekdays

_NUMBER = theme.Type("serif", 22, fixed=True)
_HEAD = 36
_GAP = 7
_CHOSEN = plates.FOCUS._replace(edge=theme.PALE_GOLD, edge_width=3.5, cut=5)
_HOT = _CHOSEN._replace(edge_width=1.6)
_LININGS = {
    "waiting": ("#0d0604", "#33190f"),
    "today": ("#4a0c18", "#9c2438"),
    "played": ("#07262a", "#17565c"),
    "perfect": ("#2a1240", "#63308c"),
}


def days_of(year: int, month: int) -> list[date]:
    return [date(year, month, number + 1) for number in range(monthrange(year, month)[1])]


def draw_month_grid(
    canvas: Canvas, board: FRect, days: DayStore, chosen: date, choose: Callable[[date], object]
) -> None:
    inside, month = board.inflate(-20, -12), days_of(chosen.year, chosen.month)
    for spot, name in zip(columns(FRect(inside.topleft, (inside.w, _HEAD)), 7, _GAP), short_weekdays(), strict=False):
        canvas.text(name, spot, theme.LABEL, theme.PALE_GOLD, CENTRE)
    blanks = month[0].weekday()
    grid = FRect(inside.x, inside.y + _HEAD, inside.w, inside.h - _HEAD - 4)
    weeks = rows(grid, math.ceil((blanks + len(month)) / 7), _GAP)
    holes = dict(zip(month, [hole for week in weeks for hole in columns(week, 7, _GAP)][blanks:], strict=False))
    played = {day for day in month if days.stars(day) is not None}
    for day, hole in holes.items():
        if day.weekday() and day.day > 1 and {day, day.replace(day=day.day - 1)} <= played:
            # joins two days of a streak
            canvas.fill(FRect(hole.x - _GAP - 1, hole.centery - 4, _GAP + 2, 8), theme.PALE_GOLD)
    for day, hole in holes.items():
        if days.is_open(day):
            name = canvas.add(Control(f"day {day}", hole, partial(choose, day))).name
            _draw_day(canvas, hole, days, day)
            if day == chosen or canvas.controls.hot == name:
                canvas.plate(hole.inflate(6, 6), _CHOSEN if day == chosen else _HOT)
            focus_ring(canvas, name, hole)
        else:
            canvas.shape(hole, _shutter(round(hole.w), round(hole.h)))
            canvas.text(str(day.day), _label(hole), _NUMBER, (190, 168, 136), CENTRE)


def _draw_day(canvas: Canvas, hole: FRect, days: DayStore, day: date) -> None:
    stars, solved, today = days.stars(day), days.result(day).puzzle, day == days.today()
    lining = "today" if today else "waiting" if stars is None else "perfect" if stars == MOST_STARS else "played"
    canvas.shape(hole, _hole(round(hole.w), round(hole.h), lining))
    canvas.text(str(day.day), _label(hole), _NUMBER, theme.CREAM, CENTRE)
    if stars is not None:
        awards.star_row(canvas, (hole.centerx, (hole.y + 34 + hole.bottom - 4) / 2), 21, stars)
    elif days.under_way(day) or today:
        fan(canvas, (None, None, None), (hole.right - 44, hole.bottom - 47), 44, "lit" if today else "plain")
        foot = FRect(hole.centerx - 38, hole.bottom - 28, 76, 24)
        canvas.plate(foot, plates.GOLDEN if today else plates.PAPER)
        canvas.text(
            trc("a day's hand", "Begun") if days.under_way(day) else trc("on the calendar", "Today"),
            foot,
            theme.EMBLEM,
            theme.INK,
            CENTRE,
        )
    else:
        medallion(canvas, deal_of(day).level, "calm", (hole.centerx + 8, hole.bottom - 30), 46)
    if solved is not None:
        awards.key(canvas, (hole.right - 28, hole.y + 15), 40, solved)


def _label(hole: FRect) -> FRect:
    return FRect(hole.x + 3, hole.y + 2, 36, 32)


@cache
def _hole(width: int, height: int, lining: str) -> str:
    lamp = glow(width / 2, height * 0.66, height * 0.34, strength=0.3) if lining in ("played", "perfect") else ""
    return (
        slab(0, 0, width, height, _LININGS[lining])
        + lamp
        + shadow(0, 0, width, 18)
        + flat(f"M0 0L7 6V{height - 8}L0 {height}Z", "#000000", 0.35)
        + line(box(0.5, 0.5, width - 1, height - 1), width=1, opacity=0.45)
        + slab(0, height - 4, width, 4, BRASS)
    )


@cache
def _shutter(width: int, height: int) -> str:
    slats = "".join(f"M0 {y}h{width}" for y in range(8, height, 8))
    knob = flat(oval(width / 2, height - 13, 4), BRASS[2])
    return slab(0, 0, width, height, WALNUT[1:]) + line(slats, "#000000", 1.4, 0.4) + knob
