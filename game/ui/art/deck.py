"""Card faces, backs and suit signs, drawn at the size shown."""

import json
from dataclasses import dataclass, field
from functools import cache

import pygame

from game import language
from game.resources import ASSETS
from game.ui.art import vector

# The SVG files use these two colours only for what shows the suit, so that they can be swapped.
_BLACK = (20, 22, 43)
_RED = (184, 31, 54)
_TWO_COLOURS = {"S": _BLACK, "H": _RED, "D": _RED, "C": _BLACK}
_FOUR_COLOURS = {"S": _BLACK, "H": _RED, "D": (20, 88, 190), "C": (16, 116, 62)}


@dataclass(frozen=True)
class DeckStyle:
    """The settings that change how a card looks."""

    large_index: bool = False
    four_colour: bool = False
    back: str = "sunburst"
    text_size: int = 100  # for the marks on melded cards
    language: str = field(default_factory=language.current)  # for the letters in the corners and on the marks


def card_width(height: int) -> int:
    return round(height * 5 / 7)


def face(rank: str, suit: str, height: int, style: DeckStyle, letter: str = "") -> pygame.Surface:
    """The card of a rank in "ATKQJ987" and a suit in "SHDC". A court card shows `letter`, or else its rank."""
    folder = f"cards/{'large' if style.large_index else 'standard'}"
    recolour = _hex(_TWO_COLOURS[suit]), _hex(suit_colour(suit, style.four_colour))
    if rank not in "KQJ":
        return vector.draw(f"{folder}/{rank}{suit}", card_width(height), height, recolour)
    letters = _letters(folder)
    index = letters.get(letter, letters[rank]).replace(_hex(_BLACK), recolour[0])
    index = f'<g stroke-linejoin="round">{index}</g>'
    return vector.draw_reversible(f"{folder}/{rank}{suit}", card_width(height), height, recolour, index)


@cache
def _letters(folder: str) -> dict[str, str]:
    """The SVG of each capital, in black, as it stands in a card's corner."""
    return dict(json.loads((ASSETS / folder / "letters.json").read_bytes()))


def back(height: int, style: DeckStyle) -> pygame.Surface:
    return vector.draw_reversible(f"backs/{style.back}", card_width(height), height)


def suit_icon(suit: str, height: int, colour: tuple[int, int, int]) -> pygame.Surface:
    """A suit's sign, centred in a square."""
    return vector.draw(f"cards/suits/{suit}", height, height, (_hex(_TWO_COLOURS[suit]), _hex(colour)))


def suit_colour(suit: str, four_colour: bool) -> tuple[int, int, int]:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def _hex(colour: tuple[int, int, int]) -> str:
    return f"#{colour[0]:02x}{colour[1]:02x}{colour[2]:02x}"
