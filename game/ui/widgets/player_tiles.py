"""Players as tiles that can be pressed."""

from pygame import FRect

from game.language import Phrase
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.seating import SeatedPlayer
from game.ui.widgets.buttons import GAP, columns, focus_ring
from game.ui.widgets.frames import picture_frame
from game.ui.widgets.place import stand

PAGE = 5
WIDTH = 214


def places(box: FRect, count: int) -> list[FRect]:
    return columns(box.inflate(count * (WIDTH + GAP) - GAP - box.w, 0), count)


def tile(canvas: Canvas, control: Control, who: SeatedPlayer, chosen: bool, note: str | Phrase) -> None:
    """Draws a player's portrait in a frame, over a name plate."""
    box, hot = canvas.add(control).box, canvas.controls.hot == control.name
    picture, plate = FRect(box.x, box.y, box.w, box.h - 58), FRect(box.x, box.bottom - 64, box.w, 64)
    picture_frame(canvas, picture, chosen or hot)
    with canvas.within(picture.inflate(-24, -24)):
        foot = picture.centerx, picture.bottom - 12
        stand(canvas, who.portrait, "pleased" if chosen else "calm", foot, picture.h - 26)
    canvas.plate(plate, plates.GOLDEN if chosen else plates.BUTTON_HOT if hot else plates.PLAQUE)
    ink = theme.INK if chosen else theme.CREAM
    canvas.text(who.name, FRect(plate.x + 4, plate.y + 2, plate.w - 8, 34 if note else 60), theme.LABEL, ink, CENTRE)
    canvas.text(str(note), FRect(plate.x + 2, plate.y + 33, plate.w - 4, 28), theme.SMALL_BOLD, ink, CENTRE)
    focus_ring(canvas, control.name, box)
