"""What a scene draws on. It works in units, caches what it draws, and collects the controls that were drawn."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.store.settings import Settings
from game.ui.art.deck import DeckStyle
from game.ui.kit import lettering, plates, theme
from game.ui.kit.controls import Control, Controls
from game.ui.kit.display_list import DisplayList, Source, Stroke
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.theme import Colour, Point, Type

LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = 1.0


class Inked(NamedTuple):
    """A piece of text as it was drawn, in pixels, for the layout checks."""

    setting: lettering.Setting
    rect: Rect
    colour: Colour
    ground: Colour
    kind: Type


class Canvas:
    def __init__(self, surface: Surface, settings: Settings, controls: Controls) -> None:
        self.surface = surface
        self.size = surface.get_size()
        self.settings = settings
        self.controls = controls
        self.scale = max(0.1, min(self.size[0] / theme.DESIGN_SIZE[0], self.size[1] / theme.DESIGN_SIZE[1]))
        self.box = FRect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
        screen = 4 * self.size[0] * self.size[1]
        self.cache = SurfaceCache(2_000_000 + screen * 3 // 4)
        self.faces = SurfaceCache(36_000_000)  # a deck at any size, with its shadows and rings
        self.cards = SurfaceCache(2_000_000 + screen * 5 // 4)  # as posed; a full table and a great meld must fit
        self.grounds = SurfaceCache(3 * screen + 10_000)  # whole-screen pictures
        self.artwork = SurfaceCache(6 * screen)
        self.frame = DisplayList()
        self._screen = self._clip = surface.get_rect()
        self.inked: list[Inked] | None = None  # a list, while the layout is being checked
        self.blend = 1.0  # how far the frame being drawn lies between the last two steps
        self.unfinished = False  # set by a drawer that put off work to keep the frame short

    @property
    def deck(self) -> DeckStyle:
        return DeckStyle(self.settings.large_index, self.settings.four_colour, self.settings.back)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def rect(self, box: FRect) -> Rect:
        return Rect(self.px(box.x), self.px(box.y), self.px(box.w), self.px(box.h))

    def add(self, control: Control) -> Control:
        self.controls.drawn.append(control)
        return control

    @contextmanager
    def within(self, box: FRect) -> Iterator[None]:
        """Nothing is drawn outside the box meanwhile."""
        self._clip = self.rect(box).clip(self._screen)
        yield
        self._clip = self._screen

    def fill(self, box: FRect, colour: Colour) -> None:
        rect = self.rect(box)
        rect.size = max(rect.w, 1), max(rect.h, 1)
        self._stroke(colour, rect)

    def cover(self, source: Surface | Callable[[Surface], object], shift: int = 0, opacity: float = 1.0) -> None:
        """A picture or a painter for the whole screen, moved to the right by so many pixels."""
        self._stroke(source, self._screen.move(shift, 0), opacity, solid=opacity >= 1)

    def plate(self, box: FRect, style: plates.Plate) -> None:
        """A wide one is a narrow one with its middle repeated: whole, a dialog's would take a screen's memory."""
        rect, end = self.rect(box), plates.end_width(style, self.scale)
        width = min(rect.w, 2 * end + self.px(160))
        image = self.cache.get((style, width, rect.h), lambda: plates.plate(width, rect.h, style, self.scale))
        if width == rect.w:
            self._stroke(image, rect)
            return
        # Each piece is the whole image, placed and then clipped.
        pieces = [(rect.x, rect.x, end), (rect.right - width, rect.right - end, end)]
        for x in range(rect.x + end, rect.right - end, width - 2 * end):
            pieces.append((x - end, x, min(width - 2 * end, rect.right - end - x)))
        for corner, x, wide in pieces:
            if area := Rect(x, rect.y, wide, rect.h).clip(self._clip):
                self.frame.strokes.append(Stroke(image, (corner, rect.y), (*area.topleft, *area.size)))

    def blit(self, image: Surface, centre: Point) -> None:
        self._stroke(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))

    def sprite(
        self, image: Surface, centre: Point, angle: float = 0.0, zoom: Point = (1.0, 1.0), opacity: float = 1.0
    ) -> None:
        """A cached image, stretched across and down, and then turned anticlockwise by so many degrees."""
        if angle or zoom != (1.0, 1.0):
            source, size = image, (max(1, round(image.width * zoom[0])), max(1, round(image.height * zoom[1])))
            image = self.cards.get(
                (source, angle, size),
                lambda: pygame.transform.rotozoom(pygame.transform.smoothscale(source, size), angle, 1),
            )
        self._stroke(image, image.get_rect(center=(self.px(centre[0]), self.px(centre[1]))), opacity)

    def art(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A picture that is slow to draw. `make` may run in another thread, so it must not touch the canvas."""
        return self.artwork.get(key, make)

    def ahead(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """Has a picture drawn now, off the frame's path, that `art` will soon be asked for."""

    def picture(self, key: Hashable, make: Callable[[], Surface], centre: Point) -> None:
        self.blit(self.cache.get(key, lambda: make().convert_alpha()), centre)

    def shape(self, box: FRect, body: str) -> None:
        """SVG elements whose coordinates are units from the box's corner."""
        size = self.rect(box).size
        self.picture((body, size), lambda: plates.shape(size, body, box.size), box.center)

    def type_size(self, kind: Type) -> float:
        """In units, as the player has asked for it. Titles are large enough already."""
        return kind.size if kind.gilt or kind.fixed else kind.size * self.settings.text_size / 100

    def measure(self, text: str, kind: Type, width: float, height: float = 10_000) -> Point:
        setting = self._set(text, kind, width, height)
        return setting.width / self.scale, setting.height / self.scale

    def fits(self, text: str, kind: Type, box: FRect) -> bool:
        return self._set(text, kind, box.w, box.h).fits

    def text(
        self,
        text: str,
        box: FRect,
        kind: Type = theme.BODY,
        colour: Colour = theme.CREAM,
        align: float = LEFT,
        down: float = CENTRE,
    ) -> FRect:
        """Wraps the text and shrinks it until it fits the box. Returns the part of the box that it took."""
        setting = self._set(text, kind, box.w, box.h)
        width, height = setting.width / self.scale, setting.height / self.scale
        used = FRect(box.x + (box.w - width) * align, box.y + (box.h - height) * down, width, height)
        if text:
            look = (setting, colour, align, self.settings.four_colour, kind.gilt)
            image = self.cache.get(look, lambda: lettering.render(*look))
            if self.inked is not None:
                self._note(setting, image, used, colour, kind)
            self.blit(image, used.center)
        return used

    def _stroke(self, source: Source, rect: Rect, opacity: float = 1.0, solid: bool = False) -> None:
        area = rect.clip(self._clip)
        if area:
            self.frame.strokes.append(
                Stroke(source, rect.topleft, (*area.topleft, *area.size), round(255 * opacity), solid)
            )

    def _set(self, text: str, kind: Type, width: float, height: float) -> lettering.Setting:
        return lettering.set_text(
            text, kind.face, self.px(self.type_size(kind)), self.px(theme.SMALLEST), self.px(width), self.px(height)
        )

    def _note(self, setting: lettering.Setting, image: Surface, used: FRect, colour: Colour, kind: Type) -> None:
        assert self.inked is not None
        ink = image.get_bounding_rect(64).move(image.get_rect(center=self.rect(used).center).topleft)
        self.frame.paint_area(self.surface, ink)
        self.frame.spoil()
        red, green, blue, _ = pygame.transform.average_color(self.surface, ink.clip(self.surface.get_rect()))
        self.inked.append(Inked(setting, ink, colour, (red, green, blue), kind))
