"""The cards on the analysis table, which glide from one position to the next."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.modes.analysis.screens.table.layout import MATS, ON_TABLE, STOCK, CardSpot
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Point
from game.ui.table.geometry import card_width
from game.ui.table.layout import Place
from game.ui.table.sprites import Sprite, Sprites


class TableCards:
    def __init__(self) -> None:
        self.sprites = Sprites()
        self._spots: list[CardSpot] = []
        self._corner: Point | None = None
        self._pace = 0.0
        self.exit: Point = STOCK  # where a card goes when it has no place

    def follow(self, spots: list[CardSpot], corner: Point, pace: float) -> None:
        if (spots, corner) == (self._spots, self._corner):
            return
        self._spots, self._pace, self._corner = spots, pace if corner == self._corner else 0, corner
        places = [Place(zone, card, x + corner[0], y + corner[1], 0, height) for zone, card, (x, y), height in spots]  # type: ignore[arg-type]
        stock, their_hand, gone = (
            Place("gone", None, x + corner[0], y + corner[1], 0, ON_TABLE)
            for x, y in (STOCK, MATS["their hand"].center, self.exit)
        )
        trick = [place for place, spot in zip(places, spots, strict=True) if spot.zone == "led"]
        self.sprites.arrange(places, lambda place: their_hand if place in trick else stock, gone, self._pace)

    def each(self) -> Iterator[tuple[CardSpot, Sprite, str, FRect]]:
        """Every card, made plain, with a name for its control and the part of it that is in sight."""
        seen: Counter[object] = Counter()
        for spot, following, sprite in zip(self._spots, [*self._spots[1:], None], self.sprites.all, strict=False):
            box = FRect(0, 0, card_width(spot.height), spot.height)
            box.center = sprite.place.x, sprite.place.y
            if following and following.zone == spot.zone and following.centre[0] > spot.centre[0]:
                box.w = min(box.w, following.centre[0] - spot.centre[0])
            seen[spot[:2]] += 1
            sprite.tone, sprite.raised, sprite.focused = "plain", False, False
            name = f"laid {spot.zone} {spot.card}" + " again" * (seen[spot[:2]] - 1)  # English only: a control's name
            yield spot, sprite, name, box

    def let_drag(self, control: Control, sprite: Sprite, drop: Callable[[Point], object]) -> None:
        """`drop` is told where on the stage the card was let go."""

        def let_go(point: Point | None) -> None:
            sprite.send(sprite.place, self._pace)
            if point and self._corner:
                drop((point[0] - self._corner[0], point[1] - self._corner[1]))

        control.drag, control.drop = partial(setattr, sprite, "held_at"), let_go

    def draw(self, canvas: Canvas) -> None:
        """Cards that have far to go are drawn over the rest."""
        for sprite in sorted(self.sprites.all, key=lambda each: abs(each.pose.y - each.place.y) > 40):
            sprite.draw(canvas)
