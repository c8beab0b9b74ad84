"""The menu that Esc opens at the table."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.match import Match
from game.rules.deal_code import fingerprint
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.phrases import saving, switches
from game.ui.scene import Scene
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.message import Message
from game.ui.scenes.pages import Pages
from game.ui.scenes.settings import SettingsDialog
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import dialog

if TYPE_CHECKING:
    from game.ui.app import App


class Pause(Scene):
    """With no match, it pauses an exercise."""

    overlay = True

    def __init__(self, app: "App", match: Match | None) -> None:
        super().__init__(app)
        self._match = match
        self._saved = app.saves.safe

    def draw(self, canvas: Canvas) -> None:
        app, match = self.app, self._match
        if match:
            leave = Button("Resign", partial(self._ask_resign, match) if match.record.winner is None else None)
        else:
            leave = Button("Leave this exercise", self._leave_exercise, "L")
        menu = [
            Button("Resume", app.stage.pop, "Esc", primary=True),
            Button("Rules and controls", lambda: app.stage.push(Pages(app)), "R"),
            Button("Settings", lambda: app.stage.push(SettingsDialog(app)), "S"),
            leave,
            Button("Title screen", partial(routes.title, app), "T"),
            Button("Quit", app.quit, "Q"),
        ]
        box = dialog(canvas, "Paused", (540, 600 if match else 500))
        for place, spec in enumerate(menu):
            button(canvas, FRect(box.x + 40, box.y + 6 + 60 * place, box.w - 80, 50), spec)
        if match:
            seed = match.record.notes.seed
            deals = "" if seed is None else f"\nDeals' fingerprint: {fingerprint(seed)}"
            note = f"{saving(self._saved)}\n{switches(match.state.rules)}.{deals}"
            canvas.text(note, FRect(box.x, box.y + 368, box.w, 100), theme.SMALL, theme.MIST, CENTRE)

    def _leave_exercise(self) -> None:
        self.app.stage.pop()
        self.app.stage.pop()

    def _ask_resign(self, match: Match) -> None:
        def resign() -> None:
            match.resign()
            self.app.stage.start_over(GameOver(self.app, match.record))

        text = "It will count as a loss. To stop for now instead, just quit: the game will be waiting for you."
        self.app.stage.push(Message(self.app, "Resign this game?", text, [Button("Resign", resign, "Y")], "Play on"))
