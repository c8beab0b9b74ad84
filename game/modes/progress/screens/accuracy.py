"""The Accuracy tab: the points lost per decision in each game, against a line for each level."""

from itertools import accumulate
from math import sqrt

from pygame import FRect

from game.coach.likeness import PER, levels_losses
from game.language import Phrase, number, tr, trc, trn
from game.modes.progress.grader import CHARTED
from game.modes.progress.screens.history import RULED, draw_blank
from game.store.statistics import Statistics
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.plates import hex_of
from game.ui.widgets.chart import PAD, line_chart
from game.ui.widgets.frames import medallion, rule

SHORT_NAMES = {
    "beginner": Phrase("Pip"),
    "casual": Phrase("Dolly"),
    "club": Phrase("Ashby"),
    "expert": Phrase("Vesper"),
    "master": Phrase("Baron"),
}
_TICKS = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500)
_LEGEND, _LEADER, _ENTRY = 200, 34, 44  # the width of the levels' names, of the strokes to them, and each one's height


def draw_accuracy(canvas: Canvas, box: FRect, figures: Statistics) -> None:
    """Heights go by the square root, or one careless game would press the levels' lines into one."""
    counting = canvas.settings.count_played
    losses = figures.accuracy(counting)[-CHARTED:]
    if not losses:
        draw_blank(canvas, box, tr("Finish a two-pack game on your own moves to see its accuracy here."))
        return
    heading = tr(
        "Points lost per decision: {last:.1f} in your last game, {average:.1f} on average",
        last=losses[-1],
        average=sum(losses) / len(losses),
    )
    canvas.text(heading, FRect(box.x, box.y, box.w, 40), theme.LEAD, theme.INK, CENTRE)
    levels = {level: sum(lost.values()) / PER for level, lost in levels_losses(counting).items()}
    plot = FRect(box.x + 56, box.y + 52, box.w - 56 - _LEADER - _LEGEND, box.h - 84)
    inside, high = plot.inflate(-2 * PAD, -2 * PAD), 1.05 * sqrt(max(*losses, *levels.values()))

    def height_of(lost: float) -> float:
        return inside.bottom - inside.h * sqrt(lost) / high

    last = box.bottom + PAD  # the height of the last tick, which the next must keep clear of
    for tick in _TICKS:
        if inside.y <= (y := height_of(tick)) <= last - 28:
            last = y
            rule(canvas, inside, y, RULED)
            canvas.text(str(tick), FRect(box.x, y - 14, 50, 28), theme.SMALL, theme.INK, RIGHT)
    _draw_levels(canvas, inside, [(height_of(lost), level, lost) for level, lost in levels.items()])
    line_chart(canvas, plot, [sqrt(lost) for lost in losses], 0, high, dots=True, ink=theme.RUBY)
    foot, earlier = FRect(plot.x, plot.bottom + 2, plot.w, 28), len(losses) - 1
    if earlier:
        canvas.text(trn("{n} game ago", "{n} games ago", earlier), foot, theme.SMALL, theme.INK)
    canvas.text(trc("game", "Latest"), foot, theme.SMALL, theme.INK, RIGHT if earlier else CENTRE)


def _draw_levels(canvas: Canvas, plot: FRect, lines: list[tuple[float, str, float]]) -> None:
    """Draws each level's line, given its height and figure. Names move up from their lines to keep apart."""
    lines = sorted(lines, reverse=True)
    middles = accumulate((y for y, _, _ in lines), lambda below, y: min(y, below - _ENTRY))
    area, paths = FRect(plot.x, plot.y, plot.w + _LEADER + PAD, plot.h), ""
    for (y, level, lost), middle in zip(lines, middles, strict=True):
        paths += f'<path d="M0 {y - area.y:.1f}H{plot.w:.0f}L{area.w:.0f} {middle - area.y:.1f}"/>'
        medallion(canvas, level, "calm", (area.right + 20, middle), _ENTRY - 2)
        words = FRect(area.right + 48, middle - 17, _LEGEND - 56, 34)
        canvas.text(SHORT_NAMES[level](), words, theme.LABEL, theme.TEAL)
        canvas.text(number(lost, ".1f"), words, theme.BODY, theme.INK, RIGHT)
    dashed = f'fill="none" stroke="{hex_of(theme.TEAL)}" stroke-width="1.8" stroke-dasharray="7 4"'
    canvas.shape(area, f"<g {dashed}>{paths}</g>")
