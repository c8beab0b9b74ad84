"""Announcements, in proportion: a ribbon for a small meld, the whole screen for a great one."""

import math
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.rules.cards import Cards
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import between, clamp, ease_in_out, ease_out, overshoot
from game.ui.kit.theme import Colour, Point
from game.ui.table.layout import CARD_HEIGHT, Frame
from game.ui.widgets import sunburst
from game.ui.widgets.cards import Look, draw_card
from game.ui.widgets.frames import flourish

STAR_HEIGHT = 290


@dataclass
class Show:
    seconds: float
    age: float = 0.0
    hides_prompt: ClassVar[bool] = False

    def openness(self, calm: bool, opening: float = 0.22) -> float:
        """Rises from 0 to 1 at the start, and falls again at the end."""
        return 1.0 if calm else ease_out(min(self.age, self.seconds - self.age) / min(opening, self.seconds / 4))

    def covers_table(self, calm: bool) -> bool:
        return False

    def draw_ground(self, canvas: Canvas) -> None:
        """What lies behind the confetti."""

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        raise NotImplementedError


@dataclass(kw_only=True)
class Ribbon(Show):
    title: str
    above: str = ""
    below: str = ""
    hides_prompt: ClassVar[bool] = True

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        opened = self.openness(canvas.settings.reduced_motion)
        box = FRect(0, 0, frame.stage.w, 240 if self.below else 136)
        box.center = frame.stage.centerx, frame.middle + 8
        with canvas.within(box.inflate(box.w * (opened - 1), 0)):
            canvas.plate(box, plates.DIALOG)
            words = box.inflate(-48, 0)
            canvas.text(self.above, FRect(words.x, box.y + 16, words.w, 26), theme.LABEL, theme.MIST, CENTRE)
            canvas.text(self.title, FRect(words.x, box.y + 44, words.w, 54), theme.TITLE, align=CENTRE)
            flourish(canvas, (box.centerx, box.y + 110), 300)
            canvas.text(self.below, FRect(words.x, box.y + 126, words.w, 100), theme.BODY, align=CENTRE, down=TOP)


@dataclass(kw_only=True)
class Takeover(Show):
    title: str
    who: str
    points: int
    cards: Cards
    colour: Colour
    strike: float  # the share of its time at which the music's big chord lands

    def covers_table(self, calm: bool) -> bool:
        return self.openness(calm, 0.3) >= 1

    def draw_ground(self, canvas: Canvas) -> None:
        band = self._band(canvas)
        with canvas.within(band):
            sunburst.sunburst(canvas, self.colour, 0 if canvas.settings.reduced_motion else self.age * 0.16)
        if band.h < canvas.box.h:
            for edge in (band.top - 3, band.bottom):
                canvas.fill(FRect(0, edge, band.w, 3), theme.PALE_GOLD)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        calm, screen = canvas.settings.reduced_motion, canvas.box
        time = 1.0 if calm else self.age / self.seconds
        with canvas.within(self._band(canvas)):
            since = (time - self.strike) * self.seconds
            tremor = 0 if calm or since < 0 else 15 * math.exp(-since * 6)
            x, y = screen.centerx + tremor * math.sin(since * 47), screen.centery + tremor * math.cos(since * 39)
            self._draw_cards(canvas, (x, y), time)
            canvas.text(self.who, FRect(x - 400, y - 338, 800, 44), theme.HEADING, align=CENTRE)
            canvas.text(self.title, FRect(x - 560, y - 300, 1120, 110), theme.BANNER, align=CENTRE)
            if since >= 0:
                drop = 0 if calm else 60 * (1 - overshoot(since / 0.3, 2))
                canvas.text(f"+{self.points}", FRect(x - 400, y + 176 + drop, 800, 170), theme.LOGO, align=CENTRE)

    def _band(self, canvas: Canvas) -> FRect:
        """It opens from the middle of the screen."""
        return canvas.box.inflate(0, canvas.box.h * (self.openness(canvas.settings.reduced_motion, 0.3) - 1))

    def _draw_cards(self, canvas: Canvas, centre: Point, time: float) -> None:
        middle = (len(self.cards) - 1) / 2
        for place, card in enumerate(self.cards):
            # One by one, the last landing on the chord.
            arrival = clamp((time - self.strike * 0.75 * place / len(self.cards)) / (self.strike * 0.45))
            at, rise = place - middle, (1 - overshoot(arrival)) * canvas.box.h * 0.75
            # Even out of sight, so that all the drawing of new cards falls in the first frame.
            spot = centre[0] + at * 236, centre[1] - 10 + at * at * 8 + rise
            draw_card(canvas, Look(card.plain, STAR_HEIGHT, "lit"), spot, -at * 4)


@dataclass
class Riffle(Show):
    """The pack parts in two, and falls together card by card."""

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        (x, y), time = frame.stock, self.age / self.seconds
        for place in range(10):
            out = ease_out(time / 0.25) * (1 - ease_in_out((time - 0.3 - 0.05 * place) / 0.22))
            shift = (150, 4)[place % 2] * out
            draw_card(canvas, Look(None, CARD_HEIGHT), (x + shift, y - 2.5 * place * out))


@dataclass(kw_only=True)
class FlyingPoints(Show):
    points: int
    start: Point
    side: int

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        time, goal = ease_in_out(self.age / self.seconds), frame.score(self.side)
        x = between(self.start[0], goal.right - 50, time)
        y = between(self.start[1], goal.y + 22, time) - 70 * math.sin(math.pi * time) * (1 - time)
        canvas.text(f"+{self.points}", FRect(x - 80, y - 30, 160, 60), theme.TITLE, align=CENTRE)
