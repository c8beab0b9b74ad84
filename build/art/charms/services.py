"""The shop's services: square tiles, each showing what is done to a card."""

from build.art.charms.enamel import BRASS, DARK, IVORY, RED, SILVER, glint, lettering, shadowed, sign
from build.art.palette import BRONZE, GOLD, INK, PALE, WHITE, mix
from build.art.shapes import Art, Gradient, box, disc, line, oval, path, polygon
from build.art.suits import pip

_GO = Gradient(("#b4f58a", "#3cb85a"))


def tile(deed: Art, colour: str) -> Art:
    """Sets a picture on dark lacquer, in a brass edge with a screwed plate at each corner."""
    plate = Art(
        path("M29 -47H47V-29Z", "#e2bb5e", DARK, 0.8),
        disc(41.6, -41.6, 2.5, "#fff2c0", DARK, 0.6),
        line("M40.2 -43L43 -40.2", DARK, 0.7),
    )
    return Art(
        box(-47, -47, 47, 47, BRASS, DARK, 1),
        box(-43, -43, 43, 43, Gradient((mix(colour, INK, 0.75), colour)), DARK, 1),
        Art(line(f"M{x} -42V42", WHITE, 0.7) for x in range(-36, 37, 6)).merged().faint(0.1),
        plate.ring(4),
        shadowed(deed),
    )


def _card(face=IVORY) -> Art:
    return box(-22, -31, 22, 31, face, DARK, 1.1, 4)


def _ace(suit: str) -> Art:
    return Art(_card(), sign(suit, 0, 1, 30), sign(suit, -15, -23, 8), sign(suit, 15, 23, 8))


def service_remove() -> Art:
    blade = Art(
        path("M10 0L-4 -5Q-22 -6 -38 1L6 4Z", SILVER, DARK, 1),
        Art(oval(20, 2, 11, 8.5, "#f0485c", DARK, 1), oval(20, 2, 6.4, 4.2)).merged(),
    ).at(turn=24)
    return Art(
        Art(
            _card(),
            sign("C", 0, -14, 22),
            line("M-20 9H-16M-12 9H-8M-4 9H0M4 9H8", INK, 1.8),
        ).at(-13, -2, 1.04),
        Art(blade, blade.stretch(1, -1), disc(0, 0, 2.6, GOLD, DARK, 0.7)).at(12, 8, 0.98),
    )


def service_copy() -> Art:
    return Art(
        _ace("H").at(-15, -7, 0.86, -10),
        _ace("H").at(13, 7, 0.86, 8),
        disc(26, -21, 12, _GO, DARK, 1),
        line("M19.5 -21H32.5M26 -27.5V-14.5", DARK, 3.6),
    )


def service_suit() -> Art:
    arrow = path("M22 -26C38 -19 42 -2 35 12L41 16L22 24L22 3L28 8C32 -3 31 -16 22 -26Z", _GO, DARK, 1)
    return Art(
        Art(
            _card(),
            path("M22 -14V27Q22 31 18 31H-18Q-22 31 -22 27V14Z", RED, DARK, 0.9),
            sign("S", -5, -15, 24),
            pip("H", 5, 16, 22, WHITE),
        ).at(scale=1.04),
        arrow.ring(2),
    )


def service_promote() -> Art:
    return Art(
        Art(_card(), lettering("8", -7, -13, 22, INK)).at(-22, 14, 0.72, -8),
        Art(
            _card(),
            lettering("9", 0, -12, 26, INK),
            sign("S", 0, 16, 19),
        ).at(1, -8, 0.9),
        path("M25 -15L41 6H32V32H18V6H9Z", _GO, DARK, 1.1),
    )


def service_gilt() -> Art:
    leaf = Gradient(("#fff6c8", "#f6c63c", "#d8961c", "#ffe27a", "#b87a14"), 55)
    return Art(
        Art(
            _card(leaf),
            box(-18, -27, 18, 27, None, BRONZE, 0.9, 2),
            pip("D", 0, 0, 36, "#fff6c8", BRONZE, 1.2),
        ).at(-3, 0, 1.1, -8),
        Art(
            box(-2.4, -36, 2.4, -6, RED, DARK, 0.9, 2.4),
            path("M-5 0C-10 8 -7 15 0 22C7 15 10 8 5 0Z", leaf, DARK, 0.9),
            box(-5, -8, 5, 1, SILVER, DARK, 0.9, 1),
        ).at(21, 10, turn=26),
        glint(-25, -24, 11),
        glint(31, 21, 6),
    )


def service_glass() -> Art:
    pane = Gradient(("#e8fcff", "#6cc8ec", "#b8f0ff"), 55, opacities=(0.95, 0.55, 0.85))
    return Art(
        Art(
            box(-22, -31, 22, 31, pane, WHITE, 1.8, 4),
            polygon([(-22, -6), (2, -31), (12, -31), (-22, 5)], WHITE).faint(0.55),
            polygon([(-22, 9), (16, -31), (19, -31), (-22, 12)], WHITE).faint(0.55),
            pip("S", 0, -1, 30, "#1c5a94", WHITE, 1.2),
            line("M22 12L13 16L11 23L3 26L1 31M13 16L8 14M11 23L17 31", WHITE, 1.1),
        ).at(0, 0, 1.1, 8),
        glint(26, -25, 11),
        glint(-32, 8, 6),
    )


def service_wild() -> Art:
    quarter = "M0 0V31H18Q22 31 22 27V0Z"
    quarters = (("S", -1, -1, "#3448a8"), ("H", 1, -1, RED), ("D", -1, 1, "#e88a1c"), ("C", 1, 1, "#1a9048"))
    return Art(
        box(-24, -33, 24, 33, IVORY, DARK, 1, 5),
        (
            Art(path(quarter, colour, PALE, 0.8).stretch(x, y), pip(suit, 11 * x, 15.5 * y, 19, WHITE))
            for suit, x, y, colour in quarters
        ),
    ).at(0, 0, 1.1, -6)
