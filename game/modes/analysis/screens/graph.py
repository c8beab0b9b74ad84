"""The chance of winning over all the hands reviewed, with the mistakes marked."""

from collections.abc import Callable
from itertools import accumulate

from pygame import FRect

from game.language import Phrase
from game.modes.analysis.review import Review
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Point
from game.ui.phrases import signed
from game.ui.widgets.chart import balance_chart, diamond
from game.usage import percent

Moment = tuple[int, int]  # a hand's number, and how many moves have been made in it

MINE, THEIRS = (255, 110, 120), (80, 190, 255)
SNAP = 7  # units; a click this near to one of the player's mistakes goes to it


class ReviewGraph:
    """Plots the chance of winning or else the expected figure: a lone hand's lead, or a Rubicon game's worth."""

    def __init__(self, review: Review) -> None:
        hands = review.hands
        self._of_chances = review.for_a_game and not review.settled
        self._moments = [(number, index) for number, hand in hands.items() for index in range(len(hand.expected))]
        if self._of_chances:
            self._values = [chance - 0.5 for hand in hands.values() for chance in hand.chances]
            self.title, self._reach = Phrase("Your chance of winning"), 0.5
        else:
            starts = accumulate((hand.result for hand in hands.values()), initial=0)
            self._values = [
                at + lead for at, hand in zip(starts, hands.values(), strict=False) for lead in hand.expected
            ]
            self._reach = max(50, *map(abs, self._values))
            self.title = Phrase("Expected worth to you") if review.settled else Phrase("Your expected lead")
        self._hands, self._starts = hands, [(number, 0) for number in hands]

    @property
    def scale(self) -> tuple[str, str, str]:
        if self._of_chances:
            return percent(1), percent(0.5), percent(0)
        return signed(self._reach), "0", signed(-self._reach)

    @property
    def stops(self) -> list[Moment]:
        """The moments that the arrow keys step through."""
        return sorted({*self._starts, *self._mistakes("decisions")})

    def _mistakes(self, whose: str) -> list[Moment]:
        made = ((number, each) for number, hand in self._hands.items() for each in getattr(hand, whose))
        return [(number, each.index) for number, each in made if each.grade in ("mistake", "blunder")]

    def draw(
        self, canvas: Canvas, box: FRect, cursor: Moment | None, seek: Callable[[int, int], object], small: bool = False
    ) -> dict[int, tuple[float, float]]:
        """Draws the graph, and returns each hand's left and right x. A `small` one can be dragged along."""
        spots = dict(zip(self._moments, balance_chart(canvas, box, self._values, self._reach), strict=True))
        edges = [*(spots[start][0] for start in self._starts), spots[self._moments[-1]][0]]
        for x in edges[1:-1]:
            canvas.fill(FRect(x, box.y + 2, 1, box.h - 4), theme.mix(theme.SLATE, theme.MIST, 0.25))
        for moment in () if small else self._mistakes("theirs"):
            diamond(canvas, spots[moment], 13, THEIRS)
        for moment in (mine := self._mistakes("decisions")):
            diamond(canvas, spots[moment], 11 if small else 17, MINE)
        if cursor:
            canvas.fill(FRect(spots[cursor][0] - 1, box.y, 2, box.h), theme.CREAM)

        def go_to(x: float, snap: float) -> None:
            near = [moment for moment in mine if abs(spots[moment][0] - x) <= snap]
            seek(*min(near or spots, key=lambda moment: abs(spots[moment][0] - x)))

        def drag(point: Point) -> None:
            go_to(point[0], -1)

        control = Control(
            "curve", box, lambda: go_to(canvas.controls.pointer[0], SNAP), focusable=False, repeats=True, pad_skips=True
        )
        if small:
            control.drag, control.drop = drag, lambda point: None
        canvas.add(control)
        return {number: (edges[place], edges[place + 1]) for place, (number, _) in enumerate(self._starts)}
