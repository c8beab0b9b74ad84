"""All that one end knows of the games at a table, as a value. Two ends that trade their updates come to agree."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from msgspec import structs

from game.modes.friends.sealed.entries import Resignation, Seat, TakeBack, Update
from game.modes.friends.sealed.hand_log import DEALT, HandLog, log_after, new_log
from game.modes.friends.sealed.pack import STEPS
from game.modes.friends.sealed.past import is_over, read_past
from game.modes.friends.sealed.signing import Signers, digest
from game.modes.friends.troubles import Stopped
from game.rules.errors import Unreadable
from game.rules.moves import PASS, Move
from game.rules.record import Record
from game.store.saves import with_notes


class Wishes(NamedTuple):
    """What a player has asked for, and has yet to get. None of it outlives the hand's log, or is stored."""

    ready: bool = False  # for the deal
    take_back: TakeBack | None = None


@dataclass(frozen=True)
class GameLog:
    hand: HandLog
    resignations: tuple[Resignation, ...] = ()
    their_secret: bytes | None = None  # for this hand
    last: Update | None = None  # the hand before, until the friend has shown that it has that hand whole
    own: Wishes = field(default_factory=Wishes)
    theirs: Wishes = field(default_factory=Wishes)

    @property
    def seat(self) -> int:
        return self.hand.signers.seat

    @property
    def record(self) -> Record:
        """The game as far as this end can see it. Before a table's first deal it may have no hand."""
        return self._with_resignation(self.hand.record)

    @property
    def record_number(self) -> int:
        """Which of the table's games `record` is."""
        return self.hand.game_number - (not self.hand.game and is_over(self.hand.past))

    @property
    def ended(self) -> bool:
        """Whether nothing more will be played in this hand, so that its secrets may be shown."""
        return self.hand.over or bool(self.resignations)

    @property
    def ready(self) -> tuple[bool, bool]:
        """By seat. Seat 1 hands over its keys first, and only when both are ready."""
        first, second = (self.theirs, self.own) if self.seat else (self.own, self.theirs)
        dealing = len(self.hand.entries) >= DEALT - 1 and not self.hand.game
        return first.ready, second.ready or dealing

    @property
    def may_resign(self) -> bool:
        record = self.hand.record
        return not self.resignations and bool(record.game.hands) and record.winner is None

    def playing(self, move: Move) -> "GameLog":
        return replace(self, hand=self.hand.add(self.hand.own_move(move)))

    def resigning(self) -> "GameLog":
        signature = self.hand.signers.sign(self._resignation_statement)
        return replace(self, resignations=(Resignation(cast(Seat, self.seat), signature),))

    def wishing(self, own: Wishes) -> "GameLog":
        return replace(self, own=own)

    def asking_to_take_back(self) -> "GameLog":
        may = self.hand.may_take_back(self.seat)
        return self.wishing(self.own._replace(take_back=self.hand.take_back_request())) if may else self

    def advanced(self) -> "GameLog":
        """With all that this end does by itself. It must have had the friend's updates, or it could add a fork."""
        log = self
        while (further := log._step()) is not log:
            log = further
        return log

    def received(self, updates: Sequence[Update]) -> "GameLog":
        """Takes in what the friend has, and advances. Whatever is older than this end's own is passed over."""
        log = self
        for update in updates:
            if (position := (update.game, update.hand)) >= log.hand.position:
                log = log._extended(update) if position == log.hand.position else log._caught_up(update)
                last = None if log.hand.signed_by(1 - log.seat) else log.last
                log = replace(log, last=last, theirs=Wishes(update.ready, update.take_back)).advanced()
        return log.advanced()

    def updates(self) -> list[Update]:
        """All that a friend could lack, the oldest first."""
        return [*filter(None, [self.last]), structs.replace(self._update(), **self.own._asdict())]

    def stored(self, leaving: bool) -> list[Update]:
        """The same without wishes. A pass by the friend waits for its card or for `leaving`, or its time would tell."""
        kept = len(self.hand.entries) - (0 if leaving or self.ended else self.hand.since_their_pass)
        return [
            *filter(None, [self.last]),
            structs.replace(self._update(), entries=self.hand.entries[:kept], secret=None),
        ]

    @property
    def _resignation_statement(self) -> bytes:
        return digest(b"resign", self.hand.signers.table, str(self.hand.game_number).encode())

    def _with_resignation(self, record: Record) -> Record:
        """If both resigned while they were apart, seat 0's counts."""
        seats = [each.seat for each in self.resignations]
        return with_notes(record, resigned_by=min(seats)) if seats and record.winner is None else record

    def _update(self) -> Update:
        hand = self.hand
        secret = hand.keys.secret if self.ended else None
        return Update(*hand.position, hand.past_text, 0, hand.entries, secret, self.resignations)

    def _step(self) -> "GameLog":
        hand = self.hand
        if self.own.take_back and (self.ended or not hand.grants(self.own.take_back)):
            return self.wishing(self.own._replace(take_back=None))
        if self.ended:
            return self._closed(self.their_secret) if self.their_secret else self
        if hand.due != self.seat:
            return self
        for request in (self.theirs.take_back, self.own.take_back):
            if request and hand.grants(request):
                return replace(self, hand=hand.add(request))
        if hand.nothing_to_declare:
            return self.playing(PASS)
        if hand.move_due or (STEPS <= len(hand.entries) < DEALT and not all(self.ready)):
            return self
        return replace(self, hand=hand.add(hand.own_step()))

    def _closed(self, their_secret: bytes) -> "GameLog":
        """A resignation that crossed with the hand's last card waits for the next log, where both ends will have it."""
        record = self.hand.checked(their_secret)
        record = record if self.hand.over else self._with_resignation(record)
        return GameLog(log_after(self.hand, record), () if is_over(record) else self.resignations, last=self._update())

    def _extended(self, update: Update) -> "GameLog":
        hand = self.hand
        held = hand.entries[update.skipped :]
        forked = any(own != theirs for own, theirs in zip(held, update.entries, strict=False))
        if forked or update.skipped > len(hand.entries) or update.before not in ("", hand.past_text):
            raise Stopped("rewound")
        for signed in update.entries[len(held) :]:
            hand = hand.after(signed)
        for each in update.resignations:
            hand.signers.check(each.seat, self._resignation_statement, each.signature)
        if update.resignations and not (hand.game or hand.opening.game.hands):
            raise Stopped("broken rule")
        by_seat = {each.seat: each for each in (*update.resignations, *self.resignations)}
        log = replace(self, hand=hand, resignations=tuple(by_seat[seat] for seat in sorted(by_seat)))
        return replace(log, their_secret=update.secret) if log.ended and update.secret else log

    def _caught_up(self, update: Update) -> "GameLog":
        """After this end has lost hands. Its own signature in a later one shows that it once checked them."""
        resignations = self.resignations if update.game == self.hand.game_number else ()
        log = GameLog(new_log(self.hand.signers, update.game, read_past(update.before)), resignations)._extended(update)
        if log.hand.position != (update.game, update.hand) or not log.hand.signed_by(self.seat):
            raise Stopped("rewound")
        return log


def restored(signers: Signers, updates: Sequence[Update]) -> GameLog:
    """From what `stored` gave. Every entry is checked again."""
    *earlier, update = updates
    past = read_past(update.before)
    if is_over(past) and not update.game:
        raise Unreadable("no game comes before the first")  # English only: never shown
    return GameLog(new_log(signers, update.game, past), last=earlier[-1] if earlier else None)._extended(update)
