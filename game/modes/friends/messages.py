"""What two ends say to each other once they have met. It is all encrypted."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.modes.friends.net.handshake import FIRST_PROTOCOL
from game.modes.friends.sealed.entries import Key, Seat, Update
from game.modes.friends.troubles import Stopped

REMARKS = ("hello", "good luck", "well played", "ouch", "thanks", "one moment", "your turn", "good game")


class Offer(Struct, frozen=True):
    game: str  # as a record: its terms, and any hands that are carried on
    seat: Seat  # of the end that offers it
    key: Key  # that end's, for signing
    carried_on: bool = False  # from another table, though perhaps with no finished hand


class Here(Struct, frozen=True, tag="here"):
    """Who this end is, and what it has come for. One that has neither a table nor an offer takes what it finds."""

    name: str
    portrait: str
    table: Key | None
    seated: bool  # its game has begun, so it will take no other
    offer: Offer | None
    protocol: int = FIRST_PROTOCOL  # the newest that it speaks


class Agree(Struct, frozen=True, tag="agree"):
    key: Key
    hints: bool
    take_backs: bool


class Updates(Struct, frozen=True, tag="updates"):
    updates: Annotated[tuple[Update, ...], Meta(max_length=2)]


class Remark(Struct, frozen=True, tag="remark"):
    remark: str


class NoSuchTable(Struct, frozen=True, tag="no such table"):  # English only: the protocol's word
    """This end has nothing of the game that the other has come for."""


Message = Here | Agree | Updates | Remark | NoSuchTable


def write_message(message: Message) -> bytes:
    return msgspec.json.encode(message)


def read_message(raw: bytes) -> Message:
    try:
        message: Message = msgspec.json.decode(raw, type=Message)
    except (ValueError, RecursionError):
        raise Stopped("bad message") from None
    return message
