"""The effects for trumps being made, and for a score that crosses the Rubicon."""

import math
from dataclasses import dataclass
from functools import cache, partial
from typing import ClassVar

from pygame import FRect, Surface

from game.rules.settlement import RUBICON_LINE
from game.ui.art import deck
from game.ui.art.hotel.brush import gradient
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import between, clamp, ease_in_out, overshoot
from game.ui.kit.theme import Colour, Point
from game.ui.table.effects import TableEffect
from game.ui.table.furniture import TRUMPS_RADIUS
from game.ui.table.geometry import TableGeometry
from game.ui.table.markers import SIDE_COLOURS
from game.ui.widgets.coins import coin_face
from game.ui.widgets.frames import medallion
from game.ui.widgets.river import river

_SEAL = 104  # its radius in the middle of the table
FLIES_AT = 0.72  # the share of its time at which the seal leaves for its place
LANDS_AT = 0.4  # the share of its time at which the player is across


@dataclass(kw_only=True)
class TrumpsSeal(TableEffect):
    """The suit is struck on a seal in the middle of the table, which then flies to the trumps' place."""

    suit: str
    goal: Point
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        time = 0.5 if canvas.settings.reduced_motion else self.age / self.seconds
        flown = ease_in_out(clamp((time - FLIES_AT) / (1 - FLIES_AT)))
        zoom = between(max(0.05, overshoot(time / 0.2, 2)), TRUMPS_RADIUS / _SEAL, flown)
        colour, side = deck.suit_colour(self.suit, canvas.settings.four_colour), canvas.px(2 * _SEAL)
        seal = canvas.art(("seal", self.suit, side, colour), partial(_seal, self.suit, side, colour))
        spot = between(frame.centre, self.goal[0], flown), between(frame.middle - 22, self.goal[1], flown)
        canvas.sprite(seal, spot, 0, (zoom, zoom))


def _seal(suit: str, side: int, colour: Colour) -> Surface:
    beads = "".join(
        f'<circle cx="{50 + 44.5 * math.cos(turn):.2f}" cy="{50 + 44.5 * math.sin(turn):.2f}" r="1.5" fill="#fff3cc"/>'
        for turn in (math.tau * bead / 36 for bead in range(36))
    )
    rim = '<circle cx="50" cy="50" r="49" fill="#c39a45" stroke="#5c3f0e"/>'
    face = f'<circle cx="50" cy="50" r="40" fill="{plates.hex_of(theme.CREAM)}" stroke="#7a5614"/>'
    seal = plates.shape((side, side), rim + beads + face, (100, 100)).copy()
    icon = deck.suit_icon(suit, round(side * 0.56), colour)
    seal.blit(icon, icon.get_rect(center=seal.get_rect().center))
    return seal


@dataclass(kw_only=True)
class Crossing(TableEffect):
    """The player leaps the river, and the words follow."""

    title: str
    below: str
    portrait: str
    side: int
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        reduced_motion = canvas.settings.reduced_motion
        leap = 1.0 if reduced_motion else ease_in_out(clamp((self.age / self.seconds - 0.08) / (LANDS_AT - 0.08)))
        box = FRect(0, 0, 820, 290)
        box.center = frame.centre, frame.middle + 44
        with canvas.within(box.inflate(box.w * (self.openness(reduced_motion) - 1), 160)):
            canvas.plate(box, plates.DIALOG)
            banks = FRect(box.x + 24, box.y + 22, box.w - 48, 150)
            canvas.shape(banks, _banks(banks.w, banks.h))
            water = FRect(banks.centerx - 90, banks.y, 180, banks.h)
            river(canvas, water, 0 if reduced_motion else self.age)
            canvas.plate(banks.inflate(4, 4), plates.FOCUS._replace(edge=theme.GOLD, cut=2))
            canvas.text(str(RUBICON_LINE), water, theme.Type("serif", 46, fixed=True), align=CENTRE)
            spot = banks.centerx + 230 * (2 * leap - 1), banks.centery - 100 * math.sin(math.pi * leap)
            if self.portrait:
                medallion(canvas, self.portrait, "pleased", spot, 124)
            else:
                coin_face(canvas, spot, 96)
            if leap >= 1:
                words = FRect(box.x + 24, banks.bottom + 8, box.w - 48, 54)
                canvas.text(self.title, words, theme.Type("serif", 38, fixed=True), SIDE_COLOURS[self.side], CENTRE)
                canvas.text(self.below, FRect(words.x, words.bottom, words.w, 36), align=CENTRE)


@cache
def _banks(width: float, height: float) -> str:
    """The near bank lies in the dusk, with reeds. The far one is in the sun, with a standard."""
    middle = width / 2
    shades = ((0, "#0b1622"), (0.38, "#143238"), (0.62, "#2f7d45"), (1, "#d9b24c"))
    ground = gradient("g", {"x1": 0, "y1": 0, "x2": width, "y2": 0}, [(at, shade, 1) for at, shade in shades])
    reeds = "".join(
        f'<g transform="translate({middle + x} {y})" stroke="{stem}" stroke-width="2" fill="none">'
        '<path d="M0 0Q-2 -16 -10 -26M0 0V-34M0 0Q3 -14 11 -22"/>'
        f'<path d="M0 -24V-36" stroke="{head}" stroke-width="5" stroke-linecap="round"/></g>'
        for stem, head, spots in (
            ("#3c6a66", "#5d5a52", ((-108, 54), (-122, 136), (-168, 92), (-318, 60), (-344, 132))),
            ("#a6d67a", "#8a5a22", ((108, 48), (118, 140), (146, 96))),
        )
        for x, y in spots
    )
    standard = (
        f'<g transform="translate({width - 48} 14)" stroke="#5c3f0e"><path d="M0 8V126" stroke-width="4"/>'
        '<path d="M-26 22H26V84L0 70L-26 84Z" fill="#a82a3c"/><path d="M-31 22H31" stroke-width="4"/>'
        '<path d="M-9 46L0 33L9 46L0 59Z" fill="#ffd65c"/><circle cy="7" r="7" fill="#ffd65c"/></g>'
    )
    return f'{ground}<rect width="{width}" height="{height}" fill="url(#g)"/>{reeds}{standard}'
