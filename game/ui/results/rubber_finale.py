"""The screen at the end of a rubber."""

import math
import random

from pygame import FRect

from game.language import Phrase, tr
from game.rules.rubber import Rubber
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import clamp, overshoot
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.table.full_screen_effects import COLD
from game.ui.table.markers import SIDE_COLOURS
from game.ui.table.opponent import figure_art
from game.ui.table.timeline import Beat, Timeline
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button, shortcut
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.rubber import star

_PLAQUE = (300, 236)
_FIGURE = 330
_ROCKETS = 6


class RubberFinale(Scene):
    """Lays the rubber's games down one by one, each with its star, and then hails the winner."""

    def __init__(self, go: Navigator, services: Services, rubber: Rubber, seating: Seating) -> None:
        assert rubber.winner is not None
        self._go, self._services, self._rubber, self._seating = go, services, rubber, seating
        self._winner, self.room = rubber.winner, seating.room
        self._lost = seating.spoken_to and rubber.winner == seating.far
        self._confetti, self._chance = Confetti(), random.Random(0)
        self._clock = 0.0
        self._laid: list[float] = []  # the time at which each game was laid down
        self._hailed = math.inf
        self.timeline = Timeline()
        self.timeline.add(Beat(lambda: None, 0.5), *(Beat(self._lay, 0.65) for _ in rubber.earlier))
        self.timeline.add(Beat(self._hail, 0.3), *[Beat(self._rocket, 0.35)] * _ROCKETS)

    @property
    def _unanimated(self) -> bool:
        return self.timeline.rushing or self._services.preferences.now.reduced_motion

    def update(self, step: float) -> bool:
        busy = self.timeline.busy
        if busy:
            self._clock += step
        changed = self.timeline.update(step, 0 if self._unanimated else 1)
        return changed | busy | self._confetti.update(step)

    def hurry(self) -> bool:
        busy = self.timeline.busy
        self.timeline.hurry()
        self._confetti.clear()
        return busy

    def draw(self, canvas: Canvas) -> None:
        (x, y), seating = canvas.box.center, self._seating
        sunburst.sunburst(canvas, COLD if self._lost else sunburst.PEACOCK, 0.12 * self._clock)
        hailed = self._since(self._hailed, 0.5)
        player = seating.opponent if seating.spoken_to else seating.sitters[self._winner]
        mood = "calm" if not hailed else "wincing" if seating.is_you(self._winner) else "gloating"
        figure = canvas.art(*figure_art(canvas, player.portrait, mood, "ahead", _FIGURE))
        canvas.blit(figure, (x, canvas.box.bottom - _FIGURE / 2))
        for number, when in enumerate(self._laid):
            box = FRect((0, y - 204), _PLAQUE)
            box.centerx = x + (box.w + 30) * (number - (len(self._rubber.earlier) - 1) / 2)
            self._draw_game(canvas, box, number, self._since(when, 0.4))
        title = (
            seating.says(self._winner, Phrase("You win the rubber!"), Phrase("{name} wins the rubber"))
            if hailed
            else ""
        )
        style = theme.BANNER._replace(gilt=not self._lost, fixed=True)
        drop = 140 * (1 - overshoot(hailed, 1.6))
        canvas.text(
            title, FRect(x - 660, y - 356 - drop, 1320, 120), style, theme.ICE if self._lost else theme.CREAM, CENTRE
        )
        self._confetti.draw(canvas)
        onward = Button("continue", tr("Continue"), self._go.back, Act.CONFIRM, primary=True)
        button(canvas, FRect(canvas.box.right - 290, canvas.box.bottom - 84, 260, 54), onward)
        canvas.controls.drawn[-1].commits = self.timeline.busy  # a press that hurries it must not also dismiss it
        shortcut(canvas, Act.BACK, self._go.back)

    def _draw_game(self, canvas: Canvas, box: FRect, number: int, arrived: float) -> None:
        result = self._rubber.earlier[number]
        side, won, lost = self._seating.seats.index(result.winner), result.winner, 1 - result.winner
        canvas.plate(box, plates.DIALOG)
        words = box.inflate(-28, 0)
        canvas.text(
            tr("Game {n}", n=number + 1), FRect(words.x, box.y + 12, words.w, 32), theme.LABEL, theme.MIST, CENTRE
        )
        star(canvas, (box.centerx, box.y + 94 - 110 * (1 - overshoot(arrived, 1.6))), 110, side)
        name = FRect(words.x, box.y + 144, words.w, 40)
        canvas.text(self._seating.name(won), name, theme.LEAD, SIDE_COLOURS[side], CENTRE)
        canvas.text(
            tr("{won} to {lost}", won=result.scores[won], lost=result.scores[lost]),
            name.move(0, 40),
            theme.LEAD,
            align=CENTRE,
        )

    def _since(self, when: float, seconds: float) -> float:
        """The progress, from 0 to 1, of a movement that began at `when`. All have ended once the show is over."""
        if self.timeline.busy and not self._unanimated:
            return clamp((self._clock - when) / seconds)
        return 0.0 if when == math.inf else 1.0

    def _lay(self) -> None:
        self._laid.append(self._clock)
        self._services.audio.play("stamp")
        self._services.audio.play("count", 5 * len(self._laid))

    def _hail(self) -> None:
        self._hailed = self._clock
        self._services.audio.play("loss" if self._lost else "double_bezique")

    def _rocket(self) -> None:
        width, height = self._services.size()
        if not (self._lost or self._unanimated):
            spot = width * self._chance.uniform(0.08, 0.92), height * self._chance.uniform(0.1, 0.6)
            self._confetti.burst(spot, 60, 1000, 1.6)
