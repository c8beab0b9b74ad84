"""The choice of opponent and switches for a new game."""

from functools import partial

from pygame import FRect

from game.ai.levels import DESCRIPTIONS, LEVELS
from game.rules.switches import AT_ONCE, END_OF_HAND
from game.ui import routes
from game.ui.characters import CHARACTERS
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.scene import Scene
from game.ui.scenes.code_entry import CodeEntry
from game.ui.widgets.buttons import Button, columns, pressable
from game.ui.widgets.choices import ON_OFF, labelled, option, segments, selector
from game.ui.widgets.frames import dialog, medallion

TARGETS = {target: str(target) for target in (500, 1000, 1500, 2000)}
FINISHES = {AT_ONCE: "At once", END_OF_HAND: "At the hand's end"}


class NewGame(Scene):
    overlay = True

    def draw(self, canvas: Canvas) -> None:
        app, settings = self.app, self.app.settings
        buttons = [
            Button("Back", app.stage.pop, "Esc"),
            Button("Use a deal code", lambda: app.stage.push(CodeEntry(app)), "D"),
            Button("Deal", partial(routes.new_game, app), "Enter", primary=True),
        ]
        box = dialog(canvas, "New game", (1080, 736), buttons)
        self._draw_levels(canvas, FRect(box.x, box.y + 2, box.w, 222))
        level = routes.next_level(app)
        canvas.text(DESCRIPTIONS[level], FRect(box.x, box.y + 234, box.w, 34), theme.LEAD, theme.PALE_GOLD, CENTRE)
        first, second, third = (FRect(box.x, box.y + 288 + 72 * row, box.w, 68) for row in range(3))
        place = labelled(canvas, first, "Play to", "A game to 1000 takes about four hands.", 440)
        segments(canvas, "target", place, TARGETS, settings.target, lambda target: app.change(target=target))
        place = labelled(
            canvas, second, "Seven of trumps", "In place of a meld, exchange it for the turn-up and score 10.", 440
        )
        segments(canvas, "seven", place, ON_OFF, settings.seven_of_trumps, lambda on: app.change(seven_of_trumps=on))
        place = labelled(
            canvas,
            third,
            "The game ends",
            "As soon as a meld reaches the target, or once that hand is played out.",
            440,
        )
        segments(canvas, "finish", place, FINISHES, settings.finish, lambda finish: app.change(finish=finish))
        if app.saves.current:
            note = "Your game in progress will be kept under Progress, where you can continue it."
            canvas.text(note, FRect(box.x, box.bottom - 30, box.w, 28), theme.SMALL, theme.MIST, CENTRE)

    def _draw_levels(self, canvas: Canvas, box: FRect) -> None:
        current = routes.next_level(self.app)
        selector(canvas, "level", box, list(LEVELS), current, self._choose)
        for place, level in zip(columns(box, len(LEVELS)), LEVELS, strict=True):
            chosen = level == current
            face = pressable(canvas, option("level", level, place, partial(self._choose, level)), chosen)
            medallion(canvas, level, "pleased" if chosen else "calm", (face.centerx, face.y + 80), 140)
            ink = theme.INK if chosen else theme.CREAM
            canvas.text(
                CHARACTERS[level].name, FRect(face.x + 6, face.y + 154, face.w - 12, 32), theme.LEAD, ink, CENTRE
            )
            canvas.text(level.capitalize(), FRect(face.x, face.y + 186, face.w, 26), theme.SMALL_BOLD, ink, CENTRE)

    def _choose(self, level: str) -> None:
        self.app.level = None
        self.app.change(level=level)
