"""The menu that Esc opens at the table."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.language import tr
from game.rules.switches import Rules
from game.ui.dialogs.rule_book import RuleBook
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import MARGIN, dialog
from game.ui.widgets.place import draw_places_ahead

WIDTH, WIDEST = 600, 1000
TALLEST = 170  # a note that would be taller than this widens the dialog


class PauseMenu(NamedTuple):
    leave: Button  # gives up whatever is paused
    note: str = ""
    rules: Rules | None = None  # for the rule book, which otherwise gives the standard ones


def leave_button(go: Navigator, label: str) -> Button:
    """Closes the pause menu and the table under it."""

    def leave() -> None:
        go.back()
        go.back()

    return Button("leave", label, leave, "L")


class Pause(Scene):
    overlay = True

    def __init__(self, go: Navigator, menu: Callable[[], PauseMenu]) -> None:
        """The menu is asked for whenever it is drawn, since Settings may have changed the language."""
        self._go, self._menu = go, menu

    def prepare(self, canvas: Canvas) -> None:
        draw_places_ahead(canvas, ("desk", "book"))

    def draw(self, canvas: Canvas) -> None:
        go, (leave, note, rules) = self._go, self._menu()
        menu = [
            Button("resume", tr("Resume"), go.back, Act.BACK, primary=True),
            Button("rules", tr("Rules and controls"), lambda: go.show(RuleBook(go, rules or Rules())), "R"),
            Button("settings", tr("Settings"), go.settings, "S"),
            leave,
            Button("title", tr("Title screen"), go.title, "T"),
            Button("quit", tr("Quit"), go.quit, "Q"),
        ]
        width = WIDTH if canvas.measure(note, theme.SMALL, WIDTH - 2 * MARGIN)[1] <= TALLEST else WIDEST
        note_height = canvas.measure(note, theme.SMALL, width - 2 * MARGIN)[1] + 8 if note else 0
        box = dialog(canvas, tr("Paused"), (width, 500 + note_height))
        for place, spec in enumerate(menu):
            button(canvas, FRect(box.centerx - 190, box.y + 6 + 60 * place, 380, 50), spec)
        canvas.text(note, FRect(box.x, box.y + 368, box.w, note_height), theme.SMALL, theme.MIST, CENTRE)
