"""A game's review at a glance: how the result moved, luck against skill, and the biggest mistakes."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import accumulate

from pygame import FRect

from game.coach.review import Decision, HandReview, biggest_mistakes
from game.coach.words import describe
from game.play.review import Review
from game.rules.cards import Card
from game.rules.moves import SEVEN
from game.ui.art.hotel import props
from game.ui.company import Company
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.phrases import plural, signed
from game.ui.scene import Scene
from game.ui.scenes.review.replay import GRADES, Replay, draw_outlook
from game.ui.table.services import Services
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, button, columns
from game.ui.widgets.fan import fan, fan_width
from game.ui.widgets.frames import progress_bar
from game.ui.widgets.place import place, prop


class Report(Scene):
    def __init__(self, go: Ways, services: Services, review: Review, company: Company, other: Action | None) -> None:
        """`other` reviews it from the other seat, where a person sat there."""
        self._go, self._services, self._review, self._company, self._other = go, services, review, company, other
        of_game, of_hand = (
            ("{name}'s game", "{name}'s hand {n}") if other else ("Review of the game", "Review of hand {n}")
        )
        title = of_game if review.only is None else of_hand
        self._title = title.format(name=company.sitters[company.near].name, n=(review.only or 0) + 1)
        self._numbers = review.numbers
        self._moments = cache(review.moments)

    @property
    def ready(self) -> bool:
        return self._review.ready

    @property
    def reviews(self) -> list[HandReview]:
        return list(self._review.hands.values())

    def update(self, step: float) -> bool:
        more = self._review.poll()
        if more and self.ready:
            self._services.controls.focus = None
        return more

    def leave(self) -> None:
        self._review.cancel()

    def draw(self, canvas: Canvas) -> None:
        back = Button("back", "Back", self._go.back, "Esc", primary=not self.ready)
        if not self.ready:
            box = self._board(canvas, [back], FRect(333, 200, 700, 300))
            fan(canvas, [None] * 5, (box.centerx, box.y + 86), 130)
            doing = f"Analysing hand {len(self.reviews) + 1} of {len(self._numbers)}"
            canvas.text(doing, FRect(box.x, box.y + 180, box.w, 40), theme.LEAD, align=CENTRE)
            done = (len(self.reviews) + 0.3) / len(self._numbers)
            progress_bar(canvas, FRect(box.x + 40, box.y + 234, box.w - 80, 8), done)
            return
        other = [Button("other seat", f"As {self._company.opponent.name}", self._other, "O")] if self._other else []
        step = Button("step through it", "Step through it", partial(self._replay, 0, 0), "Enter", primary=True)
        box = self._board(canvas, [back, *other, step], FRect(60, 84, 1246, 300))
        self._draw_graph(canvas, FRect(box.x, box.y, 650, box.h))
        self._draw_split(canvas, FRect(box.x + 674, box.y, box.w - 674, box.h))
        self._draw_mistakes(canvas, FRect(box.x - 24, box.bottom + 26, box.w + 48, 304))

    def _board(self, canvas: Canvas, buttons: list[Button], box: FRect) -> FRect:
        """Hung on the library's wall. Returns the part that is written on."""
        board = box.move(place(canvas, "library", self._title, buttons))
        canvas.plate(board, plates.BOARD)
        return board.inflate(-48, -32)

    def _draw_graph(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(
            "Your expected lead, move by move", FRect(box.x, box.y - 1, box.w, 32), theme.LABEL, theme.PALE_GOLD
        )
        starts = [0, *accumulate(review.result for review in self.reviews)]
        values = [
            start + value for start, review in zip(starts, self.reviews, strict=False) for value in review.expected
        ]
        offsets = [0, *accumulate(len(review.expected) for review in self.reviews)]
        faults = [
            offset + each.index + 1
            for offset, review in zip(offsets, self.reviews, strict=False)
            for each in review.decisions
            if each.grade in ("mistake", "blunder")
        ]
        plot = FRect(box.x, box.y + 34, box.w, box.h - 62)
        points = draw_outlook(canvas, plot, values, faults)
        canvas.text("Pink marks are mistakes", FRect(box.x, box.y, box.w, 30), theme.SMALL, theme.MIST, RIGHT)
        for index, number in enumerate(self._numbers):
            left, right = points[offsets[index]][0], points[offsets[index + 1] - 1][0]
            if index:
                canvas.fill(FRect(left, plot.y, 1, plot.h), theme.SLATE)
            span = FRect(left, plot.y, right - left, plot.h + 28)
            canvas.add(Control(f"hand {number + 1}", span, partial(self._replay, index, 0), focusable=False))
            if span.w > 30:
                label = f"Hand {number + 1}" if span.w > 90 else str(number + 1)
                canvas.text(label, FRect(left, plot.bottom + 2, span.w, 26), theme.SMALL, theme.MIST, CENTRE)

    def _draw_split(self, canvas: Canvas, box: FRect) -> None:
        result = sum(review.result for review in self.reviews)
        # Rounded first, so that the figures on the screen add up.
        lost = round(sum(review.lost for review in self.reviews))
        their_lost = round(sum(review.their_lost for review in self.reviews))
        skill = their_lost - lost
        figures = {"Your lead": result, "Skill": skill, "Luck": result - skill}
        for spot, (label, figure) in zip(
            columns(FRect(box.x, box.y + 4, box.w, 96), 3, 8), figures.items(), strict=True
        ):
            canvas.plate(spot, plates.WELL)
            canvas.text(label, FRect(spot.x, spot.y + 5, spot.w, 32), theme.LABEL, theme.MIST, CENTRE)
            canvas.text(signed(figure), FRect(spot.x + 4, spot.y + 36, spot.w - 8, 56), theme.TITLE, align=CENTRE)
        decisions, name = sum(len(review.decisions) for review in self.reviews), self._company.opponent.name
        one = "Your {n} decision cost about {lost} points, {each:.1f} each, given what you knew."
        many = "Your {n} decisions cost about {lost} points, {each:.1f} each, given what you knew."
        yours = plural(decisions, one, many, lost=lost, each=lost / decisions) if decisions else "You made no decision."
        words = (
            f"{yours} {name}'s cost about {their_lost}. Skill is the gap between the two; luck is the rest of the lead."
        )
        canvas.text(words, FRect(box.x, box.y + 108, box.w, box.h - 108))

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        mistakes = biggest_mistakes(self.reviews)
        if not mistakes:
            canvas.plate(box, plates.BAIZE)
            prop(canvas, props.cup(), (box.centerx, box.y + 200), (180, 200), 1.4)
            praise = "No mistakes: every decision was within the coach's own error."
            canvas.text(praise, FRect(box.x, box.y + 220, box.w, 50), theme.LEAD, align=CENTRE)
            return
        spots = columns(box.inflate((len(mistakes) - 3) * box.w / 3, 0), len(mistakes))
        for rank, (spot, (index, decision)) in enumerate(zip(spots, mistakes, strict=True), 1):
            canvas.plate(spot, plates.BAIZE)
            inside = spot.inflate(-36, -28)
            self._draw_mistake(canvas, inside, self._numbers[index], decision)
            show, again = columns(FRect(inside.x, inside.bottom - 46, inside.w, 44), 2)
            button(canvas, show, Button(f"show {rank}", "Show me", partial(self._replay, index, decision.index)))
            button(
                canvas, again, Button(f"retry {rank}", "Try again", partial(self._retry, index, decision), str(rank))
            )

        heading = FRect(box.centerx - 170, box.y - 22, 340, 34)
        canvas.plate(heading, plates.GOLDEN)
        canvas.text("Your biggest mistakes", heading, theme.LABEL, theme.INK, CENTRE)

    def _draw_mistake(self, canvas: Canvas, box: FRect, number: int, decision: Decision) -> None:
        moment = self._moments(number)[decision.index]
        head = FRect(box.x, box.y, box.w, 36)
        canvas.text(f"Hand {number + 1}, trick {moment.trick}", head, theme.LABEL)
        canvas.text(f"{GRADES[decision.grade]} {signed(-decision.cost)}", head, theme.SMALL_BOLD, theme.ROSE, RIGHT)
        halves = columns(FRect(box.x, box.y + 38, box.w, 188), 2, 6)
        moves, trumps = (decision.move, decision.best), moment.view.trumps
        captions = f"You chose {describe(decision.move, trumps)}", f"Better: {describe(decision.best, trumps)}"
        tall = max(canvas.measure(caption, theme.SMALL, halves[0].w)[1] for caption in captions)
        for half, move, caption in zip(halves, moves, captions, strict=True):
            # Declaring nothing leaves the cards hidden.
            shown: Sequence[Card | None] = [Card("7", trumps)] if move == SEVEN else move.cards or [None]
            room = half.h - tall - 12
            height = round(min(room - 8, 140, half.w / fan_width(len(shown), 1)))
            fan(canvas, shown, (half.centerx, half.y + room / 2), height, "lit" if half is halves[1] else "plain")
            canvas.text(
                caption, FRect(half.x, half.bottom - tall - 4, half.w, tall), theme.SMALL, align=CENTRE, down=TOP
            )

    def _replay(self, index: int, move: int) -> None:
        self._go.show(Replay(self._go, self._services, self._review, self._company, self._numbers[index], move))

    def _retry(self, index: int, decision: Decision) -> None:
        onward = [Button("back", "Back to the review", self._go.back, primary=True)]
        self._go.practise(self._review.retry(self._numbers[index], decision), self._company.opponent, onward)
