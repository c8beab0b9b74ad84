"""One door of the corridor: shut with a portrait on it, or swinging open on the opponent inside."""

from functools import partial

from pygame import FRect

from game.language import tr
from game.modes.classic.screens import door_art
from game.ui.art.hotel.places import DOORWAYS
from game.ui.characters import CHARACTERS, LEVEL_NAMES
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import ease_in_out
from game.ui.widgets.fan import fan
from game.ui.widgets.place import NAME, Picture, figure_picture

FRIEND = "friend"
_FRIENDS = ("flapper", "jazzman")


def doorway(canvas: Canvas, door: str, box: FRect, ajar: float, chosen: bool, hot: bool) -> None:
    leaf, light, interior, *hosts = _pictures(canvas, door)
    if ajar:
        with canvas.within(box):
            _draw_room(canvas, box, interior, hosts)
        canvas.sprite(canvas.art(*light), (box.centerx, box.bottom + 5 + door_art.POOL.h / 2), opacity=ajar)
    width = 1 - 0.93 * ease_in_out(ajar)
    canvas.sprite(canvas.art(*leaf), (box.x + box.w * width / 2, box.centery), zoom=(width, 1))
    plate, ink = FRect(box.x - 16, box.y - 80, box.w + 32, 68), theme.INK if chosen else theme.CREAM
    canvas.plate(plate, plates.GOLDEN if chosen else plates.BUTTON_HOT if hot else plates.PLAQUE)
    name, kind = (tr("A friend"), tr("Two players")) if door == FRIEND else (CHARACTERS[door].name, LEVEL_NAMES[door]())
    canvas.text(name, FRect(plate.x + 4, plate.y + 4, plate.w - 8, 34), NAME, ink, CENTRE)
    canvas.text(
        kind, FRect(plate.x, plate.y + 36, plate.w, 27), theme.SMALL_BOLD, ink if chosen else theme.PALE_GOLD, CENTRE
    )


def draw_doors_ahead(canvas: Canvas) -> None:
    """Starts drawing what the corridor shows at first: every door, and what is behind the chosen one."""
    chosen = FRIEND if canvas.settings.two_people else canvas.settings.level
    for door in (*CHARACTERS, FRIEND):
        pictures = _pictures(canvas, door)
        for picture in pictures if door == chosen else pictures[:1]:
            canvas.ahead(*picture)


def prefetch_interiors(canvas: Canvas) -> None:
    """Starts drawing what is behind every door."""
    for door in (*CHARACTERS, FRIEND):
        for picture in _pictures(canvas, door)[1:]:
            canvas.ahead(*picture)


def _room(door: str) -> str:
    return "friends" if door == FRIEND else door


def _pictures(canvas: Canvas, door: str) -> list[Picture]:
    """A door's pictures, in order: the door itself, the light on the carpet, the room, and whoever is in it."""
    size, hosts = canvas.rect(DOORWAYS[0]).size, _FRIENDS if door == FRIEND else (door,)
    return [
        (("door", door, size), partial(door_art.door_panel, _room(door), hosts, size)),
        (("spill", door, size), partial(door_art.floor_light, _room(door), canvas.rect(door_art.POOL).size)),
        (("doorway", door, size), partial(door_art.interior, _room(door), size)),
        *(figure_picture(canvas, host, "pleased", 150 if door == FRIEND else 208) for host in hosts),
    ]


def _draw_room(canvas: Canvas, box: FRect, interior: Picture, hosts: list[Picture]) -> None:
    wall, middle, rail = canvas.art(*interior), box.centerx + 5, box.y + door_art.TABLE
    canvas.blit(wall, (box.centerx, box.y + wall.height / canvas.scale / 2))
    for place, host in enumerate(hosts):
        figure = canvas.art(*host)
        canvas.blit(figure, (middle + 40 * (2 * place - len(hosts) + 1), rail + 4 - figure.height / canvas.scale / 2))
    canvas.shape(FRect(box.x, rail - 8, box.w, box.bottom - rail + 8), door_art.table(canvas.settings.felt))
    fan(canvas, [None] * 5, (middle, rail + 26), 50)
