"""The pictures of a game's result: who it was against, and the scores."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.rules.rubber import GAMES, Rubber
from game.store.listing import Listing
from game.ui.art.rooms import wall
from game.ui.characters import CHARACTERS, opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.seating import SeatedPlayer, Seating
from game.ui.table.markers import SIDE_COLOURS
from game.ui.table.opponent import figure_art
from game.ui.widgets.buttons import columns
from game.ui.widgets.drums import drums
from game.ui.widgets.frames import medallion
from game.ui.widgets.rubber import stars

THIS_GAME = {
    "won": Phrase("This game: won"),
    "lost": Phrase("This game: lost"),
    "resigned": Phrase("This game: resigned"),
    "unfinished": Phrase("This game: unfinished"),
}
OTHER_SEAT = {
    "won": Phrase("Same deals, other seat: won"),
    "lost": Phrase("Same deals, other seat: lost"),
    "resigned": Phrase("Same deals, other seat: resigned"),
}


def draw_opponent(canvas: Canvas, box: FRect, seating: Seating, winner: int | None) -> None:
    """Draws the opponent in their room or, if two people share the screen, the winner."""
    seat = seating.far if seating.spoken_to or winner is None else winner
    player, mood = seating.sitters[seat], "calm" if winner is None else "gloating" if winner == seat else "rueful"
    view, size = FRect(box.x, box.y, box.w, 250), canvas.rect(FRect(box.x, box.y, box.w, 250)).size
    canvas.blit(canvas.art(("wall", seating.room, size), partial(wall, seating.room, size)), view.center)
    with canvas.within(view):
        figure = canvas.art(*figure_art(canvas, player.portrait, mood, "ahead", 240))
        canvas.blit(figure, (view.centerx, view.bottom - 120))
    canvas.plate(view.inflate(4, 4), plates.FOCUS._replace(edge=theme.GOLD, cut=2))
    words = FRect(box.x, view.bottom + 10, box.w, 92)
    if winner is not None and player.level and canvas.settings.reactions:
        saying = CHARACTERS[player.level].lines["won" if winner == seat else "lost"][0]()
        canvas.text(tr("“{saying}”", saying=saying), words, theme.LEAD, align=CENTRE)
    else:
        canvas.text(player.name, words, theme.HEADING, align=CENTRE)


def draw_scores(canvas: Canvas, box: FRect, sitters: Iterable[SeatedPlayer], game: Listing) -> None:
    """Draws both scores, each under a name that has its portrait beside it if there is room."""
    for place, player, score in zip(columns(box, 2), sitters, (game.mine, game.theirs), strict=True):
        head = FRect(place.x, place.y, place.w, 34)
        if player.portrait and place.w >= 300:
            words = canvas.text(player.name, FRect(head.x + 62, head.y, head.w - 62, head.h), theme.LEAD, align=CENTRE)
            medallion(canvas, player.portrait, "calm", (words.x - 34, head.centery - 2), 56)
        else:
            canvas.text(player.name, head, theme.LEAD, align=CENTRE)
        width = min(300, place.w - 16)
        drums(canvas, FRect(place.centerx - width / 2, place.y + 44, width, width * 0.32), score)


def draw_both_seats(canvas: Canvas, box: FRect, me: SeatedPlayer, game: Listing, other: Listing) -> None:
    titles = THIS_GAME[game.result](), OTHER_SEAT[other.result]()
    for place, title, each in zip(columns(box, 2), titles, (game, other), strict=True):
        canvas.plate(place, plates.WELL)
        canvas.text(title, FRect(place.x, place.y + 10, place.w, 30), theme.LABEL, theme.PALE_GOLD, CENTRE)
        scores = FRect(place.x + 8, place.y + 54, place.w - 16, 100)
        draw_scores(canvas, scores, (me, SeatedPlayer(opponent_name(each.level))), each)


def draw_rubber(
    canvas: Canvas, box: FRect, seating: Seating, rubber: Rubber, in_play: tuple[int, int] | None, landed: float
) -> None:
    """Draws a row for each player and a column for each game. The latest star falls as `landed` goes from 0 to 1."""
    games = [result.scores for result in rubber.earlier] + ([in_play] if in_play else [])
    lines = [FRect(box.x, box.y + 38 + 66 * side, box.w, 58) for side in (0, 1)]
    for side, (seat, line) in enumerate(zip(seating.seats, lines, strict=True)):
        canvas.text(
            seating.name(seat), FRect(line.x - 18, line.y - 2, 204, line.h + 4), theme.LEAD, SIDE_COLOURS[side], CENTRE
        )
        latest = bool(rubber.earlier) and rubber.earlier[-1].winner == seat
        stars(canvas, (line.x + 232, line.centery), 42, rubber.won[seat], side, landed if latest else 1)
    for number, column in enumerate(columns(FRect(box.x + 290, box.y, box.w - 290, box.h), GAMES, 10)):
        if number >= len(games) and rubber.winner is not None:
            continue
        ink = theme.PALE_GOLD if number == len(games) - 1 else theme.MIST
        canvas.text(tr("Game {n}", n=number + 1), FRect(column.x, column.y, column.w, 32), theme.LABEL, ink, CENTRE)
        for side, (seat, line) in enumerate(zip(seating.seats, lines, strict=True)):
            cell = FRect(column.x, line.y, column.w, line.h)
            canvas.plate(cell, plates.WELL)
            if number < len(rubber.earlier) and rubber.earlier[number].winner == seat:
                canvas.plate(cell, plates.FOCUS._replace(edge=SIDE_COLOURS[side], cut=6))
            if number < len(games):
                drums(canvas, cell.inflate(-14, -14), games[number][seat])
