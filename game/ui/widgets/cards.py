"""Cards as they are shown: with a shadow, a ring or marks, at any angle."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.language import PhraseIn
from game.rules.cards import Card, index_of
from game.ui.art import deck
from game.ui.art.finishes import finished
from game.ui.kit import plates, theme
from game.ui.kit.art_loader import PictureMaker
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Typeface, render_text

Tone = Literal["plain", "lit", "cold", "dim"]

BADGES = {
    "b": PhraseIn("a bezique's badge", "B"),
    "d": PhraseIn("a double bezique's badge", "D"),
    "t": PhraseIn("a triple bezique's badge", "T"),
    "q": PhraseIn("a quadruple bezique's badge", "Q"),
    "f": PhraseIn("the badge of four of a kind", "4"),
    "m": PhraseIn("a marriage's badge", "M"),
    "s": PhraseIn("a sequence's badge", "S"),
}
# each glow's colour, and its edge's
_GLOWS = {"lit": ((255, 207, 77), (122, 84, 16)), "cold": ((150, 204, 255), (30, 70, 122))}
_PAD = 0.085  # of the height, on every side: room for the shadow and the rings
_CORNER = 0.04
_BADGE = 0.135
_STAND_IN = 168
_MASTER = 250  # the height at which a face is drawn; smaller cards are scaled down from it


class CardLook(NamedTuple):
    """How a card is shown. `height` is in units."""

    card: Card | None  # None shows the back
    height: float
    tone: Tone = "plain"
    focused: bool = False


_LOOKS: dict[Card | None, set[CardLook]] = {}  # every look in which each card has been asked for


def draw_card(
    canvas: Canvas, look: CardLook, centre: theme.Point, angle: float = 0.0, zoom: theme.Point = (1.0, 1.0)
) -> None:
    """Draws a card. Each height is rendered afresh, so animate `zoom` rather than the look's height."""
    make, shrink, family = _plan(look, canvas.scale, canvas.deck)
    sheet = canvas.studio.need((look, canvas.deck), make)
    if not sheet and (other := _stand_in(canvas, look)):
        sheet = canvas.studio.kept.find((other, canvas.deck))
        shrink, canvas.unfinished = canvas.px(look.height) / _pixels(other.height, canvas.scale), True
    if sheet:
        canvas.sprite(sheet, centre, angle, (zoom[0] * shrink, zoom[1] * shrink), family=family)
    else:
        canvas.waiting = True


def draw_ahead(canvas: Canvas, looks: Iterable[CardLook]) -> None:
    """Starts drawing these cards in the background, in order."""
    for look in looks:
        # A whole deck at full size would crowd the cache. A small copy serves as a stand-in for a frame or two.
        small = look._replace(height=min(look.height, _STAND_IN))
        canvas.ahead((small, canvas.deck), _plan(small, canvas.scale, canvas.deck).make)


class _Plan(NamedTuple):
    """How to render a look, and how to put the result on the screen."""

    make: PictureMaker
    shrink: float  # the scale from the rendered image to the screen
    family: Hashable


@lru_cache(maxsize=1024)
def _plan(look: CardLook, scale: float, style: deck.DeckStyle) -> _Plan:
    card, pixels = look.card, _pixels(look.height, scale)
    _LOOKS.setdefault(card and card.plain, set()).add(look)
    # The letters are chosen here, since the language may change before another thread has drawn the card.
    letter, badges = (index_of(card.rank), {mark: BADGES[mark]() for mark in _badged(card.marks)}) if card else ("", {})
    make = partial(_render_card, look, pixels, max(pixels, _pixels(_MASTER, scale)), style, letter, badges)
    return _Plan(make, round(look.height * scale) / pixels, card.plain if card else style.back)


def _stand_in(canvas: Canvas, look: CardLook) -> CardLook | None:
    """The most similar cached look of the same card, to show for the frame or two that this one takes to draw."""
    kept, style = canvas.studio.kept, canvas.deck

    def unlikeness(other: CardLook) -> tuple[bool, float, int]:
        small = other.height < look.height * 0.65
        return small, (other.card != look.card) + (other.height != look.height) / 2, -kept.last_used((other, style))

    drawn = (other for other in _LOOKS[look.card and look.card.plain] if (other, style) in kept)
    return min(drawn, key=unlikeness, default=None)


@lru_cache(maxsize=64)
def _pixels(height: float, scale: float) -> int:
    """The height to render a card at. A small one is rendered half as large again, since turning blurs it."""
    shown = max(1, round(height * scale))
    fine = round(shown * 1.5) if shown < 260 / max(scale, 1) else shown
    return min(fine, _pixels(_MASTER, scale)) if height < _MASTER else fine


@lru_cache(maxsize=16)
def _face(card: Card | None, pixels: int, style: deck.DeckStyle, letter: str) -> Surface:
    if card is None:
        return deck.back(pixels, style)
    face = deck.face(card.rank, card.suit, pixels, style, letter)
    return finished(face, card.finish, style) if card.finish else face


def _render_card(
    look: CardLook, height: int, master: int, style: deck.DeckStyle, letter: str, badges: dict[str, str]
) -> Surface:
    # Threads share the face, so it is never blitted, only scaled, even to its own size.
    face = _face(look.card and look.card.plain, master, style, letter)
    art = pygame.transform.smoothscale(face, (deck.card_width(height), height))
    sheet = _shadow_and_rings(height, _GLOWS.get(look.tone), look.focused).copy()
    place = art.get_rect(center=sheet.get_rect().center)
    sheet.blit(art, place)
    if look.card:
        for number, (mark, sign) in enumerate(badges.items()):
            # Down the left edge, which stays in sight when melded cards overlap.
            side, (column, row) = height * _BADGE * style.text_size / 100, divmod(number, 3)
            disc = badge(mark, sign, side)
            centre = place.x + side * (0.63 + 1.037 * column), place.bottom - side * (0.667 + 1.074 * row)
            sheet.blit(disc, disc.get_rect(center=centre))
    if look.tone == "dim":
        sheet.blit(_shade(height), (0, 0))
    return sheet


def _badged(marks: str) -> str:
    """A triple or quadruple bezique's badge stands for the lesser ones that it bars, and leads the rest."""
    greatest = next((mark for mark in "qt" if mark in marks), "")
    return greatest + "".join(mark for mark in marks if mark not in "bdtq") if greatest else marks


@lru_cache(maxsize=4)
def _shade(height: int) -> Surface:
    return _rounded(height, 0, 'fill="#0b131d" fill-opacity=".34"')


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
    """A card's shadow or glow. It is blurred small and then scaled up, which costs the same at any size."""
    small = Surface(_sheet_size(96), pygame.SRCALPHA)
    small.fill((*colour, 0))
    body = pygame.Rect(0, 0, deck.card_width(96) + grow, 96 + grow)
    body.center = small.get_rect().center
    pygame.draw.rect(small, (*colour, darkness), body, border_radius=5)
    blurred = pygame.transform.gaussian_blur(small, max(1, round(96 * softness)))
    return pygame.transform.smoothscale(blurred, _sheet_size(height))


@lru_cache(maxsize=16)
def _shadow_and_rings(height: int, lit: tuple[theme.Colour, theme.Colour] | None, focused: bool) -> Surface:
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


def badge(mark: str, sign: str, side: float) -> Surface:
    ground = plates.hex_of(theme.RUBY if mark in "tq" else theme.TEAL)
    disc = f'<circle cx="10" cy="10" r="9.200" fill="{ground}" stroke="#e8cd8a" stroke-width="1.200"/>'
    sheet = plates.shape((round(side), round(side)), disc, (20, 20))
    letter = render_text(sign, Typeface("bold"), round(side * 0.68), theme.CREAM)
    letter = letter.subsurface(letter.get_bounding_rect())
    sheet.blit(letter, letter.get_rect(center=sheet.get_rect().center))
    return sheet
