"""The player's cards as controls: pointing, playing, and dragging to the table or to a new place in the hand."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.language import tr
from game.rules.cards import Cards
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Point
from game.ui.table.geometry import HAND, card_width
from game.ui.table.sprites import LIFT, Sprite
from game.ui.table.table import Table
from game.ui.widgets.buttons import shortcut

WANDER = 75  # units; a drag that stays within this was an unsteady click


class HandInput:
    def __init__(self, table: Table, play: Callable[[Sprite, bool], object]) -> None:
        """`play` is also told whether the card was carried to the table, which needs no confirming."""
        self._table = table
        self._play = play
        self._controls = table.services.controls
        self._last_focus = 0
        self._grip = Vector2()  # from the pointer to the middle of the card being dragged
        self._wandered = False

    def name(self, sprite: Sprite) -> str:
        """The name of the card's control."""
        return f"card {self._table.mine.index(sprite)}"

    @property
    def hot(self) -> Sprite | None:
        """The card that the pointer or the keyboard's focus is on."""
        return self._sprite(self._controls.hot)

    def add_controls(self, canvas: Canvas, focusable: bool, primary: bool, playable: Cards | None) -> None:
        """Adds a control for each of the player's cards. The arrow keys skip any that is not `playable`."""
        mine = self._table.mine
        stops = [place for place, sprite in enumerate(mine) if playable is None or sprite.place.card in playable]
        if focused := self._sprite(self._controls.focus):
            self._last_focus = mine.index(focused)
            for key, by in ((Act.MOVE_LEFT, -1), (Act.MOVE_RIGHT, 1)):
                shortcut(canvas, key, partial(self._move, focused, self._last_focus + by))
        nearest = min(stops, key=lambda place: abs(place - self._last_focus), default=None)
        for place, sprite in enumerate(mine):
            _, _, x, y, _, height = sprite.place
            box = FRect(x - card_width(height) / 2, y - height / 2 - LIFT / 2, card_width(height), height + LIFT / 2)
            control = Control(
                f"card {place}", box.clip(canvas.box), partial(self._play, sprite, False), sound="", commits=True
            )
            control.focusable, control.primary = focusable and place in stops, primary and place == nearest
            control.drag, control.drop = partial(self._drag, sprite), partial(self._drop, sprite)
            canvas.add(control)
            for gap in self._table.layout.meld_gaps:
                if gap.over == sprite.place:  # a click on a gap must not play the card beneath it
                    canvas.add(Control("card gap", gap.box, focusable=False))

    def _sprite(self, name: str | None) -> Sprite | None:
        if name is None:
            return None
        return next((sprite for place, sprite in enumerate(self._table.mine) if name == f"card {place}"), None)

    def _drag(self, sprite: Sprite, point: Point) -> None:
        table = self._table
        if sprite not in table.mine:
            return
        if not sprite.held_at:
            self._grip = Vector2(sprite.pose[:2]) - self._controls.pressed_at
            self._wandered = False
        x, y = sprite.held_at = point[0] + self._grip.x, point[1] + self._grip.y
        self._wandered |= math.dist(point, self._controls.pressed_at) > WANDER
        hand = [other for other in table.mine if other.place.zone == "hand"]
        if self._wandered and sprite in hand and abs(y - sprite.place.y) < HAND / 3:
            nearest = min(hand, key=lambda other: abs(other.place.x - x))
            self._move(sprite, hand.index(nearest))

    def _drop(self, sprite: Sprite, point: Point | None) -> None:
        sprite.send(sprite.place, 0 if self._table.reduced_motion else self._table.pace)
        if (
            point is None
            or sprite not in self._table.mine
            or not FRect((0, 0), self._table.frame.size).collidepoint(point)
        ):
            return
        unsteady_click = not self._wandered and math.dist(point, self._controls.pressed_at) <= WANDER
        if unsteady_click or self._table.frame.on_the_felt(point):
            self._play(sprite, not unsteady_click)

    def _move(self, sprite: Sprite, to: int) -> None:
        table = self._table
        hand = [other for other in table.mine if other.place.zone == "hand"]
        if sprite not in hand or not 0 <= to < len(hand) or hand[to] is sprite:
            return
        table.order.insert(to, table.order.pop(hand.index(sprite)))
        spot = table.sprites.all.index(hand[to])
        table.sprites.all.remove(sprite)
        table.sprites.all.insert(spot, sprite)
        if table.settings.sort != "manual":
            table.services.preferences.change(sort="manual")
            table.services.toast(
                tr("Your own order. Sort hand, under More, sorts it again.")
                if self._controls.pad
                else tr("Your own order. Sort hand (O) sorts it again.")
            )
        table.services.audio.play("slide")
        table.show(table.picture)
        self._controls.focus = f"card {to}"
