"""What the two computers sign and send each other of a game. docs/formats.md describes each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.form import FORMS

_MOST_CARDS = max(len(form.pack) for form in FORMS.values())

Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature = Annotated[bytes, Meta(min_length=64, max_length=64)]
Seat = Literal[0, 1]
Count = Annotated[int, Meta(ge=0, lt=10**6)]
Keys = dict[Annotated[int, Meta(ge=0, lt=_MOST_CARDS)], Key]  # by place in the pack


class Shuffle(Struct, frozen=True, tag="shuffle"):
    points: Annotated[tuple[Key, ...], Meta(max_length=_MOST_CARDS)]


class Draw(Struct, frozen=True, tag="draw"):
    """Hands over the keys to cards that the other seat has been dealt, or has drawn."""

    keys: Keys


class Report(Struct, frozen=True, tag="report"):
    """Claims carte blanche for a seat's deal or draw, with the keys to those cards. With no key, it ends the run."""

    keys: Keys


class Play(Struct, frozen=True, tag="play"):
    """A move, with the keys to the cards that it shows and to the other seat's draw."""

    move: Annotated[str, Meta(max_length=100)]
    keys: Keys


class TakeBack(Struct, frozen=True, tag="take back"):
    """Only the seat that is due may add an entry, so this one carries the signature of the seat that asked."""

    seat: Seat
    signature: Signature


Entry = Shuffle | Draw | Report | Play | TakeBack


class Signed(Struct, frozen=True, array_like=True):
    """The signature covers the entry, all those before it, and the game up to this hand."""

    entry: Entry
    signature: Signature


class Resignation(Struct, frozen=True):
    seat: Seat
    signature: Signature


class Update(Struct, frozen=True, omit_defaults=True):
    """What one end has of one hand. It leaves out what the other is known to have."""

    game: Count  # of those played at this table
    hand: Count
    before: str = ""  # the game before this hand, as a record
    skipped: Count = 0
    entries: tuple[Signed, ...] = ()
    secret: Key | None = None  # the sender's, once the hand is over
    resignations: Annotated[tuple[Resignation, ...], Meta(max_length=2)] = ()
    take_back: TakeBack | None = None  # that the sender asks for
    ready: bool = False  # for the deal
