"""The frame of a dialog, and the ornaments that go with it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from pygame import FRect

from game.ui.art.felt import FELTS
from game.ui.art.hotel import props
from game.ui.art.hotel.brush import BRASS, glow, line, placed, shadow, slab
from game.ui.art.hotel.brush import box as box_path
from game.ui.art.portraits import portrait
from game.ui.kit import plates, theme
from game.ui.kit.actions import PAGES
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import Button, button_row, shortcut

MARGIN = 40
_GOLD = plates.hex_of(theme.GOLD)


def dialog(canvas: Canvas, title: str, size: theme.Point, buttons: Sequence[Button] = ()) -> FRect:
    """Draws the plate, the title and the buttons along the foot. Returns the space between them."""
    box = FRect((0, 0), size)
    box.center = canvas.box.center
    canvas.plate(box.inflate(20, 20), plates.SURROUND)
    canvas.plate(box, plates.DIALOG)
    for x in (box.x + 62, box.right - 62):
        canvas.shape(FRect(x - 52, box.y + 6, 104, 104), _sconce())
    canvas.text(title, FRect(box.x + 96, box.y + 18, box.w - 192, 54), theme.TITLE, align=CENTRE)
    flourish(canvas, (box.centerx, box.y + 82), min(420, box.w - 220))
    inside = FRect(box.x + MARGIN, box.y + 102, box.w - 2 * MARGIN, box.h - 130)
    if buttons:
        button_row(canvas, FRect(inside.x, inside.bottom - 48, inside.w, 48), buttons)
        inside.h -= 64
    return inside


@cache
def _sconce() -> str:
    return placed(props.sconce(50), 52, 64, 0.8)


def flourish(canvas: Canvas, centre: theme.Point, width: float) -> None:
    """Draws an ornamental line that tapers away from three diamonds."""
    half = width / 2
    side = f'<path d="M30 -1.2L{half} 0L30 1.2ZM13 0l5 -4l5 4l-5 4Z"/>'
    body = (
        f'<g transform="translate({half} 8)" fill="{_GOLD}">{side}<g transform="scale(-1 1)">{side}</g>'
        f'<path d="M-9 0L0 -7L9 0L0 7Z" fill="{plates.hex_of(theme.PALE_GOLD)}"/></g>'
    )
    canvas.shape(FRect(centre[0] - half, centre[1] - 8, width, 16), body)


def rule(canvas: Canvas, box: FRect, y: float, colour: theme.Colour = theme.SLATE) -> None:
    canvas.fill(FRect(box.x, y, box.w, 1), colour)


def medallion(canvas: Canvas, name: str, mood: str, centre: theme.Point, size: float) -> None:
    canvas.blit(canvas.art((name, mood, size), partial(portrait, name, mood, canvas.px(size))), centre)


def draw_medallion_ahead(canvas: Canvas, name: str, mood: str, size: float) -> None:
    canvas.ahead((name, mood, size), partial(portrait, name, mood, canvas.px(size)))


def progress_bar(canvas: Canvas, box: FRect, share: float) -> None:
    canvas.fill(box, theme.SLATE)
    if share > 0:
        canvas.fill(FRect(box.x, box.y, box.w * min(share, 1), box.h), theme.PALE_GOLD)


def page_buttons(
    canvas: Canvas, page: int, pages: int, turn_to: Callable[[int], object], labels: tuple[str, str]
) -> list[Button]:
    """Returns buttons for the previous and next pages, if there are several. Also binds the page keys and the wheel."""
    buttons = []
    for label, key, other in zip(labels, PAGES, (page - 1, page + 1), strict=True):
        action = partial(turn_to, other) if 0 <= other < pages else None
        if action:
            shortcut(canvas, key, action)
        buttons.append(Button(key, label, action, repeats=True, pad=key))
    return buttons if pages > 1 else []


def picture_frame(canvas: Canvas, box: FRect, lit: bool = False) -> None:
    """Draws a gilt frame with the player's felt in it."""
    canvas.shape(box, _picture_frame(box.w, box.h, FELTS[canvas.settings.felt], lit))


@lru_cache(maxsize=16)
def _picture_frame(width: float, height: float, cloth: theme.Colour, lit: bool) -> str:
    gilt = BRASS if lit else ("#d9b25e", "#9a7028", "#6b4a16")
    inside = FRect(0, 0, width, height).inflate(-24, -24)
    return (
        slab(0, 0, width, height, gilt)
        + line(box_path(0, 0, width, height) + box_path(*inside.inflate(10, 10)), "#3d2608", 1.5, 0.7)
        + slab(
            *inside.topleft,
            *inside.size,
            [plates.hex_of(theme.mix(cloth, theme.NIGHT, share)) for share in (0.1, 0.55)],
        )
        + glow(*inside.center, min(inside.size) / 2, "#fff3c4", 0.6 if lit else 0.2)
        + shadow(inside.x, inside.y, inside.w, 12)
        + "".join(
            placed(props.shell(gilt), x, y, 0.55, turn)
            for x, y, turn in ((4, 4, 135), (width - 4, 4, 225), (width - 4, height - 4, 315), (4, height - 4, 45))
        )
    )
