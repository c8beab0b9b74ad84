"""Puts moves, melds and numbers into words. Every form is written out, so that each can be translated."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import SUIT_NAMES
from game.rules.melds import RUBICON_TABLE, Aim, Meld, aim_made
from game.rules.moves import Move

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class _Name(NamedTuple):
    """The three forms of a move's or a meld's name."""

    label: str
    within: str  # for the middle of a sentence
    opening: str  # for the start of a sentence


_MELDS = {
    meld: _Name(meld.title, within, opening)
    for meld, within, opening in (
        (Meld.DOUBLE_BEZIQUE, "a double bezique", "A double bezique"),
        (Meld.TRIPLE_BEZIQUE, "a triple bezique", "A triple bezique"),
        (Meld.QUADRUPLE_BEZIQUE, "a quadruple bezique", "A quadruple bezique"),
        (Meld.PLAIN_SEQUENCE, "a plain sequence", "A plain sequence"),
        (Meld.SEQUENCE, "a sequence", "A sequence"),
        (Meld.FOUR_ACES, "four aces", "Four aces"),
        (Meld.FOUR_KINGS, "four kings", "Four kings"),
        (Meld.FOUR_QUEENS, "four queens", "Four queens"),
        (Meld.FOUR_JACKS, "four jacks", "Four jacks"),
        (Meld.ROYAL_MARRIAGE, "a royal marriage", "A royal marriage"),
        (Meld.BEZIQUE, "a bezique", "A bezique"),
        (Meld.MARRIAGE, "a marriage", "A marriage"),
    )
}


def aim_named(move: Move, trumps: str) -> Aim | None:
    """The meld that a move declares, in either form: Rubicon's table has every meld of the two-pack game's."""
    return aim_made(move.cards, trumps, RUBICON_TABLE) if move.kind == "meld" else None


def describe(move: Move, trumps: str) -> str:
    """The move as a label: "9♥", "Q♠ from the table", "Marriage in clubs"."""
    return _move(move, trumps).label


def move_name(move: Move, trumps: str) -> str:
    """The move within a sentence: "the 9♥", "four kings", "declaring nothing"."""
    return _move(move, trumps).within


def opening_name(move: Move, trumps: str) -> str:
    """The move at the start of a sentence."""
    return _move(move, trumps).opening


def meld_name(meld: Meld, suit: str = "") -> str:
    """The meld within a sentence. The suit is that of a marriage or a sequence which is not in trumps, or not yet."""
    return _meld(meld, suit).within


def _move(move: Move, trumps: str) -> _Name:
    if aim := aim_named(move, trumps):
        return _meld(*aim)
    if move.kind == "seven":
        return _Name("Seven of trumps", "the seven of trumps", "The seven of trumps")
    if move.kind == "pass":
        return _Name("Declare nothing", "declaring nothing", "Declaring nothing")
    card = move.card.label
    if move.card.marks:
        return _Name(f"{card} from the table", f"the {card} from the table", f"The {card} from the table")
    return _Name(card, f"the {card}", f"The {card}")


def _meld(meld: Meld, suit: str) -> _Name:
    name = SUIT_NAMES.get(suit)
    if name and meld.mark == "s":
        return _Name(f"Sequence in {name}", f"a sequence in {name}", f"A sequence in {name}")
    if name and meld.mark == "m":
        return _Name(f"Marriage in {name}", f"a marriage in {name}", f"A marriage in {name}")
    return _MELDS[meld]


def plural(number: int, one: str, many: str) -> str:
    """Chooses the form that goes with the number. Only this function knows that English has two forms."""
    return one if number == 1 else many


def spelt(number: int) -> str:
    """Small numbers in words: "no", "two", "12"."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def points(amount: float) -> str:
    whole = round(amount)
    return plural(whole, "1 point", f"{whole} points")


def rough_points(amount: float) -> str:
    whole = round(amount)
    return plural(whole, "about 1 point", f"about {whole} points")


def share(taken: int, total: int) -> str:
    """A part of the points in words: "30 of the 50 points"."""
    if taken == total:
        return f"all {total} points"
    return f"{taken} of the {total} points" if taken else f"none of the {total} points"


def listed(items: Sequence[str]) -> str:
    """The items joined with commas and a last "and"."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def percent(chance: float, decimals: int = 0) -> str:
    """The chance as a percentage, which is never rounded to 0% or 100%."""
    least = 0 if chance in (0, 1) else 10**-decimals
    return f"{min(100 - least, max(least, 100 * chance)):.{decimals}f}%"
