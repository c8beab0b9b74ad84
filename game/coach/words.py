"""The names of moves, melds and amounts, as phrases for the slots of a sentence. Each has its own article."""

from game.language import Later, Phrase, PhraseIn, PluralPhrase, tr
from game.rules.cards import SUIT_NAMES, Card
from game.rules.melds import RUBICON_TABLE, Aim, Meld, aim_made
from game.rules.moves import Move

_NUMBERS = {
    2: Phrase("two"),
    3: Phrase("three"),
    4: Phrase("four"),
    5: Phrase("five"),
    6: Phrase("six"),
    7: Phrase("seven"),
    8: Phrase("eight"),
}
_MELDS = {
    Meld.DOUBLE_BEZIQUE: Phrase("a double bezique"),
    Meld.TRIPLE_BEZIQUE: Phrase("a triple bezique"),
    Meld.QUADRUPLE_BEZIQUE: Phrase("a quadruple bezique"),
    Meld.PLAIN_SEQUENCE: Phrase("a plain sequence"),
    Meld.SEQUENCE: Phrase("a sequence"),
    Meld.FOUR_ACES: PhraseIn("the meld", "four aces"),
    Meld.FOUR_TENS: PhraseIn("the meld", "four tens"),
    Meld.FOUR_KINGS: PhraseIn("the meld", "four kings"),
    Meld.FOUR_QUEENS: PhraseIn("the meld", "four queens"),
    Meld.FOUR_JACKS: PhraseIn("the meld", "four jacks"),
    Meld.ROYAL_MARRIAGE: Phrase("a royal marriage"),
    Meld.BEZIQUE: Phrase("a bezique"),
    Meld.MARRIAGE: Phrase("a marriage"),
}


class _Spelt(int):
    def __str__(self) -> str:
        return _NUMBERS[self]()

    def __format__(self, spec: str) -> str:
        return str(self)


def aim_named(move: Move, trumps: str) -> Aim | None:
    """The meld that a move declares, in either form: Rubicon's table has every meld of the two-pack game's."""
    return aim_made(move.cards, trumps, RUBICON_TABLE) if move.kind == "meld" else None


def card_label(card: Card) -> Phrase:
    """With no article, for after a word that has no gender: "your K♠", "both Q♠"."""
    return Later(getattr, card, "label")


def describe(move: Move, trumps: str) -> str:
    """The move as a label, in the language of the moment: "9♥", "Q♠ from the table", "Marriage in clubs"."""
    if aim := aim_named(move, trumps):
        if aim.suit and aim.meld.mark == "s":
            return tr("Sequence in {suit}", suit=SUIT_NAMES[aim.suit])
        return tr("Marriage in {suit}", suit=SUIT_NAMES[aim.suit]) if aim.suit else aim.meld.title
    if move.kind != "play":
        return tr("Seven of trumps") if move.kind == "seven" else tr("Declare nothing")
    return tr("{label} from the table", label=move.card.label) if move.card.marks else move.card.label


def move_name(move: Move, trumps: str) -> Phrase:
    """The move within a sentence: "the 9♥", "four kings", "declaring nothing"."""
    if aim := aim_named(move, trumps):
        return meld_name(*aim)
    if move.kind != "play":
        return Phrase("the seven of trumps") if move.kind == "seven" else Phrase("declaring nothing")
    return Phrase("{card} from the table", card=move.card.named) if move.card.marks else move.card.named


def meld_name(meld: Meld, suit: str = "") -> Phrase:
    """The meld within a sentence. The suit is that of a marriage or a sequence which is not in trumps, or not yet."""
    if suit and meld.mark == "s":
        return Phrase("a sequence in {suit}", suit=SUIT_NAMES[suit])
    if suit and meld.mark == "m":
        return Phrase("a marriage in {suit}", suit=SUIT_NAMES[suit])
    return _MELDS[meld]


def spelt(number: int) -> int:
    """A number that a slot writes in words, from two to eight. "One" can have a gender, so it needs its own form."""
    return _Spelt(number) if number in _NUMBERS else number


def points(amount: float) -> Phrase:
    return PluralPhrase("{n} point", "{n} points", n=round(amount))


def rough_points(amount: float) -> Phrase:
    return PluralPhrase("about {n} point", "about {n} points", n=round(amount))


def share(taken: int, total: int) -> Phrase:
    """A part of the points in words: "30 of the 50 points"."""
    if taken == total:
        return Phrase("all {total} points", total=total)
    if taken:
        return Phrase("{taken} of the {total} points", taken=taken, total=total)
    return Phrase("none of the {total} points", total=total)
