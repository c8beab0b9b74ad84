"""Charms that earn francs, or set other charms off again. The bill, the shop and the ledger know some by id."""

from game.language import Phrase, PhraseIn
from game.modes.night.effects import Charm

_FRANCS_A_TIME = 2

MONEY = (
    Charm("purse", PhraseIn("charm", "Coin purse"), Phrase("Each table that you win pays {n} more francs."), 3),
    Charm("tray", PhraseIn("charm", "Silver tray"), Phrase("Tips are doubled.")),
    Charm("bank_book", PhraseIn("charm", "Bank book"), Phrase("Interest is doubled.")),
    Charm("ticket", PhraseIn("charm", "Pawn ticket"), Phrase("Services and improvements cost {n} franc less."), 1),
    Charm(
        "casket",
        PhraseIn("charm", "Dowry"),
        Phrase("Each marriage earns {n} franc."),
        1,
        cash=lambda till: till.earn(till.n * (till.family == "marriages")),
    ),
    Charm(
        "wallet",
        PhraseIn("charm", "Fat wallet"),
        Phrase("The multiplier starts {n} higher for every two francs that you hold."),
        1,
        rarity="uncommon",
        opening=lambda till: till.raise_multiplier(till.n * (till.kit.francs // _FRANCS_A_TIME)),
        badge=lambda n, _, totals, kit: f"+{n * (kit.francs // _FRANCS_A_TIME):g}",
    ),
    Charm(
        "parrot",
        PhraseIn("charm", "Parrot"),
        Phrase("At the table, it pays as your leftmost charm does."),
        rarity="rare",
        copies=lambda slot: 0,
    ),
    Charm(
        "mirror",
        PhraseIn("charm", "Hand mirror"),
        Phrase("At the table, it pays as the charm on its right does."),
        rarity="rare",
        copies=lambda slot: slot + 1,
    ),
    Charm(
        "gramophone",
        PhraseIn("charm", "Gramophone"),
        Phrase("Every third meld at a table sets off every charm twice."),
        rarity="rare",
        badge=lambda n, _, totals, kit: f"{len(totals.melds) % 3}/3",
    ),
)
