"""Charms that count something all night, and pay more for it."""

from game.language import Phrase, PhraseIn, number
from game.modes.night.effects import Charm, Hook
from game.modes.night.kit import Family
from game.modes.night.till import Till

_ICE = 160  # chips
_BRISQUES_A_STAMP = 6


def _plus(n: float, count: int, *_: object) -> str:
    return f"+{number(n * count, 'g')}"


def _times(n: float, count: int, *_: object) -> str:
    return f"×{number(round(1 + n * count, 2), 'g')}"


def _chips(till: Till) -> None:
    till.add_chips(till.n * till.count)


def _product(till: Till) -> None:
    till.multiply(1 + till.n * till.count)


def _with_each(family: Family | None, pay: Hook, always: bool = False) -> Hook:
    """Counts the melds of a family, or of any. It pays for those alone, unless it pays `always`."""

    def cash(till: Till) -> None:
        counts = till.meld is not None and family in (None, till.family)
        till.grow(counts)
        if counts or always:
            pay(till)

    return cash


GROWING = (
    Charm(
        "bouquet",
        PhraseIn("charm", "Bouquet"),
        Phrase("Each marriage adds +{n} chips to all your payments tonight."),
        5,
        cash=_with_each("marriages", _chips, always=True),
        badge=_plus,
    ),
    Charm(
        "cake",
        PhraseIn("charm", "Wedding cake"),
        Phrase("It multiplies marriages, and gains ×{n} with each one."),
        0.05,
        rarity="uncommon",
        cash=_with_each("marriages", _product),
        badge=_times,
    ),
    Charm(
        "locket",
        PhraseIn("charm", "Locket"),
        Phrase("It multiplies beziques, and gains ×{n} with each one."),
        0.05,
        rarity="uncommon",
        cash=_with_each("beziques", _product),
        badge=_times,
    ),
    Charm(
        "epaulette",
        PhraseIn("charm", "Epaulette"),
        Phrase("It multiplies fours, and gains ×{n} with each one."),
        0.05,
        rarity="uncommon",
        cash=_with_each("fours", _product),
        badge=_times,
    ),
    Charm(
        "accordion",
        PhraseIn("charm", "Accordion"),
        Phrase("It multiplies sequences, and gains ×{n} with each one."),
        0.08,
        rarity="uncommon",
        cash=_with_each("sequences", _product),
        badge=_times,
    ),
    Charm(
        "pen",
        PhraseIn("charm", "Fountain pen"),
        Phrase("Each meld adds +{n} to the pot for every trick that you win tonight."),
        2,
        cash=lambda till: till.grow(till.meld is not None),
        won=lambda till: till.to_pot(till.n * till.count),
        badge=_plus,
    ),
    Charm(
        "piggy_bank",
        PhraseIn("charm", "Piggy bank"),
        Phrase("Each trick that you lose adds +{n} chips to all your payments tonight."),
        3,
        lost=Till.grow,
        cash=_chips,
        badge=_plus,
    ),
    Charm(
        "stamps",
        PhraseIn("charm", "Stamp collection"),
        Phrase("The multiplier starts {n} higher for every six aces and tens that you win."),
        1,
        won=lambda till: till.grow(till.brisques),
        opening=lambda till: till.raise_multiplier(till.n * (till.count // _BRISQUES_A_STAMP)),
        badge=lambda n, count, *_: _plus(n, count // _BRISQUES_A_STAMP),
    ),
    Charm(
        "guest_book",
        PhraseIn("charm", "Guest book"),
        Phrase("The multiplier starts {n} higher for each table that you win from now on."),
        1,
        after_table=lambda outcome: outcome.made,
        opening=lambda till: till.raise_multiplier(till.n * till.count),
        badge=_plus,
    ),
    Charm(
        "ice_swan",
        PhraseIn("charm", "Ice swan"),
        Phrase("Payments have +160 chips. It melts by {n} at each table."),
        20,
        after_table=lambda outcome: 1,
        cash=lambda till: till.add_chips(max(0, _ICE - till.n * till.count)),
        badge=lambda n, count, *_: f"+{max(0, _ICE - n * count):g}",
    ),
    Charm(
        "sabre",
        PhraseIn("charm", "Sabre"),
        Phrase("Each ace or ten of theirs that you take adds +{n} chips to all your payments tonight."),
        20,
        won=lambda till: till.grow(till.cards[1].is_brisque),
        cash=_chips,
        badge=_plus,
    ),
    Charm(
        "cigar",
        PhraseIn("charm", "Cigar"),
        Phrase("It multiplies payments, and gains ×{n} with each quota that you double."),
        0.15,
        rarity="uncommon",
        after_table=lambda outcome: outcome.doubled,
        cash=_product,
        badge=_times,
    ),
    Charm(
        "suitcase",
        PhraseIn("charm", "Suitcase"),
        Phrase("It multiplies payments, and gains ×{n} with each service that you buy."),
        0.1,
        rarity="uncommon",
        cash=_product,
        badge=_times,
    ),
    Charm(
        "orchid",
        PhraseIn("charm", "Orchid"),
        Phrase("It multiplies payments, and gains ×{n} with each last trick that you win."),
        0.2,
        rarity="uncommon",
        won=lambda till: till.grow(not till.totals.tricks_left),
        cash=_product,
        badge=_times,
    ),
    Charm(
        "chandelier",
        PhraseIn("charm", "Chandelier"),
        Phrase("It multiplies payments, and gains ×{n} with each meld that you declare."),
        0.04,
        rarity="rare",
        cash=_with_each(None, _product, always=True),
        badge=_times,
    ),
)

_BETWEEN_TABLES = ("guest_book", "ice_swan", "cigar", "suitcase")


def grows_in_play(charm: str) -> bool:
    """Whether it counts tricks or melds, and so loses by a table that is left early."""
    return charm not in _BETWEEN_TABLES and any(each.id == charm for each in GROWING)
