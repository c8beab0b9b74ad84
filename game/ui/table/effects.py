"""Passing effects over the table: banners, flying points and coins, and the light behind a meld."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import pygame
from pygame import FRect, Surface

from game.rules.cards import Card
from game.ui.art.surfaces import plot
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import between, ease_in_out, ease_out
from game.ui.kit.theme import Colour, Point
from game.ui.table.geometry import MELDED, TRICK, TableGeometry
from game.ui.table.markers import SIDE_COLOURS
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.coins import coin_face
from game.ui.widgets.frames import flourish

GLOWS = ((255, 200, 84), (120, 186, 255))  # by side: gold, and cold
_GLOW = (760, 330)


@dataclass
class TableEffect:
    seconds: float
    age: float = 0.0
    hides_prompt: ClassVar[bool] = False

    def openness(self, reduced_motion: bool, opening: float = 0.22) -> float:
        """Rises from 0 to 1 at the start, and falls again at the end."""
        return (
            1.0 if reduced_motion else ease_out(min(self.age, self.seconds - self.age) / min(opening, self.seconds / 4))
        )

    def covers_table(self, reduced_motion: bool) -> bool:
        return False

    def draw_under(self, canvas: Canvas, frame: TableGeometry) -> None:
        """Draws the part that lies behind the cards."""

    def draw_ground(self, canvas: Canvas) -> None:
        """Draws the part that lies over the cards and behind the confetti."""

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        """Draws the part that lies over everything."""

    def end(self) -> None:
        """Called when its time is up, but not if it is cut short."""


@dataclass(kw_only=True)
class Banner(TableEffect):
    """An announcement in the middle of the table."""

    title: str
    above: str = ""
    below: str = ""
    card: Card | None = None
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        opened = self.openness(canvas.settings.reduced_motion)
        below = canvas.measure(self.below, theme.BODY, 620)[1] + 14 if self.below else 0
        box = FRect(0, 0, 680, 136 + below)
        box.center = frame.centre, frame.middle + 30
        with canvas.within(box.inflate(box.w * (opened - 1), 0)):
            canvas.plate(box, plates.DIALOG)
            words = box.inflate(-56, 0)
            canvas.text(self.above, FRect(words.x, box.y + 14, words.w, 32), theme.LABEL, theme.MIST, CENTRE)
            canvas.text(self.title, FRect(words.x, box.y + 46, words.w, 54), theme.TITLE, align=CENTRE)
            flourish(canvas, (box.centerx, box.y + 112), 300)
            canvas.text(self.below, FRect(words.x, box.y + 126, words.w, below), theme.BODY, align=CENTRE, down=TOP)
        if self.card:
            draw_card(canvas, CardLook(self.card, TRICK, "lit"), (box.x + 10, box.centery), 10, (opened, opened))


@dataclass(kw_only=True)
class Glow(TableEffect):
    """The light behind a meld's cards. It stays until it is removed."""

    side: int
    hides_prompt: ClassVar[bool] = True

    def draw_under(self, canvas: Canvas, frame: TableGeometry) -> None:
        canvas.blit(canvas.art(*glow_art(canvas, self.side)), (frame.centre, frame.middle - 10))


@dataclass(kw_only=True)
class ScoreBanner(TableEffect):
    """A meld's name and value, beneath its cards."""

    title: str
    points: int
    side: int
    below: str = ""
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        kind = theme.Type("serif", 46 + min(self.points, 100) // 8, gilt=not self.side, fixed=True)
        words = f"{self.title}  {self.points}" if self.points else self.title
        box = FRect(0, 0, canvas.measure(words, kind, 1000)[0] + 90, kind.size + 26)
        box.midtop = frame.centre, frame.middle + 96
        colour = GLOWS[self.side]
        ground = ((112, 26, 48), (52, 10, 26)) if not self.side else ((26, 54, 96), (10, 22, 48))
        with canvas.within(box.inflate(box.w * (self.openness(canvas.settings.reduced_motion, 0.16) - 1), 0)):
            canvas.plate(box, plates.Plate(*ground, colour, edge_width=2.4, cut=18, inlay=True))
            canvas.text(words, box.inflate(0, 20), kind, theme.ICE if self.side else theme.CREAM, CENTRE)
        if self.below:
            tag = FRect(0, 0, canvas.measure(self.below, theme.LABEL, 1200)[0] + 36, 38)
            tag.midtop = box.centerx, box.bottom - 4
            canvas.plate(tag, plates.PLAQUE)
            canvas.text(self.below, tag, theme.LABEL, align=CENTRE)


@dataclass
class Riffle(TableEffect):
    """The shuffle: the pack parts in two, and falls together card by card."""

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        (x, y), time = frame.stock, self.age / self.seconds
        for place in range(10):
            out = ease_out(time / 0.25) * (1 - ease_in_out((time - 0.3 - 0.05 * place) / 0.22))
            shift = (130, 4)[place % 2] * out
            draw_card(canvas, CardLook(None, MELDED), (x + shift, y - 2.5 * place * out))


@dataclass(kw_only=True)
class Flight(TableEffect):
    start: Point
    goal: Point

    @property
    def spot(self) -> Point:
        time = ease_in_out(self.age / self.seconds)
        x, y = (between(here, there, time) for here, there in zip(self.start, self.goal, strict=True))
        return x, y - 90 * math.sin(math.pi * time)


@dataclass(kw_only=True)
class FlyingPoints(Flight):
    """Points on a token. It stays below the markers, so that it is never read as part of a score."""

    points: int
    side: int

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        (x, y), colour = self.spot, SIDE_COLOURS[self.side]
        half = max(44, 20 + 8 * len(str(self.points)))
        box = FRect(x - half, max(y, frame.markers[0].bottom + 30) - 22, 2 * half, 44)
        canvas.plate(box, plates.Plate(colour, GLOWS[self.side], theme.CREAM, cut=14))
        canvas.text(f"+{self.points}", box, theme.Type("bold", 27, fixed=True), theme.INK, CENTRE)


@dataclass(kw_only=True)
class FlyingCoin(Flight):
    landed: Callable[[], object]

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        if self.age >= 0:
            coin_face(canvas, self.spot, 44)

    def end(self) -> None:
        self.landed()


def glow_art(canvas: Canvas, side: int) -> tuple[object, partial[Surface]]:
    size = canvas.px(_GLOW[0]), canvas.px(_GLOW[1])
    return ("glow", side, size), partial(_glow, size, GLOWS[side])


def _glow(size: tuple[int, int], colour: Colour) -> Surface:
    """Rays in a pool of light. It has no sharp edge, so it is drawn small and scaled up."""
    wide, high = 152, 66

    def lit(x: int, y: int) -> tuple[int, ...]:
        across, down = 2 * x / (wide - 1) - 1, 2 * y / (high - 1) - 1
        rays = 0.72 + 0.28 * math.cos(14 * math.atan2(down * 0.43, across))
        return *colour, round(235 * rays * max(0.0, 1 - math.hypot(across, down)) ** 0.9)

    return pygame.transform.smoothscale(plot(Surface((wide, high), pygame.SRCALPHA), lit), size)
