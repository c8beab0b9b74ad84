"""The hands of a night that was begun when floors were whole classic hands. Each can be reviewed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.night.night import Night
from game.modes.night.schedule import FLOORS
from game.modes.night.screens import street_art
from game.modes.night.screens.scenery import set_scene
from game.modes.night.screens.tower import draw_tower
from game.rules.record import Record
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button, columns


class HandList(Scene):
    def __init__(self, go: Navigator, night: Night, review_hand: Callable[[Record], object]) -> None:
        self._go, self._night, self._review_hand = go, night, review_hand

    def draw(self, canvas: Canvas) -> None:
        floors = self._night.long_floors[:FLOORS]
        corner = set_scene(
            canvas, street_art.street, [Button("back", tr("Back"), self._go.back, Act.BACK, primary=True)]
        )
        draw_tower(canvas, corner, [floor.quota for floor in floors], len(floors))
        canvas.plate(sign := FRect(780, 56, 570, 76).move(corner), plates.PLAQUE)
        canvas.text(tr("Review a hand"), sign.inflate(0, -22).move(0, -12), theme.TITLE, align=CENTRE)
        note = FRect(sign.x, sign.bottom - 30, sign.w, 28)
        canvas.text(tr("The coach counts points, not chips."), note, theme.SMALL, theme.MIST, CENTRE)
        for number in range(len(floors)):
            self._draw_floor(canvas, number, FRect(780, street_art.STOREYS[number].y - 2, 570, 98).move(corner))

    def _draw_floor(self, canvas: Canvas, number: int, board: FRect) -> None:
        floor, box = self._night.long_floors[number], board.inflate(-28, -14)
        canvas.plate(board, plates.TRAY)
        result = tr(
            "Floor {floor}: you made {chips:,} of {quota:,}", floor=number + 1, chips=floor.chips, quota=floor.quota
        )
        canvas.text(
            result,
            FRect(box.x, box.y, box.w, 34),
            theme.LABEL,
            theme.MINT if floor.chips >= floor.quota else theme.ROSE,
        )
        hands = [played.record for played in self._night.long_hands if played.floor == number]
        places = columns(FRect(box.x, box.y + 38, box.w, 42), max(4, len(hands)), 8)
        if not hands:
            canvas.text(tr("No hand was played here."), places[0].unionall(places), theme.SMALL, theme.MIST)
        for hand, (record, place) in enumerate(zip(hands, places, strict=False), 1):
            review = partial(self._review_hand, record)
            button(canvas, place, Button(f"floor {number + 1} hand {hand}", tr("Hand {n}", n=hand), review))
