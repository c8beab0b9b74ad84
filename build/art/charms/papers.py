"""The charms that are made of paper."""

from build.art.charms.enamel import DARK, IVORY, RED, SAPPHIRE, cord, lettering, sign
from build.art.palette import CREAM, GILT, GOLD, INK, PALE, RUBY, WHITE, satin
from build.art.shapes import Art, Gradient, box, disc, line, path, polar, polygon, symmetric


def stamps() -> Art:
    def stamp(colour: str, picture: Art) -> Art:
        def side(half: int) -> Art:
            bite = [polar(1.9, angle) for angle in range(270, 89, -45)]
            return polygon([(-half, 0), *((x + u, v) for x in range(6 - half, half, 6) for u, v in bite)])

        sides = Art(side(18).at(0, -21), side(21).at(18, turn=90)).ring(2)
        edge = polygon((point for shape in sides for point in shape.points), WHITE, DARK, 0.8)
        return Art(edge, box(-13, -16, 13, 16, satin(colour)), picture)

    head = path("M-8 13L-4 6C-12 0 -9 -11 0 -11Q6 -11 6 -4L8.6 0L6 1V5L2 6L5 13Z", CREAM)
    tower = symmetric("M0 -14L2 -2Q4 6 9 13H4.5Q3 8 0 8", CREAM)
    return Art(
        stamp(SAPPHIRE, tower).at(-14, -9, 0.98, -14),
        stamp(RED, head).at(13, 9, 0.98, 10),
        Art(
            disc(-6, 22, 9, None, INK, 1.1),
            (line(f"M-27 {y}Q-23 {y - 3} -19 {y}Q-15 {y + 3} -10 {y}", INK, 1.1) for y in (19, 24)),
        ),
    )


def guest_book() -> Art:
    return Art(
        symmetric("M0 -14H35V22H6Q4 25 0 25", satin("#8c1c2c"), DARK, 1),
        path("M0 -14Q14 -24 31 -18V17Q14 12 0 21Z", IVORY, DARK, 1).pair(),
        (
            line(f"M-27 {y}Q-24 {y - 6} -22 {y - 1}Q-19 {y + 2} -17 {y - 3}Q-14 {y + 2} -6 {y}", INK, 1.2)
            for y in (-9, 0, 9)
        ),
        line("M5 9Q8 3 10 7Q12 9 14 5", INK, 1.2),
        path("M-2.6 20H2.6V35L0 32L-2.6 35Z", GILT, DARK, 0.8),
        Art(
            path("M0 -8C-11 -18 -7 -34 3 -43C9 -34 9 -26 6 -21L3 -20L6 -17Q4 -11 0 -8Z", satin("#28b0a0"), DARK, 0.9),
            cord("M0 0Q-1 -18 2 -34", WHITE, 0.9),
        ).at(14, 6, 0.95, 10),
    ).at(0, 3)


def calling_card() -> Art:
    return Art(
        box(-30, -19, 30, 19, "#d5c39a", DARK, 1, 2).at(turn=12),
        Art(
            path("M-33 -20H23L33 -10V20H-33Z", Gradient((WHITE, CREAM, "#eadcb8"), 70), DARK, 1),
            path("M-30 -17H22L30 -9V17H-30Z", None, GOLD, 1),
            path("M23 -20V-10H33Z", GILT, DARK, 0.8),
            sign("D", -14, 0, 26),
            line("M2 -2H24M2 4H24M2 10H17", INK, 1.4),
        ).at(turn=-10),
    )


def bank_book() -> Art:
    return Art(
        box(-10, -37, 16, -20, "#bce0a8", DARK, 0.8).at(turn=6),
        box(-21, -27, 25, 31, IVORY, DARK, 1, 2),
        box(-24, -29, 22, 28, satin("#1c3470"), DARK, 1, 2),
        box(-24, -29, -17, 28, satin(RUBY), DARK, 0.8, 2),
        Art(
            path("M0 -22L16 -11H-16Z", GILT),
            (box(x - 2, -9, x + 2, 6, GILT) for x in (-11.4, -3.8, 3.8, 11.4)),
            box(-16, 7.6, 16, 11, GILT),
            line("M-11 17H11M-7 22H7", PALE, 1.5),
        ).at(2.5),
    ).at(0, 2, turn=-9)


def ticket() -> Art:
    """It bears a pawnbroker's three balls."""
    edge = "M0 -19H30Q30 -14 35 -14V-6C28 -6 28 6 35 6V14Q30 14 30 19H0"
    return Art(
        symmetric(edge, Gradient(("#ffd0b8", "#f89c88"), 70), DARK, 1),
        box(-26, -15.5, 10, 15.5, satin("#7c1428"), r=2),
        line("M-21 -12H5M-17 -12V-5M1 -12V-5M-8 -12V4", PALE, 1.3),
        (disc(x, y, 5.8, GILT, DARK, 0.6) for x, y in ((-17, -2), (1, -2), (-8, 8))),
        line("".join(f"M13.5 {y}V{y + 2}" for y in range(-17, 17, 5)), DARK, 1),
        lettering("7", 22, 0, 14, "#7c1428"),
    ).at(0, 0, 1.04, -24)
