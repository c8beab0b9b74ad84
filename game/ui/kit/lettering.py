"""Lays text out in a box and renders it: wrapped, shrunk to fit, and with the suit signs drawn as vectors."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.rules.cards import SUIT_SIGNS
from game.rules.names import JOINERS
from game.ui.art import deck
from game.ui.art.surfaces import opaque
from game.ui.kit import theme
from game.ui.kit.fonts import Typeface, ascent_of, font_runs, render_text, width_of
from game.ui.kit.theme import Colour

LEADING = 1.24
NAME_WIDTH = 204  # the room that a screen leaves for a name: units, at the smallest text size
LONGEST = 2000  # characters
_MEASURED = 100  # characters of a very long word that are measured to find its next break
_INVISIBLE = re.compile("[\ufe00-\ufe0f]")  # variation selectors, which choose between a sign and its emoji
_SUIT_OF = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SIGNS = re.compile("([♠♥♦♣+−])")
_SIGN_SIZE = 0.94
_KERNING = 0.12  # the most that joining two words changes their width, as a share of the text size


class TextLayout(NamedTuple):
    """Lines of text at the size that fits, in pixels."""

    face: str
    size: int
    lines: tuple[str, ...]
    width: int
    height: int
    fits: bool


@lru_cache(maxsize=1024)
def set_text(text: str, face: str, size: int, smallest: int, width: int, height: int) -> TextLayout:
    text = _drawable(text)
    while True:
        lines = _wrap(text, face, size, width)
        wide, high = max(_width(line, face, size) for line in lines), round(len(lines) * size * LEADING)
        fits = wide <= width and high <= height + size * 0.2
        if fits or size <= smallest:
            return TextLayout(face, size, lines, wide, high, fits)
        size = max(smallest, size - max(1, size // 20))


def render(layout: TextLayout, colour: Colour, align: float, four_colour: bool, gilt: bool) -> Surface:
    """Renders the lines, with a margin of a quarter of the text size above and below for accents and descenders."""
    face, size, margin = layout.face, layout.size, layout.size // 4
    sheet = Surface((layout.width + 2, layout.height + 2 * margin), pygame.SRCALPHA)
    for number, line in enumerate(layout.lines):
        x = round((layout.width - _width(line, face, size)) * align)
        baseline = margin + round((number * LEADING + LEADING / 2 + 0.35) * size)
        for piece, font, width in _pieces(line, face, size):
            if suit := _SUIT_OF.get(piece):
                image = deck.suit_icon(suit, width, suit_tint(suit, colour, four_colour))
                sheet.blit(image, (x, baseline - round(size * 0.36 + width / 2)))
            elif width:  # the font refuses to draw a mark that stands alone
                image = render_text(piece, font, size, colour)
                sheet.blit(_gilded(image) if gilt else image, (x, baseline - ascent_of(font, size)))
            x += width
    return _shadowed(sheet, max(1, size // 28)) if gilt else sheet


@lru_cache(maxsize=64)
def shortened(name: str, width: float = NAME_WIDTH) -> str:
    """Cuts a player's name short, with an ellipsis, if it is wider than this at the smallest text size."""
    cuts = (name[:length].rstrip() + "…" for length in range(len(name) - 1, 0, -1))
    return next((each for each in (name, *cuts) if _fits_as_name(each, width)), "…")


def _fits_as_name(name: str, width: float) -> bool:
    return all(_width(_drawable(name), face, theme.SMALLEST) <= width for face in ("bold", "serif"))


def suit_tint(suit: str, text: Colour, four_colour: bool) -> Colour:
    """The colour of a suit sign: the deck's own within dark text, and a light one within light text."""
    if sum(text) < 380:
        return deck.suit_colour(suit, four_colour)
    red = (255, 128, 128)
    return {"H": red, "D": theme.SKY if four_colour else red, "C": theme.MINT if four_colour else theme.CREAM}.get(
        suit, theme.CREAM
    )


@lru_cache(maxsize=64)
def _drawable(text: str) -> str:
    """Limits the text's length, drops invisible characters, and replaces control codes with question marks."""
    text = unicodedata.normalize("NFC", text if len(text) <= LONGEST else text[: LONGEST - 1] + "…")
    seen = (c for c in _INVISIBLE.sub("", text) if unicodedata.category(c) != "Cf" or c in JOINERS)
    return "".join(c if c.isprintable() or c in f"\n\xa0{JOINERS}" else " " if c.isspace() else "?" for c in seen)


def _pieces(line: str, face: str, size: int) -> Iterator[tuple[str, Typeface, int]]:
    """Splits a line into suit signs and runs of one font, each with its font and its width."""
    for piece in filter(None, _SIGNS.split(line)):
        if piece in _SUIT_OF:
            yield piece, Typeface(face), round(size * _SIGN_SIZE)
            continue
        # The serif's plus and minus are hairlines, too faint beside its figures.
        for text, each in font_runs(piece, "bold" if face == "serif" and piece in "+−" else face):
            yield text, each, width_of(text, each, size)


@lru_cache(maxsize=4096)
def _width(line: str, face: str, size: int) -> int:
    return sum(width for _, _, width in _pieces(line, face, size))


def _wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Breaks the text into lines. For speed it adds up words' widths, and measures a line only near the edge."""
    lines: list[str] = []
    space, kerning = _width(" ", face, size), 1 + size * _KERNING
    for paragraph in text.split("\n"):
        line, line_width, error = "", 0, 0.0
        for word in paragraph.split(" "):
            if line:
                longer, line_width, error = (
                    f"{line} {word}",
                    line_width + space + _width(word, face, size),
                    error + kerning,
                )
                if abs(line_width - width) <= error:
                    line_width, error = _width(longer, face, size), 0
                if line_width <= width:
                    line = longer
                    continue
                lines.append(line)
            line = word
            # Break a very long word, such as a file's path or a double-barrelled name, which must be shown whole.
            while len(line) > 24 and (start := _too_wide_start(line, face, size, width)):
                cut = max(1, min(len(start) - 1, len(start) * width // _width(start, face, size) - 4))
                cut = line.rfind("-", cut // 2, cut + 4) + 1 or cut
                lines.append(line[:cut])
                line = line[cut:]
            line_width, error = _width(line, face, size), 0
        lines.append(line)
    return tuple(lines)


def _too_wide_start(word: str, face: str, size: int, width: int) -> str:
    """A start of the word that overflows, or "" if all of it fits. To measure it all at every break would be slow."""
    return next((start for start in (word[:_MEASURED], word) if _width(start, face, size) > width), "")


def _gilded(image: Surface) -> Surface:
    shades = opaque((1, 4))
    for row, shade in enumerate(((255, 255, 255), (255, 252, 236), (240, 204, 124), (222, 172, 84))):
        shades.set_at((0, row), shade)
    image.blit(pygame.transform.smoothscale(shades, image.get_size()), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return image


def _shadowed(image: Surface, drop: int) -> Surface:
    shadow = image.copy()
    shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    sheet = Surface(image.get_size(), pygame.SRCALPHA)
    sheet.blits([(shadow, (drop // 2, drop)), (image, (0, 0))])
    return sheet
