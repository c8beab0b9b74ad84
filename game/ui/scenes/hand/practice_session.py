"""A lesson, a puzzle or a retry at the table, with a guide's words in the panel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.exercise import Exercise
from game.play.practice import Practice
from game.rules.cards import Cards, without
from game.rules.hand import State
from game.rules.moves import Move
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Action
from game.ui.scenes.hand.reminders import reminder_buttons
from game.ui.scenes.hand.session import Session
from game.ui.scenes.hand.summary import HandSummary
from game.ui.scenes.pause import Pause
from game.ui.table import panel
from game.ui.table.picture import picture_of
from game.ui.table.recap import draw_recap
from game.ui.table.sprites import Sprite
from game.ui.widgets.buttons import Button, button_row

if TYPE_CHECKING:
    from game.ui.app import App


class PracticeSession(Session):
    """`onward` are the buttons offered at the end. A `real` position has a true history; others are set up."""

    def __init__(
        self,
        app: "App",
        exercise: Exercise,
        onward: Sequence[Button],
        completed: Action | None = None,
        level: str = "beginner",
        real: bool = False,
    ) -> None:
        self.practice = Practice(exercise)
        super().__init__(app, level, picture_of(exercise.state, exercise.open_handed))
        self._onward = onward
        self._completed = completed
        self._real = real
        self._finished = False
        self.shown = exercise  # the step whose words are up, which waits for the cards to stop
        self._set_up()

    @property
    def state(self) -> State:
        return self.practice.exercise.state

    @property
    def thinking(self) -> bool:
        return False

    @property
    def heading(self) -> str:
        return self.shown.title

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self.practice.exercise.wants == "move"

    @property
    def takes_cards(self) -> bool:
        return self.practice.exercise.wants not in ("read", "done")

    @property
    def pointed_at(self) -> Cards:
        return super().pointed_at or (() if self.table.timeline.busy or self.shown.free else self.shown.lit)

    def advance(self) -> bool:
        exercise = self.practice.exercise
        if self.table.timeline.busy:
            return False
        if exercise.wants == "reply":
            self.director.stage(self.practice.poll())
            return True
        if exercise is self.shown:
            return False
        self.shown, self.table.scoreboard.goal = exercise, exercise.state.scores
        if self.my_turn and self.pointed_at and not self.state.declaring:
            self.focus_on(self.pointed_at[0])
        if exercise.wants == "done":
            self._finish()
        return True

    def hurry(self) -> bool:
        # The Continue button is no move, so it need not wait for the table to settle.
        return super().hurry() and (self.table.timeline.busy or self.my_turn)

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        if objection := self.practice.exercise.objection(move):
            self.refuse(objection, sprite)
        elif self._breaks_up_the_guides_meld(move):
            why = (
                f"The {move.card.label} belongs to the meld that your guide is pointing out. You have others to spare."
            )
            self.question("Before you do", why, move, sprite)
        else:
            self.make(move, sprite)

    def make(self, move: Move, sprite: Sprite | None) -> None:
        self.show_move(self.practice.play(move), sprite)

    def pause(self) -> None:
        self.app.stage.push(Pause(self.app, None))

    def draw_prompt(self, canvas: Canvas) -> bool:
        wants = self.shown.wants
        if not (self.shown.free or self.state.declaring):
            draw_recap(canvas, self.table)
        if self.table.timeline.busy or self.shown is not self.practice.exercise or wants not in ("read", "done"):
            return False
        box = FRect(self.table.frame.prompt.inflate(-70, -30))
        buttons = self._onward if wants == "done" else [Button("Continue", self._continue, "Enter", True)]
        button_row(canvas, box, buttons, 240)
        return True

    def draw_side(self, canvas: Canvas, room: FRect) -> None:
        hint = [Button("Hint", self.ask_hint, "H")] if self.shown.free and not self._finished else []
        room = panel.draw_buttons(canvas, room, [*reminder_buttons(self), *hint, Button("Menu", self.pause, "Esc")])
        if self.hint:
            self.draw_hint(canvas, room)
        elif not (self.shown.free and self.table.timeline.busy):  # its advice was for the move just made
            panel.draw_note(canvas, room, "Well done" if self._finished else "Your guide", self.shown.text)

    def _breaks_up_the_guides_meld(self, move: Move) -> bool:
        """In free play an exercise's lit cards are those to keep, so they are guarded instead of shown lit."""
        if not self.shown.free or move.kind != "play" or (self.hint and self.hint.move == move):
            return False
        spare = without(self.state.cards[0], self.shown.lit)
        return bool(spare) and move.card not in spare

    def _continue(self) -> None:
        before = self.state
        self.practice.play(None)
        if self.state != before:
            self._set_up()

    def _set_up(self) -> None:
        self.table.set_up_after = 0 if self._real else len(self.state.history)
        self.table.jump(picture_of(self.state, self.practice.exercise.open_handed))

    def _finish(self) -> None:
        app, self._finished = self.app, True
        if self._completed:
            self._completed()
        if self.shown.free:
            close = Button("Continue", app.stage.pop, "Esc", primary=True)
            app.stage.push(HandSummary(app, "How the hand scored", self.state, self.table.name, [close]))
        else:
            app.audio.play("correct")
            if not self.table.calm:
                self.table.confetti.burst((self.table.frame.centre, self.table.frame.middle), 40, 700)
