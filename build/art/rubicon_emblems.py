"""The things pictured on Rubicon's trophies, each within about 66 of the origin."""

import math

from build.art.palette import CREAM, GILT, INK, PALE, RUBY, STEEL, WHITE, satin
from build.art.shapes import Art, Gradient, box, burst, disc, line, oval, path, polygon, symmetric
from build.art.suits import pip

_EDGE = INK, 2.4
_WATER = Gradient(("#9fd4ee", "#2f6fa8"), 90)


def _river(top: float) -> Art:
    """Water from this height down to the enamel's edge."""
    half = math.sqrt(76**2 - top**2)
    surface = [(half * (n / 20 - 1), top + 5 * abs(math.sin(n * math.pi / 8))) for n in range(41)]
    reach = math.acos(top / 76)
    bed = [(76 * math.sin(angle), 76 * math.cos(angle)) for angle in (reach * (1 - n / 12) for n in range(25))]
    ripples = Art(line("M0 0Q7 6 14 0Q21 6 28 0", WHITE, 2.4).at(x, top + down) for x, down in ((-38, 17), (6, 25)))
    return Art(polygon([*surface, *bed], _WATER, *_EDGE), ripples).at(scale=0.98)


def die() -> Art:
    spots = ((-31, -6), (-31, 18), (-11, 6), (-11, 30), (11, 30), (21, 12), (31, -6))
    return Art(
        polygon([(0, -50), (43, -26), (0, -2), (-43, -26)], WHITE, *_EDGE),
        polygon([(-43, -26), (0, -2), (0, 48), (-43, 24)], CREAM, *_EDGE),
        polygon([(43, -26), (0, -2), (0, 48), (43, 24)], PALE, *_EDGE),
        oval(0, -26, 11, 6.5, RUBY),
        Art(oval(x, y - 1, 4.6, 5.8, INK) for x, y in spots),
    ).at(scale=1.12, turn=12)


def floating_hat() -> Art:
    hat = Art(
        oval(0, 24, 42, 10, satin("#4a4f66"), PALE, 2),
        symmetric("M0 -34H28Q22 -4 24 21Q13 27 0 27", satin("#4a4f66"), PALE, 2),
        symmetric("M0 12Q13 12 23 7L24 20Q13 26 0 26", RUBY),
        oval(0, -34, 28, 7, "#4a4f66", PALE, 2),
    )
    bubbles = Art(disc(x, y, r, None, WHITE, 2.2) for x, y, r in ((-52, -4, 5), (-42, -21, 3.5), (-48, -34, 2.5)))
    return Art(hat.at(4, -17, turn=18), _river(8), bubbles)


def bridge() -> Art:
    span = symmetric("M0 -26Q36 -26 62 -2V34H38Q34 -4 0 -4", GILT, *_EDGE)
    joints = line("M0 -25V-5M20 -24L15 -2M38 -17L28 7M54 -7L35 19", INK, 1.6).pair()
    flag = Art(line("M28 -22V-58", INK, 5), line("M28 -22V-58", PALE, 2), path("M27 -58L-6 -48L27 -37Z", WHITE, *_EDGE))
    return Art(flag, span, joints, _river(28))


def blank_cards() -> Art:
    card = Art(box(-26, -74, 26, 0, WHITE, *_EDGE, r=5), box(-20, -68, 20, -6, None, PALE, 1.6, r=3))
    return Art(Art(card.at(turn=turn) for turn in (-26, 26, 0)).at(0, 42, 1.08), burst(4, 4, 15, GILT).at(0, 2))


def needle() -> Art:
    stitches = Art(line(f"M{x - 7} {y}L{x + 7} {y + 3}", WHITE, 3) for x, y in ((-2, -20), (2, -8), (-1, 5), (1, 18)))
    steel = Art(symmetric("M0 -62Q6 -62 6 -50L0 30", STEEL, *_EDGE), oval(0, -52, 1.8, 5.5, INK))
    return Art(
        pip("H", -8, 8, 96, satin(RUBY), *_EDGE),
        Art(line("M0 -26L-4 -15L4 -3L-3 10L2 22L0 40", INK, 3), stitches).at(-8, 8),
        steel.at(30, 12, turn=20),
        line("M47 -36C30 -66 -4 -58 -4 -34Q-4 -20 -14 -12", PALE, 2.6),
    )


def three_couples() -> Art:
    spade, diamond = pip("S", 0, -36, 42, "#23264a", WHITE, 2.4), pip("D", 0, -42, 42, "#e0384e", WHITE, 2.4)
    return Art(spade.ring(3), diamond.ring(3).at(turn=60), burst(4, 4, 14, WHITE))
