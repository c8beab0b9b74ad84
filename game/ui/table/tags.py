"""Marks on a card in the hand: that it is a trump, that it has just been drawn, and that the keys are on it."""

from pygame import FRect, Surface

from game.ui.kit import lettering, plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.sprites import Pose

_STAR = (
    '<circle cx="15" cy="15" r="13.500" fill="#14162b" stroke="#e8b93e" stroke-width="2.400"/>'
    '<path d="M15 5L17.7 11.6L24.5 12L19.2 16.4L21 23.2L15 19.4L9 23.2L10.8 16.4L5.5 12L12.3 11.6Z" '
    'fill="#ffd65c"/>'
)
_POINTER = '<path d="M2 2H26L14 18Z" fill="#ffffff" stroke="#0b131d" stroke-width="2" stroke-linejoin="round"/>'
_NEW = plates.Plate((44, 128, 136), (24, 84, 96), theme.CREAM, cut=5)


def draw_tags(canvas: Canvas, pose: Pose, trump: bool, new: bool, focused: bool) -> None:
    """Down the left edge, which stays in sight when cards overlap."""
    below_index = 0.02 if canvas.settings.large_index else -0.07
    if trump:
        x, y = pose.spot(-0.275, below_index)
        canvas.shape(FRect(x - 15, y - 15, 30, 30), _STAR)
    if new:
        scale = canvas.scale
        canvas.picture("new card", lambda: _new(scale), pose.spot(-0.25, below_index + 0.125 * trump))
    if focused:
        x, y = pose.spot(-0.08, -0.5)
        canvas.shape(FRect(x - 14, y - 9, 28, 20), _POINTER)


def _new(scale: float) -> Surface:
    size = round(15 * scale)
    word = lettering.render(
        lettering.set_text("New", "bold", size, size, 20 * size, 4 * size), theme.CREAM, CENTRE, False, False
    )
    tag = plates.plate(word.width + size, round(1.6 * size), _NEW, scale).copy()
    tag.blit(word, word.get_rect(center=tag.get_rect().center))
    return tag
