"""The four suit signs."""

from build.art.palette import SUIT_INK
from build.art.shapes import Art, symmetric

# Right halves, 100 high about the origin.
_OUTLINES = {
    "S": "M0 -50C9 -31 44 -14 44 11C44 25 34 33 23 33C14 33 7 28 4 21C5 35 9 44 19 47V50H0",
    "H": "M0 -27C4 -41 13 -47 24 -47C38 -47 47 -36 47 -21C47 5 14 23 0 49",
    "D": "M0 -50Q17 -22 40 0Q17 22 0 50",
    "C": "M0 -50C13 -50 22 -40 22 -28C22 -20 18 -14 12 -9C16 -11 21 -13 26 -13C39 -13 48 -3 48 10"
    "C48 23 38 32 26 32C16 32 8 26 4 18C5 34 9 44 19 47V50H0",
}


def pip(suit: str, x: float, y: float, size: float, fill=None, stroke=None, width: float = 0.7) -> Art:
    return symmetric(_OUTLINES[suit], fill or SUIT_INK[suit], stroke, width * 100 / size).at(x, y, size / 100)
