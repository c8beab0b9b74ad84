"""The daily result that a player can share."""

from datetime import date

from game.language import tr
from game.modes.daily.store import MOST_STARS, Day
from game.usage import short_date


def line_for_a_friend(day: date, result: Day, streak: int) -> str:
    """A result to share. It has no card and no score, since either would give the deal away."""
    parts = [tr("Bezique daily deal, {date}", date=short_date(day))]
    if result.rating:
        parts.append("★" * result.rating.stars + "☆" * (MOST_STARS - result.rating.stars))
    if result.puzzle is not None:
        parts.append(tr("Puzzle solved at the first try") if result.puzzle else tr("Puzzle missed"))
    if streak > 1:
        parts.append(tr("{n} days running", n=streak))
    return " · ".join(parts)
