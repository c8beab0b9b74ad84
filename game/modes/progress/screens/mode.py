"""Where Progress stands in the menus."""

from game.language import tr
from game.modes.progress.drill_store import DRILLS
from game.modes.progress.screens.progress import Progress
from game.modes.progress.study_store import STUDIES
from game.ui.mode import MenuEntry, Mode


class ProgressMode(Mode):
    stored = DRILLS, STUDIES

    def entries(self) -> list[MenuEntry]:
        return [
            MenuEntry("progress", tr("Progress"), tr("Your games, drills and trophies"), "P", "champagne", self._open)
        ]

    def _open(self) -> None:
        self.context.go.show(Progress(self.context))
