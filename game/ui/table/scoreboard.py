"""Both scores on rolling counters, each with its place in the race to the target."""

from pygame import FRect

from game.ui.company import Company
from game.ui.kit import theme
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.table.layout import Frame
from game.ui.widgets.chart import diamond


class Scoreboard:
    def __init__(self, scores: tuple[int, int]) -> None:
        self.goal = scores
        self.shown = [float(score) for score in scores]

    def update(self, step: float, pace: float) -> bool:
        before = list(self.shown)
        for seat, goal in enumerate(self.goal):
            gap = goal - self.shown[seat]
            stride = max(abs(gap) * 5, 45) * step / pace if pace else abs(gap)
            self.shown[seat] = goal if stride >= abs(gap) else self.shown[seat] + stride * (1 if gap > 0 else -1)
        return before != self.shown

    def draw(self, canvas: Canvas, frame: Frame, company: Company, target: int) -> None:
        for side, seat in enumerate(company.seats):
            box, score, name = frame.score(side), self.shown[seat], company.sitters[seat].name
            rolling = score != self.goal[seat]
            number = canvas.text(
                str(round(score)), FRect(box.x, box.y - 3 * rolling, box.w, 50), theme.TITLE, align=RIGHT
            )
            canvas.text(name, FRect(box.x, box.y + 14, min(170, box.w - number.w - 8), 28), theme.LABEL)
            race_track(
                canvas, FRect(box.x, box.y + 52, box.w, 6), score / target, theme.SKY if side else theme.PALE_GOLD
            )


def race_track(canvas: Canvas, box: FRect, share: float, colour: theme.Colour) -> None:
    reached = box.w * min(share, 1)
    canvas.fill(box, theme.SLATE)
    canvas.fill(FRect(box.x, box.y, reached, box.h), colour)
    for tenth in range(1, 10):
        canvas.fill(FRect(box.x + box.w * tenth / 10 - 1, box.y, 2, box.h), theme.NIGHT)
    canvas.fill(FRect(box.right - 2, box.y - 4, 3, box.h + 8), theme.CREAM)
    diamond(canvas, (box.x + reached, box.centery), 17, colour)
