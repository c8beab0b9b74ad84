"""Where everything lies on the analysis table, in units from the corner of a 1366×768 stage."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.modes.analysis.board.position import BoardPosition, Zone
from game.rules.cards import FACES, RANKS, Card
from game.rules.dealing import HAND_SIZE
from game.ui.kit.theme import Point
from game.ui.table.geometry import card_width
from game.ui.table.grouping import arranged, groups

SUIT_ROWS = "SHCD"
IN_HAND, ON_TABLE, IN_PACK, IN_TRICK = 130, 96, 102, 118  # the heights of cards
_MINE, _THEIRS = FRect(16, 408, 830, 154), FRect(308, 82, 538, 122)  # a player's hand and melds share a mat
MATS: dict[Zone, FRect] = {
    "their hand": _THEIRS,
    "their melds": _THEIRS,
    "turn-up": FRect(16, 226, 280, 162),
    "led": FRect(308, 226, 170, 162),
    "played": FRect(490, 226, 356, 162),
    "hand": _MINE,
    "melds": _MINE,
}
MARKERS = FRect(16, 570, 280, 134), FRect(16, 70, 280, 134)  # the player's, and the opponent's
PANEL = FRect(860, 70, 490, 496)
STRIP = FRect(308, 574, 1042, 130)
STOCK = 166, 312


class CardSpot(NamedTuple):
    zone: Zone | None  # None in the pack
    card: Card | None  # None lies face down
    centre: Point
    height: float


def lay_out(board: BoardPosition, backs: int, answer: Card | None = None) -> list[CardSpot]:
    """The board's cards and the backs of the opponent's, in drawing order. `answer` lies on the card led."""
    order, spots, form = board.trumps or SUIT_ROWS[0], [], board.rules.played_as
    spacing = (HAND_SIZE - 2) / (form.hand_size - 2)  # a hand and its melds, which are two runs, fill the same mat
    for hand, table, hidden in (("their hand", "their melds", backs), ("hand", "melds", 0)):
        spots += row(hand, [*arranged(board.cards(hand), "suit", order), *[None] * hidden], spacing)  # type: ignore[arg-type]
        melded = [card for each in groups(board.cards(table), (), 0, order) for card in each.cards]  # type: ignore[arg-type]
        spots += row(table, melded, spacing)  # type: ignore[arg-type]
    played, mat = arranged(board.cards("played"), "suit", SUIT_ROWS[0]), MATS["played"]
    for number, suit in enumerate("" if in_figures(board) else SUIT_ROWS):
        cards = [card for card in played if card.suit == suit]
        step = min(56, (mat.w - 68) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            spots.append(CardSpot("played", card, (mat.x + 34 + step * place, mat.y + 52 + 25 * number), 66))
    trick = sorted(board.cards("led"), key=lambda card: card == answer)
    return [*spots, *row("turn-up", board.cards("turn-up")), *row("led", trick)]


def in_figures(board: BoardPosition) -> bool:
    """Whether the cards played are too many to lay out, and are counted instead."""
    return board.rules.played_as.copies > 2


def pack(board: BoardPosition) -> list[CardSpot]:
    """The cards that have been given no place. The lower copy shows a little below the other."""
    spare = board.spare
    return [CardSpot(None, face, in_pack(face, n), IN_PACK) for n in (1, 0) for face in FACES if spare[face] > n]


def in_pack(face: Card, lower: int = 0) -> Point:
    return PANEL.x + 52 + 55 * RANKS.index(face.rank), PANEL.y + 94 + 5 * lower + 112 * SUIT_ROWS.index(face.suit)


def row(zone: Zone, cards: Sequence[Card | None], spacing: float = 1) -> list[CardSpot]:
    """A hand runs from the left of its mat, and melds lie at the right."""
    mat, last = MATS[zone], len(cards) - 1
    height, apart = {"hand": (IN_HAND, 100), "melds": (IN_PACK, 78), "led": (IN_TRICK, 62)}.get(zone, (ON_TABLE, 62))
    inset, step = 11 + card_width(height) / 2, spacing * apart
    lefts = {"turn-up": STOCK[0] + 80, "led": mat.centerx - step * last / 2}
    x = mat.right - inset - step * last if "melds" in zone else lefts.get(zone, mat.x + inset)
    y = STOCK[1] if zone in lefts else mat.bottom - 7 - height / 2
    return [CardSpot(zone, card, (x + step * place, y), height) for place, card in enumerate(cards)]
