"""Charms that pay for a kind of trick or a kind of meld."""

from game.language import Phrase, PhraseIn
from game.modes.night.effects import Charm, Hook
from game.modes.night.kit import Family
from game.modes.night.till import Till


def _raised_by(family: Family) -> Hook:
    return lambda till: till.raise_multiplier(till.n * (till.family == family))


def _product_if(till: Till, condition: bool) -> None:
    till.multiply(till.n if condition else 1)


def _pay_out_for_an_ace(till: Till) -> None:
    till.payouts += till.cards[0].rank == "A"


PAYING = (
    Charm(
        "ring",
        PhraseIn("charm", "Wedding ring"),
        Phrase("Each marriage raises the multiplier +{n}."),
        2,
        cash=_raised_by("marriages"),
    ),
    Charm(
        "brooch",
        PhraseIn("charm", "Diamond brooch"),
        Phrase("Each bezique raises the multiplier +{n}."),
        2,
        cash=_raised_by("beziques"),
    ),
    Charm(
        "clover",
        PhraseIn("charm", "Four-leaf clover"),
        Phrase("Each four raises the multiplier +{n}."),
        2,
        cash=_raised_by("fours"),
    ),
    Charm(
        "fan",
        PhraseIn("charm", "Silk fan"),
        Phrase("Each sequence raises the multiplier +{n}."),
        3,
        cash=_raised_by("sequences"),
    ),
    Charm(
        "monocle",
        PhraseIn("charm", "Monocle"),
        Phrase("Each ace or ten that you win puts +{n} in the pot."),
        40,
        won=lambda till: till.to_pot(till.n * till.brisques),
    ),
    Charm(
        "rose",
        PhraseIn("charm", "Red rose"),
        Phrase("Each heart in your meld pays +{n} chips."),
        35,
        cash=lambda till: till.add_chips(till.n * till.in_suit("H")),
    ),
    Charm(
        "top_hat",
        PhraseIn("charm", "Top hat"),
        Phrase("Each king in your meld raises the multiplier +{n}."),
        1,
        cash=lambda till: till.raise_multiplier(till.n * sum(card.rank == "K" for card in till.cards)),
    ),
    Charm(
        "gloves",
        PhraseIn("charm", "White gloves"),
        Phrase("A trick that you win without a trump puts +{n} in the pot."),
        45,
        won=lambda till: till.to_pot(till.n * (till.cards[0].suit != till.trumps)),
    ),
    Charm(
        "feather",
        PhraseIn("charm", "Ostrich feather"),
        Phrase("Each trick that you lose puts +{n} in the pot."),
        50,
        lost=lambda till: till.to_pot(till.n),
    ),
    Charm(
        "cane",
        PhraseIn("charm", "Walking cane"),
        Phrase("A trick that you win puts +{n} in the pot for each in your run."),
        12,
        won=lambda till: till.to_pot(till.n * till.totals.run),
        badge=lambda n, _, totals, kit: f"+{n * (totals.run + 1):g}",
    ),
    Charm(
        "horseshoe",
        PhraseIn("charm", "Horseshoe"),
        Phrase("Winning a trick with a jack or lower raises the multiplier +{n}."),
        2,
        won=lambda till: till.raise_multiplier(till.n * (till.cards[0].rank in "J987")),
    ),
    Charm(
        "candle",
        PhraseIn("charm", "Candle"),
        Phrase("The multiplier starts {n} higher. Each meld against you takes 1 off."),
        3,
        opening=lambda till: till.raise_multiplier(till.n),
        their_meld=lambda till: till.raise_multiplier(-1),
    ),
    Charm(
        "telegram",
        PhraseIn("charm", "Telegram"),
        Phrase("Payments in the first five tricks are ×{n}."),
        2.5,
        cash=lambda till: _product_if(till, till.totals.tricks <= 5),
    ),
    Charm(
        "pearls",
        PhraseIn("charm", "String of pearls"),
        Phrase("Winning an ace or a ten twice running raises the multiplier +{n}."),
        2,
        rarity="uncommon",
        won=lambda till: till.raise_multiplier(till.n * (till.totals.brisque_run >= 2)),
    ),
    Charm(
        "watch",
        PhraseIn("charm", "Pocket watch"),
        Phrase("Payments in the last three tricks are ×{n}."),
        2,
        rarity="uncommon",
        cash=lambda till: _product_if(till, till.totals.tricks_left < 3),
    ),
    Charm(
        "key",
        PhraseIn("charm", "Room key"),
        Phrase("Payments at the last trick are ×{n}."),
        3,
        rarity="uncommon",
        cash=lambda till: _product_if(till, not till.totals.tricks_left),
    ),
    Charm(
        "bell",
        PhraseIn("charm", "Desk bell"),
        Phrase("Every third payment at a table is ×{n}."),
        2.5,
        rarity="uncommon",
        cash=lambda till: _product_if(till, till.totals.payments % 3 == 2),
        badge=lambda n, _, totals, kit: f"{totals.payments % 3}/3",
    ),
    Charm(
        "dice",
        PhraseIn("charm", "Loaded dice"),
        Phrase("Payments are ×{n}, but a lost trick with an ace or a ten in it empties the pot."),
        1.5,
        rarity="uncommon",
        cash=lambda till: till.multiply(till.n),
        lost=lambda till: till.to_pot(-till.pot * bool(till.brisques)),
    ),
    Charm(
        "champagne",
        PhraseIn("charm", "Champagne"),
        Phrase("Winning a trick with an ace cashes the pot, and half of the pot stays."),
        won=_pay_out_for_an_ace,
    ),
    Charm(
        "needle",
        PhraseIn("charm", "Needle and thread"),
        Phrase("Play a card out of a meld and replace it: that mended meld is ×{n}."),
        2,
        rarity="uncommon",
        cash=lambda till: _product_if(till, till.mended),
    ),
    Charm(
        "crown",
        PhraseIn("charm", "Crown"),
        Phrase("A meld that is all trumps is ×{n}."),
        2,
        rarity="uncommon",
        cash=lambda till: _product_if(till, 0 < len(till.cards) == till.in_suit(till.trumps)),
    ),
)
