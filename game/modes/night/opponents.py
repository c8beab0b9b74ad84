"""The hotel's five hosts and its guests, each with a pack in character."""

from typing import NamedTuple

from game.language import Phrase
from game.rules.cards import FACES, POWER, Card, Cards, read_cards, together


class Opponent(NamedTuple):
    id: str  # of their figure; a host's is a level's name too
    name: Phrase
    about: Phrase  # their pack
    extra: Cards  # what they have added to it
    greeting: Phrase


def _by_id(*rows: tuple[str, Phrase, Phrase, str, Phrase]) -> dict[str, Opponent]:
    return {id: Opponent(id, name, about, read_cards(extra), hello) for id, name, about, extra, hello in rows}


HOSTS = _by_id(
    (
        "beginner",
        Phrase("Pip"),
        Phrase("Spare sevens and eights"),
        "7S 7H 8D 8C",
        Phrase("I'm on my break. Deal me in!"),
    ),
    ("casual", Phrase("Dolly"), Phrase("Kings and queens of hearts"), "KH QH KH QH", Phrase("Cut the cards, darling.")),
    ("club", Phrase("Colonel Ashby"), Phrase("Eight kings"), "KS KH KD KC", Phrase("Eyes front. Let us begin.")),
    (
        "expert",
        Phrase("Madame Vesper"),
        Phrase("Beziques to spare"),
        "QS JD QS JD",
        Phrase("Do sit. I forget nothing."),
    ),
    ("master", Phrase("The Baron"), Phrase("Eight aces"), "AS AH AD AC", Phrase("Shall we?")),
)
GUESTS = _by_id(
    ("aviator", Phrase("The aviator"), Phrase("High fliers: two more aces"), "AD AC", Phrase("Chocks away!")),
    (
        "dowager",
        Phrase("The dowager"),
        Phrase("Queens of her own age"),
        "QD QC",
        Phrase("In my day we played for estates."),
    ),
    ("flapper", Phrase("The flapper"), Phrase("A jack on each arm"), "JH JD", Phrase("Make it snappy!")),
    ("jazzman", Phrase("The jazzman"), Phrase("Blue notes: more nines"), "9S 9C", Phrase("Take it from the top.")),
    ("poet", Phrase("The poet"), Phrase("All heart"), "JH 9H", Phrase("I play only for the tragedy.")),
    (
        "professor",
        Phrase("The professor"),
        Phrase("Round numbers: more tens"),
        "TS TH",
        Phrase("It is simple arithmetic."),
    ),
    (
        "sailor",
        Phrase("The sailor"),
        Phrase("A wife in every port"),
        "KC QC",
        Phrase("Shore leave, and money to lose."),
    ),
    ("singer", Phrase("The singer"), Phrase("A bezique up her sleeve"), "QS JD", Phrase("This one's for you, sugar.")),
)
OPPONENTS = HOSTS | GUESTS
_HONOURS = (0, 0, 3, 5, 6, 6)  # by floor, and then for the roof


def pack_of(opponent: Opponent) -> Cards:
    return together(FACES, opponent.extra)


def honours(floor: int) -> int:
    """How many more aces and tens of trumps an opponent brings."""
    return _HONOURS[floor]


def with_honours(pack: Cards, floor: int, trumps: str) -> Cards:
    """They take the place of the lowest cards, so that a pack of one suit does not win every trick."""
    brought = [Card("AT"[each % 2], trumps) for each in range(honours(floor) if trumps else 0)]
    return together(sorted(pack, key=lambda card: POWER[card.rank])[len(brought) :], brought)
