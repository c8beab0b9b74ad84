"""The end of a hand, counted up line by line so that the totals can be checked by eye."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.moves import SEVEN_POINTS
from game.rules.sheet import HandScore
from game.rules.tally import Tally
from game.rules.tricks import BRISQUE, LAST_TRICK
from game.ui.company import Company
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.easing import clamp, overshoot
from game.ui.phrases import meld_list
from game.ui.scene import Scene
from game.ui.table.grouping import arranged
from game.ui.table.scoreboard import Scoreboard, race_track
from game.ui.table.services import Services
from game.ui.table.timeline import PACES, Beat, Timeline
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.frames import dialog, rule

# Each line's label and height.
LINES = {
    "melds": ("Melds", 78),
    "sevens": ("Trump sevens", 38),
    "brisques": ("Brisques", 88),
    "last": ("Last trick", 38),
    "hand": ("This hand", 44),
    "before": ("Score before", 38),
}
TILES_A_ROW = 8


class HandSummary(Scene):
    overlay = True

    def __init__(
        self, services: Services, title: str, hand: HandScore, company: Company, buttons: Sequence[Button]
    ) -> None:
        self._title, self._hand, self._company, self._buttons = title, hand, company, buttons
        self._preferences, self._audio = services.preferences, services.audio
        self._clock = 0.0
        self._tallies, self._before = hand.tallies, (hand.before(0), hand.before(1))
        self._totals = Scoreboard(self._before)
        self._lines = 0  # counted so far
        self._brisques: tuple[list[float], list[float]] = ([], [])  # when each was counted out
        self.timeline = Timeline()
        self.timeline.add(
            Beat(lambda: None, 0.3), Beat(self._next_line, 0.45), Beat(self._next_line, 0.25), Beat(self._next_line)
        )
        for seat in company.seats:
            brisques = self._tallies[seat].brisques if hand.played_out else ()
            self.timeline.add(*(Beat(partial(self._count_out, seat), 0.13) for _ in brisques), Beat(lambda: None, 0.25))
        self.timeline.add(Beat(self._next_line, 0.4), Beat(self._next_line, 0.3), Beat(self._add_up, 0.4))

    def update(self, step: float) -> bool:
        self._clock += step
        pace = 0 if self.timeline.rushing else PACES[self._preferences.now.speed]
        dropping = any(self._clock - counted[-1] < 0.3 for counted in self._brisques if counted)
        changed = self.timeline.update(step, pace) or dropping
        if self._totals.update(step, pace):
            self._audio.play("tick")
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
        company = self._company
        sides = dict(zip(company.seats, columns(FRect(box.x + 150, box.y, box.w - 150, box.h), 2, 36), strict=True))
        for seat, side in sides.items():
            name = company.name(seat)
            canvas.text(
                f"{name} (dealer)" if seat == self._hand.dealer else name,
                FRect(side.x, box.y, side.w, 38),
                theme.HEADING,
                theme.SKY if seat == company.far else theme.PALE_GOLD,
            )
        y = box.y + 44
        for number, (line, (label, height)) in enumerate(LINES.items()):
            rule(canvas, box, y, theme.GOLD if line in ("melds", "hand") else theme.SLATE)
            canvas.text(label, FRect(box.x, y + 2, 140, height - 4), theme.LABEL, theme.MIST)
            for seat, side in sides.items():
                if number < self._lines or line == "before":
                    self._draw_line(canvas, FRect(side.x, y + 3, side.w, height - 6), line, seat)
            y += height
        rule(canvas, box, y, theme.GOLD)
        canvas.text("Score", FRect(box.x, y + 8, 140, 56), theme.HEADING)
        for seat, side in sides.items():
            score = self._totals.shown[seat]
            canvas.text(str(round(score)), FRect(side.right - 130, y + 8, 130, 56), theme.TITLE, align=RIGHT)
            race_track(
                canvas,
                FRect(side.x, y + 34, side.w - 140, 6),
                score / self._hand.rules.target,
                theme.SKY if seat == company.far else theme.PALE_GOLD,
            )
        if not self.timeline.busy:
            canvas.text(
                self._outcome(), FRect(box.x, y + 72, box.w, box.bottom - y - 72), theme.LEAD, theme.PALE_GOLD, CENTRE
            )

    def _next_line(self) -> None:
        self._lines += 1
        self._audio.play("snap")

    def _count_out(self, seat: int) -> None:
        self._brisques[seat].append(self._clock)
        self._audio.play("count", len(self._brisques[seat]), pan=self._company.seats.index(seat) - 0.5)

    def _add_up(self) -> None:
        self._totals.goal = self._hand.scores

    def _draw_line(self, canvas: Canvas, box: FRect, line: str, seat: int) -> None:
        words, points = self._entry(line, self._tallies[seat], seat)
        room = FRect(box.x, box.y, box.w - 74, box.h)
        canvas.text(words, room, theme.SMALL if line == "melds" else theme.BODY)
        canvas.text(
            str(points), FRect(room.right, box.y, 74, box.h), theme.LEAD, theme.CREAM if points else theme.MIST, RIGHT
        )
        if line == "brisques":
            cards = arranged(self._tallies[seat].brisques, "rank", self._hand.trumps)
            top = box.y + (7 if len(cards) > TILES_A_ROW else 25)
            for place, (card, when) in enumerate(zip(cards, self._brisques[seat], strict=False)):
                time = 1 if canvas.settings.reduced_motion else clamp((self._clock - when) / 0.2)
                tile = FRect(
                    box.x + 45 * (place % TILES_A_ROW),
                    top + 36 * (place // TILES_A_ROW) - 16 * (1 - overshoot(time, 2)),
                    42,
                    32,
                )
                canvas.plate(tile, plates.TILE)
                canvas.text(card.label, tile.inflate(-2, -8), theme.SMALL_BOLD, theme.INK, CENTRE)

    def _entry(self, line: str, made: Tally, seat: int) -> tuple[str, int]:
        match line:
            case "melds":
                return meld_list(made) or "None", made.meld_points
            case "sevens":
                return ("None", "One", "Two")[made.sevens], SEVEN_POINTS * made.sevens
            case "brisques" if not made.played_out:
                return f"{len(made.brisques)} won, not counted", 0
            case "brisques":
                return "" if made.brisques else "None", BRISQUE * len(self._brisques[seat])
            case "last":
                return "Won" * made.last_trick, LAST_TRICK * made.last_trick
        return "", made.total if line == "hand" else self._before[seat]

    def _outcome(self) -> str:
        hand, company, target = self._hand, self._company, self._hand.rules.target
        if hand.winner is None:
            if max(hand.scores) >= target:
                return "A tie at the target: another hand is played out in full."
            near, far = (target - hand.scores[seat] for seat in company.seats)
            needs = (
                "You need {near} more, and {other} needs {far}.",
                "{name} needs {near} more, and {other} needs {far}.",
            )
            return company.says(company.near, *needs, near=near, far=far, other=company.opponent.name)
        if not hand.played_out:
            words = (
                "You reached {target} in mid-hand and won at once, so this hand's brisques go uncounted.",
                "{name} reached {target} in mid-hand and won at once, so this hand's brisques go uncounted.",
            )
        elif min(hand.scores) >= target:
            return f"Both of you reached {target}, so the higher total wins."
        else:
            words = "You reached {target}.", "{name} reached {target}."
        return company.says(hand.winner, *words, target=target)
