"""A game's seed as a code to type, and the fingerprint that commits to it before play."""

import hashlib
import re
from contextlib import suppress

from game.language import Phrase
from game.rules.errors import Unreadable, quoted
from game.rules.shuffle import SEEDS
from game.rules.switches import AS_TAKEN, AT_END, AT_ONCE, END_OF_HAND, RUBICON_RULES, Rules

# Crockford's base 32, which leaves out the letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12
RULES_LENGTH = 4
_CHECK_BITS = 10
_RULES_CHECK_BITS = 5
_SWITCH_BITS = 5
_RUBICON = 1  # as packed rules. No two-pack game packs to this, since its target would be 0
_NORMALIZE = str.maketrans("OIL", "011", "-‐‑–—−+")  # reads look-alikes as digits, and drops the separators
_CODE_PATTERN = re.compile(r"\w{4}[-‐‑–—−]\w{4}[-‐‑–—−]\w{4}(\+\w{4})?")


def deal_code(seed: int, rules: Rules | None = None) -> str:
    """The code for a seed. Rules other than the standard ones add a suffix."""
    seed %= SEEDS
    check = int.from_bytes(hashlib.sha256(f"bezique-code/{seed}".encode()).digest()[:2]) >> (16 - _CHECK_BITS)
    code = in_fours(to_base32(seed << _CHECK_BITS | check, LENGTH))
    return f"{code}+{_rules_suffix(seed, _pack_rules(rules))}" if rules and rules != Rules() else code


def read_deal_code(text: str) -> tuple[int, Rules | None]:
    """The seed, and the rules if the code has them."""
    letters = "".join(text[:200].upper().translate(_NORMALIZE).split())
    if stray := [letter for letter in letters if letter not in ALPHABET]:
        raise Unreadable(Phrase("A deal code has no {letter} in it.", letter=quoted(stray[0])))
    lengths = {"short": LENGTH, "long": LENGTH + RULES_LENGTH}
    if len(text) > 200:
        raise Unreadable(Phrase("A deal code has {short} letters and digits, or {long}; this has far more.", **lengths))
    if len(letters) not in lengths.values():
        raise Unreadable(
            Phrase("A deal code has {short} letters and digits, or {long}; this has {n}.", n=len(letters), **lengths)
        )
    head, suffix = letters[:LENGTH], letters[LENGTH:]
    seed, switches = from_base32(head) >> _CHECK_BITS, from_base32(suffix) >> _RULES_CHECK_BITS
    if deal_code(seed) != in_fours(head) or suffix not in ("", _rules_suffix(seed, switches)):
        raise Unreadable(Phrase("That code does not check out: a letter or digit is mistyped."))
    return seed, _unpack_rules(switches) if suffix else None


def code_within(text: str) -> str | None:
    """The first valid deal code in a longer text, such as a pasted message."""
    for found in _CODE_PATTERN.finditer(text):
        with suppress(Unreadable):
            read_deal_code(found[0])
            return found[0]
    return None


def fingerprint(seed: int) -> str:
    """The start of the SHA-256 of the code, so that anybody can check it with a common tool."""
    return in_fours(hashlib.sha256(deal_code(seed).encode()).hexdigest()[:16].upper())


def _pack_rules(rules: Rules) -> int:
    if rules == RUBICON_RULES:
        return _RUBICON
    on = rules.seven_of_trumps, rules.finish == END_OF_HAND, rules.as_taken, rules.seven_when_played, rules.table_melds
    return rules.target // 10 << _SWITCH_BITS | sum(switch << bit for bit, switch in enumerate(on))


def _unpack_rules(number: int) -> Rules:
    if number == _RUBICON:
        return RUBICON_RULES
    exchange, played_out, as_taken, when_played, table_melds = (bool(number >> bit & 1) for bit in range(_SWITCH_BITS))
    finish, brisques = END_OF_HAND if played_out else AT_ONCE, AS_TAKEN if as_taken else AT_END
    with suppress(Unreadable):
        return Rules(10 * (number >> _SWITCH_BITS), exchange, finish, brisques, when_played, table_melds)
    raise Unreadable(Phrase("The rules in that code are mistyped, or from a newer Bezique."))


def _rules_suffix(seed: int, switches: int) -> str:
    """Three digits of rules, then a check digit that catches any one mistyped digit."""
    digits = to_base32(switches, RULES_LENGTH - 1)
    return digits + ALPHABET[(seed + sum(map(ALPHABET.index, digits))) % (1 << _RULES_CHECK_BITS)]


def to_base32(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def from_base32(digits: str) -> int:
    return sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))


def in_fours(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))
