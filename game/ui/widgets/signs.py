"""The signs on a gamepad's buttons, as each make has them."""

# English only: as engraved on the pad.

from functools import cache

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.actions import Act, PadButton
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.plates import hex_of
from game.ui.system.gamepads import PadLayout

SIZE = 26
_SHOULDER_WIDTH = 34
_SHOULDERS: tuple[PadButton, ...] = ("lb", "rb", "lt", "rt")
_SHOULDER_NAMES = {
    "xbox": "LB RB LT RT",
    "playstation": "L1 R1 L2 R2",
    "nintendo": "L R ZL ZR",
    "deck": "L1 R1 L2 R2",
}
_XBOX_COLOURS = {"a": (126, 222, 112), "b": (255, 132, 120), "x": (120, 184, 255), "y": (255, 216, 84)}
_PLAYSTATION_SHAPES = {
    "a": ("M8 8L18 18M18 8L8 18", (140, 184, 255)),
    "b": ("M6.800 13a6.200 6.200 0 1 0 12.400 0a6.200 6.200 0 1 0 -12.400 0Z", (255, 132, 120)),
    "x": ("M7.800 7.800H18.200V18.200H7.800Z", (244, 160, 220)),
    "y": ("M13 6.200L19.200 17.200H6.800Z", (104, 226, 190)),
}
_MENU, _PLUS = "M8 8.500H18M8 13H18M8 17.500H18", "M13 7.500V18.500M7.500 13H18.500"
_ARROWS = "M10.500 5.500h5v5h5v5h-5v5h-5v-5h-5v-5h5Z"
_DISC = "M1 13a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z"
_BUMPER = "M9 2H25Q33 2 33 10V21Q33 24 30 24H4Q1 24 1 21V10Q1 2 9 2Z"
_TRIGGER = "M4 1H30Q33 1 33 4V15Q33 25 23 25H11Q1 25 1 15V4Q1 1 4 1Z"


def sign_width(button: PadButton) -> float:
    return _SHOULDER_WIDTH if button in _SHOULDERS else SIZE


def draw_sign(canvas: Canvas, button: PadButton, centre: theme.Point) -> None:
    """Draws it for the pad in use or, if none is, for an Xbox pad."""
    box = FRect(0, 0, sign_width(button), SIZE)
    box.center = centre
    body, letters, colour = _sign(button, canvas.controls.pad or "xbox")
    canvas.shape(box, body)
    canvas.text(letters, box, theme.EMBLEM, colour, CENTRE)


def legend(canvas: Canvas, box: FRect, meanings: dict[Act, str]) -> None:
    """Draws a line of signs, each followed by what it does."""
    x = box.x
    for act, words in meanings.items():
        draw_sign(canvas, act.button, (x + sign_width(act.button) / 2, box.centery))
        x += sign_width(act.button) + 8
        x = canvas.text(words, FRect(x, box.y, box.right - x, box.h), theme.SMALL, theme.MIST).right + 24


@cache
def _sign(button: PadButton, layout: PadLayout) -> tuple[str, str, theme.Colour]:
    """Its picture, and any letters on that with their colour."""
    outline, mark, letters, colour = _DISC, "", "", theme.CREAM
    if button in _SHOULDERS:
        outline = _BUMPER if button in ("lb", "rb") else _TRIGGER
        letters = _SHOULDER_NAMES[layout].split()[_SHOULDERS.index(button)]
    elif button == "start":
        mark = _PLUS if layout == "nintendo" else _MENU
    elif button not in _XBOX_COLOURS:
        mark = _ARROWS
    elif layout == "playstation":
        mark, colour = _PLAYSTATION_SHAPES[button]
    else:
        letters, colour = button.upper(), _XBOX_COLOURS[button] if layout == "xbox" else colour
    body = f'<path d="{outline}" fill="{hex_of(theme.NIGHT)}" stroke="{hex_of(theme.GOLD)}" stroke-width="1.300"/>'
    pen = 'fill="none" stroke-width="2.100" stroke-linecap="round" stroke-linejoin="round"'
    return body + (f'<path d="{mark}" stroke="{hex_of(colour)}" {pen}/>' if mark else ""), letters, colour
