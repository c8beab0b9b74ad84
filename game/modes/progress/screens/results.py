"""The Results, High scores and Friends tabs."""

from collections.abc import Sequence
from functools import cache

from pygame import FRect

from game.ai.levels import LEVELS
from game.language import Phrase, number, tr, trc, trn
from game.rules.melds import BEZIQUES, TWO_PACK_MELDS, Meld
from game.rules.switches import TWO_PACK
from game.store import statistics
from game.store.household import Profile
from game.store.statistics import Statistics
from game.ui.art.hotel import props
from game.ui.art.hotel.brush import BRASS, SILVER, glow
from game.ui.characters import LEVEL_NAMES, opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.lettering import shortened
from game.ui.phrases import day
from game.ui.widgets.buttons import columns, rows
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.frames import medallion, picture_frame, rule
from game.ui.widgets.grid import Column, cells, headed_rows
from game.ui.widgets.place import NAME, prop, stand

PORTRAITS = 8
RANKS = 10
_BEST_HANDS = 3
_WON, _LOST = Phrase("Won {mine} to {theirs}"), Phrase("Lost {mine} to {theirs}")
_GREAT_MELD_SPOTS = ((6, 176), (182, 160), (342, 190), (532, 236))  # each one's left and width
_BRONZE = ("#f0b88a", "#b8703c", "#6b3a18")
_UNWON = ("#4a4036", "#342c25", "#231c17")
_FAINT = theme.mix(theme.GOLD, theme.NIGHT, 0.65)


def draw_cabinet(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    """Draws the Results tab: a cup for each opponent, which shines once they are beaten, the rating and the melds."""
    canvas.plate(box, plates.BOARD)
    inside = box.inflate(-32, -24)
    shelf = FRect(inside.x, inside.y, inside.w, 186)
    for spot, level in zip(columns(shelf, len(LEVELS), 6), LEVELS, strict=True):
        won, lost = figures.results(level)
        prop(canvas, _trophy(won > 0), (spot.centerx + 44, spot.y + 120), (130, 134), 0.92)
        medallion(canvas, level, "rueful" if won > lost else "calm", (spot.centerx - 52, spot.y + 74), 92)
        plate = FRect(spot.x, spot.y + 124, spot.w, 62)
        canvas.plate(plate, plates.GOLDEN if won else plates.PLAQUE)
        ink = theme.INK if won else theme.CREAM
        canvas.text(opponent_name(level), FRect(plate.x, plate.y + 1, plate.w, 34), NAME, ink, CENTRE)
        canvas.text(
            tr("Won {won}, lost {lost}", won=won, lost=lost),
            FRect(plate.x, plate.y + 32, plate.w, 28),
            theme.SMALL_BOLD,
            ink,
            CENTRE,
        )
    canvas.fill(FRect(inside.x, shelf.y + 119, inside.w, 5), theme.GOLD)
    below = FRect(inside.x, shelf.bottom + 10, inside.w, inside.bottom - shelf.bottom - 12)
    _draw_rating(canvas, FRect(below.x, below.y, 280, below.h), figures)
    draw = _draw_melds if figures.form == TWO_PACK else _draw_rubicon_records
    draw(canvas, FRect(below.x + 288, below.y, below.w - 288, below.h), figures)


def draw_high_scores(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    canvas.plate(box, plates.BOARD)
    two_pack = figures.form == TWO_PACK
    heads = (
        Column("", 5),
        Column(trc("in a table of scores", "Rank"), 7, RIGHT),
        Column(tr("Score"), 13, RIGHT),
        Column("", 3),
        Column(tr("Against"), 22),
        Column(tr("Game"), 26),
        *([] if two_pack else [Column(tr("Worth"), 10)]),
        Column(tr("Date"), 17),
    )
    inside = box.inflate(-56, -32)
    best = figures.high_scores(RANKS)
    lines = headed_rows(canvas, FRect(inside.x, inside.y, inside.w, inside.h - 40), heads, RANKS)
    for rank, row in enumerate(lines, 1):
        rule(canvas, row, row.bottom, _FAINT)
        cells(canvas, row, heads, ("", str(rank), *[""] * (len(heads) - 2)), NAME, theme.GOLD)
    for index, (row, metal) in enumerate(zip(lines, (BRASS, SILVER, _BRONZE), strict=False)):
        cup = props.cup(metal if index < len(best) else _UNWON)
        prop(canvas, cup, (row.x + 34, row.bottom - 2), (50, 52), 0.3)
    for row, game in zip(lines, best, strict=False):
        result = (_WON if game.result == "won" else _LOST)(mine=game.mine, theirs=game.theirs)
        texts = number(statistics.arcade_score(game), ","), "", opponent_name(game.level), result
        worth = [] if two_pack else [str(game.worth)]
        cells(canvas, row, heads, ("", "", *texts, *worth, day(game.began)), NAME, theme.PALE_GOLD)
    hands = "   ·   ".join(
        tr("{n} on {day}", n=game.best_hand, day=day(game.began)) for game in figures.best_hands(_BEST_HANDS)
    )
    note = (
        tr("Best hands:  {hands}", hands=hands)
        if best
        else tr("Play a rated game to its end to put your name on the board.")
    )
    if not two_pack:
        note = (
            tr("Best scores:  {scores}", scores=hands)
            if best
            else tr("Win a rated game of Rubicon to put your name on the board.")
        )
    canvas.text(note, FRect(inside.x, inside.bottom - 34, inside.w, 32), theme.SMALL_BOLD, theme.CREAM, CENTRE)


def draw_friends(canvas: Canvas, box: FRect, figures: Statistics, friends: Sequence[Profile]) -> None:
    spots = [cell for row in rows(box, 2, 14) for cell in columns(row, PORTRAITS // 2, 20)]
    for spot, friend in zip(spots, friends, strict=False):
        won, lost = figures.tally_with(friend.id)
        picture = FRect(spot.x, spot.y, spot.w, spot.h - 60)
        picture_frame(canvas, picture)
        mood = "calm" if won == lost else "rueful" if won > lost else "pleased"
        with canvas.within(picture.inflate(-24, -24)):
            stand(canvas, friend.settings.now.portrait, mood, (picture.centerx, picture.bottom - 12), picture.h - 28)
        plate = FRect(spot.x + 10, picture.bottom - 6, spot.w - 20, 66)
        canvas.plate(plate, plates.PLAQUE)
        canvas.text(shortened(friend.name), FRect(plate.x, plate.y + 3, plate.w, 34), NAME, align=CENTRE)
        tally = FRect(plate.x, plate.y + 35, plate.w, 28)
        canvas.text(tr("You {won}, they {lost}", won=won, lost=lost), tally, theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)


def _draw_rating(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    rating, rated = figures.rating(), figures.rated()
    level = figures.suggested()
    canvas.plate(box, plates.PLAQUE._replace(inlay=True, cut=16))
    canvas.text(tr("Your rating"), FRect(box.x, box.y + 14, box.w, 40), theme.LEAD, align=CENTRE)
    canvas.text(str(rating), FRect(box.x, box.y + 46, box.w, 106), theme.BANNER, align=CENTRE)
    games = trn("from {n} rated game", "from {n} rated games", rated)
    canvas.text(games, FRect(box.x, box.y + 150, box.w, 28), theme.SMALL, theme.MIST, CENTRE)
    advice = tr(
        "Your best match is {name} ({level}), rated {n}.",
        name=opponent_name(level),
        level=LEVEL_NAMES[level],
        n=statistics.RATINGS[figures.form][level],
    )
    canvas.text(advice, FRect(box.x + 16, box.y + 186, box.w - 32, box.h - 200), theme.SMALL, theme.PALE_GOLD, CENTRE)


def _draw_melds(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    """Draws each meld with how often it has been declared. Those never declared are dimmed."""
    canvas.plate(box, plates.BAIZE)
    upper, lower = rows(box.inflate(-16, -16), 2, 0)
    for spot, meld in zip([*columns(upper, 4, 0), *columns(lower, 5, 0)], TWO_PACK_MELDS, strict=True):
        _draw_meld(canvas, spot, meld, figures.meld_counts()[meld])


def _draw_rubicon_records(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    """Draws the bests and the rubicons, over the four greatest melds."""
    canvas.plate(box, plates.BAIZE)
    upper, lower = rows(box.inflate(-16, -16), 2, 0)
    records = figures.rubicon_records()
    shown = {
        tr("Best worth"): records.best_worth or "–",
        tr("Best score"): records.best_score or "–",
        tr("Rubicons given"): records.given,
        tr("Rubicons suffered"): records.suffered,
    }
    for spot, (label, figure) in zip(columns(upper.inflate(-12, -24), 4, 8), shown.items(), strict=True):
        canvas.plate(spot, plates.PLAQUE)
        canvas.text(str(figure), FRect(spot.x, spot.y + 6, spot.w, 68), theme.TITLE, align=CENTRE)
        canvas.text(label, FRect(spot.x, spot.y + 74, spot.w, 30), theme.SMALL, align=CENTRE)
    for (x, width), meld in zip(_GREAT_MELD_SPOTS, (Meld.SEQUENCE, *BEZIQUES[1:]), strict=True):
        _draw_meld(canvas, FRect(lower.x + x, lower.y - 2, width, lower.h), meld, figures.meld_counts()[meld])


def _draw_meld(canvas: Canvas, spot: FRect, meld: Meld, count: int) -> None:
    extra = max(0, meld.size - 5)  # a longer fan droops further
    fan(canvas, EXAMPLES[meld], (spot.centerx, spot.y + 44 - 3 * extra), 74 - 3 * extra, "plain" if count else "dim")
    canvas.text(meld.title, FRect(spot.x - 6, spot.y + 86, spot.w + 12, 26), theme.SMALL, align=CENTRE)
    times = f"×{count}" if count else tr("Not yet")
    canvas.text(times, FRect(spot.x, spot.y + 110, spot.w, 26), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)


@cache
def _trophy(won: bool) -> str:
    return glow(0, -66, 68, strength=0.55) + props.cup() if won else props.cup(_UNWON)
