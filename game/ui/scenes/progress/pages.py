"""The pages of statistics. Each draws from the listings of the stored games, oldest first."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.levels import LEVELS
from game.play.archivist import CHARTED
from game.store import statistics
from game.store.household import Profile
from game.store.statistics import Figures
from game.ui.characters import LEVEL_NAMES, opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.lettering import shortened
from game.ui.phrases import day, plural
from game.ui.widgets.buttons import columns
from game.ui.widgets.chart import line_chart
from game.ui.widgets.frames import medallion
from game.ui.widgets.grid import Column, cells, headed_rows

NOTES = {
    "results": "A resigned game is a loss. Games with take-backs, or whose cards could have been known, are not rated.",
    "friends": "Your running tally with each of the others at this computer.",
    "high-scores": "Points plus winning margin, per 1000 of the target, times the level (1 to 5). Rated games only.",
}


ACCURACY_NOTES = {
    True: "What your decisions cost, by the reckoning of a coach who counts the played cards. Lower is better.",
    False: "What your decisions cost, by the reckoning of a coach who uses only the cards in view. Lower is better.",
}


def say(canvas: Canvas, box: FRect, text: str) -> None:
    canvas.text(text, box, theme.LEAD, theme.MIST, CENTRE)


def draw_results(canvas: Canvas, box: FRect, figures: Figures) -> None:
    for place, level in zip(columns(FRect(box.x, box.y, box.w, 104), len(LEVELS), 8), LEVELS, strict=True):
        won, lost = figures.results(level)
        canvas.plate(place, plates.WELL)
        medallion(canvas, level, "calm", (place.x + 50, place.centery), 86)
        canvas.text(
            LEVEL_NAMES[level], FRect(place.x + 102, place.y + 10, place.w - 108, 30), theme.LABEL, theme.PALE_GOLD
        )
        canvas.text(f"Won {won}\nLost {lost}", FRect(place.x + 102, place.y + 42, place.w - 108, 54), down=TOP)
    left, middle, right = columns(FRect(box.x, box.y + 118, box.w, box.h - 118), 3, 30)
    _draw_rating(canvas, left, figures)
    heads = (Column("Melds declared", 3), Column("Times", 1.2, RIGHT))
    counts = figures.meld_counts()
    for row, (meld, times) in zip(headed_rows(canvas, middle, heads, len(counts)), counts.items(), strict=True):
        cells(canvas, row, heads, (meld.title, str(times)))
    heads = (Column("Best hands", 3), Column("Points", 1.2, RIGHT))
    for row, game in zip(headed_rows(canvas, right, heads, len(counts)), figures.best_hands(len(counts)), strict=False):
        cells(canvas, row, heads, (day(game.began), str(game.best_hand)))


def draw_accuracy(canvas: Canvas, box: FRect, figures: Figures) -> None:
    losses = figures.accuracy(canvas.settings.count_played)[-CHARTED:]
    if not losses:
        say(canvas, box, "Finish a game, and its accuracy will be charted here.")
        return
    heading = (
        f"Points lost per decision: {losses[-1]:.1f} in your last game, {sum(losses) / len(losses):.1f} on average"
    )
    canvas.text(heading, FRect(box.x, box.y, box.w, 36), theme.LEAD, align=CENTRE)
    plot, high = FRect(box.x + 50, box.y + 44, box.w - 50, box.h - 76), max(2, 2 * math.ceil(max(losses) / 2))
    canvas.plate(plot, plates.WELL)
    for share in (0, 0.5, 1):
        y = plot.bottom - 8 - (plot.h - 16) * share
        canvas.text(f"{high * share:g}", FRect(box.x, y - 12, 42, 24), theme.SMALL, theme.MIST, RIGHT)
        canvas.fill(FRect(plot.x + 8, y, plot.w - 16, 1), theme.SLATE)
    line_chart(canvas, plot, losses, 0, high, dots=True)
    foot = FRect(plot.x, plot.bottom + 4, plot.w, 24)
    canvas.text(
        plural(len(losses) - 1, "{n} game ago", "{n} games ago") if len(losses) > 1 else "",
        foot,
        theme.SMALL,
        theme.MIST,
    )
    canvas.text("Latest", foot, theme.SMALL, theme.MIST, RIGHT if len(losses) > 1 else CENTRE)


def draw_high_scores(canvas: Canvas, box: FRect, figures: Figures) -> None:
    best = figures.high_scores(10)
    if not best:
        say(canvas, box, "Play a rated game to its end to enter the table.")
        return
    heads = (
        Column("Rank", 7, RIGHT),
        Column("Score", 14, RIGHT),
        Column("", 5),
        Column("Against", 24),
        Column("Game", 26),
        Column("Date", 18),
    )
    for rank, (row, game) in enumerate(zip(headed_rows(canvas, box, heads, 10), best, strict=False), 1):
        if rank <= 3:
            canvas.plate(row.inflate(0, -4), plates.GOLDEN if rank == 1 else plates.WELL)
        ink = theme.INK if rank == 1 else theme.CREAM
        cells(canvas, row, heads, (str(rank), f"{statistics.arcade_score(game):,}", "", "", "", ""), theme.LEAD, ink)
        result = ("Won {} to {}" if game.result == "won" else "Lost {} to {}").format(game.mine, game.theirs)
        cells(canvas, row, heads, ("", "", "", opponent_name(game.level), result, day(game.began)), colour=ink)


def draw_friends(canvas: Canvas, box: FRect, figures: Figures, friends: Sequence[Profile], rows: int) -> None:
    heads = (Column("", 6), Column("Against", 50), Column("Won", 14, RIGHT), Column("Lost", 14, RIGHT))
    for row, friend in zip(headed_rows(canvas, box.inflate(-240, 0), heads, rows), friends, strict=False):
        won, lost = figures.tally_with(friend.id)
        medallion(canvas, friend.settings.now.portrait, "calm", (row.x + 30, row.centery), 50)
        cells(canvas, row, heads, ("", shortened(friend.name), str(won), str(lost)), theme.LEAD)


def _draw_rating(canvas: Canvas, box: FRect, figures: Figures) -> None:
    rating, rated = figures.rating(), figures.rated()
    level = statistics.suggested_level(rating)
    canvas.plate(box, plates.WELL)
    canvas.text("Your rating", FRect(box.x, box.y + 16, box.w, 34), theme.LEAD, align=CENTRE)
    canvas.text(str(rating), FRect(box.x, box.y + 54, box.w, 110), theme.BANNER, align=CENTRE)
    canvas.text(
        plural(rated, "from {n} rated game", "from {n} rated games"),
        FRect(box.x, box.y + 166, box.w, 28),
        theme.SMALL,
        theme.MIST,
        CENTRE,
    )
    advice = f"Your best match is {opponent_name(level)} ({level}), rated {statistics.LEVEL_RATINGS[level]}."
    canvas.text(advice, FRect(box.x + 20, box.y + 210, box.w - 40, 100), colour=theme.PALE_GOLD, align=CENTRE)


PAGES: dict[str, Callable[[Canvas, FRect, Figures], None]] = {
    "results": draw_results,
    "accuracy": draw_accuracy,
    "high-scores": draw_high_scores,
}
