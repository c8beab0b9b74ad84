"""The trophies: an emblem on rayed enamel, in a gilt rim whose shape shows the kind of trophy."""

from build.art import emblems, night_emblems, rubicon_emblems
from build.art.palette import BRONZE, GILT, INDIGO, INK, MOSS, PALE, PLUM, RUBY, TEAL, WHITE, mix
from build.art.shapes import Art, Gradient, burst, disc, lozenge, polar, polygon

SIZE = 200
_BLUE = "#2f6fa8"

_GAMES = {
    "checked-in": (emblems.key, RUBY),
    "beat-beginner": (emblems.bell, TEAL),
    "beat-casual": (emblems.cocktail, "#a8487a"),
    "beat-club": (emblems.monocle, MOSS),
    "beat-expert": (emblems.crystal_ball, PLUM),
    "beat-master": (emblems.top_hat, RUBY),
    "grand-tour": (emblems.hotel, INDIGO),
    "hat-trick": (emblems.bowlers, MOSS),
    "resident": (emblems.suitcase, TEAL),
    "comeback": (emblems.lifebuoy, _BLUE),
}
_MELDS = {
    "early-bird": (emblems.bird, "#5aa6c8"),
    "midnight": (emblems.clock, INDIGO),
    "wedding-season": (emblems.cake, TEAL),
    "holding-court": (emblems.crown, RUBY),
    "merry-widow": (emblems.widows_fan, PLUM),
    "fireworks": (emblems.fireworks, "#222b58"),
    "in-order": (emblems.staircase, RUBY),
    "five-forty": (emblems.two_couples, "#2f8a7f"),
    "matchmaker": (emblems.rings, PLUM),
    "full-album": (emblems.album, MOSS),
}
_TRICKS_AND_SCORES = {
    "giant-killer": (emblems.mouse, RUBY),
    "lucky-seven": (emblems.horseshoe, MOSS),
    "last-eight": (emblems.eight_ball, "#2f8a7f"),
    "bakers-dozen": (emblems.loaf, INDIGO),
    "clean-sweep": (emblems.broom, PLUM),
    "rainy-day": (emblems.umbrella, INDIGO),
    "champagne": (emblems.champagne, RUBY),
    "crown-jewel": (emblems.jewel, PLUM),
    "photo-finish": (emblems.camera, TEAL),
    "out-of-sight": (emblems.balloon, _BLUE),
}
_NIGHTS = {
    "going-up": (night_emblems.lift_dial, TEAL),
    "penthouse": (night_emblems.penthouse, INDIGO),
    "roof": (night_emblems.owl, "#222b58"),
    "last-tier": (night_emblems.crossed_keys, RUBY),
    "quadruple": (night_emblems.four_couples, "#2f8a7f"),
    "break-the-bank": (night_emblems.chip_stacks, MOSS),
    "all-charms": (night_emblems.bracelet, PLUM),
}
_RUBICON = {
    "die-is-cast": (rubicon_emblems.die, RUBY),
    "high-water": (rubicon_emblems.floating_hat, "#a8487a"),
    "just-across": (rubicon_emblems.bridge, MOSS),
    "carte-blanche": (rubicon_emblems.blank_cards, INDIGO),
    "mender": (rubicon_emblems.needle, TEAL),
    "triple": (rubicon_emblems.three_couples, PLUM),
}


def medals() -> dict[str, Art]:
    rims = (
        burst(24, 89, 99, GILT, BRONZE, 1.4),
        Art(disc(0, -84, 14, GILT, BRONZE, 1.4).ring(20), disc(0, 0, 88, GILT)),
        polygon((polar(99, 15 + 30 * corner) for corner in range(12)), GILT, BRONZE, 1.4),
        Art(
            burst(8, 78, 99, GILT, BRONZE, 1.4).at(turn=22.5), burst(8, 80, 99, GILT, BRONZE, 1.4), disc(0, 0, 88, GILT)
        ),
        Art(lozenge(0, -85, 15, 14, GILT, BRONZE, 1.4).ring(16), disc(0, 0, 90, GILT, BRONZE, 1.4)),
    )
    return {
        name: Art(rim, _enamel(colour), emblem().at(scale=1.06)).at(SIZE / 2, SIZE / 2).thinned()
        for rim, shelf in zip(rims, (_GAMES, _MELDS, _TRICKS_AND_SCORES, _NIGHTS, _RUBICON), strict=True)
        for name, (emblem, colour) in shelf.items()
    }


def _enamel(colour: str) -> Art:
    ray = polygon([(0, 0), polar(79, -5), polar(79, 5)], WHITE)
    return Art(
        disc(0, 0, 85, None, BRONZE, 1.4),
        disc(0, 0, 80, Gradient((mix(colour, WHITE, 0.25), colour, mix(colour, INK, 0.45)), None), INK, 2),
        ray.ring(18).merged().faint(0.09),
        disc(0, 0, 77, None, PALE, 0.9),
    )
