"""The end of a hand, counted up line by line so that the totals can be checked by eye."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.hand import State
from game.rules.moves import SEVEN_POINTS
from game.rules.tally import Tally, tally
from game.rules.tricks import BRISQUE, LAST_TRICK
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.easing import clamp, overshoot
from game.ui.phrases import meld_list
from game.ui.scene import Scene
from game.ui.table.grouping import arranged
from game.ui.table.scoreboard import Scoreboard, race_track
from game.ui.table.timeline import PACES, Beat, Timeline
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.frames import dialog, rule

if TYPE_CHECKING:
    from game.ui.app import App

LINES = {"Melds": 78, "Trump sevens": 38, "Brisques": 88, "Last trick": 38, "This hand": 44, "Score before": 38}


class HandSummary(Scene):
    overlay = True

    def __init__(self, app: "App", title: str, state: State, opponent: str, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._title, self._state, self._names, self._buttons = title, state, ("You", opponent), buttons
        self._tallies = tally(state.history, 0), tally(state.history, 1)
        self._before = state.scores[0] - self._tallies[0].total, state.scores[1] - self._tallies[1].total
        self._totals = Scoreboard(self._before)
        self._lines = 0  # counted so far
        self._brisques: tuple[list[float], list[float]] = ([], [])  # when each was counted out
        self.timeline = Timeline()
        self.timeline.add(
            Beat(lambda: None, 0.3), Beat(self._next_line, 0.45), Beat(self._next_line, 0.25), Beat(self._next_line)
        )
        for seat in (0, 1):
            brisques = self._tallies[seat].brisques if state.played_out else ()
            self.timeline.add(*(Beat(partial(self._count_out, seat), 0.13) for _ in brisques), Beat(lambda: None, 0.25))
        self.timeline.add(Beat(self._next_line, 0.4), Beat(self._next_line, 0.3), Beat(self._add_up, 0.4))

    def update(self, step: float) -> bool:
        pace = 0 if self.timeline.rushing else PACES[self.app.settings.speed]
        dropping = any(self.app.clock - counted[-1] < 0.3 for counted in self._brisques if counted)
        changed = self.timeline.update(step, pace) or dropping
        if self._totals.update(step, pace):
            self.app.audio.play("tick")
            return True
        return changed

    def hurry(self) -> bool:
        busy = self.timeline.busy
        self.timeline.hurry()
        return busy

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, self._title, (1140, 720), self._buttons)
        if self.timeline.busy and (onward := next((c for c in canvas.controls.drawn if c.primary), None)):
            onward.commits = True  # a press that ends the count must not also dismiss it
        sides = columns(FRect(box.x + 150, box.y, box.w - 150, box.h), 2, 36)
        for seat, side in enumerate(sides):
            dealer = " (dealer)" if seat == self._state.dealer else ""
            canvas.text(
                self._names[seat] + dealer,
                FRect(side.x, box.y, side.w, 38),
                theme.HEADING,
                theme.SKY if seat else theme.PALE_GOLD,
            )
        y = box.y + 44
        for number, (line, height) in enumerate(LINES.items()):
            rule(canvas, box, y, theme.GOLD if line in ("Melds", "This hand") else theme.SLATE)
            canvas.text(line, FRect(box.x, y + 2, 140, height - 4), theme.LABEL, theme.MIST)
            for seat, side in enumerate(sides):
                if number < self._lines or line == "Score before":
                    self._draw_line(canvas, FRect(side.x, y + 3, side.w, height - 6), line, seat)
            y += height
        rule(canvas, box, y, theme.GOLD)
        canvas.text("Score", FRect(box.x, y + 8, 140, 56), theme.HEADING)
        for seat, side in enumerate(sides):
            score = self._totals.shown[seat]
            canvas.text(str(round(score)), FRect(side.right - 130, y + 8, 130, 56), theme.TITLE, align=RIGHT)
            race_track(
                canvas,
                FRect(side.x, y + 34, side.w - 140, 6),
                score / self._state.rules.target,
                theme.SKY if seat else theme.PALE_GOLD,
            )
        if not self.timeline.busy:
            canvas.text(
                self._outcome(), FRect(box.x, y + 72, box.w, box.bottom - y - 72), theme.LEAD, theme.PALE_GOLD, CENTRE
            )

    def _next_line(self) -> None:
        self._lines += 1
        self.app.audio.play("snap")

    def _count_out(self, seat: int) -> None:
        self._brisques[seat].append(self.app.clock)
        self.app.audio.play("count", len(self._brisques[seat]), pan=seat - 0.5)

    def _add_up(self) -> None:
        self._totals.goal = self._state.scores

    def _draw_line(self, canvas: Canvas, box: FRect, line: str, seat: int) -> None:
        words, points = self._entry(line, self._tallies[seat], seat)
        room = FRect(box.x, box.y, box.w - 74, box.h)
        canvas.text(words, room, theme.SMALL if line == "Melds" else theme.BODY)
        canvas.text(
            str(points), FRect(room.right, box.y, 74, box.h), theme.LEAD, theme.CREAM if points else theme.MIST, RIGHT
        )
        if line == "Brisques":
            cards = arranged(self._tallies[seat].brisques, "rank", self._state.trumps)
            top = box.y + (7 if len(cards) > 8 else 25)
            for place, (card, when) in enumerate(zip(cards, self._brisques[seat], strict=False)):
                time = 1 if canvas.settings.reduced_motion else clamp((self.app.clock - when) / 0.2)
                tile = FRect(box.x + 45 * (place % 8), top + 36 * (place // 8) - 16 * (1 - overshoot(time, 2)), 42, 32)
                canvas.plate(tile, plates.TILE)
                canvas.text(card.label, tile.inflate(-2, -8), theme.SMALL_BOLD, theme.INK, CENTRE)

    def _entry(self, line: str, made: Tally, seat: int) -> tuple[str, int]:
        match line:
            case "Melds":
                return meld_list(made) or "None", made.meld_points
            case "Trump sevens":
                return ("None", "One", "Two")[made.sevens], SEVEN_POINTS * made.sevens
            case "Brisques" if not made.played_out:
                return f"{len(made.brisques)} won, not counted", 0
            case "Brisques":
                return "" if made.brisques else "None", BRISQUE * len(self._brisques[seat])
            case "Last trick":
                return "Won" * made.last_trick, LAST_TRICK * made.last_trick
        return "", made.total if line == "This hand" else self._before[seat]

    def _outcome(self) -> str:
        state, target = self._state, self._state.rules.target
        if state.winner is None:
            if max(state.scores) >= target:
                return "A tie at the target: another hand is played out in full."
            return f"You need {target - state.scores[0]} more, and {self._names[1]} needs {target - state.scores[1]}."
        winner = self._names[state.winner]
        if not state.played_out:
            return f"{winner} reached {target} in mid-hand and won at once, so this hand's brisques go uncounted."
        if min(state.scores) >= target:
            return f"Both of you reached {target}, so the higher total wins."
        return f"{winner} reached {target}."
