"""A game's review at a glance: how the result moved, luck against skill, and the biggest mistakes."""

from functools import cache, partial
from itertools import accumulate

from pygame import FRect

from game.coach.review import Decision, HandReview, biggest_mistakes
from game.coach.words import describe
from game.play.review import Review
from game.ui.company import Company
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.phrases import plural, signed
from game.ui.scene import Scene
from game.ui.scenes.review.replay import GRADES, Replay, draw_outlook
from game.ui.table.services import Services
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, button, columns, rows
from game.ui.widgets.frames import dialog, progress_bar


class Report(Scene):
    overlay = True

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
            box = dialog(canvas, self._title, (700, 310), [back])
            doing = f"Analysing hand {len(self.reviews) + 1} of {len(self._numbers)}"
            canvas.text(doing, FRect(box.x, box.y + 10, box.w, 40), theme.LEAD, align=CENTRE)
            progress_bar(
                canvas, FRect(box.x + 40, box.y + 70, box.w - 80, 8), (len(self.reviews) + 0.3) / len(self._numbers)
            )
            return
        other = [Button("other seat", f"As {self._company.opponent.name}", self._other, "O")] if self._other else []
        step = Button("step through it", "Step through it", partial(self._replay, 0, 0), "Enter", primary=True)
        box = dialog(canvas, self._title, (1240, 744), [back, *other, step])
        self._draw_graph(canvas, FRect(box.x, box.y - 4, 730, 262))
        self._draw_split(canvas, FRect(box.x + 760, box.y - 4, box.w - 760, 262))
        self._draw_mistakes(canvas, FRect(box.x, box.y + 270, box.w, box.h - 270))

    def _draw_graph(self, canvas: Canvas, box: FRect) -> None:
        canvas.text("Your expected lead, move by move", FRect(box.x, box.y, box.w, 30), theme.LABEL, theme.PALE_GOLD)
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
        for place, number in enumerate(self._numbers):
            left, right = points[offsets[place]][0], points[offsets[place + 1] - 1][0]
            if place:
                canvas.fill(FRect(left, plot.y, 1, plot.h), theme.SLATE)
            span = FRect(left, plot.y, right - left, plot.h + 28)
            canvas.add(Control(f"hand {number + 1}", span, partial(self._replay, place, 0), focusable=False))
            if span.w > 30:
                label = f"Hand {number + 1}" if span.w > 80 else str(number + 1)
                canvas.text(label, FRect(left, plot.bottom + 3, span.w, 24), theme.SMALL, theme.MIST, CENTRE)

    def _draw_split(self, canvas: Canvas, box: FRect) -> None:
        result = sum(review.result for review in self.reviews)
        # Rounded first, so that the figures on the screen add up.
        lost = round(sum(review.lost for review in self.reviews))
        their_lost = round(sum(review.their_lost for review in self.reviews))
        skill = their_lost - lost
        figures = {"Your lead": result, "Skill": skill, "Luck": result - skill}
        for place, (label, figure) in zip(
            columns(FRect(box.x, box.y + 4, box.w, 104), 3, 8), figures.items(), strict=True
        ):
            canvas.plate(place, plates.WELL)
            canvas.text(label, FRect(place.x, place.y + 8, place.w, 28), theme.LABEL, theme.MIST, CENTRE)
            canvas.text(signed(figure), FRect(place.x + 4, place.y + 38, place.w - 8, 56), theme.TITLE, align=CENTRE)
        decisions, name = sum(len(review.decisions) for review in self.reviews), self._company.opponent.name
        one = "Your {n} decision cost about {lost} points, {each:.1f} each, given what you knew."
        many = "Your {n} decisions cost about {lost} points, {each:.1f} each, given what you knew."
        yours = plural(decisions, one, many, lost=lost, each=lost / decisions) if decisions else "You made no decision."
        words = (
            f"{yours} {name}'s cost about {their_lost}. Skill is the gap between the two; luck is the rest of the lead."
        )
        canvas.text(words, FRect(box.x, box.y + 120, box.w, box.h - 120), down=TOP)

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        mistakes = biggest_mistakes(self.reviews)
        heading = (
            "Your biggest mistakes" if mistakes else "No mistakes: every decision was within the coach's own error."
        )
        canvas.text(heading, FRect(box.x, box.y, box.w, 32), theme.LABEL, theme.PALE_GOLD)
        places = rows(FRect(box.x, box.y + 36, box.w, box.h - 40), 3, 8)
        for rank, (row, (place, decision)) in enumerate(zip(places, mistakes, strict=False), 1):
            moment = self._moments(self._numbers[place])[decision.index]
            canvas.plate(row, plates.WELL)
            canvas.text(signed(-decision.cost), FRect(row.x + 8, row.y, 110, row.h), theme.HEADING, theme.ROSE, CENTRE)
            hand, chosen = self._numbers[place] + 1, describe(decision.move, moment.view.trumps)
            words = f"Hand {hand}, trick {moment.trick}: you chose {chosen}. {GRADES[decision.grade]}."
            canvas.text(words, FRect(row.x + 128, row.y + 2, row.w - 540, row.h - 4))
            show, again = columns(FRect(row.right - 400, row.y + 12, 388, row.h - 24), 2)
            button(canvas, show, Button(f"show {rank}", "Show me", partial(self._replay, place, decision.index)))
            button(
                canvas, again, Button(f"retry {rank}", "Try again", partial(self._retry, place, decision), str(rank))
            )

    def _replay(self, place: int, index: int) -> None:
        self._go.show(Replay(self._go, self._services, self._review, self._company, self._numbers[place], index))

    def _retry(self, place: int, decision: Decision) -> None:
        onward = [Button("back", "Back to the review", self._go.back, primary=True)]
        self._go.practise(self._review.retry(self._numbers[place], decision), self._company.opponent, onward)
