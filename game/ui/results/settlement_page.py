"""A finished game's settlement, counted out again over its result."""

from pygame import FRect

from game.language import tr
from game.rules.settlement import Settlement
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.results.settlement_count import SettlementCount
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button_row


class SettlementPage(Scene):
    def __init__(self, go: Navigator, services: Services, settlement: Settlement, seating: Seating) -> None:
        self._go, self._count = go, SettlementCount(services, settlement, seating)
        self.timeline = self._count.timeline

    def update(self, step: float) -> bool:
        return self._count.update(step)

    def hurry(self) -> bool:
        busy = self.timeline.busy
        self.timeline.hurry()
        return busy

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        sunburst.sunburst(canvas, sunburst.DUSK)
        canvas.text(tr("The settlement"), FRect(x - 500, y - 378, 1000, 64), theme.TITLE, align=CENTRE)
        self._count.draw(canvas, FRect(x - 660, y - 310, 1320, 586))
        back = Button("close", tr("Back"), self._go.back, Act.BACK, primary=True)
        button_row(canvas, FRect(x - 600, y + 292, 1200, 54), [back], 280)
