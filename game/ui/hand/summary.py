"""The summary of a hand: what each player scored is laid out, the winner is stamped, and the totals roll up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr, trc
from game.rules.sheet import HandScore
from game.ui.hand.scored_items import POUR, draw_takings, takings
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.results.settlement_count import SettlementCount
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.table.markers import SIDE_COLOURS
from game.ui.table.timeline import PACES, Beat, Timeline, wait
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.drums import ScoreDrums, drums
from game.ui.widgets.frames import medallion
from game.ui.widgets.rubber import stars
from game.ui.widgets.stamp import stamp

_BANDS = (
    plates.Plate((70, 24, 40), (26, 12, 24), theme.GOLD, opacity=0.95, edge_width=2, cut=18),
    plates.Plate((22, 42, 74), (10, 18, 36), (120, 160, 210), opacity=0.95, edge_width=2, cut=18),
)
_STAMPS = (theme.RUBY, (40, 84, 150))
_SETTLED = 1.4  # seconds after which the last thing shown has stopped moving


class Readiness(NamedTuple):
    """How things stand, where the players go on only when both are ready."""

    opponent: str  # whether the other player is ready, or away
    check: str  # what has been verified of the deal
    onward: Button

    def looks_like(self, other: "Readiness") -> bool:
        mine, theirs = ((*each[:2], each.onward.label, not each.onward.action) for each in (self, other))
        return mine == theirs


class HandSummary(Scene):
    overlay = shows_game = True

    def __init__(
        self,
        services: Services,
        title: str | Phrase,
        hand: HandScore,
        seating: Seating,
        buttons: Sequence[Button],
        outcome: str | Phrase = "",
        readiness: Callable[[], Readiness] | None = None,
    ) -> None:
        """An `outcome` replaces the line about the target. `readiness` is asked at every step.

        A hand that has a settlement is laid out without its brisques or a winner, which a second page counts out.
        """
        self._services = services
        self._count: SettlementCount | None = None
        if hand.settlement:
            first, second = (replace(made, brisques_count=False) for made in hand.tallies)
            hand = hand._replace(tallies=(first, second), scores=hand.settlement.bare, winner=None)
            title = Phrase("The scores")
        self._given_outcome = outcome
        self._ask_readiness = readiness
        self.readiness = readiness() if readiness else None
        self._title, self._hand, self._seating, self._buttons = title, hand, seating, buttons
        self._preferences, self._audio = services.preferences, services.audio
        self._takings = [takings(made, hand.trumps, bool(hand.settlement)) for made in hand.tallies]
        self._shown: tuple[list[float], list[float]] = ([], [])  # by seat, when each item was laid out
        self._counter = ScoreDrums((hand.before(0), hand.before(1)) if hand.winner is None else hand.scores)
        self._clock = self._latest = 0.0
        self._stamped: float | None = None
        totals = [made.total for made in hand.tallies]
        ahead = None if totals[0] == totals[1] else totals.index(max(totals))
        self._winner = ahead if hand.winner is None else hand.winner
        self.timeline = Timeline()
        self.timeline.add(wait(0.3))
        for seat in reversed(seating.seats):
            for item in self._takings[seat]:
                self.timeline.add(Beat(partial(self._lay_out, seat), 0.32 + POUR * item.coins))
        stamping = () if hand.settlement else (Beat(self._stamp, 0.5),)
        self.timeline.add(wait(0.2), *stamping, Beat(self._add_up, 0.5))

    def update(self, step: float) -> bool:
        settings = self._preferences.now
        pace = 0 if self.timeline.rushing else PACES[settings.speed]
        moving = self._clock - self._latest < _SETTLED
        changed = self._count.update(step) if self._count else self.timeline.update(step, pace) or moving
        if self._ask_readiness and (before := self.readiness):
            self.readiness = self._ask_readiness()
            changed |= not before.looks_like(self.readiness)
        self._clock += step / pace if pace else _SETTLED
        if self._counter.update(step, 0 if settings.reduced_motion else pace):
            self._audio.play("tick")
            return True
        return changed

    def hurry(self) -> bool:
        busy = self.timeline.busy
        self.timeline.hurry()
        return busy

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        canvas.text(str(self._title), FRect(x - 500, y - 378, 1000, 64), theme.TITLE, align=CENTRE)
        buttons = list(self._buttons)
        if self._count:
            self._count.draw(canvas, FRect(x - 660, y - 310, 1320, 586))
        else:
            self._draw_takings(canvas)
        if self.readiness:
            buttons.append(self.readiness.onward)
            _draw_tag(canvas, FRect(x - 660, y - 378, 430, 60), self.readiness.check, theme.MINT)
            _draw_tag(canvas, FRect(x + 230, y - 378, 430, 60), self.readiness.opponent, theme.PALE_GOLD)
        if self._hand.settlement and not self._count:
            buttons[-1] = Button("continue", tr("Settle up"), self._settle, Act.CONFIRM, primary=True)
        button_row(canvas, FRect(x - 600, y + 292, 1200, 54), buttons, 280)
        if self.timeline.busy and (onward := next((c for c in canvas.controls.drawn if c.primary), None)):
            onward.commits = True  # a press that ends the count must not also dismiss it

    def _draw_takings(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        for side, top in ((1, y - 310), (0, y - 62)):  # as they sit at the table
            self._draw_band(canvas, FRect(x - 660, top, 1320, 238), side)
        if not self.timeline.busy:
            box = FRect(x - 660, y + 188, 1320, 84)
            canvas.plate(box, plates.TRAY)
            canvas.text(
                str(self._given_outcome) or self._outcome(), box.inflate(-40, -2), theme.LEAD, theme.PALE_GOLD, CENTRE
            )

    def _settle(self) -> None:
        assert self._hand.settlement
        self._count = SettlementCount(self._services, self._hand.settlement, self._seating)
        self._title, self.timeline = Phrase("The settlement"), self._count.timeline
        self._counter = ScoreDrums(self._hand.scores)

    def _draw_band(self, canvas: Canvas, box: FRect, side: int) -> None:
        seat, sitter = self._seating.seats[side], self._seating.sitters[self._seating.seats[side]]
        items, ages = self._takings[seat], [self._clock - when for when in self._shown[seat]]
        canvas.plate(box, _BANDS[side])
        won = self._stamped is not None and self._winner == seat
        mood = "calm" if self._stamped is None or self._winner is None else "pleased" if won else "rueful"
        name = FRect(box.x + 10, box.y + 170, 200, 64)
        if sitter.portrait:
            medallion(canvas, sitter.portrait, mood, (name.centerx, box.y + 76), 130)
        else:
            name.y = box.y + 60
        canvas.text(
            self._seating.name(seat), name, theme.LEAD if sitter.portrait else theme.HEADING, SIDE_COLOURS[side], CENTRE
        )
        room = FRect(box.x + 220, box.y + 12, 830, box.h - 20)
        draw_takings(canvas, room, items, ages, bool(self._hand.settlement))
        if not items:
            canvas.text(tr("Nothing scored in this hand"), room, theme.LEAD, theme.MIST, CENTRE)
        total = FRect(box.right - 256, box.y + 10, 236, 112)
        kind = theme.BANNER._replace(gilt=not side, fixed=True)
        if self._hand.tallies[seat].total >= 10_000:
            kind = kind._replace(size=64)
        canvas.text(
            f"+{sum(item.points for item in items[: len(ages)])}",
            total,
            kind,
            theme.ICE if side else theme.CREAM,
            CENTRE,
        )
        drums(canvas, FRect(total.x + 8, box.y + 140, total.w - 16, 70), self._counter.shown[seat])
        if rubber := self._seating.rubber:
            game = won and self._hand.winner is not None
            stars(canvas, (total.centerx, box.bottom - 9), 32, rubber.won[seat] + game, side)
        if won and self._stamped is not None:
            stamp(
                canvas,
                tr("Hand won") if self._hand.winner is None else trc("a stamp", "Winner"),
                (name.centerx, box.y + (140 if sitter.portrait else 172)),
                _STAMPS[side],
                self._clock - self._stamped,
            )

    def _lay_out(self, seat: int) -> None:
        item, self._latest = self._takings[seat][len(self._shown[seat])], self._clock
        self._shown[seat].append(self._clock)
        self._audio.play("pour" if item.coins else "snap")
        self._audio.play("count", 2 * len(self._shown[seat]))

    def _stamp(self) -> None:
        self._stamped = self._latest = self._clock
        if self._winner is not None:
            self._audio.play("stamp")

    def _add_up(self) -> None:
        self._counter.goal = self._hand.scores

    def _outcome(self) -> str:
        hand, seating, target = self._hand, self._seating, self._hand.rules.target
        if hand.settlement:
            return tr("These are the scores without brisques. The settlement shows whether those count.")
        if hand.winner is None:
            if max(hand.scores) >= target:
                return tr("A tie at the target: another hand is played out in full.")
            near, far = (target - hand.scores[seat] for seat in seating.seats)
            needs = (
                Phrase("You need {near} more, and {other_name} needs {far}."),
                Phrase("{name} needs {near} more, and {other_name} needs {far}."),
            )
            return seating.says(seating.near, *needs, near=near, far=far, other_name=seating.opponent.name)
        if not hand.played_out and hand.rules.as_taken:
            words = (
                Phrase("You reached {target} in mid-hand and won at once."),
                Phrase("{name} reached {target} in mid-hand and won at once."),
            )
        elif not hand.played_out:
            words = (
                Phrase("You reached {target} in mid-hand and won at once, so this hand's brisques go uncounted."),
                Phrase("{name} reached {target} in mid-hand and won at once, so this hand's brisques go uncounted."),
            )
        elif min(hand.scores) >= target:
            return tr("Both of you reached {target}, so the higher total wins.", target=target)
        else:
            words = Phrase("You reached {target}."), Phrase("{name} reached {target}.")
        return seating.says(hand.winner, *words, target=target)


def _draw_tag(canvas: Canvas, box: FRect, words: str, colour: theme.Colour) -> None:
    if words:
        canvas.plate(box, plates.TRAY)
        canvas.text(words, box.inflate(-20, -4), theme.SMALL_BOLD, colour, CENTRE)
