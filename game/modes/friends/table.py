"""One end of a table between two computers, as the screens see it. Both ends are this same program.

opening   -> waiting    this end is listening, or waiting at the relay
waiting   -> agreeing   a friend is reading the terms; a caller comes here from opening
agreeing  -> dealing    they have agreed, and the pack is being shuffled
dealing   -> playing    it is dealt. Until then, a cut leads back to opening or waiting
playing  <-> apart      a table that is taken up again also goes from opening to apart
any       -> closed     by the player, or for a `trouble` that trying again cannot mend
"""

import secrets
from typing import Literal, NamedTuple, cast

from msgspec import structs

from game.modes.friends.connection import Connection, News
from game.modes.friends.home import Home
from game.modes.friends.keeper import Keeper
from game.modes.friends.messages import (
    REMARKS,
    Agree,
    Here,
    Message,
    NoSuchTable,
    Offer,
    Remark,
    Updates,
    read_message,
    write_message,
)
from game.modes.friends.net.handshake import FIRST_PROTOCOL, PROTOCOL
from game.modes.friends.sealed.entries import Seat
from game.modes.friends.sealed.past import game_due, is_over, read_past, shared, write_past
from game.modes.friends.sealed.signing import Signers, public_key
from game.modes.friends.seat import FriendSeat
from game.modes.friends.sitting import Notice, Sitting
from game.modes.friends.store import Friend, Route, StoredTable
from game.modes.friends.troubles import Stopped, Trouble
from game.rules.errors import Refused
from game.rules.names import Participant
from game.rules.record import Record
from game.rules.switches import TWO_PACK
from game.store.next_game import date_now
from game.store.saves import fresh_id, with_notes

REMARK_PAUSE = 1.0  # seconds between two
_AT_A_STEP = 8  # messages, so that no flood holds up a frame

Stage = Literal["opening", "waiting", "agreeing", "dealing", "playing", "apart", "closed"]


class Terms(NamedTuple):
    """A game to be played at a new table. It has no hands, unless it is being carried on."""

    game: Record
    near: int = 0  # this end's seat
    carried_on: bool = False


class Table:
    """Every method returns at once, and is for the one thread that calls `poll`. Make one with a function below."""

    def __init__(self, home: Home, connection: Connection, offered: Terms | None = None, ask: bool = False) -> None:
        self.stage: Stage = "opening"
        self.trouble: Trouble = ""
        self.connection = connection
        self.terms = offered  # of a new table; a caller has them once it is agreeing
        self.sitting: Sitting | None = None
        self._home, self._opens, self._ask = home, offered is not None, ask
        self._secret = secrets.token_bytes(32)
        self._offer: Offer | None = None  # the friend's
        self._agreed: tuple[Terms, bool, bool] | None = None
        self._notices: list[Notice] = []
        self._remarked = [-REMARK_PAUSE, -REMARK_PAUSE]  # when this player last did, and the friend

    @property
    def seat(self) -> FriendSeat | None:
        return self.sitting.seat if self.sitting else None

    @property
    def friend(self) -> Friend | None:
        return self.connection.friend

    @property
    def players(self) -> tuple[Participant, Participant]:
        """By seat, once there are terms and a friend."""
        assert self.terms and self.friend
        both = self._home.me, self.friend.participant
        return both[self.terms.near], both[1 - self.terms.near]

    def poll(self) -> list[Notice]:
        """Takes in what has arrived. To be called at every step, whatever is on the screen."""
        try:
            self._work()
        except Refused as refusal:
            self.trouble = refusal.why if isinstance(refusal, Stopped) else "bad message"
            self.close()
        notices, self._notices = self._notices, []
        return notices

    def agree(self, hints: bool, take_backs: bool) -> None:
        if self.stage == "agreeing" and self._offer and self.terms:
            self._agreed = self.terms, hints, take_backs
            self._send(agreement := Agree(public_key(self._secret), hints, take_backs))
            self._sit(self._offer.key, agreement)

    def replace_secret(self) -> None:
        """A new PIN or code. It sends away a caller who has yet to be dealt to."""
        if not self.seat:
            self._part("")
            self.connection.replace_secret()

    def reroute(self, route: Route) -> None:
        """Looks for the friend of a game that has begun in another way."""
        self._part("")
        self.connection.close()
        self.connection = Connection(self._home, route, self.friend)

    def say(self, remark: str) -> bool:
        """False if it is too soon after the last, or nobody is there to hear."""
        if said := self.stage == "playing" and self._may_remark(0, remark, REMARK_PAUSE):
            self._send(Remark(remark))
        return said

    def close(self) -> None:
        """Leaves the table. An unfinished game is kept."""
        if self.stage != "closed":
            self.stage = "closed"
            if self.sitting:
                self.sitting.close()
            self.connection.close()

    def take_up(self, stored: StoredTable) -> None:
        assert self.friend
        self.connection.keep_for(self.friend)
        self._replace_sitting(Keeper(self._home, stored, self.friend.participant), None)

    def _work(self) -> None:
        # Work stops at a notice, so that the seat is still as the notice describes it.
        for _ in range(_AT_A_STEP):
            if self.stage == "closed":
                return
            if self.sitting and not self._notices:
                self.sitting.poll()
                self._follow_sitting(self.sitting)
            if self.sitting and self.sitting.busy:
                return
            if self._notices:
                break
            if not (news := self.connection.poll()):
                return
            self._take(news)
        self._home.wake()

    def _follow_sitting(self, sitting: Sitting) -> None:
        if not sitting.seat:
            return
        assert self.friend
        if self.stage not in ("playing", "apart"):
            self.connection.keep_for(self.friend)
            if self.terms and self.terms.carried_on:
                self._home.tables.forget_carried_on(sitting.keeper.stored, write_past(shared(self.terms.game)))
        if sitting.together and self.stage != "playing":
            if self.stage == "apart":
                self._notices.insert(0, Notice("together"))
            self.trouble = ""
        self.stage = "playing" if sitting.together else "apart"

    def _take(self, news: News) -> None:
        match news.kind:
            case "open":
                self.stage = "waiting" if self.stage == "opening" else self.stage
                self.trouble = "" if self.trouble.startswith("servers") else self.trouble
            case "met":
                self._leave_friend()
                self._send_here()
            case "message":
                self._read(read_message(news.message))
            case "parted":
                # What the friend last said is worth more than that they do not answer now.
                said = self.trouble in ("left", "game unknown", "older version") and news.why in ("unreachable", "left")
                self._part(self.trouble if said else news.why)
            case "wrong guess":
                self._notices.append(Notice("wrong guess"))
            case "failed":
                raise Stopped(news.why)

    def _read(self, message: Message) -> None:
        sitting = self.sitting
        match message:
            case Here():
                self._greet(message)
            case Agree() if self._opens and self.stage == "agreeing":
                self._sit(message.key, message)
            case Updates() if sitting and sitting.expects_updates:
                sitting.receive(message.updates)
            case Remark():
                # Half the pause, since two may have been held up on the way.
                if self.stage == "playing" and self._may_remark(1, message.remark, REMARK_PAUSE / 2):
                    self._notices.append(Notice("remark", remark=message.remark))
            case NoSuchTable():
                self._part("game unknown")
            case _:
                raise Stopped("bad message")

    def _greet(self, here: Here) -> None:
        friend, sitting = self._remember(here), self.sitting
        if sitting and here.table == sitting.keeper.signers.table:
            sitting.keeper.friend = friend.participant
            if not sitting.expects_updates:
                sitting.meet()
        elif self.seat:  # a friend who has come for nothing in particular will look this table up, and speak again
            if here.offer or here.seated:
                self._part("new table" if here.offer else "other game")
        elif self._opens:
            if here.offer:
                self._part("other game")
            elif here.protocol < self.connection.protocol:  # at the relay, it may have been the one to greet
                self._part("older version")
            elif not here.seated:  # one who is seated elsewhere will leave
                self.stage, self.trouble = "agreeing", ""
        elif here.offer:
            self._consider(here.offer)
        elif here.table:
            self._find_table(friend, here.table)
        else:
            self._part("other game")

    def _remember(self, here: Here) -> Friend:
        assert self.friend
        who = structs.replace(self.friend, name=here.name, portrait=here.portrait).participant
        route = self.connection.dialler.route
        friend = structs.replace(self.friend, name=who.name, portrait=who.portrait, route=route, met=date_now())
        self.connection.friend = friend
        if self.connection.dialler.friend:
            self.connection.keep_for(friend)
        self._home.tables.keep_friend(friend)
        return friend

    def _find_table(self, friend: Friend, wanted: bytes) -> None:
        for stored in self._home.tables.with_friend(friend.id):
            if Signers(stored.seat, stored.secret, stored.their_key).table == wanted:
                self.take_up(stored)
                self._send_here()
                assert self.sitting
                self.sitting.meet()
                return
        self._send(NoSuchTable())
        raise Stopped("game unknown")

    def _consider(self, offer: Offer) -> None:
        game = read_past(offer.game)
        if is_over(game):
            raise Stopped("bad message")
        terms = Terms(game, 1 - offer.seat, offer.carried_on or bool(game.game.hands))
        self.terms, self._offer, self.stage, self.trouble = terms, offer, "agreeing", ""
        if self._agreed and self._agreed[0] == self.terms:
            self.agree(*self._agreed[1:])
        elif not self._ask:
            self.agree(True, True)

    def _sit(self, their_key: bytes, wanted: Agree) -> None:
        assert self.terms and self.friend
        (game, near, _), notes = self.terms, self.terms.game.notes
        hints, take_backs = notes.hints_agreed and wanted.hints, notes.take_backs_agreed and wanted.take_backs
        stored = StoredTable(fresh_id(), self.friend.id, cast(Seat, near), self._secret, their_key)
        self._secret = secrets.token_bytes(32)  # a deal that is broken off has shown keys, which must not serve again
        keeper = Keeper(self._home, stored, self.friend.participant)
        self._replace_sitting(keeper, with_notes(shared(game), hints_agreed=hints, take_backs_agreed=take_backs)).meet()
        self.stage = "dealing"
        if self.connection.dialler.by_number:  # the code is spent, so after a cut both must come by their token
            self.connection.keep_for(self.friend)

    def _replace_sitting(self, keeper: Keeper, terms: Record | None) -> Sitting:
        if self.sitting:  # it was never dealt
            self.sitting.close()
            self._home.tables.forget_table(self.sitting.keeper.stored)
        self.sitting = Sitting(self._home, keeper, terms, self._send, lambda notice: self._notices.append(notice))
        return self.sitting

    def _send_here(self) -> None:
        me, terms, offer = self._home.me, self.terms, None
        if self._opens and terms and not self.seat:
            offer = Offer(
                write_past(shared(terms.game)), cast(Seat, terms.near), public_key(self._secret), terms.carried_on
            )
        table = self.sitting.keeper.signers.table if self.sitting else None
        self._send(Here(me.name, me.portrait, table, self.seat is not None, offer, PROTOCOL))

    def _part(self, why: Trouble) -> None:
        self.connection.part(why)
        self._leave_friend()
        self.trouble = why

    def _leave_friend(self) -> None:
        if self.stage == "playing":
            self._notices.append(Notice("apart"))
        if self.sitting:
            self.sitting.part()
        listening = self.connection.dialler.route.kind == "listen" and self.stage != "opening"
        self.stage = "apart" if self.seat else "waiting" if listening else "opening"

    def _send(self, message: Message) -> None:
        self.connection.send(write_message(message))

    def _may_remark(self, who: int, remark: str, pause: float) -> bool:
        """One from a later release is passed over."""
        now = self._home.network.clock()
        if allowed := remark in REMARKS and now - self._remarked[who] >= pause:
            self._remarked[who] = now
        return allowed


def open_table(home: Home, route: Route, terms: Terms, pin: str = "", friend: Friend | None = None) -> Table:
    """Offers a game to that friend, or else to any friend and to whoever has the PIN or the code."""
    connection = Connection(home, route, friend, pin, opens=True)
    connection.protocol = FIRST_PROTOCOL if terms.game.rules.form == TWO_PACK else PROTOCOL
    return Table(home, connection, terms)


def join_table(home: Home, route: Route, secret: str = "", ask: bool = False, friend: Friend | None = None) -> Table:
    """Takes up whatever game is there. If it may `ask`, it stops at the terms of a new one until `agree` is called."""
    return Table(home, Connection(home, route, friend, secret), ask=ask)


def resume_table(home: Home, stored: StoredTable, route: Route | None = None) -> Table:
    """By the route on which the friend was last met, unless one is given. Raises Stopped if another window has it."""
    friend = home.tables.friend(stored.friend)
    assert friend
    table = Table(home, Connection(home, route or friend.route, friend))
    table.take_up(stored)
    return table


def terms_of(record: Record, near: int = 0) -> Terms:
    """To carry a game or its rubber on, from a fresh deal. A hand that is unfinished or unchecked is left out."""
    decided = record.winner is not None and (record.notes.resigned_by is not None or not record.hidden)
    if decided and record.standing and record.standing.winner is None:
        return Terms(game_due(record), near, carried_on=True)
    last = record.game.hands[-1]
    whole = record.keeping(len(record.game.hands) - (last.state.turn is not None or last.hidden))
    return Terms(whole, near, carried_on=True)
