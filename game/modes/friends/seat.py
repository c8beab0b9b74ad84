"""A player's `GameSeat` at a table between two computers."""

from functools import reduce
from itertools import takewhile
from typing import Protocol

from game.language import Phrase
from game.modes.friends.sealed.game_log import GameLog
from game.modes.friends.sealed.replay import Replay
from game.play.seat_feed import SeatFeed
from game.rules.cards import UNSEEN
from game.rules.errors import Illegal
from game.rules.events import Drew, Event, Played, as_seen
from game.rules.following import view_after
from game.rules.game import Game, Hand
from game.rules.hand import fault
from game.rules.moves import Move
from game.rules.sheet import HandScore, hand_score
from game.rules.view import View, view_of


class Deeds(Protocol):
    """What the seat asks of its table."""

    @property
    def together(self) -> bool: ...

    def play(self, move: Move) -> None: ...

    def take_back(self) -> None: ...

    def note_help(self, hinted: bool) -> None: ...


class FriendSeat:
    rated = hint_would_cost = False
    between_people = True
    fingerprint = ""

    def __init__(self, log: GameLog, deeds: Deeds) -> None:
        self._deeds = deeds
        self._told: tuple[Event, ...] = ()
        self._untold: tuple[Event, ...] = ()
        self._stopped: set[Move] = set()
        self.follow(log, afresh=True)

    @property
    def score(self) -> HandScore:
        return hand_score(self._hand.state)

    @property
    def kept_waiting(self) -> bool:
        return not (self.hand_over or self._log.ended or self._record.winner is not None or self.view.my_turn)

    @property
    def hand_number(self) -> int:
        return len(self._record.game.hands)

    @property
    def hand_over(self) -> bool:
        return self._hand.state.turn is None

    @property
    def just_dealt(self) -> bool:
        return not self._hand.moves

    @property
    def may_be_coached(self) -> bool:
        return self._record.notes.hints_agreed

    @property
    def can_take_back(self) -> bool:
        log = self._log
        return self._deeds.together and log.hand.may_take_back(log.seat) and not (log.ended or log.own.take_back)

    def sheet(self) -> tuple[HandScore, ...]:
        return self._record.sheet()

    def news(self) -> tuple[Event, ...]:
        untold, self._untold = self._untold, ()
        return untold

    def fault(self, move: Move) -> Phrase | None:
        if self._record.winner is not None:
            return Phrase("The game is over.")
        if self.kept_waiting:
            return Phrase("It is the other player's turn.")
        # This computer may have lost moves that the other has, so none is made until they have compared.
        return fault(self._hand.state, move) or (
            None if self._deeds.together else Phrase("Your friend must be back first.")
        )

    def play(self, move: Move) -> tuple[Event, ...]:
        if broken := self.fault(move):
            raise Illegal(broken)
        if self._stopped and move not in self._stopped:
            self._deeds.note_help(hinted=False)
        self._stopped.clear()
        self._deeds.play(move)
        return self.news()

    def take_back(self) -> None:
        if not self.can_take_back:
            raise Illegal(Phrase("There is no move to take back."))
        self._deeds.take_back()

    def count_hint(self) -> None:
        if self.view.my_turn:
            self._deeds.note_help(hinted=True)

    def count_warning(self, move: Move) -> None:
        self._stopped.add(move)

    def follow(self, log: GameLog, afresh: bool) -> bool:
        """False if no news leads from the last view to this one."""
        self._log, self._record = log, log.record
        self._hand = self._record.game.hands[-1]
        told, view = _telling(self._hand, log)
        if not (log.hand.move_due and log.hand.due == log.seat) or log.ended or log.own.take_back:
            view = view._replace(my_turn=False, declaring=False)
        follows = not afresh and told[: len(self._told)] == self._told
        self._untold = self._untold + told[len(self._told) :] if follows else ()
        self._told = told
        self.view: View = view
        return follows


def _telling(hand: Hand, log: GameLog) -> tuple[tuple[Event, ...], View]:
    """All the seat's news of the hand, and its view. They stop short of a draw whose key or report has yet to come."""
    seat, fresh = log.seat, Hand(hand.pack, hand.opening, (), hand.opening)
    replay = log.hand.replay or reduce(Replay.after, hand.moves, Replay(Game(hand.state.rules, hands=(fresh,))))
    cards = (place for place, step in enumerate(replay.steps) if step.events and isinstance(step.events[0], Played))
    last_card, feed = max(cards, default=0), SeatFeed(seat, fresh)
    for step in replay.steps[last_card:]:  # nothing before it is still withheld
        feed.add(step.before, step.events)
    earlier = tuple(as_seen(event, seat) for step in replay.steps[:last_card] for event in step.events)
    latest = feed.take()
    awaited = log.hand.replay and log.hand.awaits_report
    told = tuple(takewhile(lambda event: not (isinstance(event, Drew) and (awaited or event.card == UNSEEN)), latest))
    if told == latest:
        return earlier + told, feed.view(hand.state)
    return earlier + told, reduce(view_after, told, view_of(replay.steps[last_card].before, seat))
