"""A reviewed hand on the table, one move at a time."""

from collections.abc import Sequence
from functools import cache, partial

from pygame import FRect

from game.coach.review import Decision
from game.coach.words import describe, move_name, points
from game.play.review import OpenView, Review
from game.ui.company import Company
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Point
from game.ui.phrases import signed
from game.ui.scene import Scene
from game.ui.table.buttons import draw_column
from game.ui.table.director import Director
from game.ui.table.note import Note, Notepad, draw_prompt
from game.ui.table.picture import Picture
from game.ui.table.recap import draw_recap
from game.ui.table.services import Services
from game.ui.table.table import Table
from game.ui.table.timeline import Beat
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button
from game.ui.widgets.chart import PAD, diamond, line_chart

GRADES = {
    "best": "A sound move",
    "fine": "A sound move",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
NEXT = {
    "play": ("Next, you lead {move}", "Next, {name} leads {move}"),
    "answer": ("Next, you play {move}", "Next, {name} plays {move}"),
    "meld": ("Next, you declare {move}", "Next, {name} declares {move}"),
    "seven": ("Next, you use {move}", "Next, {name} uses {move}"),
    "pass": ("Next, you declare nothing", "Next, {name} declares nothing"),
}


def draw_outlook(canvas: Canvas, box: FRect, values: Sequence[float], faults: Sequence[int]) -> list[Point]:
    """The expected lead, with a mark at each fault."""
    canvas.plate(box, plates.TRAY._replace(cut=6))
    high, low = max(50, *values), min(-50, *values)
    plot = FRect(box.x + 52, box.y + 4, box.w - 56, box.h - 8)
    for value, y in ((high, box.y + 3), (low, box.bottom - 23)):
        canvas.text(signed(value), FRect(box.x + 2, y, 54, 20), theme.EMBLEM, theme.MIST, CENTRE)
    zero = plot.y + PAD + (plot.h - 2 * PAD) * high / (high - low)
    if box.y + 34 < zero < box.bottom - 34:
        canvas.text("0", FRect(box.x + 2, zero - 10, 54, 20), theme.EMBLEM, theme.MIST, CENTRE)
    spots = line_chart(canvas, plot, values, low, high)
    for fault in faults:
        diamond(canvas, spots[fault], 15, theme.ROSE)
    return spots


class Replay(Scene):
    """Shows the position before each move, with its cards raised. Where it was a fault, the better move's are lit."""

    def __init__(self, go: Ways, services: Services, review: Review, company: Company, number: int, index: int) -> None:
        self._go = go
        self._reviews, self._moments = review.hands, cache(review.moments)
        self.revealed = False
        self.room, self._notepad = company.room, Notepad()
        self.table = Table(services, company, Picture(self._moments(number)[0].view))
        self.table.bare_corner = True
        self._director = Director(self.table)
        self._turn_to(number, index)
        self.table.sprites.land()

    @property
    def _moment(self) -> OpenView:
        return self._moments(self.number)[self.index]

    def prepare(self, canvas: Canvas) -> None:
        self.table.prepare(canvas)

    def update(self, step: float) -> bool:
        return self.table.update(step)

    def hurry(self) -> bool:
        if self.table.timeline.busy:
            self._turn_to(self.number, self.index)
        return False

    def draw(self, canvas: Canvas) -> None:
        table, moment = self.table, self._moment
        move = None if table.timeline.busy else moment.move
        decision = self._decisions.get(self.index) if move else None
        chosen = table.holding(move.cards, table.picture.side(moment.mover or 0)) if move else []
        lit = table.holding(decision.best.cards) if decision and decision.is_fault else chosen
        for sprite in table.sprites.all:
            sprite.tone, sprite.raised = (
                "lit" if sprite in lit or sprite.place.zone == "stage" else "plain",
                sprite in chosen and sprite in table.mine,
            )
        table.draw_room(canvas, f"Review  ·  Hand {self.number + 1}, trick {max(1, moment.trick)}")
        draw_recap(canvas, table)
        frame, buttons = table.frame, self._buttons()
        graph = FRect(frame.aside.x, frame.aside.y, frame.aside.w, 100)
        self._draw_graph(canvas, graph)
        draw_column(canvas, frame.buttons, buttons[:3])
        draw_column(canvas, FRect(graph.x, frame.buttons.y + 8, 220, frame.buttons.h), buttons[3:])
        main, aside = table.caption if table.timeline.busy else self._prompt()
        if decision:
            grade = "Best move" if decision.move == decision.best else GRADES[decision.grade]
            meant = table.in_sight(lit[len(lit) // 2]) if lit else None
            note = Note(grade, self._verdict(decision), theme.RUBY if decision.is_fault else theme.TEAL, meant)
            table.draw_cards(canvas)
            self._notepad.draw(canvas, frame, note)
        else:
            if not any(show.hides_prompt for show in table.shows):
                draw_prompt(canvas, frame, main, aside, theme.CREAM)
            table.draw_cards(canvas)
        table.draw_shows(canvas)

    def _buttons(self) -> list[Button]:
        faults = [
            (number, each.index)
            for number, review in self._reviews.items()
            for each in review.decisions
            if each.is_fault
        ]
        fault = next((fault for fault in faults if fault > (self.number, self.index)), faults[0] if faults else None)
        numbers = list(self._reviews)
        following = numbers[(numbers.index(self.number) + 1) % len(numbers)]
        return [
            Button("back", "Back", partial(self._step, -1), "Left", repeats=True),
            Button("next", "Next", partial(self._step, 1), "Right", primary=True, repeats=True),
            Button("close", "Close", self._go.back, "Esc"),
            Button("next slip", "Next slip", partial(self._turn_to, *fault) if fault else None, "N", repeats=True),
            Button(
                "next hand",
                "Next hand",
                partial(self._turn_to, following, 0) if len(numbers) > 1 else None,
                "H",
                repeats=True,
            ),
            Button("their cards", "Their cards", self._reveal, "T", repeats=True),
        ]

    def _draw_graph(self, canvas: Canvas, box: FRect) -> None:
        review = self._reviews[self.number]
        faults = [each.index + 1 for each in review.decisions if each.grade in ("mistake", "blunder")]
        spots = draw_outlook(canvas, box, review.expected, faults)
        canvas.fill(FRect(spots[self.index][0] - 1, box.y + 3, 2, box.h - 6), theme.CREAM)

        def seek(point: Point | None = None) -> None:
            x = (point or self.table.services.controls.pointer)[0]
            self._turn_to(self.number, min(range(len(spots)), key=lambda index: abs(spots[index][0] - x)))

        canvas.add(Control("graph", box, seek, focusable=False, repeats=True, drag=seek))

    def _prompt(self) -> tuple[str, str]:
        moment, review = self._moment, self._reviews[self.number]
        if moment.move is None or moment.mover is None:
            return "The end of the hand", f"Your lead in this hand: {signed(review.result)}."
        words = NEXT["answer" if moment.view.led else moment.move.kind]
        outlook = f"Your expected lead in this hand, before that move: {signed(review.expected[self.index])}."
        return self.table.company.says(moment.mover, *words, move=move_name(moment.move, moment.view.trumps)), outlook

    def _verdict(self, decision: Decision) -> str:
        if decision.move == decision.best:
            return decision.why
        if not decision.is_fault:
            return f"It does about as well as the coach's own choice: {decision.why}"
        words = "{move} cost about {points}. Better: {why}" if decision.noise else "{move} cost {points}. Better: {why}"
        move = describe(decision.move, self._moment.view.trumps)
        return words.format(move=move, points=points(decision.cost), why=decision.why)

    def _turn_to(self, number: int, index: int) -> None:
        self.number, self.index = number, index
        self._decisions = {decision.index: decision for decision in self._reviews[number].decisions}
        self.table.jump(Picture(self._moment.view, self._moment.their_hand if self.revealed else None))

    def _step(self, by: int) -> None:
        if 0 <= self.index + by < len(self._moments(self.number)):
            if by < 0:
                self._turn_to(self.number, self.index - 1)
            else:
                self._director.stage(self._moment.events)
                self.index += 1
                self.table.timeline.add(Beat(partial(self._turn_to, self.number, self.index)))
        elif self.number + by in self._reviews:
            self._turn_to(self.number + by, 0 if by > 0 else len(self._moments(self.number + by)) - 1)

    def _reveal(self) -> None:
        self.revealed = not self.revealed
        self._turn_to(self.number, self.index)
