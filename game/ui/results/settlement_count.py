"""Counts out a Rubicon game's settlement: the race to the line, the brisques, and the sum that gives its worth."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, tr, trc, trn
from game.rules.settlement import GAME_BONUS, LEAST_STAKE, RUBICON_BONUS, RUBICON_LINE, Settlement
from game.rules.tricks import BRISQUE
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, LEFT, TOP, Canvas
from game.ui.kit.easing import between, clamp, ease_out, overshoot
from game.ui.kit.lettering import shortened
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.table.markers import SIDE_COLOURS
from game.ui.table.timeline import PACES, Beat, Timeline, wait
from game.ui.widgets.coins import coin_face
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.drums import drums
from game.ui.widgets.frames import medallion
from game.ui.widgets.river import river
from game.ui.widgets.stamp import stamp

_BARS = (
    plates.Plate((206, 62, 84), (132, 26, 48), theme.PALE_GOLD, cut=6),
    plates.Plate((92, 148, 216), (40, 84, 150), theme.ICE, cut=6),
)
_ROWS = (
    plates.Plate((70, 24, 40), (34, 14, 28), theme.GOLD, edge_opacity=0.6, cut=12),
    plates.Plate((22, 42, 74), (12, 22, 44), (120, 160, 210), edge_opacity=0.6, cut=12),
)
_COINS = plates.Plate((246, 222, 158), (212, 170, 84), theme.CREAM, cut=6)
_SET_ASIDE = _COINS._replace(opacity=0.16, edge=theme.PALE_GOLD)
_WORTH = plates.Plate((112, 26, 48), (52, 10, 26), (255, 200, 84), edge_width=2.4, cut=16, inlay=True)
_FIGURE = theme.Type("serif", 54, fixed=True)
_SIGN = theme.Type("bold", 48, fixed=True)
_LINE_AT = 0.5  # the share of the track that lies before the line
_GROWING = 0.7  # seconds that a bar or a figure takes to change


class Term(NamedTuple):
    """One figure in the sum."""

    sign: str
    before: int  # what it is rounded from
    figure: int
    words: Phrase


def terms_of(settlement: Settlement) -> list[Term]:
    """They add up to the game's worth."""
    winner = settlement.winner
    won, lost = settlement.hundreds
    scores = settlement.scores[winner], settlement.scores[1 - winner]
    found = [Term("", scores[0], won, Phrase("The winner's {n}, in whole hundreds", n=scores[0]))]
    losers = Phrase("The loser's {n}, in whole hundreds", n=scores[1])
    if settlement.rubiconed:
        words = (
            losers
            if lost >= LEAST_STAKE
            else Phrase("The loser's {n} counts as {least}, the least", n=scores[1], least=LEAST_STAKE)
        )
        bonus = Term("+", RUBICON_BONUS, RUBICON_BONUS, Phrase("The bonus for a rubicon"))
        return [*found, Term("+", scores[1], max(lost, LEAST_STAKE), words), bonus]
    found.append(Term("−", scores[1], lost, losers))
    if won == lost:
        found.append(Term("+", LEAST_STAKE, LEAST_STAKE, Phrase("The least that a margin counts")))
    return [*found, Term("+", GAME_BONUS, GAME_BONUS, Phrase("The bonus for the game"))]


def reason(settlement: Settlement, seating: Seating) -> str:
    """Says why the brisques count, or why they do not."""
    winner, loser, bare, full = settlement.winner, 1 - settlement.winner, settlement.bare, settlement.with_brisques
    if settlement.rubiconed:
        words = (
            Phrase(
                "Even with brisques you have only {n}, short of {line}. You are rubiconed, so the winner takes both "
                "scores, without brisques."
            ),
            Phrase(
                "Even with brisques {name} has only {n}, short of {line}. That is a rubicon, so the winner takes both "
                "scores, without brisques."
            ),
        )
        return seating.says(loser, *words, n=full[loser], line=RUBICON_LINE)
    if not settlement.brisques_count:
        return tr(
            "The brisques do not count: without them the winner is the same, and you are both across the Rubicon."
        )
    if full[0] == full[1]:
        return tr("The brisques count, because they make the scores level. The winner of the last trick wins the game.")
    if bare[winner] <= bare[loser]:
        words = (
            Phrase("The brisques count, because they decide the game: without them you would not be ahead."),
            Phrase("The brisques count, because they decide the game: without them {name} would not be ahead."),
        )
        return seating.says(winner, *words)
    words = (
        Phrase("The brisques count, because they carry you across the Rubicon at {line}."),
        Phrase("The brisques count, because they carry {name} across the Rubicon at {line}."),
    )
    return seating.says(loser, *words, line=RUBICON_LINE)


class SettlementCount:
    def __init__(self, services: Services, settlement: Settlement, seating: Seating) -> None:
        self._settlement, self._seating, self._terms = settlement, seating, terms_of(settlement)
        self._services, self._confetti = services, Confetti()
        self._lost = seating.spoken_to and settlement.winner == seating.far
        self._clock = 0.0
        self._began: dict[str | int, float] = {}  # each step, or the number of a term
        steps: list[tuple[str | int, str, float]] = [
            ("scores", "gather", 1.0),
            ("brisques", "pour", 1.3),
            ("verdict", "stamp", 2.0),
            *((number, "count", 0.9) for number in range(len(self._terms))),
            ("worth", "loss" if self._lost else "win", 0.6),
        ]
        self.timeline = Timeline()
        self.timeline.add(wait(0.2), *(Beat(partial(self._begin, *step[:2]), step[2]) for step in steps))

    def update(self, step: float) -> bool:
        pace = 0 if self.timeline.rushing else PACES[self._services.preferences.now.speed]
        moving = self._clock - max(self._began.values(), default=0) < 2 * _GROWING
        changed = self.timeline.update(step, pace)
        self._clock += step / pace if pace else 2 * _GROWING
        return changed | moving | self._confetti.update(step)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """The box is 1320 by 586."""
        race = FRect(box.x, box.y, box.w, 376)
        canvas.plate(race, plates.DIALOG)
        track = FRect(race.x + 290, race.y + 46, 730, 236)
        line = track.x + track.w * _LINE_AT
        for side, top in ((1, track.y), (0, track.centery)):
            canvas.plate(FRect(race.x + 14, top + 2, race.w - 28, track.h / 2 - 4), _ROWS[side])
        river(canvas, FRect(line - 20, track.y, 40, track.h))
        name = FRect(line - 200, race.y + 12, 400, 32)
        canvas.text(tr("The Rubicon: {n}", n=RUBICON_LINE), name, theme.LABEL, theme.SKY, CENTRE)
        for side, top in ((1, track.y), (0, track.centery)):  # as they sit at the table
            self._draw_runner(canvas, FRect(race.x, top, race.w, track.h / 2), track, side)
        if "verdict" in self._began:
            words = FRect(race.x + 30, track.bottom + 2, race.w - 60, 84)
            canvas.text(reason(self._settlement, self._seating), words, theme.LEAD, theme.PALE_GOLD, CENTRE)
        self._draw_sum(canvas, FRect(box.x, race.bottom + 12, box.w, box.h - race.h - 12))
        self._confetti.draw(canvas)

    def _begin(self, step: str | int, sound: str) -> None:
        self._began[step] = self._clock
        if step == "worth" or not self.timeline.rushing:
            self._services.audio.play(sound, 4 * step + 2 if isinstance(step, int) else 0)
        if step == "worth" and not (self._lost or self._services.preferences.now.reduced_motion):
            width, height = self._services.size()
            self._confetti.burst((width / 2 + 490, height / 2 + 150), 70, 1000, 1.4)

    def _grown(self, canvas: Canvas, step: str | int, delay: float = 0.0) -> float:
        """How far a step has come, from 0 to 1."""
        if step not in self._began:
            return 0.0
        time = (self._clock - self._began[step] - delay) / _GROWING
        return 1.0 if canvas.settings.reduced_motion or time >= 1 else ease_out(clamp(time))

    def _along(self, track: FRect, score: float) -> float:
        """Beyond the line the scale is whatever holds the higher score."""
        most = max(2 * RUBICON_LINE, *self._settlement.with_brisques)
        beyond = max(0, score - RUBICON_LINE) / (most - RUBICON_LINE)
        return track.x + track.w * (_LINE_AT * min(1, score / RUBICON_LINE) + (1 - _LINE_AT) * beyond)

    def _draw_runner(self, canvas: Canvas, row: FRect, track: FRect, side: int) -> None:
        settlement, seat = self._settlement, self._seating.seats[side]
        sitter, judged, won = self._seating.sitters[seat], "verdict" in self._began, seat == settlement.winner
        name = FRect(row.x + 22, row.y + 8, 256, row.h - 16)
        if sitter.portrait:
            mood = "calm" if not judged else "pleased" if won else "rueful"
            medallion(canvas, sitter.portrait, mood, (row.x + 68, name.centery), 96)
            name = FRect(row.x + 122, name.y, 162, name.h)
        canvas.text(shortened(sitter.name, name.w - 4), name, theme.LEAD, SIDE_COLOURS[side], CENTRE)
        lane = FRect(track.x, row.y + 18, track.w, 44)
        canvas.plate(lane, plates.WELL)
        bare, count = settlement.bare[seat] * self._grown(canvas, "scores"), settlement.brisques[seat]
        extra = BRISQUE * count * self._grown(canvas, "brisques")
        ends = self._along(track, bare), self._along(track, bare + extra)
        counted = settlement.brisques_count or not judged
        whole = FRect(lane.x, lane.y, self._along(track, settlement.with_brisques[seat]) - lane.x, lane.h)
        for style, end in ((_COINS if counted else _SET_ASIDE, ends[1]), (_BARS[side], ends[0])):
            with canvas.within(FRect(lane.x, lane.y, end - lane.x, lane.h)):
                canvas.plate(FRect(whole.topleft, (max(24, whole.w), whole.h)), style)
        if "brisques" in self._began:
            words = trn(
                "{bare}, and {points} for {n} brisque",
                "{bare}, and {points} for {n} brisques",
                count,
                bare=settlement.bare[seat],
                points=BRISQUE * count,
            )
            coin_face(canvas, (lane.x + 12, lane.bottom + 19), 22)
            canvas.text(
                words, FRect(lane.x + 30, lane.bottom + 4, lane.w * _LINE_AT - 50, 30), theme.SMALL, theme.CREAM, LEFT
            )
        added = BRISQUE * count * self._grown(canvas, "verdict") * settlement.brisques_count
        drums(canvas, FRect(row.right - 276, row.centery - 34, 244, 68), round(bare + added))
        if judged and (won or settlement.rubiconed):
            words, colour = (trc("a stamp", "Winner"), theme.TEAL) if won else (trc("a stamp", "Rubiconed"), theme.RUBY)
            stamp(canvas, words, (lane.right - 170, lane.bottom + 25), colour, self._clock - self._began["verdict"], 23)

    def _draw_sum(self, canvas: Canvas, box: FRect) -> None:
        worth = FRect(box.right - 340, box.y, 340, box.h)
        canvas.plate(FRect(box.x, box.y, box.w - 352, box.h), plates.TRAY)
        width = (box.w - 352 - 40) / len(self._terms)
        for number, term in enumerate(self._terms):
            cell = FRect(box.x + 10 + number * width, box.y + 18, width, box.h - 26)
            figure = FRect(cell.x + 26, cell.y, cell.w - 52, 84)
            canvas.plate(figure, plates.WELL)
            if number in self._began:
                drop = (
                    0
                    if canvas.settings.reduced_motion
                    else 26 * (1 - overshoot((self._clock - self._began[number]) / 0.25, 2))
                )
                shown = round(between(term.before, term.figure, self._grown(canvas, number, 0.35)), -1)
                canvas.text(str(int(shown)), figure.move(0, -drop), _FIGURE, align=CENTRE)
                canvas.text(term.sign, FRect(cell.x - 24, figure.y, 48, figure.h), _SIGN, theme.PALE_GOLD, CENTRE)
                words = FRect(cell.x + 8, figure.bottom + 8, cell.w - 16, cell.h - 92)
                canvas.text(term.words(), words, theme.BODY, theme.MIST, CENTRE, TOP)
        canvas.plate(worth, _WORTH)
        if "worth" in self._began:
            canvas.text("=", FRect(worth.x - 62, box.y + 18, 48, 84), _SIGN, theme.PALE_GOLD, CENTRE)
            whose = self._seating.says(
                self._settlement.winner, Phrase("What it is worth to you"), Phrase("What it is worth to {name}")
            )
            canvas.text(whose, FRect(worth.x + 16, worth.y + 116, worth.w - 32, 70), theme.LABEL, align=CENTRE)
        total = round(self._settlement.worth * self._grown(canvas, "worth"))
        drums(canvas, FRect(worth.x + 26, worth.y + 22, worth.w - 52, 90), total)
