"""The History tab, and the ruled page that it and others are written on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.language import Phrase, tr, trc
from game.rules.rubber import TO_WIN
from game.rules.switches import TWO_PACK
from game.store.household import Profile
from game.store.listing import Listing
from game.ui.characters import CHARACTERS, opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.phrases import FORM_NAMES, RESULTS, day
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import medallion, rule
from game.ui.widgets.grid import Column, cells, headed_rows

LINES = 8
_REMARKS = {
    "imported": Phrase("From a file"),
    "played on": Phrase("Played on"),  # English only: the key is a code
    "two people": Phrase("Two players"),  # English only: the key is a code
}
RULED = (208, 190, 144)
_WON = (16, 98, 58)


def page(canvas: Canvas, box: FRect) -> FRect:
    """Draws a page in a leather binding, and returns the part to write on."""
    canvas.plate(box, plates.LEATHER)
    for sheet in (2, 1, 0):
        canvas.plate(box.inflate(-28 + 6 * sheet, -26).move(0, 3 * sheet - 3), plates.PAGE)
    return box.inflate(-40, -52)


def draw_blank(canvas: Canvas, box: FRect, text: str) -> None:
    fan(canvas, [None] * 5, (box.centerx, box.centery - 50), 170)
    canvas.text(text, FRect(box.x, box.centery + 80, box.w, 50), theme.LEAD, theme.INK, CENTRE)


def draw_games(
    canvas: Canvas,
    box: FRect,
    games: Sequence[tuple[str, Listing]],
    friends: Mapping[str, Profile],
    open_game: Callable[[str], object],
) -> None:
    heads = _columns(mixed=any(game.form != TWO_PACK for _, game in games))
    lines = headed_rows(canvas, box, heads, LINES, theme.RUBY)
    for row in lines:
        rule(canvas, row, row.bottom, RULED)
    for number, (row, (name, game)) in enumerate(zip(lines, games, strict=False)):
        control = canvas.add(Control(f"game {number}", row, partial(open_game, name)))
        if canvas.controls.hot == control.name:
            canvas.plate(row.inflate(0, -2), plates.SHEEN)
        opponent, portrait = opponent_name(game.level), game.level if game.level in CHARACTERS else ""
        if game.friend:
            friend = friends.get(game.friend_id)
            opponent = shortened(friend.name if friend else game.friend)
            portrait = friend.settings.now.portrait if friend else ""
        if portrait:
            mood = {"won": "rueful", "unfinished": "thinking"}.get(game.result, "pleased")
            medallion(canvas, portrait, mood, (row.x + row.w * 0.192, row.centery), 48)
        kind = str(game.target) if game.form == TWO_PACK else FORM_NAMES[game.form]()
        texts = day(game.began), "", opponent, _result(game), str(game.mine), str(game.theirs), kind
        cells(canvas, row, heads, (*texts, _remark(game)), colour=_WON if game.result == "won" else theme.INK)


def _columns(mixed: bool) -> tuple[Column, ...]:
    """A page with Rubicon on it names the kind of game, since Rubicon has no target."""
    return (
        Column(tr("Date"), 19.5),
        Column("", 4.5),
        Column(tr("Opponent"), 25 if mixed else 23.5),
        Column(tr("Result, worth") if mixed else tr("Result"), 17),
        Column(tr("You"), 8.5 if mixed else 10.5, RIGHT),
        Column(trc("a narrow column", "Them"), 10 if mixed else 10.5, RIGHT),
        Column(tr("Game"), 12, RIGHT) if mixed else Column(trc("the column of targets", "To"), 10.5, RIGHT),
        Column("", 17.5, RIGHT),
    )


def _result(game: Listing) -> str:
    if not game.worth:
        return RESULTS[game.result]()
    return tr("Won {worth}", worth=game.worth) if game.result == "won" else tr("Lost {worth}", worth=game.worth)


def _remark(game: Listing) -> str:
    if game.rubber:
        won, lost = game.rubber
        if TO_WIN in game.rubber:
            return tr("Rubber won") if won == TO_WIN else tr("Rubber lost")
        return tr("Rubber {won}–{lost}", won=won, lost=lost)
    if game.unrated in _REMARKS:
        return _REMARKS[game.unrated]()
    if game.helped:
        return tr("Assisted") if game.assisted else tr("Head start")
    return tr("Not rated") if game.unrated else ""
