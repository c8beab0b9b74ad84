"""A game's seed as a code to type, and the fingerprint that commits to it before play."""

import hashlib

from game.rules.errors import Unreadable, quoted
from game.rules.shuffle import SEEDS

# Crockford's base 32, which leaves out the letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12
_CHECK_BITS = 10
_FORGIVEN = str.maketrans("OIL", "011", "-–—")


def deal_code(seed: int) -> str:
    seed %= SEEDS
    check = int.from_bytes(hashlib.sha256(f"bezique-code/{seed}".encode()).digest()[:2]) >> (16 - _CHECK_BITS)
    number = seed << _CHECK_BITS | check
    return _in_fours("".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(LENGTH))))


def read_deal_code(text: str) -> int:
    letters = "".join(text[:200].upper().translate(_FORGIVEN).split())
    if stray := [letter for letter in letters if letter not in ALPHABET]:
        raise Unreadable(f"A deal code has no {quoted(stray[0])} in it.")
    if len(letters) != LENGTH or len(text) > 200:
        raise Unreadable(f"A deal code has {LENGTH} letters and digits; this has {_size(letters, text)}.")
    seed = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters))) >> _CHECK_BITS
    if deal_code(seed) != _in_fours(letters):
        raise Unreadable("That code does not check out: a letter or digit is mistyped.")
    return seed


def fingerprint(seed: int) -> str:
    """The start of the SHA-256 of the code, so that anybody can check it with a common tool."""
    return _in_fours(hashlib.sha256(deal_code(seed).encode()).hexdigest()[:16].upper())


def _size(letters: str, text: str) -> str:
    return "far more" if len(text) > 200 else str(len(letters))


def _in_fours(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))
