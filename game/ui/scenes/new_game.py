"""The choice of opponent and switches for a new game."""

from functools import partial

from pygame import FRect

from game.ai.levels import DESCRIPTIONS, LEVELS
from game.rules.switches import AT_ONCE, END_OF_HAND
from game.ui.audio import Audio
from game.ui.characters import CHARACTERS, LEVEL_NAMES
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.code_entry import CodeEntry
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, columns, pressable
from game.ui.widgets.choices import ON_OFF, labelled, option, segments, selector
from game.ui.widgets.frames import dialog, medallion

FRIEND = "friend"
TARGETS = {target: str(target) for target in (500, 1000, 1500, 2000)}
FINISHES = {AT_ONCE: "At once", END_OF_HAND: "At the hand's end"}


class NewGame(Scene):
    overlay = True

    def __init__(self, go: Ways, preferences: Preferences, audio: Audio, displaces: bool) -> None:
        self._go, self._preferences, self._audio = go, preferences, audio
        self._displaces = displaces  # a game in progress

    def draw(self, canvas: Canvas) -> None:
        settings = self._preferences.now
        buttons = [
            Button("back", "Back", self._go.back, "Esc"),
            Button("use a deal code", "Use a deal code", lambda: self._go.show(CodeEntry(self._go, self._audio)), "D"),
            Button("deal", "Next" if settings.two_people else "Deal", self._go.deal, "Enter", primary=True),
        ]
        box = dialog(canvas, "New game", (1240, 736), buttons)
        self._draw_levels(canvas, FRect(box.x, box.y + 2, box.w, 222))
        about = "Two people take turns at this screen." if settings.two_people else DESCRIPTIONS[settings.level]
        canvas.text(about, FRect(box.x, box.y + 234, box.w, 34), theme.LEAD, theme.PALE_GOLD, CENTRE)
        first, second, third = (FRect(box.x, box.y + 288 + 72 * row, box.w, 68) for row in range(3))
        place = labelled(canvas, first, "Play to", "A game to 1000 takes about four hands.", 440)
        segments(
            canvas, "target", place, TARGETS, settings.target, lambda target: self._preferences.change(target=target)
        )
        place = labelled(
            canvas, second, "Seven of trumps", "In place of a meld, exchange it for the turn-up and score 10.", 440
        )
        segments(
            canvas,
            "seven",
            place,
            ON_OFF,
            settings.seven_of_trumps,
            lambda on: self._preferences.change(seven_of_trumps=on),
        )
        place = labelled(
            canvas,
            third,
            "The game ends",
            "As soon as a meld reaches the target, or once that hand is played out.",
            440,
        )
        segments(
            canvas, "finish", place, FINISHES, settings.finish, lambda finish: self._preferences.change(finish=finish)
        )
        if self._displaces:
            note = "Your game in progress will be kept under Progress, where you can continue it."
            canvas.text(note, FRect(box.x, box.bottom - 30, box.w, 28), theme.SMALL, theme.MIST, CENTRE)

    def _draw_levels(self, canvas: Canvas, box: FRect) -> None:
        settings, choices = self._preferences.now, [*LEVELS, FRIEND]
        current = FRIEND if settings.two_people else settings.level
        selector(canvas, "level", box, choices, current, self._choose)
        for place, level in zip(columns(box, len(choices)), choices, strict=True):
            chosen = level == current
            face = pressable(canvas, option("level", level, place, partial(self._choose, level)), chosen)
            mood, ink = ("pleased", theme.INK) if chosen else ("calm", theme.CREAM)
            if level == FRIEND:
                name, kind = "A friend", "Two players"
                for portrait, way in (("flapper", -1), ("jazzman", 1)):
                    medallion(canvas, portrait, mood, (face.centerx + 32 * way, face.y + 80 + 20 * way), 100)
            else:
                name, kind = CHARACTERS[level].name, LEVEL_NAMES[level]
                medallion(canvas, level, mood, (face.centerx, face.y + 80), 140)
            canvas.text(name, FRect(face.x + 6, face.y + 154, face.w - 12, 32), theme.LEAD, ink, CENTRE)
            canvas.text(kind, FRect(face.x, face.y + 186, face.w, 26), theme.SMALL_BOLD, ink, CENTRE)

    def _choose(self, level: str) -> None:
        if level == FRIEND:
            self._preferences.change(two_people=True)
        else:
            self._preferences.change(two_people=False, level=level)
