"""The first screen of a review."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

from pygame import FRect

from game.coach.likeness import ENOUGH, played_like
from game.coach.review import Decision
from game.language import Phrase, PhraseIn, PluralPhrase, sentences, tr, trc, trn
from game.modes.analysis.review import Review
from game.modes.analysis.screens.grades import COLOURS, GRADES, cards_of, checked, described, regraded, shown_cost
from game.modes.analysis.screens.graph import MINE, THEIRS, Moment, ReviewGraph
from game.modes.analysis.screens.slips import SlipList
from game.modes.analysis.screens.table.setting_up import SettingUp
from game.modes.analysis.screens.table.studying import Studying
from game.modes.analysis.study import Study
from game.rules.cards import Card
from game.rules.moves import Move
from game.ui.art.hotel import props
from game.ui.characters import CHARACTERS, LEVEL_NAMES
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.mode import ModeContext
from game.ui.phrases import signed
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.widgets.buttons import Button, button, columns, focus_ring
from game.ui.widgets.cards import Tone
from game.ui.widgets.chart import diamond
from game.ui.widgets.choices import label_boxes
from game.ui.widgets.fan import fan, fan_width
from game.ui.widgets.frames import medallion, progress_bar
from game.ui.widgets.place import place, prop

_COUNTED = {
    "best": PhraseIn("a count of moves", "Best"),
    "fine": PhraseIn("a count of moves", "Sound"),
    "inaccuracy": Phrase("Inaccuracies"),
    "mistake": Phrase("Mistakes"),
    "blunder": Phrase("Blunders"),
}
_IN_WORTH = Phrase("Costs are in the game's worth. Rubicon makes no drills.")
_BASIS = Phrase("{level} level, but only a guess from {n} choices."), Phrase("{level} level, over {n} choices.")


class ReviewReport(Scene):
    """Shows how the chance of winning moved, a verdict on the play, and the biggest mistakes."""

    interruptible = False

    def __init__(self, context: ModeContext, review: Review, seating: Seating, other: Action | None) -> None:
        """`other` opens the review from the other seat. It is None unless a person sat there."""
        self._context, self._review, self._seating, self._other = context, review, seating, other
        of_game, of_hand = (
            (Phrase("{name}'s game"), Phrase("{name}'s hand {n}"))
            if other
            else (Phrase("Review of the game"), Phrase("Review of hand {n}"))
        )
        title = of_game if review.only is None or review.settled else of_hand
        self._title = title.filled(name=seating.sitters[seating.near].name, n=(review.only or 0) + 1)
        self._cursor: Moment | None = None  # the keyboard's position on the graph

    @cached_property
    def _graph(self) -> ReviewGraph:
        return ReviewGraph(self._review)

    def update(self, step: float) -> bool:
        was_ready, more = self._review.ready, self._review.poll()
        if self._review.ready and not was_ready:
            self._context.services.controls.focus = None
        return more

    def leave(self) -> None:
        self._review.cancel()

    def draw(self, canvas: Canvas) -> None:
        back = Button("back", tr("Back"), self._context.go.back, Act.BACK, primary=not self._review.ready)
        if not self._review.ready:
            box = self._board(canvas, [back], FRect(333, 200, 700, 300))
            fan(canvas, [None] * 5, (box.centerx, box.y + 86), 130)
            doing = tr("Analysing hand {n} of {all}", n=len(self._review.hands) + 1, all=len(self._review.numbers))
            doing = tr("Analysing the game") if self._review.settled else doing
            canvas.text(doing, FRect(box.x, box.y + 180, box.w, 40), theme.LEAD, align=CENTRE)
            done = (len(self._review.hands) + 0.3) / len(self._review.numbers)
            progress_bar(canvas, FRect(box.x + 40, box.y + 234, box.w - 80, 8), done)
            return
        other = (
            [Button("other seat", tr("As {name}", name=self._seating.opponent.name), self._other, "O")]
            if self._other
            else []
        )
        start = partial(self._study, *(self._cursor or self._graph.stops[0]))
        step = Button(
            "step through it", tr("Go there") if self._cursor else tr("Step through it"), start, Act.CONFIRM, True
        )
        listed = partial(self._context.go.show, SlipList(self._context.go, self._review, self._study))
        slips = Button("slips", tr("Every slip"), listed if self._review.slips() else None, "S")
        box = self._board(canvas, [back, *other, slips, step], FRect(60, 80, 1246, 300))
        self._draw_graph(canvas, FRect(box.x, box.y, 580, box.h))
        self._draw_verdict(canvas, FRect(box.x + 604, box.y, box.w - 604, box.h))
        self._draw_mistakes(canvas, FRect(box.x - 24, box.bottom + 26, box.w + 48, 312))
        self._draw_heading(canvas, (box.centerx, box.bottom + 21))

    def _board(self, canvas: Canvas, buttons: list[Button], box: FRect) -> FRect:
        """Draws the library, with a board on its wall. Returns the part of the board to write on."""
        board = box.move(place(canvas, "library", self._title(), buttons))
        canvas.plate(board, plates.BOARD)
        return board.inflate(-48, -32)

    def _draw_graph(self, canvas: Canvas, box: FRect) -> None:
        graph = self._graph
        plot, cursor = FRect(box.x, box.y + 34, box.w, box.h - 62), self._cursor or graph.stops[0]
        control = Control("graph", plot, lambda: self._study(*cursor), adjust=self._move_cursor)
        canvas.add(control)
        canvas.plate(plot, plates.TRAY._replace(cut=6))
        for label, y in zip(graph.scale, (plot.y + 3, plot.centery - 10, plot.bottom - 23), strict=True):
            canvas.text(label, FRect(plot.x + 2, y, 54, 20), theme.EMBLEM, theme.MIST, CENTRE)
        inside = FRect(plot.x + 52, plot.y + 4, plot.w - 56, plot.h - 8)
        keyed = canvas.controls.focus_shown and canvas.controls.focus == control.name
        spans = graph.draw(canvas, inside, cursor if keyed or self._cursor else None, self._study)
        focus_ring(canvas, control.name, plot)
        canvas.text(graph.title(), FRect(box.x, box.y - 1, box.w, 32), theme.LABEL, theme.PALE_GOLD)
        _draw_legend(canvas, FRect(box.x, box.y, box.w, 30))
        if self._review.settled:
            foot, last = FRect(inside.x, plot.bottom + 2, inside.w, 26), self._review.position(0, -1)
            canvas.text(self._review.when(last.path[0]), foot, theme.SMALL, theme.MIST)
            canvas.text(self._review.when(last), foot, theme.SMALL, theme.MIST, RIGHT)
            return
        for number, (left, right) in spans.items():
            if right - left > 30:
                label = tr("Hand {n}", n=number + 1) if right - left > 90 else str(number + 1)
                canvas.text(label, FRect(left, plot.bottom + 2, right - left, 26), theme.SMALL, theme.MIST, CENTRE)

    def _move_cursor(self, by: int) -> None:
        stops = self._graph.stops
        self._cursor = stops[((stops.index(self._cursor) if self._cursor in stops else 0) + by) % len(stops)]

    def _draw_verdict(self, canvas: Canvas, box: FRect) -> None:
        review, hands = self._review, self._review.hands.values()
        own = [decision for number in review.numbers for decision in review.own(number)]
        level = None if review.settled else played_like(own, review.counting)  # the levels' losses are two-pack
        helped = sum(len(hand.decisions) for hand in hands) - len(own)
        heading = tr("Too short to name a level")
        basis: Phrase = PluralPhrase("You made one choice.", "You made {n} choices.", n=len(own))
        if review.settled:
            heading = self._settlement()
        elif level:
            medallion(canvas, level, "pleased", (box.x + 42, box.y + 42), 96)
            heading = tr("You played like {name}", name=CHARACTERS[level].name)
            basis = _BASIS[len(own) >= ENOUGH].filled(level=LEVEL_NAMES[level], n=len(own))
        left_out = PluralPhrase("One with help is left out.", "{n} with help are left out.", n=helped)
        words = sentences(basis, left_out if helped else None, _IN_WORTH if review.settled else None)()
        left = box.x + 100 * bool(level)
        canvas.text(heading, FRect(left, box.y - 6, box.right - left, 44), theme.LEAD, theme.PALE_GOLD)
        canvas.text(words, FRect(left, box.y + 38, box.right - left, 54), theme.SMALL, theme.MIST, down=TOP)
        counts, row = Counter[str](each.grade for each in own), FRect(box.x, box.y + 94, box.w, 80)
        labels = {grade: label() for grade, label in _COUNTED.items()}
        for spot, (grade, words) in zip(label_boxes(canvas, row, labels.values()), labels.items(), strict=True):
            _draw_figure(canvas, spot, words, str(counts[grade]), COLOURS[grade])
        # Rounded first, so that the figures on the screen add up.
        result = sum(hand.result for hand in hands)
        skill = round(sum(hand.their_lost for hand in hands)) - round(sum(hand.lost for hand in hands))
        standing = tr("Ahead by") if result > 0 else tr("Behind by") if result else tr("Scores level")
        figures = {tr("Worth"): signed(result)} if review.settled else {standing: str(abs(result))}
        figures |= {tr("Skill"): signed(skill), tr("Luck"): signed(result - skill)}
        for spot, (words, figure) in zip(columns(row.move(0, 86), 3, 4), figures.items(), strict=True):
            _draw_figure(canvas, spot, words, figure, theme.CREAM)

    def _settlement(self) -> str:
        if not (settled := self._review.record.settlement):
            return tr("The game was not played out")
        if settled.winner == self._review.seat:
            return tr("You won by a rubicon") if settled.rubiconed else tr("You won the game")
        return tr("You were rubiconed") if settled.rubiconed else tr("You lost the game")

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        mistakes = self._review.biggest()
        if not mistakes:
            canvas.plate(box, plates.BAIZE)
            praise = tr("You made no choice alone, so there is nothing to judge.")
            if any(map(self._review.own, self._review.numbers)):
                prop(canvas, props.cup(), (box.centerx, box.y + 200), (180, 200), 1.4)
                praise = tr("No clear mistakes. Well played!")
            else:
                fan(canvas, [None] * 5, (box.centerx, box.y + 116), 150)
            canvas.text(praise, FRect(box.x, box.y + 220, box.w, 50), theme.LEAD, align=CENTRE)
            return
        spots = columns(box.inflate((len(mistakes) - 3) * box.w / 3, 0), len(mistakes))
        for rank, (spot, (number, decision)) in enumerate(zip(spots, mistakes, strict=True), 1):
            canvas.plate(spot, plates.BAIZE)
            inside, pending = spot.inflate(-32, -28), self._review.checking and not decision.check
            self._draw_mistake(canvas, inside, number, decision, pending)
            show, again = columns(FRect(inside.x, inside.bottom - 44, inside.w, 42), 2)
            button(
                canvas,
                show,
                Button(f"show {rank}", trc("a mistake", "Show me"), partial(self._study, number, decision.index)),
            )
            retry = None if pending else partial(self._retry, number, decision)
            button(canvas, again, Button(f"retry {rank}", tr("Try again"), retry, str(rank)))

    def _draw_heading(self, canvas: Canvas, centre: theme.Point) -> None:
        """Heads the biggest mistakes, and owns up to any verdict that the play-outs have changed."""
        changed = [each for _, each in self._review.slips() if regraded(each)]
        withdrawn = sum(not each.is_fault for each in changed)
        parts = (
            tr("Your biggest mistakes") * bool(self._review.biggest()),
            trn("Play-outs withdrew one verdict", "Play-outs withdrew {n} verdicts", withdrawn) * bool(withdrawn),
            trn("One was regraded", "{n} were regraded", len(changed) - withdrawn) * (len(changed) > withdrawn),
        )
        if words := "  ·  ".join(filter(None, parts)):
            heading = FRect(centre, (0, 0)).inflate(canvas.measure(words, theme.LABEL, 1200)[0] + 60, 34)
            canvas.plate(heading, plates.GOLDEN)
            canvas.text(words, heading, theme.LABEL, theme.INK, CENTRE)

    def _draw_mistake(self, canvas: Canvas, box: FRect, number: int, decision: Decision, pending: bool) -> None:
        at, head = self._review.position(number, decision.index), FRect(box.x, box.y + 2, box.w, 32)
        canvas.text(self._review.when(at), head, theme.LABEL)
        cost = "" if pending else f"{GRADES[decision.grade]} {shown_cost(decision.cost, decision.stakes)}"
        canvas.text(cost, head, theme.SMALL_BOLD, theme.ROSE, RIGHT)
        found = tr("Being checked by play-outs…") if pending else checked(decision) or tr("Not checked by play-outs")
        canvas.text(found, FRect(box.x, box.bottom - 76, box.w, 30), theme.SMALL, theme.PALE_GOLD, CENTRE)
        halves, trumps = columns(FRect(box.x, box.y + 38, box.w, box.h - 114), 2, 20), at.state.trumps
        chosen, better = described(decision, trumps)
        captions = tr("You chose {label}", label=chosen), tr("Better: {label}", label=better)
        tall = max(canvas.measure(caption, theme.SMALL, halves[0].w)[1] for caption in captions)
        looks: tuple[tuple[Move, Tone], ...] = (decision.move, "plain"), (decision.best, "lit")
        for half, (move, tone), caption in zip(halves, looks, captions, strict=True):
            shown: Sequence[Card | None] = cards_of(move, trumps) or [None]  # declaring nothing is a card's back
            room = half.h - tall - 6
            height = round(min(room - 8, half.w / fan_width(len(shown), 1)))
            fan(canvas, shown, (half.centerx, half.y + room / 2), height, "dim" if pending else tone)
            canvas.text(caption, FRect(half.x, half.bottom - tall, half.w, tall), theme.SMALL, align=CENTRE, down=TOP)

    def _study(self, number: int, index: int) -> None:
        context, go, review = self._context, self._context.go, self._review
        study = Study(context.worker, review.counting, review, review.position(number, index))
        go.show(Studying(context, study, self._seating, lambda board: go.show(SettingUp(context, board))))

    def _retry(self, number: int, decision: Decision) -> None:
        onward = [Button("back", tr("Back to the review"), self._context.go.back, primary=True)]
        self._context.go.show_exercise(self._review.retry(number, decision), self._seating.opponent, onward)


def _draw_figure(canvas: Canvas, box: FRect, label: str, figure: str, colour: theme.Colour) -> None:
    canvas.plate(box, plates.WELL)
    canvas.text(label, FRect(box.x, box.y + 2, box.w, 28), theme.SMALL_BOLD, theme.MIST, CENTRE)
    canvas.text(figure, FRect(box.x, box.y + 27, box.w, 52), theme.HEADING, colour, CENTRE)


def _draw_legend(canvas: Canvas, box: FRect) -> None:
    right = box.right
    for words, colour in ((trc("mistakes", "Theirs"), THEIRS), (tr("Your mistakes"), MINE)):
        used = canvas.text(words, FRect(box.x, box.y, right - box.x, box.h), theme.SMALL, theme.MIST, RIGHT)
        diamond(canvas, (used.x - 12, box.centery), 15, colour)
        right = used.x - 34
