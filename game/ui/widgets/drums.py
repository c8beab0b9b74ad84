"""A score on the turning drums of a Bezique marker."""

from pygame import FRect

from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.widgets.buttons import columns

_DRUM = plates.Plate((255, 252, 240), (214, 200, 168), theme.GOLD, edge_width=1.4, cut=4)
_BLANK = plates.Plate((74, 72, 70), (40, 40, 44), theme.GOLD, edge_opacity=0.6, cut=4)


class Counter:
    """Both scores as shown, which roll towards the true ones."""

    def __init__(self, scores: tuple[int, int]) -> None:
        self.goal = scores
        self.shown = [float(score) for score in scores]

    def update(self, step: float, pace: float) -> bool:
        before = list(self.shown)
        for seat, goal in enumerate(self.goal):
            gap = goal - self.shown[seat]
            stride = max(abs(gap) * 4, 30) * step / pace if pace else abs(gap)
            self.shown[seat] = goal if stride >= abs(gap) else self.shown[seat] + stride * (1 if gap > 0 else -1)
        return before != self.shown


def drums(canvas: Canvas, box: FRect, score: float) -> None:
    count = max(4, len(str(round(score))))
    kind = theme.Type("serif", box.h * (0.8 if count == 4 else 0.7), fixed=True)
    for power, drum in enumerate(reversed(columns(box, count, 5))):
        whole, rest = divmod(score, 10**power)
        # A drum turns only while all those to its right pass from 9 to 0.
        turn = max(0.0, rest - 10**power + 1)
        canvas.plate(drum, _DRUM if whole or turn or not power else _BLANK)
        with canvas.within(drum.inflate(0, -4)):
            for digit, rise in ((whole, turn), (whole + 1, turn - 1))[: 1 + (turn > 0)]:
                if digit or not power:
                    canvas.text(str(int(digit) % 10), drum.move(0, -rise * drum.h), kind, theme.INK, CENTRE)
