"""A player as a tile to press."""

from pygame import FRect

from game.store.household import Profile
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.widgets.buttons import GAP, columns, pressable
from game.ui.widgets.frames import medallion

PAGE = 5
WIDTH = 190


def places(box: FRect, count: int) -> list[FRect]:
    return columns(box.inflate(count * (WIDTH + GAP) - GAP - box.w, 0), count)


def tile(canvas: Canvas, control: Control, profile: Profile, chosen: bool, note: str) -> None:
    face, ink = pressable(canvas, control, chosen), theme.INK if chosen else theme.CREAM
    medallion(canvas, profile.settings.now.portrait, "pleased" if chosen else "calm", (face.centerx, face.y + 80), 140)
    canvas.text(shortened(profile.name), FRect(face.x + 6, face.y + 154, face.w - 12, 32), theme.LEAD, ink, CENTRE)
    canvas.text(note, FRect(face.x + 4, face.y + 186, face.w - 8, 26), theme.SMALL_BOLD, ink, CENTRE)
