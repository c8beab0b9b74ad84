"""Lists, dates and percentages as the player's language writes them. The catalogue holds the patterns."""

from collections.abc import Sequence
from datetime import date, datetime

from game.language import tr, trc


def listed(items: Sequence[object]) -> str:
    """With commas and a last "and"."""
    *others, last = map(str, items)
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def either(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def percent(chance: float, decimals: int = 0) -> str:
    """It is never rounded to 0% or 100%."""
    least = 0 if chance in (0, 1) else 10**-decimals
    hundredths = min(100 - least, max(least, 100 * chance))
    return tr("{n:.1f}%", n=hundredths) if decimals else tr("{n:.0f}%", n=hundredths)


def short_date(day: date) -> str:
    """Such as "3 Feb 2026"."""
    return trc("date", "{day} {month} {year}", day=_day_of(day), month=_short_month(day), year=day.year)


def day_and_month(day: date) -> str:
    """Such as "3 Feb"."""
    return trc("date", "{day} {month}", day=_day_of(day), month=_short_month(day))


def day_of_week_and_month(day: date) -> str:
    """Such as "Tuesday 3 February"."""
    return trc("date", "{weekday!c} {day} {month}", weekday=weekday(day), day=_day_of(day), month=month_name(day))


def month_and_year(day: date) -> str:
    return trc("date", "{month!c} {year}", month=month_name(day), year=day.year)


def long_date(day: date) -> str:
    """Such as "Tuesday 3 February 2026"."""
    slots = {"weekday": weekday(day), "day": _day_of(day), "month": month_name(day), "year": day.year}
    return trc("date", "{weekday!c} {day} {month} {year}", **slots)


def time_of_day(moment: datetime) -> str:
    return trc("time of day", "{hour:02}:{minute:02}", hour=moment.hour, minute=moment.minute)


def month_name(day: date) -> str:
    names = trc("months", "January February March April May June July August September October November December")
    return names.split()[day.month - 1]


def weekday(day: date) -> str:
    return trc("weekdays", "Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]


def short_weekdays() -> list[str]:
    return trc("weekdays, in short", "Mon Tue Wed Thu Fri Sat Sun").split()


def _short_month(day: date) -> str:
    return trc("months, in short", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def _day_of(day: date) -> str:
    return trc("the first day of a month", "1") if day.day == 1 else str(day.day)
