"""What each character wears from the neck to the table."""

from typing import NamedTuple

from build.art.faces import Face
from build.art.palette import (
    BRONZE,
    CREAM,
    GILT,
    GOLD,
    INK,
    JADE,
    NAVY,
    PALE,
    ROSE,
    RUBY,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    mix,
    satin,
)
from build.art.seated.tailoring import (
    bare_shoulders,
    bow_tie,
    button,
    checks,
    cloth,
    collar,
    epaulette,
    jacket,
    lapels,
    pocket_square,
    shirt,
    stripes,
)
from build.art.shapes import Art, Blend, along, brush, burst, disc, line, oval, symmetric
from build.art.trimmings import between, braid, dots, gem, inked, mirrored, pearls, plume, rules, tufted


class Costume(NamedTuple):
    clothes: Art
    sleeve: str | None  # none for bare arms
    cuff: str
    glove: str | None = None
    jewel: str | None = None  # in a ring
    behind: Art = Art()


def _fur(edge: str, count: int, light: str, dark: str, *lies: str) -> Art:
    """A stole, with tufts of hair scattered along the lines that it lies in."""
    tufts = "".join(f"M{x - 1.6} {y - 1.4}Q{x - 1} {y + 1.6} {x + 1.6} {y + 2}" for d in lies for x, y in along(d, 7))
    return Art(
        tufted(edge, count, Blend((light, light, dark), 70), 0.4), line(tufts, mix(dark, INK, 0.15), 0.6).faint(0.7)
    )


def _pip(_: Face) -> Costume:
    frogging = Art(
        braid(f"M0 {y + 2}Q{x / 2} {y + 3} {x} {y}", PALE, 0.9) for x, y in ((24, 53), (21, 62), (18, 71), (15, 80))
    )
    clothes = Art(
        jacket(RUBY),
        Art(frogging, (button(x, y) for x, y in ((24, 53), (21, 62), (18, 71), (15, 80)))).pair(),
        (button(0, y) for y in (55, 64, 73, 82)),
        Art(
            inked("M21 39L46 44L45 49.4L20 43.6Z", GILT), line("M27 42.6L44 46.4", RUBY, 1), button(24, 42, 1.3)
        ).pair(),
        line("M46 68L51.6 63L53.6 66M46 72.4L51.6 67.4L53.8 70.4", PALE, 1.5).pair(),
        mirrored("M0 36Q7 36 12.4 31L14 42Q8 47 0 47", INK),
        line("M1.6 38.4Q7 38 11.2 34.6L12 41Q8 44.8 1.6 45Z", PALE, 0.9).pair(),
    )
    return Costume(clothes, RUBY, GOLD, glove=WHITE)


def _dolly(face: Face) -> Costume:
    boa = _fur(
        "M37 62C42 54 56 56 61 66C66 78 66 90 64 100H38C41 86 32 72 37 62Z",
        24,
        "#fbd3d4",
        ROSE,
        "M43 62Q48 78 45 96",
        "M53 63Q60 78 57 96",
    )
    clothes = Art(
        bare_shoulders(face),
        mirrored("M0 68L20 57L22 45L28 46.2C29 58 35 64 36 72V100H0", cloth(JADE)),
        line("M0 71L22.4 58.6L25 46.4", PALE, 1).pair(),
        Art(dots(along(d, 11), PALE, 1.2) for d in between("M2 74L30 59", "M2 92L34 76", 5)).pair(),
        boa.pair(),
        pearls("M-9.4 38C-7 48 7 48 9.4 38", 9, 1.6),
        pearls("M-12 42C-10 62 10 62 12 42", 14, 1.6),
        pearls("M-15.4 44C-15 84 15 84 15.4 44", 23, 1.6),
    )
    return Costume(clothes, None, PALE, jewel=JADE)


def _colonel(_: Face) -> Costume:
    medals = Art(
        Art(
            inked("M-2.4 0H2.4V6L0 8L-2.4 6Z", ribbon, 0.45),
            line("M0 .6V7", CREAM, 1),
            burst(8, 2, 3.2, PALE, INK).at(0, 10.4),
        ).at(x, 54.6)
        for x, ribbon in ((-27, RUBY), (-33, NAVY), (-39, JADE))
    )
    clothes = Art(
        jacket("#9a7f48"),
        shirt(CREAM),
        mirrored("M0 42H3.6L2.2 47L5.6 76L0 90", satin(WINE)),
        collar(),
        lapels("#b0955a"),
        Art(inked("M15.6 39.4L23 44.2L20 48.6L15 45Z", RUBY, 0.5), button(18.4, 44, 1)).pair(),
        braid("M42 50C40 66 30 72 21 62M43 50C44 74 28 82 18 68", PALE, 1.3),
        medals,
        epaulette().pair(),
    )
    return Costume(clothes, "#9a7f48", RUBY, jewel=RUBY)


def _vesper(face: Face) -> Costume:
    quills = ("M30 70C46 62 60 54 70 40", "M26 66C40 54 52 42 58 22", "M22 64C32 50 42 34 42 12")
    ruff = Art(
        plume(d, 7.4, colour, "#b9a4e6", 9) for d, colour in zip(quills, ("#2a2440", "#1f4a58", "#3a2a5c"), strict=True)
    )
    stars = ((33, 60), (47, 56), (51, 68), (27, 74), (45, 79), (22, 86), (35, 70))
    clothes = Art(
        jacket("#452463").at(0, 3),
        symmetric("M0 36H8.4L15 40L19 43C17 58 8 70 0 80", face.skin),
        Art(
            brush("M4 50Q10 48 16 49.4", face.shade, 1.1),
            inked("M15 40L24 42C23 60 12 76 0 90V78C8 68 15 56 15 40Z", GILT),
            dots(along("M19.4 44C18.4 58 11 71 2 81", 10), INK, 1.7),
            (burst(4, 0.7, 2.6, PALE).at(x, y) for x, y in stars),
        ).pair(),
        (pearls(f"M-8.2 {y}Q0 {y + 4.4} 8.2 {y}", 7, 1.3) for y in (36, 38.8, 41.6)),
        burst(8, 3.4, 6, GILT, INK).stretch(0.85, 1.1).at(0, 50.6),
        gem(0, 50.6, 3, 4.6, JADE),
    )
    return Costume(clothes, "#452463", GOLD, jewel=JADE, behind=ruff.pair())


def _baron(_: Face) -> Costume:
    cape = Art(
        inked("M0 30L20 24Q30 14 41 10C38 24 38 34 40 43C56 46 63 58 69 100H0Z", cloth("#20233a")),
        inked("M10 36L21 26.6Q29 18 37.6 14.4C35 26 35 36 36 46Z", Blend(("#d23a50", WINE, INK), 110), 0.4),
        inked("M48 49C59 54 62 70 65.4 100H50Z", Blend(("#c22f45", WINE)), 0.4),
        brush("M41 44.6C55 47 61 57 65 78", "#8a93bd", 1.1),
    )
    clothes = Art(
        jacket("#2a2e4a"),
        shirt(),
        inked("M-14 52L-13 45L14 70L11 77Z", satin(RUBY), 0.5),
        dots(((0, 51), (0, 72)), INK, 1.8),
        lapels("#3d4368"),
        inked("M0 40L12 31.6L12.6 37L6 43Z", WHITE, 0.6).pair(),
        bow_tie(INK).at(0, 2),
        Art(burst(8, 3.4, 7.4, STEEL, INK), burst(4, 2, 5, GILT, INK), disc(0, 0, 1.9, RUBY, INK, 0.4)).at(-33, 60),
        pocket_square(WHITE),
    )
    return Costume(clothes, "#2a2e4a", WHITE, glove="#e4e6ee", jewel=RUBY, behind=cape.pair())


def _aviator(_: Face) -> Costume:
    leather = "#7c4422"
    scarf = Art(
        inked(
            "M-8 33C-20 32 -28 26 -40 28C-52 30 -60 26 -72 18L-74 29C-62 38 -52 39 -40 37C-28 35 -20 44 -8 44Z", RUBY
        ),
        inked(
            "M-8 32C-20 30 -26 18 -36 16C-46 14 -52 12 -62 2L-67 11C-56 22 -46 23 -38 25C-28 29 -20 40 -8 41Z",
            "#c8465a",
        ),
        line("M-54 9.6L-58 17.4M-57.6 6.6L-62 14.4M-66 23L-68 31.6", CREAM, 1.5),
    )
    wings = Art(inked("M0 -1L8 -2Q6 2 0 2Z", PALE, 0.45).pair(), button(0, 0.4, 1.7))
    clothes = Art(
        jacket(leather),
        line("M0 60V100", PALE, 1.2),
        _fur("M11 33C20 28 32 33 38 43C36 54 22 62 6 70Z", 17, "#fbf0d4", "#c9ab74", "M18 37Q36 42 14 60").pair(),
        mirrored("M0 44H6L8 72L0 76", satin(RUBY)),
        mirrored("M0 35Q7 35 11 31C15 35 15 40 12 43Q7 47 0 47", satin(RUBY)),
        brush("M-11 36Q0 43 11 37M-8 42Q0 45.6 7 43M1 49L3 70", WINE, 1),
        wings.at(-31, 65),
    )
    return Costume(clothes, leather, "#f0dfb8", glove="#b87a44", behind=scarf)


def _dowager(_: Face) -> Costume:
    stole = "M15 38C26 33 44 37 53 47C61 58 62 80 63 100H24C30 80 20 56 15 38Z"
    clothes = Art(
        mirrored("M0 66L16 44L44 52L50 100H0", cloth(TEAL)),
        dots(along("M1 68L19 46", 11), CREAM, 2.6).pair(),
        _fur(stole, 36, "#c9a27c", "#5a3a26", "M23 42Q34 62 33 92", "M34 42Q48 60 45 92", "M46 48Q57 64 56 92").pair(),
        (
            pearls(f"M-{x} {y}Q0 {y + sag} {x} {y}", n, 1.6)
            for x, y, sag, n in ((8.6, 35, 5, 6), (10, 38.4, 8, 7), (12, 41.6, 13, 9), (14, 45, 22, 12))
        ),
        burst(10, 4.4, 6.4, STEEL, INK).at(0, 68),
        gem(0, 68, 3, 4.2, "#3f7fd8"),
    )
    return Costume(clothes, None, WHITE, glove="#ddd3ea", jewel="#3f7fd8")


def _flapper(face: Face) -> Costume:
    clothes = Art(
        bare_shoulders(face),
        mirrored("M0 64L16 44L30 46C31 58 36 64 37 72V100H0", cloth("#23263f")),
        rules("M0 68L19 45", "M0 90L33 62", 5, PALE, 0.9).pair(),
        inked("M36.4 70Q43 72 50.6 68.6L51 73Q43 76.4 36.4 74.4Z", GILT, 0.5).pair(),
        pearls("M-9 37C-8 50 8 50 9 37", 10, 1.5, "#d8323c", INK),
        pearls("M-12 42C-12 78 12 78 12 42", 20, 1.5, "#d8323c", INK),
    )
    return Costume(clothes, None, GOLD, glove="#4a4f78", jewel=RUBY)


def _jazzman(_: Face) -> Costume:
    trumpet = Art(
        braid("M5 70V26Q5 21 9 21Q13 21 13 26V70M0 42H16M0 47H16M0 52H16", PALE, 1.8),
        mirrored("M0 0H11C4 5 2.2 12 1.8 70H0", Blend(("#fbecb8", GOLD, BRONZE), 0)),
        oval(0, 0, 11.4, 3.6, GILT, INK),
        oval(0, 0.3, 6.6, 1.8, BRONZE),
    )
    carnation = Art(burst(9, 3, 4.4, RUBY, INK), burst(6, 1.2, 2.4, ROSE))
    clothes = Art(
        jacket("#f3ead2", stripes("#b9975a", 0.5, 7)),
        shirt(),
        lapels("#e9dcbc"),
        bow_tie(RUBY),
        dots(((0, 53), (0, 61), (0, 69)), INK, 1.6),
        carnation.at(-21, 54),
        pocket_square(RUBY),
    )
    return Costume(clothes, "#f3ead2", WHITE, jewel=PALE, behind=trumpet.at(66, 28, turn=10))


def _poet(_: Face) -> Costume:
    silk = satin(RUBY)
    clothes = Art(
        jacket("#2f5a48"),
        shirt(),
        lapels("#1f4034"),
        inked("M0 40L12 31L20 41L11 45Z", WHITE).pair(),
        Art(
            inked("M0 43C6 50 12 58 12 68L3 71Z", silk),
            inked("M0 42C8 36 19 40 18 48C16 54 6 50 0 44Z", silk),
            brush("M3 43Q9 43 14 47M3 50L7 66", WINE, 1),
        ).pair(),
        oval(0, 43, 2.8, 3.2, RUBY, INK, 0.6),
        plume("M-32 66C-37 54 -43 42 -42 22", 4.8, WHITE, "#8f92a3", 9),
        line("M-26 66L-38 65", INK, 1.2),
    )
    return Costume(clothes, "#2f5a48", WHITE)


def _professor(_: Face) -> Costume:
    tweed = "#6f4a30"
    clothes = Art(
        jacket(tweed, checks("#d9b27a")),
        shirt(),
        mirrored("M0 66L13 48L14 100H0", cloth("#b8862e")),
        (button(0, y, 1.4) for y in (70, 77, 84)),
        lapels(mix(tweed, CREAM, 0.2)),
        bow_tie(TEAL),
        dots(((5.4, 42.2), (9, 40.2), (9, 44.6)), CREAM, 1.5).pair(),
        pocket_square(TEAL),
    )
    return Costume(clothes, tweed, WHITE, jewel=PALE)


def _sailor(_: Face) -> Costume:
    clothes = Art(
        jacket("#2b3670"),
        shirt(CREAM),
        rules("M-12 50Q0 53 12 50", "M-9 80Q0 83 9 80", 6, NAVY, 1.8),
        lapels("#3d4c8f"),
        Art(button(24, 66, 2.3), button(22, 77, 2.3), epaulette()).pair(),
    )
    return Costume(clothes, "#2b3670", GOLD)


def _singer(face: Face) -> Costume:
    microphone = Art(
        braid("M0 9V80", "#c9d0dc", 1.6),
        disc(0, 0, 9, None, INK, 3),
        disc(0, 0, 9, None, "#e4e8ee", 1.7),
        line("M0 -4V-8.4", "#e4e8ee", 0.7).ring(8),
        disc(0, 0, 4.6, STEEL, INK),
        dots(along("M0 -2.2C3 -2.2 3 2.2 0 2.2C-3 2.2 -3 -2.2 0 -2.2", 7), INK, 1.1),
    )
    stole = "M33 54C40 47 54 50 59 62C64 76 63 90 62 100H34C37 84 29 68 33 54Z"
    clothes = Art(
        bare_shoulders(face),
        mirrored("M0 66Q8 58 19 57L20 45L25 46C27 58 35 64 36 72V100H0", GILT),
        Art(dots(along(d, 9), "#fff6d4", 1.2) for d in between("M2 69Q12 60 28 61", "M2 88Q14 82 32 84", 6)).pair(),
        _fur(stole, 26, WHITE, "#aeb0c4", "M39 56Q44 74 42 94", "M49 56Q57 74 55 94").pair(),
        pearls("M-9 38C-7 47 7 47 9 38", 9, 1.5, PALE),
        gem(0, 50, 2.4, 4, "#c4348a"),
    )
    return Costume(clothes, None, GOLD, glove="#b02c7c", jewel=WHITE, behind=microphone.at(56, 22))


COSTUMES = {
    "beginner": _pip,
    "casual": _dolly,
    "club": _colonel,
    "expert": _vesper,
    "master": _baron,
    "aviator": _aviator,
    "dowager": _dowager,
    "flapper": _flapper,
    "jazzman": _jazzman,
    "poet": _poet,
    "professor": _professor,
    "sailor": _sailor,
    "singer": _singer,
}
