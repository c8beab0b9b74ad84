"""How two ends come to share a key: from a PIN by SPAKE2, or from the key that they made when they first met.

Nothing of either is sent, and neither end gives its name until the other has shown that it has the key.
"""

import hmac
import secrets
from collections.abc import Callable, Generator, Sequence
from typing import Annotated, NamedTuple, TypeVar, cast

import msgspec
from msgspec import Meta, Struct
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from spake2 import SPAKE2_A, SPAKE2_B

from game.modes.friends.net.cipher import Cipher
from game.modes.friends.net.link import Link
from game.modes.friends.sealed.entries import Key
from game.modes.friends.sealed.signing import digest
from game.modes.friends.troubles import Stopped, Trouble

T = TypeVar("T")

FIRST_PROTOCOL, PROTOCOL = 2, 3  # the oldest that this end speaks, which has only the two-pack game, and the newest
PROOFS = 32  # a caller always sends so many, which hides how many friends it has
_REFUSALS = ("pin needed", "wrong pin", "too soon", "taken")
_SPAKE_IDS = {"idA": b"bezique caller", "idB": b"bezique table"}

_Pake = Annotated[bytes, Meta(min_length=33, max_length=33)]


class _Version(Struct, tag="table"):
    protocol: int


class _Greeting(_Version, tag="table"):
    key: Key  # for this connection alone


class _Hello(Struct, tag="hello"):
    key: Key
    proofs: Annotated[list[Key], Meta(max_length=PROOFS)]
    pake: _Pake | None


class _Welcome(Struct, tag="welcome"):
    known: int | None  # which proof it recognises
    pake: _Pake | None


class _Refusal(Struct, tag="refused"):
    why: str


class Meeting(NamedTuple):
    cipher: Cipher
    friend_key: bytes  # made now, unless it is one of those that the end came with


# Each sends on its link, is given every text that arrives, and returns once the key is confirmed.
Handshake = Generator[None, str, Meeting]


def answer(link: Link, friend_keys: Sequence[bytes], pin_to_try: Callable[[], str], protocol: int) -> Handshake:
    """`pin_to_try` is asked when a caller makes a guess, and raises Stopped if it may not.

    `protocol` is the oldest that will serve at this table, so that only a caller who must upgrade is told to.
    """
    own = PrivateKey.generate()
    greeting = _send(link, _Greeting(protocol, bytes(own.public_key)))
    hello = _read(said := (yield), _Hello, "bad message")
    expected = {_proof(key, greeting, hello.key): key for key in friend_keys}
    known = next((place for place, proof in enumerate(hello.proofs) if proof in expected), None)
    if known is not None:
        secret, pake = expected[hello.proofs[known]], None
    elif hello.pake:
        spake = SPAKE2_B(pin_to_try().encode(), **_SPAKE_IDS)
        pake = spake.start()
        secret = _finish(spake, hello.pake)
    else:
        raise Stopped("pin needed")
    key = _session_key(secret, own, hello.key, greeting, said, _send(link, _Welcome(known, pake)))
    cipher = Cipher(key, answers=True)
    _confirm(cipher, (yield), "wrong pin" if pake else "bad message")
    link.trusted = True
    link.send(cipher.seal(b""))
    return Meeting(cipher, digest(b"friends", key=key) if pake else secret)


def call(link: Link, friend_keys: Sequence[bytes], pin: str, guessing: Callable[[], object]) -> Handshake:
    """`guessing` is called as the other end gets its one guess at the PIN, which may not be offered again unasked."""
    greeting = yield
    if not FIRST_PROTOCOL <= (protocol := _read(greeting, _Version, "not a table").protocol) <= PROTOCOL:
        raise Stopped("older version" if protocol < PROTOCOL else "newer version")
    their_key, own = _read(greeting, _Greeting, "not a table").key, PrivateKey.generate()
    proofs = [_proof(key, greeting, bytes(own.public_key)) for key in friend_keys[:PROOFS]]
    padding = [secrets.token_bytes(32) for _ in range(PROOFS - len(proofs))]
    spake = SPAKE2_A(pin.encode(), **_SPAKE_IDS) if pin else None
    hello = _send(link, _Hello(bytes(own.public_key), proofs + padding, spake.start() if spake else None))
    welcome = _read(said := _unless_refused((yield)), _Welcome, "not a table")
    if welcome.known is not None and 0 <= welcome.known < len(proofs):
        secret, spake = friend_keys[welcome.known], None
    elif spake and welcome.pake:
        guessing()
        secret = _finish(spake, welcome.pake)
    else:
        raise Stopped("not a table")
    key = _session_key(secret, own, their_key, greeting, hello, said)
    cipher = Cipher(key, answers=False)
    link.trusted = True
    link.send(cipher.seal(b""))
    _confirm(cipher, _unless_refused((yield)), "wrong pin" if spake else "not a table")
    return Meeting(cipher, digest(b"friends", key=key) if spake else secret)


def refuse(link: Link, why: Trouble) -> None:
    if why in _REFUSALS:
        _send(link, _Refusal(why))
    link.close()


def _send(link: Link, message: Struct) -> str:
    link.send(text := msgspec.json.encode(message).decode())
    return text


def _read(text: str, kind: type[T], otherwise: Trouble) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (ValueError, RecursionError):
        raise Stopped(otherwise) from None


def _unless_refused(text: str) -> str:
    try:
        why = _read(text, _Refusal, "").why
    except Stopped:
        return text
    raise Stopped(cast(Trouble, why) if why in _REFUSALS else "not a table")


def _proof(friend_key: bytes, greeting: str, callers_key: bytes) -> bytes:
    return hmac.digest(friend_key, digest(b"proof", greeting.encode(), callers_key), "sha256")


def _finish(spake: SPAKE2_A | SPAKE2_B, theirs: bytes) -> bytes:
    try:
        return cast(bytes, spake.finish(theirs))
    except Exception:  # it has no one class for a message that is not a point
        raise Stopped("bad message") from None


def _session_key(secret: bytes, own: PrivateKey, theirs: bytes, *said: str) -> bytes:
    """The connection's own keys go into it, so a recording stays shut even to one who later steals the friends' key."""
    try:
        fresh = Box(own, PublicKey(theirs)).shared_key()
    except CryptoError:
        raise Stopped("bad message") from None
    return digest(b"session", fresh, *(text.encode() for text in said), key=secret)


def _confirm(cipher: Cipher, text: str, otherwise: Trouble) -> None:
    try:
        cipher.open(text)
    except Stopped:
        raise Stopped(otherwise) from None
