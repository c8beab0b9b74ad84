"""Card sprites. Each travels to the place that the layout gives it; none knows any rule."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.cards import Card
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import between, clamp, ease_in_out, overshoot
from game.ui.kit.theme import Point
from game.ui.table.layout import CARD_HEIGHT, Place
from game.ui.widgets import cards
from game.ui.widgets.cards import Look, Tone

LIFT = 20
FINE_SCREEN = 1.6  # pixels to the unit
_POINTER = '<path d="M2 2H26L14 18Z" fill="#ffffff" stroke="#0b131d" stroke-width="2" stroke-linejoin="round"/>'


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    zoom: float

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(between(here, there, share) for here, there in zip(self, other, strict=True)))


class Sprite:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.tone: Tone = "plain"
        self.raised = self.focused = False
        self.tilt = 0.0
        self.held_at: Point | None = None
        self.pose = self._before = self._start = self._goal = Pose(*place[2:])
        self._old_face = place.card
        self._time = 1.0
        self._seconds = self._arc = self._lift = self._lean = self._shake = 0.0
        self._drawn: tuple[Look, float, float, bool] | None = None

    @property
    def travelling(self) -> bool:
        return self._time < 1

    @property
    def face(self) -> Card | None:
        return self._old_face if self._time < 0.4 else self.place.card

    def send(self, place: Place, pace: float) -> None:
        goal = Pose(*place[2:])
        turning = (place.card is None) != (self.place.card is None)
        if goal != self._goal or turning or self.held_at:
            distance = math.dist(goal[:2], self.pose[:2])
            self._old_face, self._start, self._goal = self.face, self.pose, goal
            self._seconds = pace * (0.24 + min(0.16, distance / 3000))
            self._arc, self._time, self._lift, self._lean = min(34, distance * 0.09) * (distance > 130), 0.0, 0, 0
        self.place, self.held_at = place, None
        if not pace:
            self.land()

    def land(self) -> None:
        self._time = 1.0
        self.pose = self._before = self._posed()

    def shake(self) -> None:
        self._shake = 1.0

    def update(self, step: float, calm: bool) -> bool:
        """True while it moves, and for one step more, so that its last pose is drawn."""
        lift, lean = float(self.raised), 0.0 if calm else self.tilt
        if not (self.travelling or self.held_at or self._shake) and (self._lift, self._lean) == (lift, lean):
            settling, self._before = self._before is not self.pose, self.pose
            return settling
        self._time = min(1.0, self._time + step / self._seconds) if self._seconds else 1.0
        self._shake = 0 if calm else max(0.0, self._shake - step * 3)
        self._lift = _closer(self._lift, lift, 1 if calm else step * 18)
        self._lean = _closer(self._lean, lean, step * 14)
        self._before, self.pose = self.pose, self._posed()
        if self.held_at:
            x, y = (between(at, to, 1 if calm else 0.55) for at, to in zip(self._before[:2], self.held_at, strict=True))
            self.pose = Pose(x, y, 0 if calm else clamp((self._before.x - x) * 0.5, -10, 10), 1.06)
        return True

    def draw(self, canvas: Canvas, blend: float, may_turn: bool) -> bool:
        """Turning a card is the costly part of a frame. True if it was turned; if it may not be, it lags a frame."""
        pose = self.pose if self._before is self.pose else self._before.toward(self.pose, blend)
        coarse = self.travelling or self.held_at is not None
        look = Look(self.face, CARD_HEIGHT, self.tone, self.focused)
        zoom = _rounded(pose.zoom - 1, 0.1 if pose.zoom < 1 else 0.03) + 1
        wanted = look, _rounded(pose.angle, 2 if coarse else 0.75), zoom, coarse and canvas.scale > FINE_SCREEN
        turned = not cards.is_posed(canvas, *wanted)
        if (
            turned
            and not may_turn
            and self._drawn
            and self._drawn[0].card == look.card
            and cards.is_posed(canvas, *self._drawn)
        ):
            wanted, turned, canvas.unfinished = self._drawn, False, True
        self._drawn = wanted
        image = cards.posed(canvas, *wanted)
        if (self._old_face is None) != (self.place.card is None) and 0.1 < self._time < 0.7:
            edge_on = abs(math.cos(math.pi * (self._time - 0.1) / 0.6))
            image = pygame.transform.scale(image, (max(2, round(image.get_width() * edge_on)), image.get_height()))
        elif pose.zoom > 1.02 and abs(pose.angle) < 12:
            height = (pose.zoom - 1) * 200
            canvas.blit(cards.far_shadow(canvas, CARD_HEIGHT), (pose.x + height * 0.4, pose.y + height))
        canvas.blit(image, pose[:2])
        if self.focused:
            canvas.shape(FRect(pose.x - 24, pose.y - CARD_HEIGHT * pose.zoom / 2 - 17, 28, 20), _POINTER)
        return turned

    def _posed(self) -> Pose:
        x, y, angle, zoom = (
            self._start.toward(self._goal, overshoot(self._time, 0.55)) if self.travelling else self._goal
        )
        flight = math.sin(math.pi * ease_in_out(self._time * 1.25)) if self.travelling else 0
        return Pose(
            x + 7 * self._shake * math.sin(self._shake * 19),
            y - self._arc * flight - LIFT * self._lift,
            angle + self._lean,
            zoom + 0.06 * max(self._lift, flight * (self._arc > 0)),
        )


class Sprites:
    def __init__(self) -> None:
        self.all: list[Sprite] = []  # in the layout's order, then those that are leaving

    @property
    def travelling(self) -> bool:
        return any(sprite.travelling for sprite in self.all)

    def arrange(self, places: list[Place], source: Place, sink: Place, pace: float) -> None:
        """Gives each place the nearest thing to its card. New cards come from `source`; those left go to `sink`."""
        free = [sprite for sprite in self.all if sprite.place.zone != "gone"]
        leaving = [sprite for sprite in self.all if sprite.place.zone == "gone"]
        found: dict[int, Sprite] = {}
        for alike in _LIKENESSES:
            for index, place in enumerate(places):
                if index not in found and (sprite := next((s for s in free if alike(s.place, place)), None)):
                    found[index] = sprite
                    free.remove(sprite)
        self.all = [found.get(index) or Sprite(source) for index in range(len(places))] + leaving + free
        for sprite, place in zip(self.all, places + [s.place for s in leaving] + [sink] * len(free), strict=True):
            if sprite.held_at and sprite.place.zone == place.zone and sprite.place.card == place.card:
                sprite.place = place
            else:
                sprite.send(place, pace)

    def land(self) -> None:
        for sprite in self.all:
            if sprite.travelling:
                sprite.land()

    def update(self, step: float, calm: bool) -> bool:
        moved = [sprite.update(step, calm) for sprite in self.all]
        before, self.all = self.all, [sprite for sprite in self.all if sprite.place.zone != "gone" or sprite.travelling]
        return any(moved) or len(before) != len(self.all)


def _faces_match(old: Place, new: Place) -> bool:
    return old.card is not None and new.card is not None and old.card[:2] == new.card[:2]


_LIKENESSES: tuple[Callable[[Place, Place], bool], ...] = (
    lambda old, new: old.zone == new.zone and old.card == new.card,
    lambda old, new: old.zone == new.zone and _faces_match(old, new),
    _faces_match,
    lambda old, new: old.card is None or new.card is None,
)


def _closer(value: float, goal: float, share: float) -> float:
    value = between(value, goal, min(1.0, share))
    return goal if abs(goal - value) < 0.02 else value


def _rounded(value: float, grain: float) -> float:
    return round(value / grain) * grain
