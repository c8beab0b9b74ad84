"""What the title screen does when it is left alone: two of the computer's players show a hand, in silence."""

import random

from game.language import tr
from game.play.new_games import exhibition
from game.ui.audio import Audio
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import ANY_KEY, Control
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.seating import Seating, computer
from game.ui.table.director import Director
from game.ui.table.note import draw_prompt
from game.ui.table.picture import FAR, Picture
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.table.table import Table, TableConfig
from game.ui.table.timeline import Beat, wait

LASTS = 180.0  # seconds
SHOWY = 161742  # deals a double bezique
PLAYERS = ("casual", "club", "expert")  # quick to think


class Demonstration(Scene):
    def __init__(self, context: ModeContext) -> None:
        self._go, self._worker = context.go, context.worker
        self._services = context.services._replace(audio=Audio())  # never started, so it drops every sound
        self._pointer, self._age = context.services.controls.pointer, 0.0
        self._seeds = [SHOWY]
        self._sit_down()

    def _sit_down(self) -> None:
        near, far = random.sample(PLAYERS, 2)
        self._seat = exhibition((near, far), self._seeds.pop() if self._seeds else None, self._worker).seats[0]
        seating = Seating((computer(near), computer(far)), 0, spoken_to=False)
        scoreboard, config = PointsScoreboard(show_target=False), TableConfig(unattended=True)
        self.table = Table(self._services, seating, Picture(self._seat.view), scoreboard, config)
        self._director = Director(self.table, lambda: self._seat.kept_waiting)
        self._director.deal(self._seat.view)

    def prepare(self, canvas: Canvas) -> None:
        self.table.prepare(canvas)

    def update(self, step: float) -> bool:
        self._age += step
        if self._age > LASTS or self._services.controls.pointer != self._pointer:
            self._go.back()
            return True
        timeline, news = self.table.timeline, self._seat.news()
        self._director.stage(news)
        if self._seat.hand_over and not timeline.busy:
            timeline.add(wait(1.5), Beat(self._sit_down))
        return self.table.update(step)

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        if not table.covered:
            for sprite in table.sprites.all:
                staged = table.picture.staged if sprite.place.zone == "stage" else None
                sprite.tone = "plain" if not staged else "cold" if table.picture.side(staged.seat) == FAR else "lit"
            table.draw_room(canvas, tr("Demonstration"))
            if not table.prompt_hidden:
                draw_prompt(canvas, table.frame, *table.caption, theme.CREAM)
            box = table.frame.buttons.inflate(0, -16).move(0, 8)
            canvas.plate(box, plates.GOLDEN)
            words = tr("Press any button to play") if canvas.controls.pad else tr("Press any key to play")
            canvas.text(words, box.inflate(-16, -6), theme.LEAD, theme.INK, CENTRE)
            table.draw_cards(canvas)
        table.draw_shows(canvas)
        canvas.add(Control("key any", canvas.box, self._go.back, (ANY_KEY, Act.BACK), focusable=False))
