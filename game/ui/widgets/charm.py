"""A charm's picture."""

from collections.abc import Hashable, Iterable
from functools import partial

from game.ui.art import charms
from game.ui.kit.art_loader import PictureMaker
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point

_HALO = 1.6  # of the charm's size


def draw_charm(canvas: Canvas, charm_id: str, centre: Point, size: float, lit: bool = False, zoom: float = 1.0) -> None:
    """Draws a charm. Each size is rendered afresh, so animate `zoom` rather than `size`."""
    if lit:
        canvas.sprite(canvas.art(*_halo(canvas, size)), centre, zoom=(zoom, zoom))
    canvas.sprite(canvas.art(*_charm(canvas, charm_id, size)), centre, zoom=(zoom, zoom))


def draw_charms_ahead(canvas: Canvas, ids: Iterable[str], size: float) -> None:
    canvas.ahead(*_halo(canvas, size))
    for charm_id in ids:
        canvas.ahead(*_charm(canvas, charm_id, size))


def _charm(canvas: Canvas, charm_id: str, size: float) -> tuple[Hashable, PictureMaker]:
    return ("charm", charm_id, canvas.px(size)), partial(charms.charm, charm_id, canvas.px(size))


def _halo(canvas: Canvas, size: float) -> tuple[Hashable, PictureMaker]:
    return ("charm halo", canvas.px(size)), partial(charms.halo, canvas.px(size * _HALO))  # English only: a cache key
