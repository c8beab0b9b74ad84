"""Moves, melds and numbers as a card player says them."""

from collections.abc import Sequence

from game.rules.cards import SUIT_NAMES, Card
from game.rules.melds import FOURS, Meld, meld_of
from game.rules.moves import Move

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def describe(move: Move, trumps: str) -> str:
    """The move as a label: "9♥", "Q♠ from the table", "Marriage in clubs"."""
    if move.kind == "play":
        return move.card.label + (" from the table" if move.card.marks else "")
    if move.kind != "meld":
        return "Seven of trumps" if move.kind == "seven" else "Declare nothing"
    meld = declared(move, trumps)
    return f"Marriage in {SUIT_NAMES[move.card.suit]}" if meld is Meld.MARRIAGE else meld.title


def declared(move: Move, trumps: str) -> Meld:
    """The meld that a legal declaration makes."""
    meld = meld_of(move.cards, trumps)
    assert meld is not None
    return meld


def move_name(move: Move, trumps: str) -> str:
    """The move within a sentence: "the 9♥", "four kings", "declaring nothing"."""
    if move.kind == "meld":
        return meld_name(declared(move, trumps), move.card.suit)
    if move.kind == "play":
        return f"the {describe(move, trumps)}"
    return "the seven of trumps" if move.kind == "seven" else "declaring nothing"


def meld_name(meld: Meld, suit: str = "") -> str:
    """The meld within a sentence. The suit tells one plain marriage from another."""
    if meld is Meld.MARRIAGE and suit:
        return f"a marriage in {SUIT_NAMES[suit]}"
    return meld.title.lower() if meld in FOURS.values() else f"a {meld.title.lower()}"


def spelt(number: int, noun: str) -> str:
    """Small numbers in words: "one trick", "two tricks", "12 tricks"."""
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{'s' * (number != 1)}"


def points(amount: float) -> str:
    whole = round(amount)
    return f"{whole} point{'s' * (whole != 1)}"


def share(taken: int, total: int) -> str:
    return f"all {total} points" if taken == total else f"{taken or 'none'} of the {total} points"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def labels(cards: Sequence[Card], last: str = "and") -> str:
    return listed([card.label for card in cards], last)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
