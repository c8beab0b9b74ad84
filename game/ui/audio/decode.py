"""Decode a loop of music while the game plays on.

SDL holds the mixer's lock for the whole of a decoding: for a loop, long enough to break the sound and to freeze any
frame that plays an effect. So it is given the file's headers and a few pages at a time.
"""

import io
import time
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

OVERLAP = 1024  # frames: a loop's file ends by repeating its start
_PAGES = 3  # about 2 s of music
_TRIES = 5
_BREATH = 0.002  # seconds between helpings, in which the mixer and the window get their turn
_JOIN = 1024  # bytes of sound by which two helpings are matched
_POSITION = slice(6, 14)  # in a page: how much sound has gone before, which is none in the headers
_SEGMENTS = 26  # where a page says how long its table of lengths is


def decode_loop(path: Path) -> pygame.mixer.Sound:
    # If the helpings do not meet, better a hitch than no music.
    decoded = _in_helpings(path.read_bytes()) or bytearray(pygame.mixer.Sound(path).get_raw())
    frames = np.frombuffer(decoded, np.int16).reshape(-1, 2)
    if len(frames) < 2 * OVERLAP:
        raise OSError(f"{path} is too short to loop")
    return pygame.mixer.Sound(buffer=join_ends(frames).data)


def join_ends(frames: NDArray[Any]) -> NDArray[Any]:
    """Blend the overlap into the start, in place. Coding leaves a file's two ends apart, so a cut would click."""
    rise = np.linspace(0, 1, OVERLAP)[:, None]
    frames[:OVERLAP] = rise * frames[:OVERLAP] + (1 - rise) * frames[-OVERLAP:]
    return frames[:-OVERLAP]


def _in_helpings(data: bytes) -> bytearray | None:
    pages = _pages(data)
    first = sum(not any(page[_POSITION]) for page in pages)
    headers, decoded = b"".join(pages[:first]), bytearray()
    for start in range(first, len(pages), _PAGES):
        join = decoded[-_JOIN:]
        # A page needs a run-up from the one before, and the decoder on Windows gives nothing from some starts.
        for run_up in range(start - 1, start - 1 - _TRIES, -1):
            helping = b"".join(pages[max(first, run_up) : start + _PAGES])
            sound = pygame.mixer.Sound(file=io.BytesIO(headers + helping)).get_raw()
            time.sleep(_BREATH)
            if (found := sound.find(join)) >= 0:  # decoders differ on where a page's sound ends
                decoded += sound[found + len(join) :]
                break
        else:
            return None
    return decoded


def _pages(data: bytes) -> list[bytes]:
    pages, start = [], 0
    while (table := start + _SEGMENTS + 1) < len(data):
        body = table + data[table - 1]
        end = body + sum(data[table:body])
        pages.append(data[start:end])
        start = end
    return pages
