"""Draws the score markers, the lamps along the rail, and the heading beside them."""

from pygame import FRect

from game.language import tr
from game.rules.rubber import Rubber
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.table.furniture import PLAQUE
from game.ui.table.geometry import TableGeometry
from game.ui.table.picture import FAR
from game.ui.table.room import LAMPS_A_SIDE, lamp_spot
from game.ui.widgets.coins import coin_face
from game.ui.widgets.drums import drums
from game.ui.widgets.frames import medallion
from game.ui.widgets.rubber import stars

SIDE_COLOURS = (theme.PALE_GOLD, theme.ICE)
GOOD_HAND = 500  # the score that lights every lamp, where there is no target
_PORTRAIT_ROOM = 42
MARKER = plates.DIALOG._replace(cut=14)


def draw_marker(
    canvas: Canvas,
    box: FRect,
    side: int,
    name: str,
    score: float,
    target: int,
    pending: int = 0,
    portrait: str = "",
    rubicon: bool = False,
) -> None:
    """`pending` points are for brisques that count only when the hand ends. A `target` of 0 is not shown.

    The target of a `rubicon` marker is a line to get across, and its brisques are mentioned only if they would do that.
    """
    canvas.plate(box, MARKER)
    head = FRect(box.x + 12, box.y + 8, box.w - 24, 36)
    if portrait:
        medallion(canvas, portrait, "calm", (box.x + 18, box.y + 22), 64)
        clear = canvas.measure(name, theme.LEAD, 1000)[0] <= head.w - 2 * _PORTRAIT_ROOM
        head = head if clear else FRect(head.x + _PORTRAIT_ROOM, head.y, head.w - _PORTRAIT_ROOM, head.h)
    canvas.text(name, head, theme.LEAD, SIDE_COLOURS[side], CENTRE)
    drums(canvas, FRect(box.x + 26, box.y + 46, box.w - 52, 66), score)
    foot = FRect(box.x + 15, box.y + 115, box.w - 30, 27)
    if rubicon:
        _draw_line(canvas, foot, target - round(score), pending)
        return
    to_go = tr("{n} to go", n=target - round(score)) if round(score) < target else tr("Target reached")
    if pending:
        used = canvas.text(tr("{n} to add", n=pending), foot, theme.SMALL, theme.PALE_GOLD, RIGHT)
        coin_face(canvas, (used.x - 13, foot.centery), 20)
    canvas.text(to_go if target else "", foot, theme.SMALL, theme.MIST, LEFT if pending else CENTRE)


def _draw_line(canvas: Canvas, foot: FRect, short: int, brisques: int) -> None:
    if short > brisques:
        canvas.text(tr("{n} to the Rubicon", n=short), foot, theme.SMALL, theme.MIST, CENTRE)
    else:
        words = tr("Safe, with brisques") if short > 0 else tr("Across the Rubicon")
        canvas.text(words, foot, theme.SMALL_BOLD, theme.MINT, CENTRE)


def draw_games_won(canvas: Canvas, marker: FRect, side: int, won: int) -> None:
    stars(canvas, (marker.centerx, marker.bottom + 9), 34, won, side)


def draw_heading(canvas: Canvas, frame: TableGeometry, heading: str, rubber: Rubber | None) -> None:
    heading += "\n" + tr("Game {n} of the rubber", n=rubber.game_due) if rubber else ""
    right = frame.markers[FAR].x - 10
    width, height = canvas.measure(heading, theme.SMALL, right - frame.centre - 130)
    box = FRect(right - width - 24, 14, width + 24, height + 10)
    canvas.plate(box, PLAQUE)
    canvas.text(heading, box.inflate(-20, -6), theme.SMALL, theme.PALE_GOLD, CENTRE)


def lamps_lit(score: float, target: int) -> int:
    return min(LAMPS_A_SIDE, int(score * LAMPS_A_SIDE / (target or GOOD_HAND)))


def draw_lamps(canvas: Canvas, frame: TableGeometry, side: int, lit: int, owner: int) -> None:
    colour = plates.hex_of(((255, 214, 92), (140, 200, 255))[owner])
    for lamp in range(lit):
        radius, (x, y) = 15 if lamp == lit - 1 else 10, lamp_spot(frame, side, lamp)
        rings = ((1, colour, 0.16), (0.72, colour, 0.3), (0.46, colour, 1), (0.22, "#fff", 1))
        body = "".join(
            f'<circle cx="{radius}" cy="{radius}" r="{radius * share}" fill="{fill}" fill-opacity="{opacity}"/>'
            for share, fill, opacity in rings
        )
        canvas.shape(FRect(x - radius, y - radius, 2 * radius, 2 * radius), body)
