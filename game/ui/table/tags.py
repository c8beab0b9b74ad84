"""Marks on a card: that it is a trump, scores, is just drawn or has the keys on it."""

from functools import partial

from pygame import FRect, Surface

from game.language import trc
from game.ui.kit import lettering, plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.sprites import Pose

_STAR = (
    '<circle cx="15" cy="15" r="13.500" fill="#14162b" stroke="#e8b93e" stroke-width="2.400"/>'
    '<path d="M15 5L17.7 11.6L24.5 12L19.2 16.4L21 23.2L15 19.4L9 23.2L10.8 16.4L5.5 12L12.3 11.6Z" '
    'fill="#ffd65c"/>'
)
_POINTER = '<path d="M2 2H26L14 18Z" fill="#ffffff" stroke="#0b131d" stroke-width="2" stroke-linejoin="round"/>'
_POINTS = plates.Plate(theme.PALE_GOLD, (255, 200, 84), theme.INK, cut=5)
_NEW = plates.Plate((44, 128, 136), (24, 84, 96), theme.CREAM, cut=5)


def draw_tags(
    canvas: Canvas, pose: Pose, trump: bool, new: bool, focused: bool, points: int = 0, lower: float = 0
) -> None:
    """Draws tags down a card's left edge, which overlaps leave in sight. `points` are what playing it would score."""
    below_index = lower + (0.02 if canvas.settings.large_index else -0.07)
    if trump:
        x, y = pose.spot(-0.275, below_index)
        canvas.shape(FRect(x - 15, y - 15, 30, 30), _STAR)
    words = [(f"+{points}", _POINTS, theme.INK)] if points else []
    if new:
        words.append((trc("a tag on the card just drawn", "New"), _NEW, theme.CREAM))
    for place, tag in enumerate(words, trump):
        size = canvas.px(15 * canvas.settings.text_size / 100)
        spot = pose.spot(-0.25, below_index + 0.125 * place)
        canvas.picture(("tag", tag, size), partial(_tag, *tag, size, canvas.scale), spot)
    if focused:
        x, y = pose.spot(-0.08, -0.5)
        canvas.shape(FRect(x - 14, y - 9, 28, 20), _POINTER)


def _tag(text: str, style: plates.Plate, ink: theme.Colour, size: int, scale: float) -> Surface:
    word = lettering.render(
        lettering.set_text(text, "bold", size, size, 20 * size, 4 * size), ink, CENTRE, False, False
    )
    tag = plates.plate(word.width + size, round(1.6 * size), style, scale).copy()
    tag.blit(word, word.get_rect(center=tag.get_rect().center))
    return tag
