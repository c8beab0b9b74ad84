"""One end's secret for a table, from which its signature and its keys to every hand derive."""

from functools import cached_property
from hashlib import blake2b

from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

from game.modes.friends.sealed.pack import PackKeys
from game.modes.friends.troubles import Stopped
from game.rules.cards import Cards


def digest(*parts: bytes, key: bytes = b"") -> bytes:
    """A hash of several parts, which no other division of the same bytes gives."""
    return blake2b(b"".join(len(part).to_bytes(4) + part for part in parts), digest_size=32, key=key).digest()


def public_key(secret: bytes) -> bytes:
    return bytes(_signing_key(secret).verify_key)


class Signers:
    """The two seats of a table, as the end in `seat` knows them."""

    def __init__(self, seat: int, secret: bytes, their_key: bytes) -> None:
        self.seat, self.secret, self.their_key = seat, secret, their_key
        self._own = _signing_key(secret)
        own = bytes(self._own.verify_key)
        self._keys = (their_key, own) if seat else (own, their_key)

    @cached_property
    def table(self) -> bytes:
        """Names the table. Neither end can choose it."""
        return digest(b"bezique table", *self._keys)

    def pack_keys(self, hand: bytes, cards: Cards) -> PackKeys:
        return PackKeys(digest(b"pack", hand, key=self.secret), cards)

    def sign(self, statement: bytes) -> bytes:
        return self._own.sign(statement).signature

    def check(self, seat: int, statement: bytes, signature: bytes) -> None:
        try:
            VerifyKey(self._keys[seat]).verify(statement, signature)
        except BadSignatureError:
            raise Stopped("rewound") from None


def _signing_key(secret: bytes) -> SigningKey:
    return SigningKey(digest(b"signing", key=secret))
