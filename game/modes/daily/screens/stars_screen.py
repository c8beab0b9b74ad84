"""The screen that awards a day's stars."""

from datetime import date

from pygame import FRect

from game.language import tr, trn
from game.modes.daily.hand import DailyHand
from game.modes.daily.screens import awards
from game.modes.daily.screens.cost_scale import CostScale, draw_waiting
from game.modes.daily.stars import cleared, shortfall
from game.modes.daily.store import MOST_STARS, Rating
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import clamp, ease_in_out, overshoot
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.table.timeline import PACES
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.confetti import Confetti
from game.usage import day_of_week_and_month

_START, _TRAVEL, _POP = 0.7, 2.8, 0.4  # seconds
_END = _START + _TRAVEL + _POP
_STAR = 104


class StarsScreen(Scene):
    """The player travels along the scale, and wins a star for each opponent passed.

    It shows either a hand just played, whose rating may not be ready yet, or a rating that was stored.
    """

    def __init__(
        self, services: Services, day: date, of: DailyHand | Rating, back: Action, review: Action | None, copy: Action
    ) -> None:
        self._services, self._day, self._back, self._review, self._copy = services, day, back, review, copy
        self._hand = of if isinstance(of, DailyHand) else None
        self.rating = of.rating if isinstance(of, DailyHand) else of
        self._practice = self._hand is not None and not self._hand.counts
        # the opponents finished and whether rating failed, as last drawn
        self._progress: tuple[int, bool] | None = None
        self._clock = 0.0
        self._skipped = False
        self._lit: list[float] = []  # the time at which each star was lit
        self._confetti = Confetti()

    def update(self, step: float) -> bool:
        if self.rating is None:
            return self._wait()
        settings, moving = self._services.preferences.now, self._clock < _END
        pace = 0 if settings.reduced_motion or self._skipped else PACES[settings.speed]
        self._clock = min(_END, self._clock + step / pace) if pace else _END
        self._light_stars(self.rating, bool(pace))
        return self._confetti.update(step) or moving

    def hurry(self) -> bool:
        busy = self.rating is not None and self._clock < _END
        self._skipped |= busy
        self._confetti.clear()
        return busy

    def draw(self, canvas: Canvas) -> None:
        sunburst.sunburst(canvas, sunburst.PEACOCK if self._practice else sunburst.CRIMSON)
        corner = canvas.box.centerx - theme.DESIGN_SIZE[0] / 2, canvas.box.centery - theme.DESIGN_SIZE[1] / 2
        canvas.text(day_of_week_and_month(self._day), FRect(183, 14, 1000, 60).move(corner), theme.TITLE, align=CENTRE)
        for place in range(MOST_STARS):
            awards.star(canvas, self._star_spot(place), _STAR, won=False)
        for place, since in enumerate(self._lit):
            grown = 1.0 if self._clock >= _END else clamp((self._clock - since) / _POP)
            awards.star(canvas, self._star_spot(place), _STAR, zoom=overshoot(grown, 3), turn=72 * (1 - grown) ** 2)
        board = FRect(43, 266, 1280, 388).move(corner)
        canvas.plate(board, plates.DIALOG)
        if self.rating:
            CostScale(board, self.rating).draw(canvas, self._travelled, self._services.preferences.now.portrait)
        else:
            draw_waiting(canvas, board, self._hand.marks if self._hand else {})
        canvas.text(self._headline(), FRect(83, 208, 1200, 52).move(corner), theme.HEADING, align=CENTRE)
        note = tr(
            "One star for playing the hand out, and the rest for giving away no more than they did with your cards."
        )
        note = tr("This was practice. The stars of your first try stay as they are.") if self._practice else note
        canvas.text(note, FRect(43, 660, 1280, 40).move(corner), theme.BODY, theme.CREAM, CENTRE)
        # Until the show is over no button has the focus, so Enter skips it and does not leave.
        buttons = [
            Button("calendar", tr("Calendar"), self._back, Act.BACK, primary=self._clock >= _END),
            Button("review", tr("Review"), self._review, "R"),
            Button("copy", tr("Copy result"), self._copy if self.rating and not self._practice else None, "C"),
        ]
        button_row(canvas, FRect(140, 708, 1086, 48).move(corner), buttons)
        self._confetti.draw(canvas)

    @property
    def _travelled(self) -> float:
        return ease_in_out((self._clock - _START) / _TRAVEL)

    def _wait(self) -> bool:
        assert self._hand
        self._hand.poll()
        before, self._progress = self._progress, (len(self._hand.marks), self._hand.failed)
        self.rating = self._hand.rating
        return self.rating is not None or before != self._progress

    def _light_stars(self, rating: Rating, lively: bool) -> None:
        if self._clock <= _START / 2:
            return
        passed = 1 + len(cleared(CostScale.cost_at(rating, self._travelled), rating.marks))
        # The stored stars count, even if the present rule would give another number.
        due = rating.stars if self._travelled >= 1 else min(rating.stars, passed)
        while len(self._lit) < due:
            self._services.audio.play("strike", len(self._lit))
            if lively and self._clock < _END:
                self._confetti.burst(self._star_spot(len(self._lit)), 14 + 8 * len(self._lit), 480)
            self._lit.append(self._clock)
            if len(self._lit) == MOST_STARS:
                self._services.audio.play("best")

    def _star_spot(self, place: int) -> theme.Point:
        (width, height), aside = self._services.size(), place - (MOST_STARS - 1) / 2
        return width / 2 + aside * _STAR * 1.2, height / 2 - 250 + 4 * aside**2

    def _headline(self) -> str:
        if self.rating is None:
            if self._hand and self._hand.failed:
                return tr("The stars could not be worked out just now. Try again from the calendar.")
            return tr("The others are playing your cards…")
        if self._travelled < 1:
            return tr("Who gave away the fewest points?")
        if not self.rating.cost:
            return tr("Not one mistake.")
        told = trn("Your mistakes cost {n} point.", "Your mistakes cost {n} points.", self.rating.cost)
        short = shortfall(self.rating.cost, self.rating.marks)
        return (
            " ".join((told, trn("Another star was {n} point away.", "Another star was {n} points away.", short)))
            if short
            else told
        )
