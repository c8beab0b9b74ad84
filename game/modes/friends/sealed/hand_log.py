"""One hand as a chain of signed entries, from the shuffle on. Adding an entry checks it, and gives a new log."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, cast

import msgspec

from game.modes.friends.sealed.course import Course, Places
from game.modes.friends.sealed.entries import Draw, Entry, Keys, Play, Report, Seat, Shuffle, Signed, TakeBack
from game.modes.friends.sealed.pack import STEPS, PackKeys, Points, checked_pack, first_dealer
from game.modes.friends.sealed.past import game_due, is_over, write_past
from game.modes.friends.sealed.replay import Replay
from game.modes.friends.sealed.reports import Reports, blank
from game.modes.friends.sealed.signing import Signers, digest
from game.modes.friends.troubles import Stopped
from game.rules.cards import UNSEEN, Card, Cards
from game.rules.errors import Illegal
from game.rules.game import Game
from game.rules.moves import PASS, SEVEN, Move, read_move
from game.rules.record import Record

_OPENING = (0, 1, 0, 1, 1, 0)  # whose the first entries are: the four steps of the shuffle, and the keys to the deal
DEALT = len(_OPENING)
_NO_MELD = Play(str(PASS), {})


class _Due(NamedTuple):
    seat: int | None
    kind: type[Entry]  # unless a move is taken back


@dataclass(frozen=True)
class HandLog:
    signers: Signers
    game_number: int  # of the games at this table, from 0
    past: Record  # the game before this hand; before a game's first hand, the last game
    past_text: str  # as both ends write it
    root: bytes  # stands for the table, the game's number and the past
    head: bytes  # stands for the root and every entry
    keys: PackKeys
    pack: Cards  # as far as this end can open it
    entries: tuple[Signed, ...] = ()
    steps: tuple[Points, ...] = ()
    given: tuple[frozenset[int], frozenset[int]] = (frozenset(), frozenset())  # by seat: the places whose keys it gave
    reports: Reports = field(default_factory=Reports)
    course: Course | None = None  # once the pack is shuffled
    replay: Replay | None = None  # once the hand is dealt and any carte blanche has been reported
    before_their_pass: Game | None = None  # until the card that follows that pass
    take_backs: int = 0

    @property
    def game(self) -> Game | None:
        """With this hand, once it is dealt."""
        return self.replay.game if self.replay else None

    @property
    def position(self) -> tuple[int, int]:
        """The numbers of its game and its hand, which put a table's logs in order."""
        return self.game_number, len(self.opening.game.hands)

    @property
    def opening(self) -> Record:
        """The game that this hand belongs to, as it stood before the deal."""
        return game_due(self.past)

    @property
    def record(self) -> Record:
        """The game as far as this end can see it. Until the deal, that is the past.

        It stops short of the friend's pass, since a carte blanche that scored then would tell when that was made.
        """
        if not self.game:
            return self.past
        notes = self.opening.notes
        notes = replace(notes, take_backs=notes.take_backs + self.take_backs)
        return Record(self.before_their_pass or self.game, notes)

    @property
    def over(self) -> bool:
        return bool(self.game and self.game.state.turn is None)

    @property
    def due(self) -> int | None:
        """The one seat that may add the next entry, so that the two ends can never add different ones."""
        return self._due.seat

    @property
    def move_due(self) -> bool:
        """Whether the next entry is a move, and not a step that a computer makes by itself."""
        return self._due.kind is Play and not self.over

    @property
    def awaits_report(self) -> bool:
        """Whether the last draw may yet score."""
        return not self.over and any(self._unreported(seat) for seat in (0, 1))

    @property
    def nothing_to_declare(self) -> bool:
        """Whether the winner of the last trick has yet to pass, and has no meld as far as this end knows."""
        return self.move_due and self._dealt[0].declaration_due and not self._dealt[1].state.declaring

    @property
    def took_back(self) -> int | None:
        """The seat whose move was last taken back."""
        return next((each.entry.seat for each in self.entries[::-1] if isinstance(each.entry, TakeBack)), None)

    @property
    def since_their_pass(self) -> int:
        """How many of the last entries are a pass by the other seat and the keys and reports that follow it."""
        if not self.course or self.course.moves[-1:] != ((1 - self.signers.seat, PASS),):
            return 0
        latest = (each.entry for each in self.entries[::-1])
        return len(list(takewhile(lambda entry: entry == _NO_MELD or isinstance(entry, Draw | Report), latest)))

    def signed_by(self, seat: int) -> bool:
        return seat in _OPENING[: len(self.entries)]

    def owed_by(self, seat: int) -> set[int]:
        """The places that the other seat has drawn, and cannot yet open."""
        assert self.course
        return self.course.drawn(self.game, 1 - seat) - self.given[seat]

    def may_take_back(self, seat: int) -> bool:
        in_play = self.game is not None and not self.over
        return in_play and self.past.notes.take_backs_agreed and bool(self._dealt[0].made_by(seat))

    def take_back_request(self) -> TakeBack:
        seat = self.signers.seat
        return TakeBack(cast(Seat, seat), self.signers.sign(self._take_back_statement(seat)))

    def grants(self, request: TakeBack) -> bool:
        """False for a request that has been granted, or that its seat has moved on from."""
        try:
            self._taken_back(request)
        except Stopped:
            return False
        return True

    def own_step(self) -> Entry:
        """The shuffle, the keys or the report that is due from this end."""
        if len(self.steps) < STEPS:
            return Shuffle(self.keys.step(self.steps))
        if self._due.kind is Draw:
            return Draw(self._own_keys(self.owed_by(self.signers.seat)))
        places = self._unreported(self.signers.seat)
        return Report(self._own_keys(places if blank(self.pack, places) else ()))

    def own_move(self, move: Move) -> Play:
        """A pass hands over no key, so that the other seat learns nothing until the card that follows it."""
        if move == PASS:
            return _NO_MELD
        seat = self.signers.seat
        return Play(str(move), self._own_keys(self._showing(move) | self._moved(seat, move).owed_by(seat)))

    def add(self, entry: Entry) -> "HandLog":
        """With this end's own next entry."""
        return self.after(Signed(entry, self.signers.sign(self._head_after(entry))))

    def after(self, signed: Signed) -> "HandLog":
        """Raises Stopped for an entry that is not the due seat's, or that breaks a rule."""
        entry, seat, head = signed.entry, self.due, self._head_after(signed.entry)
        if seat is None:
            raise Stopped("broken rule")
        self.signers.check(seat, head, signed.signature)
        if not isinstance(entry, self._due.kind | TakeBack):
            raise Stopped("broken rule")
        match entry:
            case Shuffle():
                log = self._shuffled(entry.points)
            case Draw() if set(entry.keys) == self.owed_by(seat):
                log = self._opened(seat, entry.keys)._up_to_date()
            case Report() if set(entry.keys) in (set(), places := self._unreported(seat)):
                reports = self.reports.after(places, claims=bool(entry.keys))
                log = replace(self, reports=reports)._opened(seat, entry.keys)._up_to_date()
            case Play():
                log = self._played(seat, entry)
            case TakeBack():
                log = self._taken_back(entry)
            case _:
                raise Stopped("broken rule")
        return replace(log, entries=(*self.entries, signed), head=head)

    def checked(self, their_secret: bytes) -> Record:
        """The record with the whole pack, once every step, report and move of the other seat is found true to it."""
        if not self.game:
            return self.past
        pack = checked_pack(self.steps, self.signers.seat, self.keys, PackKeys(their_secret, self.keys.cards))
        if any(seen not in (UNSEEN, card) for seen, card in zip(self.pack, pack, strict=True)):
            raise Stopped("false card")
        return replace(self, replay=None, before_their_pass=None)._with_pack(pack)._replayed().record

    @cached_property
    def _due(self) -> _Due:
        if len(self.entries) < DEALT:
            return _Due(_OPENING[len(self.entries)], Shuffle if len(self.steps) < STEPS else Draw)
        turn = self.game.state.turn if self.game else 0
        if turn is None:
            return _Due(None, Play)
        if self.owed_by(1 - turn):
            return _Due(1 - turn, Draw)
        for seat in (turn, 1 - turn):
            if self._unreported(seat):  # a loser's draw cannot then wait for the lead, which must know of its score
                return _Due(1 - seat, Draw) if self.owed_by(1 - seat) else _Due(seat, Report)
        return _Due(turn, Play)

    def _unreported(self, seat: int) -> Places:
        return self.reports.owed(self.course, self.game, seat) if self.course else frozenset()

    @property
    def _dealt(self) -> tuple[Course, Game]:
        assert self.course and self.game
        return self.course, self.game

    def _head_after(self, entry: Entry) -> bytes:
        return digest(self.head, msgspec.json.encode(entry))

    def _own_keys(self, places: Iterable[int]) -> Keys:
        return {place: self.keys.key(place) for place in sorted(places)}

    def _showing(self, move: Move) -> set[int]:
        """The places that must be opened for the other end to see that this one holds the move's cards."""
        (course, game), seat = self._dealt, self.signers.seat
        unshown = sorted(course.drawn(game, seat) - (self.given[0] & self.given[1]))
        known = Counter(game.state.cards[seat]) - Counter(self.pack[place] for place in unshown)
        needed = Counter([Card("7", game.state.trumps)] if move == SEVEN else move.cards) - known
        copies = {card: [place for place in unshown if self.pack[place] == card] for card in needed}
        return {place for card, count in needed.items() for place in copies[card][:count]}

    def _shuffled(self, points: Points) -> "HandLog":
        if not len(set(points)) == len(points) == len(self.pack):
            raise Stopped("false shuffle")
        log = replace(self, steps=(*self.steps, points))
        if len(log.steps) < STEPS:
            return log
        game = self.opening.game
        dealer = 1 - game.state.dealer if game.hands else first_dealer(points)
        return replace(log, course=Course(game.rules.played_as, dealer))

    def _opened(self, seat: int, keys: Keys) -> "HandLog":
        pack, given = list(self.pack), list(self.given)
        if any(place >= len(pack) for place in keys):
            raise Stopped("broken rule")
        for place, key in keys.items() if seat != self.signers.seat else ():
            pack[place] = self.keys.open(self.steps[-1], place, key)
        given[seat] |= set(keys)
        return replace(self, given=(given[0], given[1]))._with_pack(tuple(pack))

    def _with_pack(self, pack: Cards) -> "HandLog":
        if not self.reports.true_of(pack):
            raise Stopped("false report")
        return replace(self, pack=pack)

    def _up_to_date(self) -> "HandLog":
        """The hand is dealt once both seats can open their cards, and have reported on them."""
        dealing = not self.game and any(self.owed_by(seat) or self._unreported(seat) for seat in (0, 1))
        return self if dealing else self._replayed()

    def _played(self, seat: int, entry: Play) -> "HandLog":
        (course, game), move = self._dealt, read_move(entry.move)
        if course.declaration_due == (move.kind == "play"):
            raise Stopped("broken rule")
        log = self._opened(seat, entry.keys)._moved(seat, move)
        allowed = course.drawn(game, seat) | log._dealt[0].drawn(log._dealt[1], 1 - seat)
        right_keys = not entry.keys if move == PASS else set(entry.keys) <= allowed and not log.owed_by(seat)
        if not right_keys:
            raise Stopped("broken rule")
        return replace(log, before_their_pass=game if move == PASS and seat != self.signers.seat else None)

    def _moved(self, seat: int, move: Move) -> "HandLog":
        course = self._dealt[0]
        return replace(self, course=course._replace(moves=(*course.moves, (seat, move))))._replayed()

    def _taken_back(self, request: TakeBack) -> "HandLog":
        if not self.may_take_back(request.seat):
            raise Stopped("rewound")
        self.signers.check(request.seat, self._take_back_statement(request.seat), request.signature)
        course = self._dealt[0].taken_back(request.seat)
        log = replace(self, course=course, replay=None, before_their_pass=None, take_backs=self.take_backs + 1)
        return log._replayed()

    def _take_back_statement(self, seat: int) -> bytes:
        return digest(b"take back", self.root, f"{self.take_backs} {len(self._dealt[0].made_by(seat))}".encode())

    def _replayed(self) -> "HandLog":
        assert self.course
        try:
            replay = self.replay or Replay(self.opening.game.dealt(self.pack, self.course.dealer))
            return replace(self, replay=replay.following(self.course, self.pack))
        except Illegal:
            raise Stopped("broken rule") from None


def new_log(signers: Signers, game_number: int, past: Record) -> HandLog:
    text = write_past(past)
    root = digest(b"bezique hand", signers.table, str(game_number).encode(), text.encode())
    cards = past.rules.played_as.pack
    return HandLog(signers, game_number, past, text, root, root, signers.pack_keys(root, cards), (UNSEEN,) * len(cards))


def log_after(log: HandLog, past: Record) -> HandLog:
    """Of the hand that follows this one, which has ended in `past`."""
    return new_log(log.signers, log.game_number + is_over(past), past)
