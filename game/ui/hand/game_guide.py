"""The guide in a real game: hints, warnings, the tutor, tips, and the aids that stay on the table."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

from pygame import FRect

from game.coach.reach import standings
from game.coach.slips import blunders, slip
from game.coach.words import spelt
from game.language import Phrase, tr
from game.play.seat import GameSeat
from game.rules.moves import Move
from game.rules.record import FREE_HINTS
from game.rules.view import View
from game.ui.dialogs.message import Message
from game.ui.hand.guide import Guide
from game.ui.hand.reminders import last_trick_button, melds_button, name_their_pile
from game.ui.hand.session import Session
from game.ui.hand.tips import Tips
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.table import aids
from game.ui.table.geometry import TableGeometry
from game.ui.table.note import Note, Prompt
from game.ui.table.rank_strip import draw_order
from game.ui.table.sprites import Sprite
from game.ui.widgets.buttons import Button

_HINT_COSTS_RATING = Phrase(
    "You have had {count} hints in this game. With another it is marked as assisted: "
    "it will not be rated, and will win no high score or trophy for skill."
)
_HINT_COSTS_TROPHIES = Phrase(
    "You have had {count} hints in this game. With another it is marked as assisted, and will win no trophy for skill."
)
_standings = lru_cache(maxsize=2)(standings)


class GameGuide(Guide):
    def __init__(self, session: Session[GameSeat]) -> None:
        self._session, self._seat, self._table = session, session.seat, session.table
        self._celebrated = False
        self._tutor: tuple[View, Future[dict[Move, Phrase]]] | None = None  # its objections to the moves in a view
        self.reset()

    @property
    def takes_cards(self) -> bool:
        return not self._seat.hand_over

    def reset(self) -> None:
        self.tips = Tips(self._session)
        self._awaiting_tutor: tuple[Move, Sprite | None] | None = None
        self._view = self._session.counted(self._seat.view)  # as of the player's latest turn

    def update(self, step: float) -> bool:
        session, changed = self._session, False
        session.director.stage(self._seat.news())
        if session.my_turn:
            changed = self._coach()
        elif not self._table.timeline.busy:
            if self._seat.hand_over:
                self._end_hand()
            elif not self._seat.kept_waiting:
                session.config.on_turn_over()
        return self.tips.update(step) or changed

    def consider(self, move: Move, sprite: Sprite | None) -> None:
        session, settings = self._session, self._session.settings
        hinted = session.hint is not None and session.hint.move == move
        if settings.warnings and not hinted and (warning := slip(session.counted(self._seat.view), move)):
            self._warn(tr("Before you do"), warning(), move, sprite)
        elif settings.tutor and not hinted:
            self._awaiting_tutor = move, sprite
        else:
            self._make(move, sprite)

    @property
    def gives_tip(self) -> bool:
        return self.tips.tip is not None

    def note(self) -> Note | None:
        return self._session.advice_note()

    def buttons(self) -> tuple[Sequence[Button], Sequence[Button]]:
        session = self._session
        toggle_tracker = partial(session.services.preferences.change, tracker=not session.settings.tracker)
        more = [
            melds_button(session),
            last_trick_button(session),
            Button(
                "unseen",
                tr("Cards unseen"),
                None if "tracker" in session.config.fixed_settings else toggle_tracker,
                "C",
            ),
            Button("sort", tr("Sort hand"), session.sort_hand, "O"),
        ]
        return [Button("hint", tr("Hint"), self._ask_hint, Act.HINT)] if self._seat.may_be_coached else [], more

    def draw(self, canvas: Canvas) -> None:
        table, picture, settings = self._table, self._table.picture, self._session.settings
        name_their_pile(canvas, self._session)
        if settings.tracker and not picture.dealing:
            canvas.again(table.cache_key, self._draw_tracker)
        if settings.tips and not settings.tracker:  # the two hang in the same place
            draw_order(canvas, table)
        if settings.reach and picture.view.phase == 1 and not picture.dealing:
            taken = canvas.again((table.cache_key, self._view.stock, self._view.declaring), self._draw_reach)
            canvas.add(Control("reach", taken or FRect(), melds_button(self._session).action, focusable=False))

    def draw_prompt(self, canvas: Canvas, frame: TableGeometry, prompt: Prompt, buttons: Sequence[Button]) -> None:
        super().draw_prompt(canvas, frame, prompt, buttons)
        if self._session.my_turn:
            self.tips.draw(canvas, prompt, buttons)

    def _draw_tracker(self, canvas: Canvas) -> None:
        aids.draw_tracker(canvas, self._table.frame, self._session.counted(self._table.picture.view))

    def _draw_reach(self, canvas: Canvas) -> FRect:
        view = self._table.picture.view
        standing = [each for each in _standings(self._view) if Counter(each.held) <= Counter(view.cards)]
        return aids.draw_reach(canvas, self._table.frame.aside, standing, view.trumps)

    def _coach(self) -> bool:
        """Has the tutor study this turn, and passes its verdict on a move that is waiting for one."""
        session, before = self._session, self._view
        if (view := session.counted(self._seat.view)) != before:
            self._view = view
        if session.settings.tutor and (self._tutor is None or self._tutor[0] != view):
            self._tutor = view, session.worker.submit(blunders, view)
        if not (self._awaiting_tutor and self._tutor and self._tutor[1].done()):
            return self._view is not before
        (move, sprite), self._awaiting_tutor = self._awaiting_tutor, None
        if objection := self._tutor[1].result().get(move):
            self._warn(tr("The tutor stops you"), objection(), move, sprite)
        else:
            self._make(move, sprite)
        return True

    def _warn(self, title: str, why: str, move: Move, sprite: Sprite | None) -> None:
        self._seat.count_warning(move)
        self._session.question(title, why, partial(self._make, move, sprite))

    def _make(self, move: Move, sprite: Sprite | None) -> None:
        seat, self._awaiting_tutor = self._seat, None
        # While a warning was up, a remote opponent may have taken a move back or resigned.
        if seat.view.my_turn and not (seat.kept_waiting or seat.fault(move)):
            self._session.show_move(seat.play(move), sprite)

    def _end_hand(self) -> None:
        """Plays the scoreboard's finale, if it has one, and sums up after it."""
        finale = [] if self._celebrated else self._table.scoreboard.finale(self._seat.score, self._table)
        if finale:
            self._celebrated = True
            self._table.timeline.add(*finale)
        else:
            self._session.sum_up()

    def _ask_hint(self) -> None:
        session = self._session
        ask = partial(session.ask_hint, self._count_hint)
        if session.hint_wanted or not self._seat.hint_would_cost:
            ask()
            return
        text = (_HINT_COSTS_RATING if self._seat.rated else _HINT_COSTS_TROPHIES)(count=spelt(FREE_HINTS))
        choice = Button("show hint", tr("Show the hint"), ask, "Y")
        session.go.show(Message(session.go, tr("Another hint?"), text, [choice], close=tr("Play on")))

    def _count_hint(self) -> None:
        self._session.services.audio.play("hint")
        self._seat.count_hint()
