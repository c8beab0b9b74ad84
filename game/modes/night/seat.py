"""The player's seat at one table of a night."""

from game.language import Phrase
from game.modes.night.in_play import NightInPlay
from game.modes.night.table import OPPONENT, PLAYER, TableMove
from game.rules.events import Event, as_seen
from game.rules.sheet import HandScore, hand_score
from game.rules.view import View


class NightSeat:
    """A `Seat`. It keeps its table once that is over, when the night has already moved on."""

    def __init__(self, play: NightInPlay) -> None:
        assert play.night.table
        self._play = play
        self.table = play.night.table

    @property
    def view(self) -> View:
        view = self.table.view(PLAYER)
        return view._replace(my_turn=False) if self.table.left else view

    @property
    def score(self) -> HandScore:
        return hand_score(self.table.state)

    @property
    def kept_waiting(self) -> bool:
        return False  # an opponent chooses in a millisecond or so

    def news(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = ()
        while self.table.turn == OPPONENT:
            events += self.play(self._play.night.opponent_move())
        return events

    def fault(self, move: TableMove) -> Phrase | None:
        return self._play.night.fault(move)

    def play(self, move: TableMove) -> tuple[Event, ...]:
        night, self.table, events = self._play.night.play(move)
        self._play.save(night)
        return events if self.table.their_hand is not None else tuple(as_seen(event, PLAYER) for event in events)
