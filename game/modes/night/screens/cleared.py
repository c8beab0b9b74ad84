"""The penthouse is won: fireworks, and the choice between the roof and home."""

from pygame import FRect

from game.language import tr
from game.modes.night.figures import chips_text
from game.modes.night.night import Night
from game.modes.night.opponents import HOSTS
from game.modes.night.screens import street_art
from game.modes.night.screens.animated_scene import AnimatedScene, Sound
from game.modes.night.screens.night_summary import draw_held_charms, draw_score
from game.modes.night.screens.scenery import set_scene
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import ease_out, overshoot
from game.ui.mode import ModeContext
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.frames import flourish
from game.ui.widgets.place import stand
from game.ui.widgets.stamp import stamp

ROLL, STAMPED, FINALE = 2.4, 2.8, 4.0  # seconds
_BOW = 0.3  # between one host's rising and the next
# When each goes up, and where it bursts, as shares of the window.
_ROCKETS = {
    0.2: (0.12, 0.2),
    0.6: (0.88, 0.16),
    1.0: (0.3, 0.1),
    1.4: (0.72, 0.24),
    1.9: (0.1, 0.3),
    2.3: (0.9, 0.3),
    2.8: (0.5, 0.2),
    2.9: (0.25, 0.25),
    3.0: (0.75, 0.25),
}


class Cleared(AnimatedScene):
    def __init__(self, context: ModeContext, night: Night, to_the_roof: Action, go_home: Action) -> None:
        sounds = [*(Sound(0.2 + 0.13 * step, "count", step) for step in range(16)), Sound(STAMPED, "stamp")]
        super().__init__(context.services, FINALE, sounds, "win")
        self._go, self._size, self._night = context.go, context.services.size, night
        self._to_the_roof, self._go_home, self._confetti = to_the_roof, go_home, Confetti()

    def update(self, step: float) -> bool:
        before, moved, (width, height) = self.age, super().update(step), self._size()
        for time, (across, down) in _ROCKETS.items():
            if before < time <= self.age:
                self._confetti.burst((width * across, height * down), 50, 800, 1.5)
        return self._confetti.update(step) or moved

    def hurry(self) -> bool:
        self._confetti.clear()
        return super().hurry()

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("title", tr("Title"), self._go.title, Act.BACK),
            Button("go home", tr("Go home with the score"), self._go_home, "G"),
            Button("roof", tr("On to the roof"), self._to_the_roof, Act.CONFIRM, primary=True),
        ]
        corner = set_scene(canvas, street_art.roof, buttons)
        self._draw_hosts(canvas, corner)
        drop = 140 * (1 - overshoot(self.share(0, 0.6), 1.6))
        canvas.text(tr("The night is yours!"), FRect(0, -drop, 1366, 112).move(corner), theme.BANNER, align=CENTRE)
        self._draw_score(canvas, FRect(90, 408, 640, 286).move(corner))
        self._draw_roof(canvas, FRect(746, 408, 530, 286).move(corner))
        self._confetti.draw(canvas)
        self.hold_controls(canvas)

    def _draw_hosts(self, canvas: Canvas, corner: theme.Point) -> None:
        gallery = FRect(33, 0, 1300, street_art.PARAPET).move(corner)
        with canvas.within(FRect(0, 0, canvas.box.w, gallery.bottom)):
            for place, (host, spot) in enumerate(zip(HOSTS, columns(gallery, len(HOSTS), 0), strict=True)):
                hidden = 220 * (1 - ease_out(self.share(0.3 + _BOW * place, 0.5)))
                stand(canvas, host, "pleased", (spot.centerx, spot.bottom + 2 + hidden), 216)

    def _draw_score(self, canvas: Canvas, board: FRect) -> None:
        night, box = self._night, board.inflate(-48, -40)
        canvas.plate(board, plates.BOARD)
        draw_score(canvas, FRect(box.x, box.y + 44, box.w, 92), night.score, ease_out(self.share(0.2, ROLL - 0.2)))
        draw_held_charms(canvas, FRect(box.x + 30, box.bottom - 96, box.w - 60, 94), night.kit, self.share(0.8, 1.2))
        stamp(
            canvas,
            tr("Tier {tier} cleared", tier=night.setup.tier),
            (board.centerx, board.y + 10),
            theme.RUBY,
            self.age - STAMPED,
            32,
        )

    def _draw_roof(self, canvas: Canvas, board: FRect) -> None:
        box, quota = board.inflate(-56, -36), chips_text(self._night.booking.quota)
        canvas.plate(board, plates.DIALOG)
        canvas.text(tr("One more flight?"), FRect(box.x, box.y, box.w, 58), theme.TITLE, align=CENTRE)
        flourish(canvas, (box.centerx, box.y + 66), 300)
        words = tr(
            "The tables on the roof never end. Their quotas start at {quota}, and climb ever faster.", quota=quota
        )
        canvas.text(words, FRect(box.x, box.y + 80, box.w, 100), align=CENTRE)
        safe = tr("Your win is safe, and every chip adds to your score.")
        canvas.text(safe, FRect(box.x, box.y + 180, box.w, 66), theme.LABEL, theme.MINT, CENTRE)
