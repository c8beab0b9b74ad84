"""The night's place in the menus and in the trophy room."""

from game.language import tr
from game.modes.night.figures import chips_text
from game.modes.night.screens.flow import NightFlow
from game.modes.night.store import CURRENT, FINISHED, NightStore
from game.modes.night.trophies import collection_of
from game.modes.night.unlocks import Career
from game.store.trophies import Collection
from game.ui.mode import MenuEntry, Mode


class NightMode(Mode):
    stored = CURRENT, FINISHED
    flow: NightFlow | None = None
    _collected: tuple[Career, Collection] | None = None

    @property
    def nights(self) -> NightStore:
        return self.context.files.open(NightStore)

    def entries(self) -> list[MenuEntry]:
        return [MenuEntry("night", tr("The Grand Hotel"), self._about(), "H", "key", self._open, "front")]

    def collection(self) -> Collection:
        career = self.nights.career  # a new one whenever the finished nights change
        if not (self._collected and self._collected[0] is career):
            self._collected = career, collection_of(self.nights.finished)
        return self._collected[1]

    def clear_table(self) -> None:
        self.flow = None

    def _open(self) -> None:
        self.flow = NightFlow(self.context, self.nights)
        self.flow.open()

    def _about(self) -> str:
        if night := self.nights.current:
            floor = night.booking.floor + 1
            return (
                tr("Continue your night, on the roof")
                if night.cleared
                else tr("Continue your night, on floor {floor}", floor=floor)
            )
        best = self.nights.best(1)
        return (
            tr("Your best night: {score}", score=chips_text(best[0].score))
            if best
            else tr("Five floors, for chips and charms")
        )
