"""What a player keeps in order to meet friends again, and to go on with their games."""

import hashlib
import re
from typing import Annotated, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct

from game.language import Phrase
from game.modes.friends.net.addresses import Address
from game.modes.friends.net.servers import PUBLIC, read_servers
from game.modes.friends.net.targets import Servers
from game.modes.friends.sealed.entries import Count, Key, Seat, Update
from game.rules.errors import Unreadable, printable
from game.rules.names import Participant, tidy_name
from game.rules.record import Record
from game.store.document import Document, Fields
from game.store.folder import Folder

T = TypeVar("T")

TABLES = "tables"
_TITLE = Phrase("A file for playing on two computers")
_GAMES_AHEAD = 8
_NAME = r"[0-9a-z-]{1,64}"  # safe in a path

_Name = Annotated[str, Meta(pattern=rf"\A{_NAME}\Z")]
Turn = tuple[Count, Count, Count]  # a game of the table, a hand, and how many moves this player had seen in it


class Route(Struct, frozen=True):
    """How the two computers reach each other. It says nothing of their parts in the game."""

    kind: Literal["listen", "call", "relay"]
    addresses: tuple[Address, ...] = ()

    def __post_init__(self) -> None:
        if (self.kind != "relay" and not self.addresses) or not all(0 <= each.port < 2**16 for each in self.addresses):
            raise ValueError("it needs an address")


class Friend(Struct, frozen=True):
    key: Key  # that the two computers made from a PIN or a code
    answers: bool  # whether this computer has that part when they meet at the relay; the other's has not
    route: Route  # as last used
    name: str = ""
    portrait: str = ""
    met: str = ""  # when last, in ISO 8601

    @property
    def id(self) -> str:
        return hashlib.sha256(self.key).hexdigest()[:16]

    @property
    def participant(self) -> Participant:
        known = re.fullmatch(r"[a-z0-9_-]{1,64}", self.portrait)
        return Participant(tidy_name(self.name) or "?", self.portrait if known else "")


class StoredTable(Struct, frozen=True):
    """A seat at a table, which sees one game after another."""

    id: _Name  # that of its first game
    friend: _Name
    seat: Seat
    secret: Key
    their_key: Key
    dates: tuple[str, ...] = ()  # on which each of its games began
    hinted: tuple[Turn, ...] = ()
    warned: tuple[Turn, ...] = ()
    updates: tuple[Update, ...] = ()
    scores: tuple[Count, Count] = (0, 0)  # for the menus
    saved: str = ""  # when, in ISO 8601
    settled: bool = False  # it is kept only for a friend who loses the end of its last game

    def game_id(self, number: int) -> str:
        """Each computer has its own ids, so that neither can replace a game in the other's history."""
        ending = hashlib.sha256(f"{self.id}/{number}".encode()).hexdigest()[:8]
        return f"{self.id.rpartition('-')[0]}-{ending}" if number else self.id

    def has(self, record: Record) -> bool:
        """It may have been stored some games earlier or later than the record, if either was put back from a backup."""
        return record.notes.id in map(self.game_id, range(len(self.dates) + _GAMES_AHEAD))


class OldVisit(NamedTuple):
    """A game of protocol 1 in which this player was the guest. Only the host's computer has its moves."""

    id: str
    host: Participant
    address: Address


class _StoredVisit(Struct):
    host: Fields
    address: Address


class _StoredServers(Struct):
    mailbox: str
    relay: str


_FRIEND = Document("bezique-friend", 1, Friend)
_TABLE = Document("bezique-seat", 1, StoredTable, large=True)
_SERVERS = Document("bezique-servers", 1, _StoredServers, indent=2)
_VISIT = Document("bezique-table", 1, _StoredVisit)


class Tables:
    """One player's friends and seats. Each has its own file, so that two windows never write the same one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    @property
    def servers(self) -> Servers:
        def decode(raw: bytes) -> Servers:
            stored = _SERVERS.decode(raw)
            return read_servers(stored.mailbox, stored.relay)

        return self._folder.load(f"{TABLES}/servers.json", Phrase("The choice of servers"), decode) or PUBLIC

    def choose_servers(self, servers: Servers) -> None:
        if servers == PUBLIC:  # so that a later release can move them
            self._folder.remove(f"{TABLES}/servers.json")
        else:
            stored = _StoredServers(servers.mailbox, str(servers.relay))
            self._folder.save(f"{TABLES}/servers.json", _SERVERS.encode(stored))

    def friends(self) -> list[Friend]:
        """The last one met comes first."""
        return sorted(filter(None, map(self.friend, self._names("friend"))), key=lambda each: each.met, reverse=True)

    def friend(self, name: str) -> Friend | None:
        return self._load("friend", name, _FRIEND)

    def keep_friend(self, friend: Friend) -> None:
        self._folder.save(_file("friend", friend.id), _FRIEND.encode(friend))

    def forget_friend(self, friend: Friend) -> None:
        """With their tables. The games stay in the history."""
        for table in self.with_friend(friend.id):
            self.forget_table(table)
        self._folder.remove(_file("friend", friend.id))

    def waiting(self) -> list[StoredTable]:
        """The tables that have a game to go on with, or an ending that the friend may lack. The latest comes first."""
        usable = (each for each in self._tables() if not each.settled and self.friend(each.friend))
        return sorted(usable, key=lambda each: each.saved, reverse=True)

    def with_friend(self, friend: str) -> list[StoredTable]:
        return [each for each in self._tables() if each.friend == friend]

    def table_of(self, record: Record) -> StoredTable | None:
        return next((table for table in self.waiting() if table.has(record)), None)

    def keep_table(self, table: StoredTable) -> None:
        self._folder.save(_file("seat", table.id), _TABLE.encode(table))

    def forget_table(self, table: StoredTable) -> None:
        self._folder.remove(_file("seat", table.id))

    def forget_settled(self, latest: StoredTable) -> None:
        """Those that were shared with this table's friend before it."""
        for table in self.with_friend(latest.friend):
            if table.settled and table.id != latest.id:
                self.forget_table(table)

    def forget_carried_on(self, new: StoredTable, game: str) -> None:
        """The table with this friend at which that game stood, now that it goes on at a new one."""
        for table in self.with_friend(new.friend):
            if table.id != new.id and table.updates[-1].before == game:
                self.forget_table(table)

    def set_aside(self, table: StoredTable) -> None:
        def refuse(_: bytes) -> None:
            raise Unreadable(Phrase("it is damaged"))

        self._folder.load(_file("seat", table.id), _TITLE, refuse)

    def old_visits(self) -> list[OldVisit]:
        visits = []
        for name in sorted(self._names("visit"), reverse=True):
            if stored := self._load("visit", name, _VISIT):
                host = Participant(tidy_name(str(stored.host.get("name"))) or "?", str(stored.host.get("portrait")))
                visits.append(OldVisit(name, host, stored.address._replace(host=printable(stored.address.host))))
        return visits

    def forget_visit(self, visit: OldVisit) -> None:
        self._folder.remove(_file("visit", visit.id))

    def _tables(self) -> list[StoredTable]:
        tables = (self._load("seat", name, _TABLE) for name in self._names("seat"))
        return [each for each in tables if each and each.updates]

    def _names(self, kind: str) -> list[str]:
        named = (re.fullmatch(rf"{kind}-({_NAME})\.json", file) for file in self._folder.names_in(TABLES))
        return [each[1] for each in named if each]

    def _load(self, kind: str, name: str, document: Document[T]) -> T | None:
        return self._folder.load(_file(kind, name), _TITLE, document.decode)


def _file(kind: str, name: str) -> str:
    return f"{TABLES}/{kind}-{name}.json"
