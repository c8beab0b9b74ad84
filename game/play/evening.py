"""A night being played: each change is saved as it is made, and each hand is a match."""

from collections.abc import Callable

from game.night.night import Night
from game.play.match import Match
from game.play.starting import against_computer
from game.play.thinker import Thinker
from game.rules.errors import Illegal
from game.rules.moves import Move
from game.rules.record import Record
from game.store.folder import Folder
from game.store.nights import Nights


class Evening:
    def __init__(self, nights: Nights, night: Night, folder: Folder, thinker: Thinker) -> None:
        self.night = night
        self._nights = nights
        self._folder = folder
        self._thinker = thinker

    def step(self, night: Night) -> None:
        self._nights.save(night)
        self.night = night

    def match(self) -> Match:
        """For the hand in play."""
        ordinary = against_computer(self.night.record, self._folder, self._thinker, self._moved)
        return _QuotaMatch(self, ordinary, self._moved)

    def _moved(self, record: Record) -> None:
        self.step(self.night.with_record(record))


class _QuotaMatch(Match):
    """It stops where the night says, which may be in the middle of the hand."""

    def __init__(self, evening: Evening, ordinary: Match, keep: Callable[[Record], object]) -> None:
        super().__init__(ordinary.record, ordinary.players, keep, aided=False)
        self._evening = evening

    @property
    def turn(self) -> int | None:
        return super().turn if self._evening.night.in_play is self.record else None

    def play(self, seat: int, move: Move) -> None:
        if self.turn is None:
            raise Illegal("The hand is over.")
        super().play(seat, move)
