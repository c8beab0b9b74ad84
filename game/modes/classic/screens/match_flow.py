"""A match at this screen: what comes between its hands, when it is paused, and when it is over."""

from functools import partial

from game.language import Phrase, tr
from game.modes.classic.screens.curtain import Curtain, PublicView
from game.play.match import Match
from game.play.seat import GameSeat
from game.ui.dialogs.message import Message
from game.ui.dialogs.pause import PauseMenu
from game.ui.hand.config import SessionConfig
from game.ui.hand.game_session import game_buttons, game_heading, game_session, scores_button, sit_down
from game.ui.hand.phases import scene_for
from game.ui.hand.session import Session
from game.ui.hand.summary import HandSummary
from game.ui.kit.actions import Act
from game.ui.mode import ModeContext
from game.ui.phrases import saving, sealed, terms
from game.ui.results.trophy_announcement import TrophyAnnouncement
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.widgets.buttons import Button


class MatchFlow:
    """One person against the computer."""

    def __init__(self, context: ModeContext, match: Match) -> None:
        self._context, self._go, self._seating = context, context.go, context.seating(match.record)
        self.match = match
        self._trophy_case = None if match.record.notes.players else context.files.trophy_case
        if self._trophy_case:
            self._trophy_case.reload()  # the game that this one displaced is now in the history
        self._session = self._session_for(self._seating.near)

    def begin(self) -> None:
        sit_down(self._session)
        self._show_table()

    def _session_for(self, number: int) -> Session[GameSeat]:
        seat = self.match.seats[number]
        config = SessionConfig(
            heading=partial(game_heading, seat),
            pause_menu=self._pause_menu,
            summary=self._summary,
            more_buttons=lambda: game_buttons(session),
            on_pause=partial(self._hide_hand, at_once=True),
            on_turn_over=self._hide_hand,
            on_summary=self._announce_trophies,
        )
        seating = self._seating._replace(near=number)
        session: Session[GameSeat] = game_session(self._context, seat, seating, PointsScoreboard(), config)
        return session

    def _show_table(self) -> None:
        self._context.stack.replace_all(scene_for(self._session))

    def _hide_hand(self, at_once: bool = False) -> None:
        """Does nothing, since nobody else is at this screen."""

    def _next_hand(self) -> None:
        self.match.next_hand()
        self._session.deal()
        self._show_table()

    def _pause_menu(self) -> PauseMenu:
        record, seal = self.match.record, self._session.seat.fingerprint
        agreed = terms(record.rules, record.start, record.standing, self._seating.together())
        lines = [saving(self._context.saves.safe), agreed]
        if seal:
            lines.append(sealed(seal, record.rules.played_as.settled))
        resign = Button("resign", tr("Resign"), self._ask_resign if record.winner is None else None)
        return PauseMenu(resign, "\n".join(lines), record.rules)

    def _ask_resign(self) -> None:
        text = tr("It will count as a loss. To stop for now instead, just quit: the game will be waiting for you.")
        self._go.show(Message(self._go, tr("Resign this game?"), text, self._resign_buttons(), tr("Play on")))

    def _resign_buttons(self) -> list[Button]:
        return [Button("resign", tr("Resign"), partial(self._resign, self._seating.near), "Y")]

    def _resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._go.game_over(self.match.record)

    def _summary(self) -> HandSummary:
        record, session, seating = self.match.record, self._session, self._seating.together()
        if record.winner is None:
            onward = Button("next hand", Phrase("Next hand"), self._next_hand, Act.CONFIRM, primary=True)
        else:
            onward = Button(
                "continue", Phrase("Continue"), partial(self._go.game_over, record), Act.CONFIRM, primary=True
            )
        number = session.seat.hand_number
        review = Button("review", Phrase("Review"), partial(self._go.review, record, number - 1), "R")
        buttons = [session.menu_button, scores_button(session, seating), review, onward]
        return HandSummary(self._context.services, Phrase("Hand {n}", n=number), session.seat.score, seating, buttons)

    def _announce_trophies(self) -> None:
        """Those won in the last hand are left for the end of the game to announce."""
        record = self.match.record
        if self._trophy_case and record.winner is None and (winnings := self._trophy_case.take_news(record)):
            self._go.show(TrophyAnnouncement(self._go, self._context.services, winnings))


class TwoPlayerFlow(MatchFlow):
    """Two people at one screen. Each has a session of their own, and a curtain comes between their turns."""

    def __init__(self, context: ModeContext, match: Match) -> None:
        super().__init__(context, match)
        seating = self._seating
        self._sessions = {seating.near: self._session, seating.far: self._session_for(seating.far)}
        self._take_backs_known = dict.fromkeys(seating.seats, match.record.notes.take_backs)
        self._curtain: Curtain | None = None  # while it is down

    def begin(self) -> None:
        if self.match.turn is None:
            super().begin()
        else:
            self._drop_curtain(self.match.turn)

    def _hide_hand(self, at_once: bool = False) -> None:
        """Drops the curtain for the other person's turn, and for a pause, from which either of them may come back."""
        if self.match.turn is not None and not self._curtain:
            self._take_backs_known[self._session.table.seating.near] = self.match.record.notes.take_backs
            self._drop_curtain(self.match.turn, at_once)

    def _next_hand(self) -> None:
        self.match.next_hand()
        self.begin()

    def _resign_buttons(self) -> list[Button]:
        return [
            Button(f"resign {seat}", tr("{name} resigns", name=sitter.name), partial(self._resign, seat), str(seat + 1))
            for seat, sitter in enumerate(self._seating.sitters)
        ]

    def _drop_curtain(self, seat: int, at_once: bool = False) -> None:
        mover = self._context.household.find(self.match.record.notes.players[seat].id) or self._context.files.profile
        self._context.services.preferences.switch_player(mover.settings)
        view, taken_back = self.match.view(seat), self._take_backs_known[seat] < self.match.record.notes.take_backs
        note = Phrase("(A move was taken back.)") if taken_back else ""
        # A draw that scores is told of only once both have seen it, or its timing would give a meld away.
        common = min(view, self.match.view(1 - seat), key=lambda each: len(each.history or ()))
        made = view.melds_of(seat).makes_trumps
        seen = PublicView(common.history or (), view.led, view.turn_up, view.trumps, common.scores, note, made)
        seating, services = self._seating._replace(near=seat), self._context.services
        services.audio.play("curtain")
        self._curtain = Curtain(services.controls, seating, seen, partial(self._lift, seat), self._session.pause)
        if at_once:
            self._curtain.hurry()
        self._context.stack.replace_all(self._curtain, at_once=True)

    def _lift(self, seat: int) -> None:
        self._curtain, self._session = None, self._sessions[seat]
        self._session.resume()
        if self._session.seat.just_dealt:
            self._session.deal()
        self._show_table()
