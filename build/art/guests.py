"""Eight hotel guests, for the people who play."""

from functools import partial

from build.art.faces import BROWN, DEEP, FAIR, OLIVE, PEACH, TAN, Face, bust
from build.art.medallion import COAT, MOODS, Sitter
from build.art.palette import INK, NAVY
from build.art.shapes import Art
from build.art.trimmings import mirrored


def _sketch(skin: str, mood: str) -> Art:
    hair = mirrored("M0 -34C18 -34 24 -20 20 0Q18 -18 0 -18", INK)
    return bust(Face(skin, INK), MOODS[mood], Art(), mirrored(COAT, NAVY), hair)


GUESTS = {
    name: Sitter(partial(_sketch, skin), wall, -3, 1.15)
    for name, skin, wall in (
        ("aviator", PEACH, "#8cc4ec"),
        ("dowager", FAIR, "#5a2c82"),
        ("flapper", OLIVE, "#9fd6b4"),
        ("jazzman", DEEP, "#3558b8"),
        ("poet", FAIR, "#b3a0d8"),
        ("professor", BROWN, "#a9b04e"),
        ("sailor", TAN, "#d4502c"),
        ("singer", DEEP, "#f0d97c"),
    )
}
