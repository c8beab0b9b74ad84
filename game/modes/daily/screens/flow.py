"""Leads from the daily deal's calendar to the table, the stars and the puzzle, and back."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.coach.puzzles import Puzzle
from game.language import Phrase, tr
from game.modes.daily.deal import deal_of
from game.modes.daily.hand import DailyHand, DailyHands
from game.modes.daily.screens.calendar import Calendar, CalendarActions
from game.modes.daily.screens.stars_screen import StarsScreen
from game.modes.daily.screens.words import line_for_a_friend
from game.modes.daily.store import DayStore
from game.play.puzzle_seat import PuzzleSeat
from game.play.seat import GameSeat
from game.rules.errors import Refused
from game.ui.dialogs.message import Message
from game.ui.dialogs.pause import PauseMenu
from game.ui.hand.config import SessionConfig
from game.ui.hand.game_session import game_buttons, game_session, sit_down
from game.ui.hand.phases import scene_for
from game.ui.hand.session import Session
from game.ui.hand.summary import HandSummary
from game.ui.kit.actions import Act
from game.ui.mode import ModeContext
from game.ui.phrases import saving
from game.ui.seating import computer, facing
from game.ui.system import clipboard
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.widgets.buttons import Button
from game.usage import day_and_month


class DailyFlow:
    def __init__(self, context: ModeContext, days: DayStore, hands: DailyHands) -> None:
        self._context, self._go, self._days, self._hands = context, context.go, days, hands

    def open(self, day: date | None = None) -> None:
        """Shows the calendar."""
        self._days.reload()
        errands = CalendarActions(
            self._go.back, self._claiming(self._play), self._claiming(self._puzzle), self._show_past_stars, self._copy
        )
        self._go.show(Calendar(self._context, self._days, errands, day))

    def _claiming(self, action: Callable[..., None]) -> Callable[..., None]:
        """Wraps an action on a day, so that it first claims the day for this window or says why it cannot."""

        def claimed(day: date, *more: object) -> None:
            try:
                self._days.claim(day)
                action(day, *more)
            except Refused as refusal:
                self._go.show(Message(self._go, tr("Not now"), str(refusal)))

        return claimed

    def _play(self, day: date) -> None:
        hand = self._hands.open(day)
        if hand.played:
            self._show_stars(hand)
            return
        heading = Phrase("Daily deal  ·  {date}") if hand.counts else Phrase("Practice  ·  {date}")
        config = SessionConfig(
            heading=lambda: heading(date=day_and_month(day)),
            pause_menu=partial(self._pause_menu, hand),
            summary=lambda: self._summary(hand, session),
            more_buttons=lambda: game_buttons(session),
            on_update=hand.poll,
        )
        seating = facing(computer(deal_of(day).level), self._context.services.preferences.now)
        scoreboard = PointsScoreboard(show_target=False)
        session: Session[GameSeat] = game_session(self._context, hand.match.seats[0], seating, scoreboard, config)
        sit_down(session)
        self._context.stack.replace_all(scene_for(session))

    def _pause_menu(self, hand: DailyHand) -> PauseMenu:
        if hand.counts:
            note = "\n".join((saving(self._days.folder.safe), tr("This first try counts, whenever you finish it.")))
        else:
            note = tr("This is practice, and it is not saved.\nYour stars stay as they are.")
        return PauseMenu(Button("leave", tr("Calendar"), partial(self._return_to, hand.day), "L"), note)

    def _summary(self, hand: DailyHand, session: Session[GameSeat]) -> HandSummary:
        buttons = [
            session.menu_button,
            Button("stars", Phrase("Your stars"), partial(self._show_stars, hand), Act.CONFIRM, primary=True),
        ]
        score, seating = session.seat.score, session.table.seating
        outcome = Phrase("One hand is mostly luck. The stars are for your decisions.")
        return HandSummary(self._context.services, Phrase("The daily deal"), score, seating, buttons, outcome)

    def _show_stars(self, hand: DailyHand) -> None:
        self._return_to(hand.day)

        def review() -> None:
            self._go.review(hand.match.record, 0)

        copy = partial(self._copy, hand.day)
        self._go.show(StarsScreen(self._context.services, hand.day, hand, self._go.back, review, copy))

    def _show_past_stars(self, day: date) -> None:
        if rating := self._days.result(day).rating:
            record = self._days.hand(day)
            review = partial(self._go.review, record, 0) if record and record.sheet()[0].over else None
            self._go.show(
                StarsScreen(self._context.services, day, rating, self._go.back, review, partial(self._copy, day))
            )

    def _puzzle(self, day: date, puzzle: Puzzle) -> None:
        onward = [Button("calendar", tr("Calendar"), self._go.back, Act.CONFIRM, primary=True)]
        attempt = PuzzleSeat(puzzle, self._context.worker, partial(self._days.keep_puzzle, day))
        self._go.show_puzzle(attempt, computer(deal_of(day).level), onward)

    def _return_to(self, day: date) -> None:
        self._go.title()
        self.open(day)

    def _copy(self, day: date) -> None:
        streak = self._days.streak() if day == self._days.today() else 0
        copied = clipboard.copy(line_for_a_friend(day, self._days.result(day), streak))
        self._go.toast(tr("Copied. It gives away nothing of the deal.") if copied else tr("There is no clipboard here"))
