"""Walks the scenes in a real window, and prints a figure for the picture of each. Its callers give it a display."""

import argparse
import sys
import tempfile
import zlib
from pathlib import Path

import pygame

from build.driver.driver import Driver
from build.driver.likeness import unlike_share
from build.driver.scenes import sample_scenes, scenes
from game.ui.painters.software import SoftwarePainter

SIZE = 800, 480
NO_OPENGL = 77  # an exit status
MOST_UNLIKE = 0.002  # the share of a picture in which two painters may differ


def unlikeness(driver, walk, other):
    """Each scene's name, and how far its picture differs from the one that the other painter makes."""
    for name in walk(driver):
        driver.app.stack.end_transition()
        driver.app.render()
        other.show(driver.app.canvas.frame.shown, afresh=False)
        yield name, unlike_share(other.picture(), driver.app.canvas.surface)


def _opengl(driver, walk):
    if not driver.app.easel.painter.turns_freely:
        sys.exit(NO_OPENGL)
    yield from unlikeness(driver, walk, SoftwarePainter(pygame.Window(size=SIZE, hidden=True)))


def _checksums(driver, walk):
    yield "alpha", driver.app.window.sdl.get_surface().get_masks()[3] != 0
    for name in walk(driver):
        driver.app.render()
        yield name, zlib.crc32(pygame.image.tobytes(driver.app.window.sdl.get_surface(), "RGBA"))


def _with_art_of_their_own(driver):
    """The others show the time or a folder, so they differ from run to run."""
    return scenes(driver, "art")


_FIGURES = {"opengl": (_opengl, "gpu", scenes), "checksums": (_checksums, "software", _with_art_of_their_own)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=_FIGURES)
    parser.add_argument("--sample", action="store_true", help="only a few scenes")
    args = parser.parse_args()
    figures, painter, whole_walk = _FIGURES[args.figure]
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), SIZE, painter=painter) as seated:
        for scene, figure in figures(seated, sample_scenes if args.sample else whole_walk):
            print(scene, figure)
