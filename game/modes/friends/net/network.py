"""The one setting that says where a table listens, whom a guest may call, and how tables are found."""

import errno
import os
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

from game.language import Phrase
from game.modes.friends.net.addresses import Address
from game.modes.friends.net.discovery import Advert, Announcer, Browser
from game.modes.friends.net.line import Line
from game.rules.errors import Refused
from game.rules.names import Participant

T = TypeVar("T")


class Announcing(Protocol):
    @property
    def addresses(self) -> list[Address] | None: ...

    def close(self) -> None: ...


class Browsing(Protocol):
    @property
    def tables(self) -> list[Advert]: ...

    @property
    def failed(self) -> bool: ...

    def close(self) -> None: ...


class Network:
    """The real one. Making it touches nothing."""

    def __init__(self, only: Address | None = None) -> None:
        """With `only`, every table of this run keeps to that address."""
        self.only = only
        self.line = Line
        self._thread = ThreadPoolExecutor(1)
        self.clock: Callable[[], float] = time.monotonic

    def listen_at(self, before: Address | None = None) -> Address:
        """A game goes on where it was played `before`, since that is where its guest will call."""
        return self.only or before or Address("")

    def check_call(self, address: Address) -> None:
        if address.everywhere:
            why = Phrase("{address} is no one computer's address. Use the one under your friend's PIN.")
            raise Refused(why.filled(address=address.host))

    def announce(self, me: Participant, address: Address) -> Announcing:
        return Announcer(me, address)

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        return self._thread.submit(work)

    def browse(self) -> Browsing:
        return Browser()


def check_free(address: Address) -> None:
    """Refuses an address at which no table could be opened. It may be slow, for a name."""
    try:
        family, kind, _, _, place = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)[0]
        with socket.socket(family, kind) as trial:
            if os.name == "posix":  # a killed game's connections linger; elsewhere this would share the port
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind(place)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = Phrase("no table can be opened at {address}: that port is in use, perhaps by another Bezique")
        elif isinstance(error, socket.gaierror) or error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            why = Phrase("no table can be opened at {address}: that is not an address of this computer")
        else:
            why = Phrase("no table can be opened at {address}: the system does not allow it ({cause})")
        raise Refused(why.filled(address=str(address), cause=error.strerror)) from None
