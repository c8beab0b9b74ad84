"""A match at this screen: what comes between its hands, when it is paused, and when it is over."""

from collections.abc import Callable
from functools import partial

from game.play.match import Match
from game.play.thinker import Thinker
from game.rules.record import Record
from game.store.saves import Saves
from game.ui.company import company_of
from game.ui.phrases import saving, switches
from game.ui.scenes.hand.match_session import MatchSession, Sequel
from game.ui.scenes.hand.phases import scene_for
from game.ui.scenes.hand.summary import HandSummary
from game.ui.scenes.message import Message
from game.ui.scenes.pause import Pause
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.stage import Stage
from game.ui.table.services import Services
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button


class Sitting:
    """`ended` is what follows the match."""

    def __init__(
        self,
        go: Ways,
        stage: Stage,
        services: Services,
        thinker: Thinker,
        saves: Saves,
        match: Match,
        ended: Callable[[Record], object],
    ) -> None:
        self._go, self._stage, self._services, self._saves, self._ended = go, stage, services, saves, ended
        self.match = match
        self._company = company_of(match.record)
        self._seat = match.seats[self._company.near]
        self._session = MatchSession(
            go, services, thinker, self._seat, self._company, Sequel(self._pause, self._sum_up)
        )
        stage.start_over(scene_for(self._session))

    def _pause(self) -> None:
        record, sealed = self.match.record, self._seat.fingerprint
        note = f"{saving(self._saves.safe)}\n{switches(record.rules)}."
        note += f"\nDeals' fingerprint: {sealed}" if sealed else ""
        resign = Button("resign", "Resign", self._ask_resign if record.winner is None else None)
        self._go.show(Pause(self._go, resign, note))

    def _ask_resign(self) -> None:
        text = "It will count as a loss. To stop for now instead, just quit: the game will be waiting for you."
        choice = Button("resign", "Resign", self._resign, "Y")
        self._go.show(Message(self._go, "Resign this game?", text, [choice], "Play on"))

    def _resign(self) -> None:
        self.match.resign()
        self._ended(self.match.record)

    def _sum_up(self) -> None:
        go, record, number = self._go, self.match.record, self._seat.hand_number
        if record.winner is None:
            onward = Button("next hand", "Next hand", self._next_hand, "Enter", primary=True)
        else:
            onward = Button("continue", "Continue", partial(self._ended, record), "Enter", primary=True)
        buttons = [
            Button("menu", "Menu", self._pause, "Esc"),
            Button("scores", "Scores", lambda: go.show(ScoreSheet(go, record.sheet(), self._company)), "S"),
            Button("review", "Review", partial(go.review, record, number - 1), "R"),
            onward,
        ]
        go.show(HandSummary(self._services, f"Hand {number}", self._seat.score, self._company, buttons))

    def _next_hand(self) -> None:
        self.match.next_hand()
        self._session.director.deal(self._seat.view)
        self._stage.start_over(scene_for(self._session))
