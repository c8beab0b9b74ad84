"""Charms that bend a rule. Most give the table another form; the table and the ledger know a few by id."""

from game.language import Phrase, PhraseIn
from game.modes.night.effects import Charm, meld_bend, seat_bend
from game.rules.cards import SUITS
from game.rules.melds import Meld

BENDING = (
    Charm(
        "veil",
        PhraseIn("charm", "Bridal veil"),
        Phrase("Any king marries any queen."),
        rarity="uncommon",
        bend=meld_bend(any_marriage=True),
    ),
    Charm(
        "calling_card",
        PhraseIn("charm", "Calling card"),
        Phrase("Any jack makes a bezique with the Q♠."),
        rarity="uncommon",
        bend=meld_bend(bezique_jacks=SUITS),
    ),
    Charm(
        "tiara",
        PhraseIn("charm", "Tiara"),
        Phrase("Any queen makes a bezique with the J♦."),
        rarity="uncommon",
        bend=meld_bend(bezique_queens=SUITS),
    ),
    Charm(
        "olives",
        PhraseIn("charm", "Three olives"),
        Phrase("Your fours are made of three cards."),
        rarity="uncommon",
        bend=meld_bend(of_a_kind=3),
    ),
    Charm(
        "abacus",
        PhraseIn("charm", "Abacus"),
        Phrase("Four tens are a meld, worth 90, and raise the multiplier +{n}."),
        6,
        bend=meld_bend(four_tens=True),
        cash=lambda till: till.raise_multiplier(till.n * (till.meld is Meld.FOUR_TENS)),
    ),
    Charm(
        "ladder",
        PhraseIn("charm", "Ladder"),
        Phrase("Your sequences are made without the ten."),
        bend=meld_bend(sequence="AKQJ"),
    ),
    Charm(
        "spectacles",
        PhraseIn("charm", "Tinted spectacles"),
        Phrase("In your melds, ♥ and ♦ are one suit, and so are ♠ and ♣."),
        rarity="rare",
        bend=meld_bend(suits=("SC", "HD")),
    ),
    Charm(
        "dance_card",
        PhraseIn("charm", "Dance card"),
        Phrase("You may declare two melds after a trick."),
        rarity="uncommon",
        bend=seat_bend(0, melds_a_trick=2),
    ),
    Charm(
        "cufflinks",
        PhraseIn("charm", "Cufflinks"),
        Phrase("You hold one more card: room for a quadruple bezique."),
        rarity="uncommon",
        bend=lambda form: seat_bend(0, hand_size=form.seats[0].hand_size + 1)(form),
    ),
    Charm(
        "hourglass",
        PhraseIn("charm", "Hourglass"),
        Phrase("A table lasts two tricks longer."),
        rarity="uncommon",
        bend=lambda form: form._replace(tricks=form.tricks + 2),
    ),
    Charm("cat", PhraseIn("charm", "Black cat"), Phrase("Your nines beat any card."), bend=seat_bend(0, top_ranks="9")),
    Charm(
        "compass",
        PhraseIn("charm", "Compass"),
        Phrase("Trumps are always your pack's longest suit."),
        bend=lambda form: form if form.trumps == "none" else form._replace(trumps="longest suit"),
    ),
    Charm(
        "opera_glasses",
        PhraseIn("charm", "Opera glasses"),
        Phrase("Your opponent holds only six cards, and they lie face up."),
        bend=seat_bend(1, hand_size=6),
    ),
    Charm(
        "umbrella",
        PhraseIn("charm", "Umbrella"),
        Phrase("A meld against you adds half to the pot, in place of taking half."),
    ),
    Charm(
        "mask",
        PhraseIn("charm", "Mask"),
        Phrase("No house rule touches you, and the multiplier starts {n} higher."),
        3,
        opening=lambda till: till.raise_multiplier(till.n),
    ),
)
