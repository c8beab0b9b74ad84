"""A puzzle at the table. A wrong move is played out until its harm shows, and then the position comes back."""

from collections.abc import Sequence
from functools import partial

from game.language import tr, trc
from game.play.puzzle_seat import PuzzleSeat
from game.rules.cards import Cards
from game.rules.events import Event, Trick
from game.rules.moves import Move
from game.ui.dialogs.pause import PauseMenu, leave_button
from game.ui.hand.config import SessionConfig
from game.ui.hand.guide import Guide
from game.ui.hand.reminders import last_trick_button, melds_button, name_their_pile
from game.ui.hand.session import Session
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.mode import ModeContext
from game.ui.puzzle.exhibit import draw_exhibit, draw_stamp
from game.ui.puzzle.play_so_far import PlaySoFar
from game.ui.seating import SeatedPlayer, Seating, facing
from game.ui.table.note import Note
from game.ui.table.picture import Picture
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.table.sprites import Sprite
from game.ui.table.timeline import Beat, wait
from game.ui.widgets.buttons import Button
from game.ui.widgets.stamp import FALL


def puzzle_session(
    context: ModeContext, attempt: PuzzleSeat, opponent: SeatedPlayer, onward: Sequence[Button]
) -> Session[PuzzleSeat]:
    """`onward` are the buttons offered at the end."""
    near, me = attempt.view.seat, facing(opponent, context.services.preferences.now).sitters[0]
    seating = Seating((opponent, me) if near else (me, opponent), near)
    config = SessionConfig(
        heading=attempt.puzzle.title,
        pause_menu=lambda: PauseMenu(leave_button(context.go, tr("Leave this puzzle"))),
        on_leave=attempt.settle,
    )
    scoreboard = PointsScoreboard(show_target=not attempt.is_ending)
    return Session(context, attempt, seating, scoreboard, partial(PuzzleGuide, onward=onward), config)


class PuzzleGuide(Guide):
    def __init__(self, session: Session[PuzzleSeat], onward: Sequence[Button]) -> None:
        self._session, self._attempt, self._table = session, session.seat, session.table
        self._onward = onward
        self._sound = session.services.audio.play
        self._played: Sprite | None = None
        self._order = self._table.order  # of the hand, as it was before the last move
        self._stamped_at: float | None = None
        self._missed = False  # whether a wrong move has been tried at this turn
        self._answer_shown = self._explaining = False
        # An ending has a goal of its own, so the tricks before it are not counted.
        self._uncounted = len(self._table.picture.history) if self._attempt.is_ending else 0
        self._table.jump(self._picture(), at_once=True)

    @property
    def takes_cards(self) -> bool:
        return not (self._attempt.over or self._attempt.refutation)

    @property
    def lit(self) -> Cards:
        if self._table.timeline.busy:
            return ()
        if refutation := self._attempt.refutation:
            return refutation.lit
        return self._attempt.puzzle.right[0].cards if self._answer_shown and self._session.my_turn else ()

    def update(self, step: float) -> bool:
        if self._attempt.kept_waiting:
            return self._show_reply()
        return self._stamped_at is not None and self._table.clock - self._stamped_at < 2 * FALL

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        self._played, self._order = sprite, list(self._table.order)
        self._attempt.play(move)
        self._show_reply()

    def note(self) -> Note | None:
        attempt, puzzle = self._attempt, self._attempt.puzzle
        if self._table.timeline.busy:
            return None
        if attempt.refutation:
            watch = Button("watch", tr("Watch again"), self._watch_again, "W")
            retry = Button("retry", tr("Try again"), self._try_again, Act.CONFIRM, primary=True)
            return Note(
                "", attempt.refutation.text(), theme.RUBY, buttons=[watch, retry] if attempt.is_ending else [retry]
            )
        if self._session.refusal:
            return self._session.advice_note()
        text = puzzle.text()
        if self._explaining and puzzle.more:
            text = puzzle.more()
        elif attempt.over and not attempt.clean:
            why = (
                tr("Only a first try counts as solved.")
                if attempt.slips
                else tr("With help it does not count as solved.")
            )
            text = f"{text} {why}"
        return Note("", text, buttons=self._onward if attempt.over else ())

    def buttons(self) -> tuple[Sequence[Button], Sequence[Button]]:
        attempt, buttons = self._attempt, []
        if self._session.my_turn and self._missed:
            buttons.append(Button("answer", tr("Show me"), self._show_answer, Act.HINT))
        if attempt.puzzle.turn_up and not attempt.over:
            buttons.append(Button("past", tr("The play"), self._show_past, "P"))
        if attempt.puzzle.more:
            buttons.append(
                Button("tell more", tr("In short") if self._explaining else tr("Why?"), self._toggle_why, "W")
            )
        return buttons, [last_trick_button(self._session), melds_button(self._session)]

    def draw(self, canvas: Canvas) -> None:
        refutation, table = self._attempt.refutation, self._table
        name_their_pile(canvas, self._session)
        if self._stamped_at is not None:
            draw_stamp(canvas, table.frame, *self._verdict(), table.clock - self._stamped_at)
            if refutation and refutation.exhibit:
                draw_exhibit(canvas, table.frame.aside, refutation.exhibit)
        elif refutation and self._attempt.is_ending:  # so that the cards do not seem to be played for real
            draw_stamp(canvas, table.frame, trc("stamp", "Watch why not"), theme.RUBY, FALL)

    def _picture(self) -> Picture:
        return Picture(self._attempt.view, self._attempt.their_hand, made_up=self._uncounted)

    def _verdict(self) -> tuple[str, theme.Colour]:
        if refutation := self._attempt.refutation:
            return refutation.price(), theme.RUBY
        return trc("stamp", "Solved") if self._attempt.clean else trc("stamp", "Right"), theme.TEAL

    def _show_reply(self) -> bool:
        """Shows the player's move with its reply or its refutation. Returns False if that is not yet worked out."""
        events = self._attempt.news()
        if self._attempt.kept_waiting:
            return False
        self._missed, self._answer_shown = self._attempt.refutation is not None, False
        if self._missed:
            self._sound("refuse")
        self._play_out(events, self._played)
        return True

    def _play_out(self, events: tuple[Event, ...], sprite: Sprite | None) -> None:
        """If the puzzle stops on a trick, that trick stays on the table to be looked at."""
        refuted = self._attempt.refutation is not None
        stops = refuted or self._attempt.over
        self._stamped_at = None
        hold_trick = stops and bool(events) and isinstance(events[-1], Trick)
        self._session.show_move(events, sprite, brisk=refuted, hold_trick=hold_trick)
        if hold_trick:
            self._table.timeline.add(wait(0.55, 0.3))
        if stops:
            self._table.timeline.add(Beat(self._stamp))

    def _stamp(self) -> None:
        attempt, table = self._attempt, self._table
        self._stamped_at, self._session.services.controls.focus = table.clock, None
        if attempt.over:
            table.roll_scores(attempt.view.scores)
        if attempt.over and attempt.clean:
            table.applaud()
        else:
            self._sound("correct" if attempt.over else "stamp")

    def _restore(self) -> None:
        self._stamped_at = None
        self._sound("gather")
        self._table.jump(self._picture(), order=self._order)

    def _try_again(self) -> None:
        self._attempt.go_back()
        self._restore()

    def _watch_again(self) -> None:
        if refutation := self._attempt.refutation:
            self._restore()
            self._table.timeline.add(wait(0.8))
            self._play_out(refutation.events, None)

    def _show_answer(self) -> None:
        self._answer_shown = True
        self._sound("hint")
        self._session.focus_on(self._attempt.puzzle.right[0])
        if self._session.offers:  # an offer is marked only by the focus ring
            self._session.services.controls.focus_shown = True

    def _toggle_why(self) -> None:
        self._explaining = not self._explaining

    def _show_past(self) -> None:
        session, attempt = self._session, self._attempt
        assert attempt.puzzle.turn_up is not None
        peek = self._peek if attempt.puzzle.kind == "counted" and not attempt.peeked and session.my_turn else None
        session.go.show(PlaySoFar(session.go, session.services, attempt.view, attempt.puzzle.turn_up, peek))

    def _peek(self) -> None:
        self._session.go.back()
        self._attempt.peek()
        self._sound("flip")
        self._table.show(self._picture())
