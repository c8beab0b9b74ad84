"""The figure across the table. It reacts only to what both players have seen, so its face gives nothing away."""

import math
from functools import partial

from pygame import FRect, Surface

from game.language import Phrase, trc
from game.ui.art.figures import figure, hands
from game.ui.characters import CHARACTERS, Occasion
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.seating import SeatedPlayer
from game.ui.table.geometry import TableGeometry
from game.ui.widgets.stamp import stamp

SAYING = 3.0  # seconds for which a remark is shown
_BLINK = 0.13
_BLINK_GAPS = (3.1, 4.7, 2.3, 5.9, 0.3, 4.1)  # seconds; blinks follow only the clock, so they tell nothing
_JOLT = 0.6  # seconds of shaking, when gloating or wincing
_AWAY_OPACITY = 0.4
_LOOKS = (
    *(("calm", gaze) for gaze in ("ahead", "down", "shut", "left", "right")),
    *(("thinking", gaze) for gaze in ("down", "shut")),
    *((mood, "ahead") for mood in ("pleased", "rueful", "gloating", "wincing")),
)


def figure_art(canvas: Canvas, name: str, mood: str, gaze: str, height: float) -> tuple[object, partial[Surface]]:
    key = name, mood, gaze, canvas.px(height)
    return key, partial(figure, *key)


class Opponent:
    def __init__(self, sitter: SeatedPlayer) -> None:
        self.sitter = sitter
        self.saying = ""
        self.away = False  # true of a remote player whose computer does not answer
        self.look = "calm", "ahead"  # the mood and the gaze
        self._feeling = ""
        self._feeling_age = self._feeling_seconds = 0.0
        self._sayings = self._blinks = 0
        self._since_blink = 0.0

    def feel(self, mood: str, seconds: float) -> None:
        if not self.saying:
            self._feeling, self._feeling_age, self._feeling_seconds = mood, 0.0, seconds

    def say(self, mood: str, occasion: Occasion, choice: int) -> None:
        """Speaks one of the character's lines for the occasion. `choice` varies which."""
        if self.sitter.level:
            lines, self._sayings = CHARACTERS[self.sitter.level].lines[occasion], self._sayings + 1
            self.speak(mood, lines[(self._sayings + choice) % len(lines)])
        else:  # no words are put in a person's mouth
            self.feel(mood, SAYING)

    def speak(self, mood: str, words: str | Phrase) -> None:
        self.saying = ""
        self.feel(mood, SAYING)
        self.saying = str(words)

    def update(self, step: float, thinking: bool, gaze: str, reduced_motion: bool) -> bool:
        before = self.look, self.saying
        self._feeling_age += step
        self._since_blink += step
        if self._feeling_age > self._feeling_seconds:
            self._feeling = self.saying = ""
        shut_for = self._since_blink - _BLINK_GAPS[self._blinks % len(_BLINK_GAPS)]
        if shut_for > _BLINK:
            self._since_blink, self._blinks = 0.0, self._blinks + 1
        eyes = "ahead" if reduced_motion else "shut" if 0 < shut_for <= _BLINK else gaze
        if self.away:
            self.look = "calm", "shut"
        elif self._feeling:
            self.look = self._feeling, "ahead"
        else:
            self.look = ("thinking", "shut" if eyes == "shut" else "down") if thinking else ("calm", eyes)
        jolting = self._feeling in ("gloating", "wincing") and self._feeling_age < _JOLT + 0.1 and not reduced_motion
        return jolting or before != (self.look, self.saying)

    def draw(self, canvas: Canvas, frame: TableGeometry) -> None:
        image = canvas.art(*figure_art(canvas, self.sitter.portrait, *self.look, frame.rail))
        left = 0 if canvas.settings.reduced_motion else max(0.0, 1 - self._feeling_age / _JOLT)
        swing = left * math.sin(self._feeling_age * 26)
        x, y = {"wincing": (6 * swing, 8 * left), "gloating": (0, 7 * abs(swing))}.get(self._feeling, (0, 0))
        with canvas.within(FRect(0, 0, frame.size[0], frame.rail)):
            canvas.blit(image, (frame.centre + x, frame.rail / 2 + y), _AWAY_OPACITY if self.away else 1)
        if self.away:
            stamp(canvas, trc("a stamp", "Away"), (frame.centre, frame.rail * 0.44), theme.RUBY, size=34)

    def draw_hands(self, canvas: Canvas, frame: TableGeometry) -> None:
        key = self.sitter.portrait, canvas.px(80 * frame.stature)
        canvas.blit(canvas.art(("hands", key), partial(hands, *key)), (frame.centre, frame.rail + 20 * frame.stature))

    def draw_saying(self, canvas: Canvas, frame: TableGeometry) -> None:
        if not self.saying:
            return
        left = frame.centre + 128 * frame.stature
        width, height = canvas.measure(self.saying, theme.LABEL, min(300, frame.markers[1].x - left - 40))
        bubble = FRect(left, frame.rail * 0.7 - height / 2 - 10, width + 30, height + 20)
        canvas.plate(bubble, plates.PAPER)
        tail = f'<path d="M24 0L0 14L24 20Z" fill="{plates.hex_of(theme.CREAM)}"/>'
        canvas.shape(FRect(bubble.x - 22, bubble.centery - 10, 24, 20), tail)
        canvas.text(self.saying, bubble.inflate(-26, -16), theme.LABEL, theme.INK, CENTRE)

    def draw_ahead(self, canvas: Canvas, frame: TableGeometry) -> None:
        for look in _LOOKS:
            canvas.ahead(*figure_art(canvas, self.sitter.portrait, *look, frame.rail))
