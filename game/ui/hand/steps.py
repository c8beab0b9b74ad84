"""Takes the table through an exercise or a lesson, one cue at a time."""

from collections.abc import Callable, Sequence

from game.language import tr
from game.play.exercise_seat import ExerciseSeat
from game.rules.cards import Cards
from game.rules.moves import Move, play
from game.ui.dialogs.pause import PauseMenu, leave_button
from game.ui.hand.session import Session
from game.ui.kit.actions import Act
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.table.picture import Picture
from game.ui.table.sprites import Sprite
from game.ui.table.timeline import Beat, wait
from game.ui.widgets.buttons import Button


def exercise_pause_menu(go: Navigator, practice: ExerciseSeat) -> PauseMenu:
    return PauseMenu(leave_button(go, tr("Leave this exercise")), rules=practice.view.rules if practice.real else None)


class ExerciseSteps:
    """`onward` are the buttons offered at the end. While `about_trick`, the last trick is left on the table."""

    def __init__(
        self, session: Session[ExerciseSeat], onward: Sequence[Button], about_trick: Callable[[], bool] = lambda: False
    ) -> None:
        self._session, self._seat, self._table = session, session.seat, session.table
        self._onward, self._about_trick = onward, about_trick
        self.shown = self._seat.cue  # the seat's next cue is not shown until the cards have stopped
        self.held: list[Beat] = []  # these gather a trick that has been left on the table
        self._set_up()

    @property
    def takes_cards(self) -> bool:
        return self._seat.cue.wants not in ("read", "done")

    @property
    def caught_up(self) -> bool:
        """Whether the table is still, and shows the seat's latest cue."""
        return not self._table.timeline.busy and self.shown == self._seat.cue

    @property
    def finished(self) -> bool:
        return self.shown.wants == "done"

    def update(self) -> bool:
        """Shows the opponent's reply or the next cue, if one is due. Returns whether it did."""
        session, table, cue = self._session, self._table, self._seat.cue
        if table.timeline.busy:
            return False
        if cue.wants == "reply":
            events = self._seat.news()
            self._hold(session.director.stage(events, hold_trick=self._about_trick()))
            return True
        if cue == self.shown:
            return False
        self.shown = cue
        table.roll_scores(self._seat.view.scores)
        self.suggest(cue.lit)
        if self.finished and cue.free:
            session.sum_up()
        elif self.finished:
            table.applaud()
        return True

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        if objection := self._seat.objection(move):
            self._session.refuse(objection, sprite)
        else:
            self.make(move, sprite)

    def make(self, move: Move, sprite: Sprite | None) -> None:
        events = self._seat.play(move)
        self._hold(self._session.show_move(events, sprite, hold_trick=self._about_trick()))

    def suggest(self, cards: Cards) -> None:
        """Puts the focus on the first of these cards that would be accepted, so that Enter plays it."""
        accepted = filter(self._seat.accepts, map(play, cards))
        if self._session.my_turn and not self._seat.view.declaring and (move := next(accepted, None)):
            self._session.focus_on(move)

    def buttons(self, go_on: Action) -> Sequence[Button]:
        """The buttons that go with the cue. Continue calls `go_on`."""
        if not self.caught_up:
            return ()
        if self.shown.wants == "read":
            return [Button("continue", tr("Continue"), go_on, Act.CONFIRM, primary=True)]
        return self._onward if self.finished else ()

    def go_on(self) -> bool:
        """Passes a cue that was only to be read. Returns whether that has set up a new position."""
        held, self.held = self.held, []
        if self._seat.go_on():
            self._set_up()
            return True
        self._table.timeline.add(*held)
        return False

    def _hold(self, beats: list[Beat]) -> None:
        if beats:
            self.held = beats
            self._table.timeline.add(wait(0.2))

    def _set_up(self) -> None:
        view = self._seat.view
        self._table.jump(Picture(view, made_up=0 if self._seat.real else len(view.history or ())))
