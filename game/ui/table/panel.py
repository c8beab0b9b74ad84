"""The panel beside the table: scores, trumps, and what the coach has to show."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.reach import Standing
from game.rules.cards import RANKS, SUIT_SIGNS, SUITS, Card
from game.rules.view import View
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.phrases import ARE_TRUMPS
from game.ui.table.table import Table
from game.ui.widgets.buttons import Button, button, columns
from game.ui.widgets.frames import rule

TRACKER_HEIGHT = 140
_BUTTON_HEIGHT = 36
_BUTTON_GAP = 7


def draw_head(canvas: Canvas, table: Table, heading: str) -> FRect:
    """Scores and trumps. Returns the room that is left below them."""
    frame, view = table.frame, table.picture.view
    box = frame.panel.inflate(-40, -24)
    canvas.text(heading, FRect(box.x, box.y, box.w, 26), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)
    table.scoreboard.draw(canvas, frame, table.company, view.rules.target)
    note = "Brisques (aces and tens won) are added at the end of the hand."
    canvas.text(note, FRect(box.x, 176, box.w, 42), theme.SMALL, theme.MIST)
    trumps = FRect(box.x, 224, box.w, 42)
    canvas.plate(trumps, plates.PAPER)
    suit = "Dealing" if table.picture.dealing else f"{SUIT_SIGNS[view.trumps]} {ARE_TRUMPS[view.trumps]}"
    canvas.text(suit, trumps.inflate(-16, -6), theme.LEAD, theme.INK, CENTRE)
    return FRect(box.x, 278, box.w, box.bottom - 278)


def draw_buttons(canvas: Canvas, room: FRect, buttons: Sequence[Button]) -> FRect:
    """Two to a row, at the foot of the room. Returns what is left of it."""
    pitch = _BUTTON_HEIGHT + _BUTTON_GAP
    top = room.bottom + _BUTTON_GAP - pitch * ((len(buttons) + 1) // 2)
    for first in range(0, len(buttons), 2):
        pair = buttons[first : first + 2]
        row = FRect(room.x - 6, top + pitch * first // 2, room.w + 14, _BUTTON_HEIGHT)
        for place, spec in zip(columns(row, len(pair), _BUTTON_GAP), pair, strict=True):
            button(canvas, place, spec, theme.SMALL_BOLD)
    return FRect(room.x, room.y, room.w, top - room.y - 12)


def draw_note(
    canvas: Canvas, room: FRect, title: str, text: str, aside: str = "", tint: theme.Colour = theme.TEAL
) -> FRect:
    """A card of advice, no taller than its words need. Returns the room left below it."""
    width, body = room.w - 24, f"{text}\n{aside}" if aside else text
    height = min(room.h - 50, canvas.measure(body, theme.BODY, width, room.h - 50)[1])
    box = FRect(room.x, room.y, room.w, height + 50)
    canvas.plate(box, plates.PAPER)
    canvas.text(title, FRect(box.x + 12, box.y + 6, width, 32), theme.LEAD, tint)
    canvas.text(
        body,
        FRect(box.x + 12, box.y + 39, width, height + 1),
        theme.BODY,
        theme.INK,
        down=TOP,
    )
    return below(room, box.h + 10)


def draw_tracker(canvas: Canvas, room: FRect, view: View) -> FRect:
    """How many of each card the player has not seen."""
    worked_out = view.phase == 2 and view.history is not None
    title = (
        "Their hand, worked out" if worked_out else "Cards unseen" if view.history is not None else "Cards not in view"
    )
    counts = view.out_of_sight() if worked_out else view.unseen()
    if (known := view.known()) and not worked_out:
        title = f"Unseen (they hold {' '.join(card.label for card in known)})"
    canvas.text(title, FRect(room.x, room.y, room.w, 22), theme.SMALL_BOLD, theme.PALE_GOLD)
    heads = ["", *(rank.replace("T", "10") for rank in RANKS)]
    lines = [heads] + [[SUIT_SIGNS[suit], *(str(counts[Card(rank, suit)] or "·") for rank in RANKS)] for suit in SUITS]
    for row, line in enumerate(lines):
        for text, cell in zip(
            line, columns(FRect(room.x, room.y + 25 + 22 * row, room.w, 21), len(heads), 0), strict=True
        ):
            kind, colour = (theme.SMALL, theme.MIST) if row == 0 or text == "·" else (theme.SMALL_BOLD, theme.CREAM)
            canvas.text(text, cell, kind, colour, CENTRE)
    rule(canvas, room, room.y + 46)
    return below(room, TRACKER_HEIGHT + 4)


def draw_reach(canvas: Canvas, room: FRect, standings: Sequence[Standing]) -> None:
    """The melds that are ready or nearly so, as many as there is room for."""
    line = 24 * canvas.settings.text_size / 100
    near = [standing for standing in standings if standing.status in ("ready", "near")][: int((room.h - 26) // line)]
    if room.h < 26 + line:
        return
    canvas.text("Melds within reach", FRect(room.x, room.y, room.w, 22), theme.SMALL_BOLD, theme.PALE_GOLD)
    rule(canvas, room, room.y + 24)
    if not near:
        canvas.text("None within two cards.", FRect(room.x, room.y + 27, room.w, line), theme.SMALL, theme.MIST)
    for row, standing in enumerate(near):
        box, ready = FRect(room.x, room.y + 27 + line * row, room.w, line), standing.status == "ready"
        need = "ready" if ready else f"needs {standing.missing}"
        used = canvas.text(
            need, FRect(box.x + 112, box.y, box.w - 112, line), theme.SMALL, theme.MINT if ready else theme.MIST, RIGHT
        )
        canvas.text(standing.meld.title, FRect(box.x, box.y, max(110, box.w - used.w - 6), line), theme.SMALL)


def below(room: FRect, used: float) -> FRect:
    return FRect(room.x, room.y + used, room.w, room.h - used)
