"""The game's fonts, and for a name in a script that they lack, one of the system's."""

# English only: the names of fonts and scripts.

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg_dm_serif_display
import fontpkg_lato
import pygame
import pygame.freetype

from game.ui.kit.theme import Colour

FONT_FILES = {
    "sans": fontpkg_lato.ROOT / "files" / "Lato-Medium.ttf",
    "bold": fontpkg_lato.ROOT / "files" / "Lato-Bold.ttf",
    "serif": fontpkg_dm_serif_display.ROOT / "files" / "DMSerifDisplay-Regular.ttf",
}
# Windows', then macOS's. Elsewhere, any family with "sans" in its name is tried.
_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima", "segoeuisymbol"),
    *("arialunicodems", "arialunicode", "geezapro", "hiraginosansgb", "applesdgothicneo"),
    *("wenquanyimicrohei", "wenquanyizenhei"),
)
# The scripts whose letters change shape or order, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
# FreeType must not open or close two fonts at once, and a font closes wherever its last reference goes. So none leaves
# this module, and each is reached only under this lock.
_FREETYPE = threading.Lock()


class Typeface(NamedTuple):
    """A font, and the script to shape its text by."""

    file: str  # a path, or a key of FONT_FILES
    script: str = ""


def width_of(text: str, face: Typeface, size: int) -> int:
    with _FREETYPE:
        return _font(face, size).size(text)[0]


def ascent_of(face: Typeface, size: int) -> int:
    with _FREETYPE:
        return _font(face, size).get_ascent()


def render_text(text: str, face: Typeface, size: int, colour: Colour) -> pygame.Surface:
    with _FREETYPE:
        return _font(face, size).render(text, True, colour)


def font_runs(text: str, face: str) -> list[tuple[str, Typeface]]:
    """Splits the text into runs, each with a font that can draw it."""
    if text.isascii():
        return [(text, Typeface(face))]
    faces = [_face_for(character, face) for character in text]
    for place in range(1, len(text)):
        before, following = faces[place - 1], faces[place + 1 : place + 2]
        # Marks and joiners go with their letter, and the words of a right-to-left name stay together.
        if unicodedata.category(text[place])[0] in "MC" or (text[place] == " " and following == [before]):
            faces[place] = before
    stretches = groupby(zip(text, faces, strict=True), key=lambda pair: pair[1])
    return [("".join(character for character, _ in pairs), each) for each, pairs in stretches]


@lru_cache(maxsize=64)
def _font(face: Typeface, size: int) -> pygame.Font:
    made = pygame.Font(FONT_FILES.get(face.file, face.file), max(size, 1))
    if face.script:
        made.set_script(face.script)
        made.set_direction(pygame.DIRECTION_RTL if face.script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return made


@lru_cache(maxsize=4096)
def _face_for(character: str, face: str) -> Typeface:
    with _FREETYPE:
        file = next((file for file in _candidates(face) if _has(file, character)), face)
    return Typeface(file, _SHAPED.get(unicodedata.name(character, "").partition(" ")[0], ""))


def _candidates(face: str) -> Iterator[str]:
    yield from (face, "bold")
    yield from _system_fonts()  # last, because listing them is slow


@cache
def _system_fonts() -> list[str]:
    installed = pygame.font.get_fonts()
    families = [name for name in _FAMILIES if name in installed] + sorted(name for name in installed if "sans" in name)
    return [file for name in families if (file := pygame.font.match_font(name))]


def _has(file: str, character: str) -> bool:
    outlines = _outlines(file)
    return outlines is not None and outlines.get_metrics(character, 12)[0] is not None


@lru_cache(maxsize=16)
def _outlines(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(OSError, RuntimeError):  # a system font may be damaged, or made of bitmaps
        outlines = pygame.freetype.Font(FONT_FILES.get(file, file))
        return outlines if outlines.scalable else None
    return None
