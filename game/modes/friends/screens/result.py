"""The end of a game with a friend at another computer, where the next comes only when both are ready."""

from collections.abc import Callable

from pygame import FRect

from game.modes.friends.screens.words import SAY
from game.rules.record import Record
from game.ui.hand.summary import Readiness
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.results.game_over import GameOver
from game.ui.seating import Seating
from game.ui.widgets.buttons import Button


class ResultAtTheTable(GameOver):
    """`result` is asked at every step, since the keys to a resigned hand may come later."""

    shows_game = True

    def __init__(
        self,
        context: ModeContext,
        result: Callable[[], Record],
        seating: Seating,
        readiness: Callable[[], Readiness],
        remarks: Action,
    ) -> None:
        super().__init__(
            context.go, context.services, context.saves, context.files.trophy_case, result(), seating, True
        )
        self._ask_result, self._ask_readiness, self._remarks = result, readiness, remarks
        self.readiness = readiness()

    def update(self, step: float) -> bool:
        before, self.readiness, self.record = self.readiness, self._ask_readiness(), self._ask_result()
        return super().update(step) or not before.looks_like(self.readiness)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, y = canvas.box.center
        canvas.text(self.readiness.opponent, FRect(x - 580, y + 340, 1160, 38), theme.LABEL, theme.PALE_GOLD, CENTRE)

    def _rating(self) -> str:
        return self.readiness.check

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        lesser, (*main, _) = super()._buttons()
        say = Button("say", SAY, self._remarks, "T")
        return [*(each for each in lesser if each.action), say], [*main, self.readiness.onward]
