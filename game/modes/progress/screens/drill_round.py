"""A round of drills: one position after another at the table, and then how each of them went."""

from collections.abc import Callable

from pygame import FRect

from game.language import Phrase, tr, trc, trn
from game.modes.progress.drill import DrillQuestion, DrillRound
from game.modes.progress.drill_store import INTERVALS, TO_MASTER
from game.modes.progress.screens.mistakes import HEADINGS, when
from game.play.players import known_level
from game.rules.cards import Card
from game.rules.moves import SEVEN
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.seating import computer
from game.ui.widgets.buttons import Button, columns
from game.ui.widgets.chart import diamond
from game.ui.widgets.fan import fan, fan_width
from game.ui.widgets.frames import dialog
from game.ui.widgets.stamp import FALL, stamp
from game.usage import listed

_BEAT = 0.22  # seconds between stamps
_RULE = Phrase("A position comes back after {days} days before it is mastered. A miss starts over.")
_GREEN = (16, 98, 58)


def show_next_drill(go: Navigator, drills: DrillRound, go_on: Action, another: Callable[[], Action | None]) -> None:
    """Shows a ready round's next position, and then calls `go_on`; or its result, with `another` round if any."""

    def onward() -> None:
        go.back()
        go_on()

    if due := drills.take():
        seat, level = due
        go.show_exercise(
            seat,
            computer(known_level(level)),
            [Button("next", trc("drill", "Next"), onward, Act.CONFIRM, primary=True)],
        )
    elif drills.questions:
        go.show(DrillResults(go, drills, another()))
    else:
        text = tr(
            "On a second look the coach finds no mistake in those positions, or their games cannot be read just now."
        )
        go.show(Message(go, tr("Nothing to ask"), text))


class DrillResults(Scene):
    """Stamps each position of a finished round with when it comes back, or as mastered."""

    overlay = True

    def __init__(self, go: Navigator, drills: DrillRound, another: Action | None) -> None:
        self._go, self._another, self._questions = go, another, drills.questions
        self._missed, store = drills.missed, drills.drills
        self._standing = [(store.owed(each.mistake), store.days_left(each.mistake)) for each in self._questions]
        self._age, self._length = 0.0, _BEAT * len(self._questions) + FALL

    def update(self, step: float) -> bool:
        moving, self._age = self._age < self._length, self._age + step
        return moving

    def hurry(self) -> bool:
        self._age = self._length
        return False

    def draw(self, canvas: Canvas) -> None:
        buttons = [Button("back", tr("Back"), self._go.back, Act.BACK, primary=not self._another)]
        if self._another:
            buttons.append(Button("another", tr("Another round"), self._again, Act.CONFIRM, primary=True))
        count = len(self._questions)
        box = dialog(
            canvas,
            trn(
                "{n} of {count} right first time",
                "{n} of {count} right first time",
                count - len(self._missed),
                count=count,
            ),
            (max(1120, 224 * count + 80), 540),
            buttons,
        )
        shelf = FRect(box.centerx - 112 * count, box.y + 4, 224 * count, 290)
        for place, (spot, question) in enumerate(zip(columns(shelf, count), self._questions, strict=True)):
            owed, days = self._standing[place]
            _draw_answer(canvas, spot, question)
            _draw_run(canvas, (spot.centerx, spot.y + 204), TO_MASTER - owed)
            age = FALL if canvas.settings.reduced_motion else self._age - _BEAT * (place + 1)
            if age > 0:
                colour = theme.RUBY if question in self._missed else _GREEN
                stamp(canvas, when(days) if owed else tr("Mastered"), (spot.centerx, spot.bottom - 40), colour, age, 22)
        note = _RULE(days=listed(INTERVALS))
        canvas.text(note, FRect(box.x, shelf.bottom + 6, box.w, 36), theme.BODY, theme.MIST, CENTRE)

    def _again(self) -> None:
        self._go.back()
        if self._another:
            self._another()


def _draw_run(canvas: Canvas, centre: theme.Point, right: int) -> None:
    """Draws a diamond for each right answer that mastery takes, in gold for those given."""
    for step in range(TO_MASTER):
        spot = centre[0] + 26 * (step - (TO_MASTER - 1) / 2), centre[1]
        diamond(canvas, spot, 22, theme.PALE_GOLD if step < right else theme.SLATE)


def _draw_answer(canvas: Canvas, box: FRect, question: DrillQuestion) -> None:
    best, trumps = question.answer
    cards: list[Card | None] = [Card("7", trumps)] if best == SEVEN else [*best.cards] or [None]
    canvas.plate(box, plates.BAIZE)
    if heading := HEADINGS.get(question.mistake.kind):
        canvas.text(heading.name(), FRect(box.x, box.y + 6, box.w, 34), theme.LABEL, align=CENTRE)
    fan(canvas, cards, (box.centerx, box.y + 114), round(min(130, (box.w - 24) / fan_width(len(cards), 1))))
