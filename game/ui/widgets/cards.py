"""Cards as they are shown: with a shadow, a ring or marks, at any angle."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.rules.cards import Card
from game.ui.art import deck
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Face, font

Tone = Literal["plain", "lit", "cold", "dim"]

BADGES = {"b": "B", "d": "D", "f": "4", "m": "M", "s": "S"}
_GLOWS = {"lit": ((255, 207, 77), (122, 84, 16)), "cold": ((150, 204, 255), (30, 70, 122))}  # and their edges
_PAD = 0.085  # of the height, on every side: room for the shadow and the rings
_CORNER = 0.04


class Look(NamedTuple):
    card: Card | None  # None shows the back
    height: float
    tone: Tone = "plain"
    focused: bool = False


def posed(canvas: Canvas, look: Look, angle: float = 0.0, zoom: float = 1.0, rough: bool = False) -> Surface:
    """`rough` skips the smoothing, which on a fine screen costs much and cannot be seen in flight."""

    def make() -> Surface:
        dressed, shrink = _dressed(canvas, look), zoom / _fineness(canvas, look.height)
        if rough:
            return pygame.transform.rotate(pygame.transform.scale_by(dressed, shrink), angle)
        if angle:
            return pygame.transform.rotozoom(dressed, angle, shrink)
        return pygame.transform.smoothscale_by(dressed, shrink)

    return canvas.cards.get((look, canvas.deck, angle, zoom, rough), make)


def is_posed(canvas: Canvas, look: Look, angle: float, zoom: float, rough: bool) -> bool:
    return (look, canvas.deck, angle, zoom, rough) in canvas.cards


def draw_card(
    canvas: Canvas, look: Look, centre: theme.Point, angle: float = 0.0, zoom: theme.Point = (1.0, 1.0)
) -> None:
    """`zoom` is for a card on the move: one at rest has its height in its look."""
    if zoom == (1.0, 1.0):
        canvas.blit(posed(canvas, look, angle), centre)
    else:
        canvas.sprite(posed(canvas, look), centre, angle, zoom)


def draw_ahead(canvas: Canvas, looks: Iterable[Look]) -> None:
    """Has these cards drawn off the frame's path, the first soonest."""


def prepare(canvas: Canvas, card: Card | None, height: float) -> Surface:
    """The art alone. This is the slow part, so the table calls for it before it is needed."""
    pixels = canvas.px(height * _fineness(canvas, height))

    def make() -> Surface:
        art = deck.face(card.rank, card.suit, pixels, canvas.deck) if card else deck.back(pixels, canvas.deck)
        return art.convert_alpha()

    return canvas.faces.get((card and card.plain, pixels, canvas.deck), make)


def prepare_rings(canvas: Canvas, height: float) -> None:
    for focused in (False, True):
        _dressed(canvas, Look(None, height, "lit", focused))
        _dressed(canvas, Look(None, height, "dim", focused))
    far_shadow(canvas, height)


def far_shadow(canvas: Canvas, height: float) -> Surface:
    """What a lifted card casts."""
    return canvas.faces.get(("far shadow", height), lambda: _shadow(canvas.px(height), 0.055, 110))


def _fineness(canvas: Canvas, height: float) -> float:
    """Turning blurs a small card, unless it is turned from a drawing half as large again."""
    return 1.5 if canvas.px(height) < 260 else 1


def _dressed(canvas: Canvas, look: Look) -> Surface:
    art = prepare(canvas, look.card, look.height)
    height = art.get_height()
    ground = height, _GLOWS.get(look.tone), look.focused
    sheet = canvas.faces.get(("ground", ground), lambda: _ground(*ground)).copy()
    place = art.get_rect(center=sheet.get_rect().center)
    sheet.blit(art, place)
    for number, mark in enumerate(look.card.marks if look.card else ""):
        # Down the left edge, which stays in sight when melded cards overlap.
        badge = canvas.faces.get(("badge", mark, height), partial(_badge, mark, round(height * 0.135)))
        column, row = divmod(number, 3)
        centre = place.x + height * (0.085 + 0.14 * column), place.bottom - height * (0.09 + 0.145 * row)
        sheet.blit(badge, badge.get_rect(center=centre))
    if look.tone == "dim":
        shade = canvas.cards.get(("shade", height), lambda: _rounded(height, 0, 'fill="#0b131d" fill-opacity=".34"'))
        sheet.blit(shade, (0, 0))
    return sheet


def _sheet_size(height: int) -> tuple[int, int]:
    pad = 2 * round(height * _PAD)
    return deck.card_width(height) + pad, height + pad


def _rounded(height: int, grow: float, paint: str) -> Surface:
    pad, out = round(height * _PAD), height * grow
    size = f'width="{deck.card_width(height) + 2 * out}" height="{height + 2 * out}"'
    return plates.shape(
        _sheet_size(height), f'<rect x="{pad - out}" y="{pad - out}" {size} rx="{height * _CORNER + out}" {paint}/>'
    )


def _shadow(height: int, softness: float, darkness: int, colour: theme.Colour = (0, 0, 0), grow: int = 0) -> Surface:
    """Blurred small and scaled up, which costs the same at any size."""
    small = Surface(_sheet_size(96), pygame.SRCALPHA)
    small.fill((*colour, 0))
    body = pygame.Rect(0, 0, deck.card_width(96) + grow, 96 + grow)
    body.center = small.get_rect().center
    pygame.draw.rect(small, (*colour, darkness), body, border_radius=5)
    blurred = pygame.transform.gaussian_blur(small, max(1, round(96 * softness)))
    return pygame.transform.smoothscale(blurred, _sheet_size(height))


def _ground(height: int, lit: tuple[theme.Colour, theme.Colour] | None, focused: bool) -> Surface:
    sheet = Surface(_sheet_size(height), pygame.SRCALPHA)
    if lit:
        sheet.blit(_shadow(height, 0.035, 255, lit[0], grow=7), (0, 0))
        sheet.blit(_rounded(height, 0.022, f'fill="{plates.hex_of(lit[0])}" stroke="{plates.hex_of(lit[1])}"'), (0, 0))
    else:
        sheet.blit(_shadow(height, 0.03, 150), (0, round(height * 0.014)))
    if focused and not lit:  # a lit card keeps its gold, and has only the pointer above it
        for width, colour in ((0.044, "#0b131d"), (0.026, "#ffffff")):
            sheet.blit(
                _rounded(height, 0.034, f'fill="none" stroke="{colour}" stroke-width="{height * width}"'), (0, 0)
            )
    return sheet


def _badge(mark: str, side: int) -> Surface:
    disc = (
        f'<circle cx="10" cy="10" r="9.200" fill="{plates.hex_of(theme.TEAL)}" stroke="#e8cd8a" stroke-width="1.200"/>'
    )
    badge = plates.shape((side, side), disc, (20, 20))
    letter = font(Face("bold"), round(side * 0.68)).render(BADGES[mark], True, theme.CREAM)
    letter = letter.subsurface(letter.get_bounding_rect())
    badge.blit(letter, letter.get_rect(center=badge.get_rect().center))
    return badge
