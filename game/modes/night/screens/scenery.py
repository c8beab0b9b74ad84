"""What the night's screens share: their backdrops and the hosts' rooms."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from game.language import Phrase
from game.ui.art.hotel.brush import drawn
from game.ui.art.hotel.places import STAGE
from game.ui.art.rooms import wall
from game.ui.art.surfaces import opaque
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.place import Picture

ROOM_NAMES = {
    "beginner": Phrase("The lobby"),
    "casual": Phrase("The ballroom"),
    "club": Phrase("The library"),
    "expert": Phrase("The salon"),
    "master": Phrase("The penthouse"),
}
FOOT = FRect(60, 708, 1246, 48)  # for the buttons
NAME = theme.Type("serif", 20)

Scenery = Callable[[FRect], str]


def set_scene(canvas: Canvas, scenery: Scenery, buttons: Sequence[Button] = ()) -> theme.Point:
    """Returns the corner of the stage, from which everything else is measured."""
    canvas.cover(canvas.art(*backdrop(canvas, scenery)))
    corner = canvas.box.centerx - STAGE.centerx, canvas.box.centery - STAGE.centery
    button_row(canvas, FOOT.move(corner), buttons)
    return corner


def backdrop(canvas: Canvas, scenery: Scenery) -> Picture:
    return (scenery, canvas.size), partial(_backdrop, scenery, canvas.size, canvas.scale)


def _backdrop(scenery: Scenery, size: tuple[int, int], scale: float) -> Surface:
    view = FRect(0, 0, size[0] / scale, size[1] / scale)
    view.center = STAGE.center
    surface = opaque(size)
    surface.blit(drawn(scenery(view), view, size), (0, 0))
    return surface


def draw_room(canvas: Canvas, host: str, box: FRect) -> None:
    size = canvas.rect(box).size
    canvas.blit(canvas.art(("room", host, size), partial(wall, host, size)), box.center)
