"""A night as a code to give a friend. It holds the charms on offer too, so it is the same night for anybody."""

import hashlib
import re
from contextlib import suppress

from game.language import Phrase
from game.modes.night.charms import CHARMS
from game.modes.night.night import Setup
from game.modes.night.schedule import TIERS
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.unlocks import FEATS
from game.rules.deal_code import ALPHABET, from_base32, in_fours, read_deal_code, to_base32
from game.rules.errors import Unreadable, quoted

LENGTH = 24
# H, the tier, the pack, 8 digits with a bit for each charm that a feat opens, 10 of seed, and 3 of check.
_POOL, _SEED, _CHECK = slice(3, 11), slice(11, 21), 21
_LOCKABLE = [charm for charm in CHARMS if charm in FEATS]
_LONGEST = 2000
_FORGIVEN = str.maketrans("OIL", "011", "-‐‑–—−+")
_AS_SHOWN = re.compile(r"H\w{3}(?:[-‐‑–—−]\s*\w{4}){5}", re.IGNORECASE)
_OF_LONG_HANDS = re.compile(r"\bN[1-5IL]\w((?:[-‐‑–—−\s]*\w{4}){3})\b", re.IGNORECASE)
_NO_LONGER = Phrase(
    "That code is for the earlier Grand Hotel, of long hands. Its rules are gone, so it no longer plays."
)


def night_code(setup: Setup) -> str:
    pool = sum(1 << bit for bit, charm in enumerate(_LOCKABLE) if charm in setup.pool)
    pack = list(STARTING_PACKS).index(setup.pack)
    body = f"H{ALPHABET[setup.tier]}{ALPHABET[pack]}{to_base32(pool, 8)}{to_base32(setup.seed, 10)}"
    return in_fours(body + _check(body))


def read_night_code(text: str) -> Setup:
    """The code may stand among other words, as in a pasted message."""
    text = text[:_LONGEST]
    refusal = None
    for found in _AS_SHOWN.finditer(text):
        try:
            return _read(found[0])
        except Unreadable as error:
            refusal = error
    if refusal:
        raise refusal
    if any(_is_deal_code(found[1]) for found in _OF_LONG_HANDS.finditer(text)):
        raise Unreadable(_NO_LONGER)
    return _read(text)


def _read(text: str) -> Setup:
    letters = "".join(text.upper().translate(_FORGIVEN).split())
    if stray := [letter for letter in letters if letter not in ALPHABET]:
        raise Unreadable(Phrase("A night's code has no {sign} in it.", sign=quoted(stray[0])))
    if _is_deal_code(letters):
        raise Unreadable(Phrase("That is the code of a classic game, not of a night."))
    if len(letters) != LENGTH:
        raise Unreadable(
            Phrase("A night's code has {length} letters and digits; this has {n}.", length=LENGTH, n=len(letters))
        )
    if letters[_CHECK:] != _check(letters[:_CHECK]):
        raise Unreadable(Phrase("That code does not check out: a letter or digit is mistyped."))
    tier, pack, bits = ALPHABET.index(letters[1]), ALPHABET.index(letters[2]), from_base32(letters[_POOL])
    if letters[0] != "H" or tier not in TIERS or pack >= len(STARTING_PACKS) or bits >> len(_LOCKABLE):
        raise Unreadable(Phrase("That code is from a newer Bezique."))
    pool = tuple(charm for charm in CHARMS if charm not in FEATS or bits >> _LOCKABLE.index(charm) & 1)
    return Setup(from_base32(letters[_SEED]), tier, list(STARTING_PACKS)[pack], pool)


def _is_deal_code(letters: str) -> bool:
    with suppress(Unreadable):
        read_deal_code(letters)
        return True
    return False


def _check(body: str) -> str:
    return to_base32(int.from_bytes(hashlib.sha256(f"bezique-night-code/{body}".encode()).digest()[:2]), 3)
