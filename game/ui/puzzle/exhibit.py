"""What is laid on the felt when a puzzle stops: its stamp, and the meld that a wrong card has harmed or let in."""

from pygame import FRect

from game.coach.puzzles.terms import HarmedMeld
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.geometry import TableGeometry, card_width
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.stamp import stamp

_CARD = 96
_HARMED = plates.TRAY._replace(edge=theme.ROSE, edge_width=2)


def draw_stamp(canvas: Canvas, frame: TableGeometry, words: str, colour: theme.Colour, age: float) -> None:
    """Draws the verdict beside the player's card, above the opponent's melds."""
    stamp(canvas, words, (frame.centre + 262, frame.middle - 104), colour, age)


def draw_exhibit(canvas: Canvas, room: FRect, exhibit: HarmedMeld) -> None:
    """Draws the meld, with the cards that it lacks dimmed."""
    box = FRect(room.x, room.y, room.w, _CARD + 56)
    canvas.plate(box, _HARMED)
    canvas.text(exhibit.meld.title, FRect(box.x, box.y + 4, box.w, 30), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)
    looks = [CardLook(card.plain, _CARD) for card in exhibit.held] + [
        CardLook(card, _CARD, "dim") for card in exhibit.missing
    ]
    step = min(card_width(_CARD) + 4, (box.w - 24 - card_width(_CARD)) / (len(looks) - 1))
    for place, look in enumerate(looks):
        drop, angle = (8, -7) if look.tone == "dim" else (0, 0)
        x = box.centerx + step * (place - (len(looks) - 1) / 2)
        draw_card(canvas, look, (x, box.y + 38 + _CARD / 2 + drop), angle)
