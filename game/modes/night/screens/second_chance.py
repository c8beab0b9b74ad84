"""Short of the quota, and shown to the door: once a night, it turns the player round again."""

from pygame import FRect

from game.language import tr, trn
from game.modes.night.figures import chips_text
from game.modes.night.night import Night
from game.modes.night.screens import street_art
from game.modes.night.screens.animated_scene import AnimatedScene, Sound
from game.modes.night.screens.revolving_door import draw_revolving_door
from game.modes.night.screens.scenery import set_scene
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import ease_out
from game.ui.mode import ModeContext
from game.ui.widgets.buttons import Button
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.frames import medallion, progress_bar
from game.ui.widgets.stamp import stamp

TURN, STAMPED = 1.6, 1.2  # seconds


class SecondChance(AnimatedScene):
    def __init__(self, context: ModeContext, night: Night, again: Action, leave: Action) -> None:
        super().__init__(context.services, TURN, [Sound(0.1, "curtain"), Sound(STAMPED, "stamp")], "warn")
        self._go, self._night, self._again, self._leave, self.room = context.go, night, again, leave, night.booking.room

    def draw(self, canvas: Canvas) -> None:
        result, opponent = self._night.results[-1], self._night.booking.opponent
        buttons = [
            Button("title", tr("Title"), self._go.title, Act.BACK),
            Button("leave", tr("End the night"), self._ask, "E"),
            Button("again", tr("Try again"), self._again, Act.CONFIRM, primary=True),
        ]
        corner = set_scene(canvas, street_art.doorway, buttons)
        canvas.text(tr("Not so fast!"), FRect(0, 0, 1366, 112).move(corner), theme.BANNER, align=CENTRE)
        draw_revolving_door(canvas, corner, self.share(0, TURN))
        canvas.plate(board := FRect(130, 420, 1106, 270).move(corner), plates.DIALOG)
        medallion(canvas, opponent.id, "pleased", (board.x + 140, board.y + 116), 170)
        name = FRect(board.x + 16, board.y + 206, 248, 44)
        canvas.text(opponent.name(), name, theme.LEAD, theme.PALE_GOLD, CENTRE)
        box = FRect(board.x + 280, board.y + 22, 780, 226)
        missed = result.quota - result.chips
        short = trn("One chip short", "{chips} chips short", missed, chips=chips_text(missed))
        canvas.text(short, FRect(box.x, box.y, 440, 60), theme.TITLE)
        figures = tr("{reached} of {goal}", reached=chips_text(result.chips), goal=chips_text(result.quota))
        canvas.text(figures, FRect(box.x + 440, box.y + 8, 340, 52), theme.LEAD, theme.CREAM, RIGHT)
        progress_bar(
            canvas, FRect(box.x, box.y + 68, box.w, 18), result.chips / result.quota * ease_out(self.share(0, 1))
        )
        terms = tr("The doorman turns you round. Visit the shop, and then play the same table again with new cards.")
        draw_charm(canvas, "second_chance", (box.x + 50, box.y + 162), 100)
        canvas.text(terms, FRect(box.x + 116, box.y + 100, 410, 126))
        stamp(canvas, tr("Once a night"), (box.right - 126, box.y + 164), theme.RUBY, self.age - STAMPED)
        self.hold_controls(canvas)

    def _ask(self) -> None:
        text = tr("It ends here with the score that you have, and your second chance unused.")
        self._go.show(
            Message(self._go, tr("End the night?"), text, [Button("end", tr("End it"), self._leave, "Y")], tr("Stay"))
        )
