"""The encrypted connection to the one person who is let in, made again after every cut."""

from functools import partial
from typing import Literal, NamedTuple

from game.modes.friends.dialler import Dialler, fresh_digits, fresh_number
from game.modes.friends.home import Home
from game.modes.friends.net import handshake
from game.modes.friends.net.addresses import PIN_DIGITS
from game.modes.friends.net.cipher import Cipher
from game.modes.friends.net.guesses import Guesses
from game.modes.friends.net.handshake import FIRST_PROTOCOL, Handshake, Meeting
from game.modes.friends.net.link import Arrival, Link
from game.modes.friends.store import Friend, Route
from game.modes.friends.troubles import Stopped, Trouble

PATIENCE = 10.0  # seconds for a handshake
_AT_A_STEP = 16  # arrivals, so that no flood holds up a frame
# Trying again would not help, or would give a false table another guess.
_FINAL = ("pin needed", "wrong pin", "wrong code", "no such code", "older version", "newer version", "not a table")


class News(NamedTuple):
    kind: Literal["open", "met", "message", "parted", "wrong guess", "failed"]
    message: bytes = b""
    why: Trouble = ""


class Connection:
    """With a `friend`, nobody else is let in. `secret` is a PIN or a code; an end that `opens` the table makes one."""

    def __init__(self, home: Home, route: Route, friend: Friend | None, secret: str = "", opens: bool = False) -> None:
        self.pin = secret[-PIN_DIGITS:] or (fresh_digits(PIN_DIGITS) if opens else "")
        self.dialler = Dialler(home, route, friend, secret[:-PIN_DIGITS] or fresh_number(), opens)
        self.friend = friend  # who is connected, or last was
        self.protocol = FIRST_PROTOCOL  # the oldest that will serve
        self._home, self._opens, self._clock = home, opens, home.network.clock
        self._known = [friend] if friend else home.tables.friends()
        self._guesses = Guesses()
        self._handshakes: dict[Link, tuple[Handshake, float]] = {}  # each with its deadline
        self._pin_risked = False
        self._link: Link | None = None
        self._cipher: Cipher | None = None

    @property
    def secret(self) -> str:
        """What a newcomer must be told. It is empty if none is let in."""
        return "" if self.dialler.friend else self.dialler.number * self.dialler.by_number + self.pin

    def keep_for(self, friend: Friend) -> None:
        """From now on only this friend is let in, and the PIN is void."""
        self.friend = self.dialler.friend = friend
        self._known, self.pin = [friend], ""

    def replace_secret(self) -> None:
        self.pin, self.dialler.number = fresh_digits(PIN_DIGITS), fresh_number()
        for link in list(self._handshakes):
            self._end_handshake(link, "wrong pin")
        if self.dialler.by_number:
            self.dialler.hang_up("", at_once=True)

    def poll(self) -> News | None:
        self.dialler.look_for_friend(not self._link)
        for link, (_, deadline) in list(self._handshakes.items()):
            if self._clock() > deadline:
                return self._failed_handshake(link, "unreachable")
        for _ in range(_AT_A_STEP):
            if not (arrival := self.dialler.next_arrival()):
                return None
            if news := self._take(arrival):
                return news
        self._home.wake()
        return None

    def send(self, message: bytes) -> None:
        """It leaves once all that has been saved is on the disk, so that a kill takes back nothing that was seen."""
        if self._link and self._cipher:
            self._home.saves.after_saving(partial(self._link.send, self._cipher.seal(message)))

    def part(self, why: Trouble) -> None:
        """Ends this connection, and waits for the next."""
        link, self._link = self._link, None
        if link and self.dialler.route.kind == "listen":
            self._home.saves.after_saving(link.close)
        elif link:
            self._home.saves.folder.writer.drain()
            self._try_again(why)

    def close(self) -> None:
        self._link = None
        self._home.saves.folder.writer.drain()
        self.dialler.close()

    def _take(self, arrival: Arrival) -> News | None:
        link = arrival.link
        if arrival.kind == "listening":
            return News("open")
        if link is None:
            return self._line_failed(arrival.why)
        if arrival.kind == "opened":
            self._begin_handshake(link)
        elif link in self._handshakes:
            if arrival.kind == "gone":
                return self._failed_handshake(link, "unreachable" if arrival.why in ("lost", "left") else arrival.why)
            return self._continue_handshake(link, arrival.text)
        elif link is self._link and self._cipher:
            try:
                if arrival.kind == "gone":
                    raise Stopped("left" if arrival.why == "left" else "lost")
                return News("message", self._cipher.open(arrival.text))
            except Stopped as stopped:  # anybody on the way can spoil a message, so it is no more than a cut
                why: Trouble = "left" if stopped.why == "left" else "lost"
                self.part(why)
                return News("parted", why=why)
        return None

    def _line_failed(self, why: Trouble) -> News | None:
        if self.dialler.route.kind == "listen":
            return None if self.dialler.listen_elsewhere(why) else News("failed", why=why)
        self._link = None
        self._handshakes.clear()
        if why == "code in use":
            self.replace_secret()
            return None
        return self._call_failed(why)

    def _call_failed(self, why: Trouble) -> News:
        if self._pin_risked:
            return News("failed", why="wrong code" if self.dialler.by_number else "wrong pin")
        if self.dialler.friend and why in (*_FINAL, "taken") and "version" not in why:
            why = "unreachable"  # some other table has answered
        if why in _FINAL and not self.dialler.friend:
            return News("failed", why=why)
        self._try_again(why)
        return News("parted", why=why)

    def _try_again(self, why: Trouble) -> None:
        self.dialler.hang_up(why)
        if self._opens and self.dialler.by_number and not why.startswith("servers"):  # a code serves one caller
            self.replace_secret()

    def _begin_handshake(self, link: Link) -> None:
        keys = [friend.key for friend in self._known]
        if self.dialler.answers:
            shake = handshake.answer(link, keys, partial(self._pin_to_try, link), self.protocol)
        else:
            shake = handshake.call(link, keys, self.pin, partial(setattr, self, "_pin_risked", True))
        next(shake)
        self._handshakes[link] = shake, self._clock() + PATIENCE

    def _pin_to_try(self, link: Link) -> str:
        if self._link or not self.pin:
            raise Stopped("taken")
        if not (self.dialler.by_number or self._guesses.allows(link.peer, self._clock())):
            raise Stopped("too soon")
        return self.pin

    def _continue_handshake(self, link: Link, text: str) -> News | None:
        try:
            self._handshakes[link][0].send(text)
        except StopIteration as done:
            return self._met(link, done.value)
        except Stopped as stopped:
            return self._failed_handshake(link, stopped.why)
        return None

    def _failed_handshake(self, link: Link, why: Trouble) -> News | None:
        answers = self.dialler.answers
        self._end_handshake(link, "taken" if why == "pin needed" and not self.pin else why)
        if not answers:
            return self._call_failed(why)
        if self.dialler.route.kind == "relay":
            self._try_again(why)
        return News("wrong guess") if why == "wrong pin" else None

    def _end_handshake(self, link: Link, why: Trouble) -> None:
        del self._handshakes[link]
        handshake.refuse(link, why if self.dialler.answers else "")

    def _met(self, link: Link, meeting: Meeting) -> News | None:
        del self._handshakes[link]
        self._pin_risked = False
        self.dialler.found_friend()
        known = next((each for each in self._known if each.key == meeting.friend_key), None)
        friend = known or Friend(meeting.friend_key, self.dialler.answers, self.dialler.route)
        seated = self.dialler.friend or (self.friend if self._link else None)
        if seated and seated.key != friend.key:
            link.close()
            return None
        if not known:
            self._guesses.forgive(link.peer)
            self._known.insert(0, friend)
        if self._link:  # the same friend, whose last connection has died unnoticed
            self._link.close()
        self.friend, self._link, self._cipher = friend, link, meeting.cipher
        return News("met")
