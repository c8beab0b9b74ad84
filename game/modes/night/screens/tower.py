"""The hotel's five floors from the street, each with its host and its quota."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.language import tr
from game.modes.night.figures import chips_text
from game.modes.night.opponents import HOSTS
from game.modes.night.screens import street_art
from game.modes.night.screens.scenery import NAME, draw_room
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.place import stand

_SIGN = theme.Type("serif", 34, gilt=True)
_DARKNESS = 0.72


def draw_tower(canvas: Canvas, corner: theme.Point, quotas: Sequence[int], lit: float, here: int | None = None) -> None:
    """So many floors are `lit`, from the ground up, and the player is `here`. `quotas` may stop short of the top."""
    canvas.text(tr("GRAND HOTEL"), street_art.SIGN.move(corner), _SIGN, align=CENTRE)
    for number, (host, storey) in enumerate(zip(HOSTS, street_art.STOREYS, strict=True)):
        room = storey.move(corner)
        draw_room(canvas, host, room)
        plaque = FRect(corner[0] + street_art.TOWER - 22, room.y + 12, 208, 68)
        with canvas.within(room):
            stand(canvas, host, "pleased", ((room.x + plaque.x) / 2, room.bottom + 18), 110)
            canvas.blit(_shade(canvas, room), room.center, _DARKNESS * min(1, number + 1 - lit))
        chosen = number == here
        canvas.plate(plaque, plates.GOLDEN if chosen else plates.PLAQUE)
        name, ink = HOSTS[host].name(), theme.INK if chosen else theme.CREAM
        canvas.text(name, FRect(plaque.x, plaque.y + 3, plaque.w, 36), NAME, ink, CENTRE)
        chips = FRect(plaque.x, plaque.y + 36, plaque.w, 28)
        if number < len(quotas):
            canvas.text(
                tr("{chips} chips", chips=chips_text(quotas[number])),
                chips,
                theme.SMALL_BOLD,
                ink if chosen else theme.PALE_GOLD,
                CENTRE,
            )


def _shade(canvas: Canvas, room: FRect) -> Surface:
    size = canvas.rect(room).size
    return canvas.cache.get(("lights-out", size), lambda: plates.shape(size, '<path d="M0 0h1v1h-1Z"/>', (1, 1)))
