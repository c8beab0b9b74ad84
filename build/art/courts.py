"""The top half of a court card: a figure in a frame that steps round the index, above a belt."""

from functools import cache

from build.art import jacks, kings, queens
from build.art.blank_card import blank
from build.art.indices import LARGE, Index, corner_pip
from build.art.palette import CREAM, GILT, GOLD, INDIGO, INK, MOSS, NAVY, PALE, PLUM, RUBY, TEAL, WHITE, WINE, mix
from build.art.shapes import Art, box, disc, line, lozenge, path, symmetric, within

# The figure, then the colours of its wall and its belt.
_COURTS = {
    "KS": (kings.spades, "#ccd6e4", NAVY),
    "QS": (queens.spades, "#cfdccd", TEAL),
    "JS": (jacks.spades, "#d9d8e8", INDIGO),
    "KH": (kings.hearts, "#f0d3bd", WINE),
    "QH": (queens.hearts, "#f5d6d2", RUBY),
    "JH": (jacks.hearts, "#ead8e2", PLUM),
    "KD": (kings.diamonds, "#efdcb0", WINE),
    "QD": (queens.diamonds, "#f6dcb8", TEAL),
    "JD": (jacks.diamonds, "#f3d9a6", RUBY),
    "KC": (kings.clubs, "#dde0c0", PLUM),
    "QC": (queens.clubs, "#d3e5d6", MOSS),
    "JC": (jacks.clubs, "#cfe0dd", INK),
}


@cache
def _figure(card: str) -> Art:
    return _COURTS[card][0]()


def court(rank: str, suit: str, index: Index) -> Art:
    """It has no letter: the game adds the one that its language uses."""
    _, wall, belt = _COURTS[rank + suit]
    x, y, scale = (149, 88, 0.92) if index is LARGE else (135, 81, 1)
    panel = path(_frame(index, 0), wall)
    beams = line("M0 -60V-200", mix(wall, WHITE, 0.55), 1.3).ring(48).at(x, y)
    return Art(
        blank(),
        panel,
        within(panel, beams).merged(),
        line(_frame(index, 0), GOLD, 1.6),
        line(_frame(index, 3.4), GOLD, 0.6),
        _figure(rank + suit).at(x, y, scale),
        _belt(belt),
        corner_pip(suit, index),
    )


def _frame(index: Index, inset: float) -> str:
    left, top, right = 12 + inset, 12 + inset, 238 - inset
    side, shelf = (84 + inset, 160 + inset) if index is LARGE else (62 + inset, 128 + inset)
    foot = (
        f"M{side} 180"
        if index is LARGE
        else f"M{left} 180V{shelf + 5}H{left + 5}V{shelf}H{side - 5}V{shelf - 5}H{side}"
    )
    return (
        f"{foot}V{top + 10}H{side + 5}V{top + 5}H{side + 10}V{top}"
        f"H{right - 10}V{top + 5}H{right - 5}V{top + 10}H{right}V180"
    )


def _belt(colour: str) -> Art:
    petal = symmetric("M0 -2C3.4 -5 2.6 -8 0 -10.4", colour)
    return Art(
        box(-113, -6.4, 113, 6.4, colour, GOLD, 1.4),
        Art(lozenge(x, 0, 4, 3.6, PALE) for x in range(22, 110, 12)).pair().merged(),
        disc(0, 0, 13.4, GILT, INK, 0.6),
        disc(0, 0, 11.2, CREAM),
        petal.ring(8).merged(),
        disc(0, 0, 2.4, GOLD),
    ).at(125, 175)
