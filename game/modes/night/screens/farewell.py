"""The end of a night: what it came to, and what it has opened for the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr, trn
from game.modes.night.code import night_code
from game.modes.night.figures import chips_text
from game.modes.night.in_play import NightInPlay
from game.modes.night.night import Night
from game.modes.night.schedule import TABLES
from game.modes.night.screens import street_art
from game.modes.night.screens.album import Album, draw_album_ahead
from game.modes.night.screens.animated_scene import AnimatedScene, Sound
from game.modes.night.screens.high_scores import HighScores, copy_code
from game.modes.night.screens.name_entry import NameEntry
from game.modes.night.screens.night_summary import draw_climb, draw_climb_ahead, draw_kit, draw_score
from game.modes.night.screens.rewards import SHADOWED, RewardsBoard
from game.modes.night.screens.scenery import set_scene
from game.modes.night.trophies import collection_of
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import ease_in_out, ease_out, overshoot
from game.ui.kit.lettering import shortened
from game.ui.mode import ModeContext
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.stamp import stamp

ROLL, REVEAL, FILL = (
    1.6,
    1.9,
    0.9,
)  # seconds: for the score to roll, until the first reward, for the bars to fill
_REWARDS = FRect(608, 118, 722, 306)


class Farewell(AnimatedScene):
    """It signs with the player's name at once, so that the high scores have one however the player leaves."""

    def __init__(self, context: ModeContext, play: NightInPlay, review: Callable[[str], object], again: Action) -> None:
        self._go, self._play, self._review, self._again = context.go, play, review, again
        self._size = context.services.size
        if not play.night.name:
            self._sign(context.files.profile.settings.now.name)
        night, finished = play.night, play.store.finished
        self.place = 1 + sum((-each.score, each.id) < (-night.score, night.id) for each in finished)
        self._record = self.place == 1 and len(finished) > 1
        won = [] if night.foreseen else context.files.trophy_case.take_news_of(collection_of(finished))
        self.board, self._confetti = RewardsBoard(play.store, night, won), Confetti()
        self._unveilings = [REVEAL + SHADOWED + self.board.each * place for place in range(len(self.board.rewards))]
        sounds = [Sound(0.2 + 0.11 * step, "count", step) for step in range(12)]
        sounds += [Sound(ROLL, "stamp")] * self._record + [Sound(time, "unlock") for time in self._unveilings]
        herald = "best" if night.cleared else "loss"
        stilled = context.services.preferences.now.reduced_motion and self._unveilings
        super().__init__(context.services, REVEAL + self.board.seconds, sounds, "unlock" if stilled else herald)

    def update(self, step: float) -> bool:
        before, moved, (width, height) = self.age, super().update(step), self._size()
        if any(before <= time < self.age for time in self._unveilings):
            corner = (width - theme.DESIGN_SIZE[0]) / 2, (height - theme.DESIGN_SIZE[1]) / 2
            self._confetti.burst(self.board.picture_centre(_REWARDS.move(corner)), 44, 640)
        return self._confetti.update(step) or moved

    def hurry(self) -> bool:
        """A press brings on the next reward, so that none goes by unseen."""
        self._confetti.clear()
        coming = next((time for time in self._unveilings if time > self.age), None)
        return self.skip_to(coming) if coming else super().hurry()

    def prepare(self, canvas: Canvas) -> None:
        self.board.prepare(canvas)
        draw_climb_ahead(canvas)
        if not self.showing:
            draw_album_ahead(canvas, self._play.store.career)

    def draw(self, canvas: Canvas) -> None:
        night = self._play.night
        corner = set_scene(canvas, street_art.roof if night.cleared else street_art.skyline, self._buttons())
        drop = 120 * (1 - overshoot(self.share(0, 0.6), 1.6))
        headline = tr("What a night!") if night.cleared else tr("Good night")
        canvas.text(headline, FRect(0, -6 - drop, 1366, 104).move(corner), theme.BANNER._replace(size=72), align=CENTRE)
        canvas.fill(FRect(560, 124, 766, 550).move(corner), theme.NIGHT)  # so that no lit window shows between boards
        self._draw_night(canvas, FRect(16, 100, 562, 596).move(corner))
        self.board.draw(canvas, _REWARDS.move(corner), self.age - REVEAL)
        filled = ease_in_out(self.share(ROLL - FILL, FILL))
        self.board.draw_nearest(canvas, FRect(588, 448, 762, 174).move(corner), filled)
        self._draw_register(canvas, FRect(588, 628, 762, 68).move(corner))
        self._confetti.draw(canvas)
        self.hold_controls(canvas)

    def _buttons(self) -> list[Button]:
        go, store, night = self._go, self._play.store, self._play.night
        buttons = [
            Button("title", tr("Title"), go.title, Act.BACK),
            Button("album", tr("Album"), lambda: go.show(Album(go, store.career)), "A"),
            Button("scores", tr("High scores"), lambda: go.show(HighScores(go, store, self._review, night.id)), "H"),
        ]
        if night.has_code:
            buttons.append(Button("copy", tr("Copy the code"), partial(copy_code, go, night_code(night.setup)), "C"))
        elif night.long_hands:
            buttons.append(Button("review", tr("Review"), partial(self._review, night.id), "R"))
        return [*buttons, Button("again", tr("Another night"), self._again, Act.CONFIRM, primary=True)]

    def _draw_night(self, canvas: Canvas, board: FRect) -> None:
        night, box, rolled = self._play.night, board.inflate(-44, -36), ease_out(self.share(0.2, ROLL - 0.2))
        canvas.plate(board, plates.BOARD)
        canvas.text(
            tr("Your score at tier {tier}", tier=night.setup.tier),
            FRect(box.x, box.y - 4, box.w, 42),
            theme.LEAD,
            align=CENTRE,
        )
        draw_score(canvas, FRect(box.x, box.y + 42, box.w, 76), night.score, rolled)
        draw_climb(canvas, FRect(box.x, box.y + 132, box.w, 104), night, rolled)
        canvas.text(_verdict(night), FRect(box.x, box.y + 238, box.w, 34), theme.BODY, theme.CREAM, CENTRE)
        if best := night.deeds.get("best payment"):
            words = tr("Your best payment was {chips}.", chips=chips_text(best))
            canvas.text(words, FRect(box.x, box.y + 270, box.w, 34), theme.LABEL, theme.PALE_GOLD, CENTRE)
        draw_kit(
            canvas, FRect(box.x, box.y + 312, box.w, box.h - 312), night.kit, ease_out(self.share(0.3, ROLL - 0.3))
        )
        if self._record:
            stamp(canvas, tr("Your best yet!"), (board.x + 130, board.y - 16), theme.RUBY, self.age - ROLL)

    def _draw_register(self, canvas: Canvas, box: FRect) -> None:
        night, name = self._play.night, self._play.night.name
        canvas.plate(box, plates.PAPER)
        words = tr("Number {n:,} in the high scores: {name}", n=self.place, name=shortened(name or tr("A guest")))
        line = FRect(box.x + 18, box.y + 3, box.w - 220, 34)
        canvas.text(words, line if night.has_code else line.move(0, 14), theme.LABEL, theme.INK)
        if night.has_code:
            canvas.text(tr("Code: {code}", code=night_code(night.setup)), line.move(0, 28), theme.SMALL, theme.RUBY)
        button(
            canvas,
            FRect(box.right - 186, box.y + 12, 178, 44),
            Button("name", tr("Rename") if name else tr("Sign"), self._ask_name, "N"),
        )

    def _sign(self, name: str) -> None:
        self._play.save(self._play.night.signed(name))

    def _ask_name(self) -> None:
        self._go.show(NameEntry(self._go, self._play.night.name, self._sign))


def _verdict(night: Night) -> str:
    if night.number > TABLES:
        return trn("You won a table on the roof.", "You won {n} tables on the roof.", night.number - TABLES)
    if night.cleared:
        return tr("A night from a code opens no tier.") if night.foreseen else tr("You won every floor.")
    floor, last = night.booking.floor + 1, night.results[-1] if night.results else None
    if last and last.number == night.number:
        return tr("You fell {chips} short on floor {floor}.", chips=chips_text(last.quota - last.chips), floor=floor)
    return tr("You left on floor {floor}.", floor=floor)
