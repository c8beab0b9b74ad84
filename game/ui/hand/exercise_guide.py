"""An exercise at the table, such as a drill or the retry of a mistake, with its words on a note."""

from collections.abc import Sequence
from functools import partial

from game.language import tr
from game.play.exercise_seat import ExerciseSeat
from game.rules.cards import Cards
from game.rules.moves import Move
from game.ui.hand.config import SessionConfig
from game.ui.hand.guide import Guide
from game.ui.hand.reminders import last_trick_button, melds_button, name_their_pile
from game.ui.hand.session import Session
from game.ui.hand.steps import ExerciseSteps, exercise_pause_menu
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.mode import ModeContext
from game.ui.seating import SeatedPlayer, facing
from game.ui.table import aids
from game.ui.table.last_trick import draw_recap
from game.ui.table.note import Note
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.table.sprites import Sprite
from game.ui.widgets.buttons import Button


def exercise_session(
    context: ModeContext, practice: ExerciseSeat, opponent: SeatedPlayer, onward: Sequence[Button]
) -> Session[ExerciseSeat]:
    """`onward` are the buttons offered at the end."""
    config = SessionConfig(
        heading=lambda: str(practice.cue.title), pause_menu=partial(exercise_pause_menu, context.go, practice)
    )
    seating = facing(opponent, context.services.preferences.now)
    return Session(context, practice, seating, PointsScoreboard(), partial(ExerciseGuide, onward=onward), config)


class ExerciseGuide(Guide):
    def __init__(self, session: Session[ExerciseSeat], onward: Sequence[Button]) -> None:
        self._session, self._table = session, session.table
        self._steps = ExerciseSteps(session, onward)

    @property
    def takes_cards(self) -> bool:
        return self._steps.takes_cards

    @property
    def lit(self) -> Cards:
        return () if self._table.timeline.busy else self._steps.shown.lit

    def update(self, step: float) -> bool:
        return self._steps.update()

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        self._steps.consider(move, sprite)

    def note(self) -> Note | None:
        steps, cue = self._steps, self._steps.shown
        if refusal := self._session.refusal:
            return Note("", f"{refusal}\n{cue.text}", theme.RUBY)
        if self._table.timeline.busy:  # the cue's words are about the move that has just been made
            return None
        title = tr("Well done") if steps.finished else tr("Guide")
        return Note(title, cue.text, turned=cue.wants == "read", buttons=steps.buttons(self._read_on))

    def buttons(self) -> tuple[Sequence[Button], Sequence[Button]]:
        return [], [last_trick_button(self._session), melds_button(self._session)]

    def draw(self, canvas: Canvas) -> None:
        session, table = self._session, self._table
        if session.seat.view.declaring:
            name_their_pile(canvas, session)
        else:
            draw_recap(canvas, table)
        if session.seat.real and session.settings.count_played:  # the coach counts cards that the player never saw go
            aids.draw_tracker(canvas, table.frame, table.picture.view)

    def _read_on(self) -> None:
        if self._session.notepad.unread:
            self._session.notepad.turn()
        else:
            self._steps.go_on()
