"""The daily deal's place in the menus."""

from game.language import tr, trn
from game.modes.daily.hand import DailyHands
from game.modes.daily.screens.flow import DailyFlow
from game.modes.daily.store import DAYS, DayStore
from game.ui.mode import MenuEntry, Mode, ModeContext


class DailyMode(Mode):
    stored = (DAYS,)

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context)
        self.days = context.files.open(DayStore)
        self._hands = DailyHands(self.days, context.worker)

    def entries(self) -> list[MenuEntry]:
        flow = DailyFlow(self.context, self.days, self._hands)
        return [MenuEntry("daily", tr("Today's deal"), self._about(), "D", "telegram", flow.open, "front")]

    def update(self) -> None:
        self._hands.poll()

    def _about(self) -> str:
        today = self.days.today()
        if (stars := self.days.stars(today)) is not None:
            return trn("Done, with {n} star", "Done, with {n} stars", stars)
        if self.days.under_way(today):
            return tr("Continue today's hand")
        if streak := self.days.streak():
            return trn("Play, for a second day running", "Keep up your {n} days running", streak)
        return tr("One hand and one puzzle")
