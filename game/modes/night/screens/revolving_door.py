"""The revolving door, where a night may end."""

import math
from functools import partial

from pygame import FRect

from game.modes.night.screens import street_art
from game.ui.art.hotel.brush import drawn
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out

_AT_REST = 0.4  # radians


def draw_revolving_door(canvas: Canvas, corner: theme.Point, turned: float) -> None:
    """It spins, and comes to rest as `turned` goes from 0 to 1."""
    drum, half = street_art.DRUM.move(corner), FRect(0, 0, street_art.DRUM.w / 2, street_art.DRUM.h)
    leaf = canvas.art(
        ("door-leaf", canvas.scale), partial(drawn, street_art.revolving_leaf(), half, canvas.rect(half).size)
    )
    angles = (_AT_REST + math.pi * (1.5 * ease_out(turned) + quarter / 2) for quarter in range(4))
    for angle in sorted(angles, key=math.cos):  # the farthest first
        reach, drop = 0.92 * math.sin(angle), 9 * math.cos(angle)
        canvas.sprite(leaf, (drum.centerx + half.w * reach / 2, drum.centery + drop), zoom=(reach, 1))
    canvas.fill(FRect(drum.centerx - 3, drum.y, 6, drum.h), theme.PALE_GOLD)
    canvas.shape(FRect(drum.x - 10, drum.y - 24, drum.w + 20, 60), street_art.canopy())
