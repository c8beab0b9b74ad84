"""The melds: what they are worth, and which cards make them."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.language import Phrase, PhraseIn
from game.rules.cards import SUITS, WILD, Card, Cards

QUEEN_OF_SPADES = Card("Q", "S")
JACK_OF_DIAMONDS = Card("J", "D")


class Meld(Enum):
    """A kind of meld: its title, its points, its cards, the mark that it leaves, and the marks that bar a card."""

    DOUBLE_BEZIQUE = (Phrase("Double bezique"), 500, 4, "d", "dtq")
    SEQUENCE = (Phrase("Sequence"), 250, 5, "s", "s")
    FOUR_ACES = (Phrase("Four aces"), 100, 4, "f", "f")
    FOUR_KINGS = (Phrase("Four kings"), 80, 4, "f", "f")
    FOUR_QUEENS = (Phrase("Four queens"), 60, 4, "f", "f")
    FOUR_JACKS = (Phrase("Four jacks"), 40, 4, "f", "f")
    ROYAL_MARRIAGE = (Phrase("Royal marriage"), 40, 2, "m", "ms")
    BEZIQUE = (PhraseIn("the meld", "Bezique"), 40, 2, "b", "bdtq")
    MARRIAGE = (Phrase("Marriage"), 20, 2, "m", "ms")
    # The two-pack game has none of these.
    QUADRUPLE_BEZIQUE = (Phrase("Quadruple bezique"), 4500, 8, "q", "q")
    TRIPLE_BEZIQUE = (Phrase("Triple bezique"), 1500, 6, "t", "tq")
    PLAIN_SEQUENCE = (Phrase("Plain sequence"), 150, 5, "s", "s")
    FOUR_TENS = (Phrase("Four tens"), 90, 4, "f", "f")

    def __init__(self, title: Phrase, points: int, size: int, mark: str, barred: str) -> None:
        self.phrase = title
        self.points = points
        self.size = size
        self.mark = mark
        self.barred = barred

    @property
    def title(self) -> str:
        return self.phrase()

    def admits(self, card: Card, mending: bool = False) -> bool:
        """Whether the card's marks allow it to serve. While the meld is broken, its own mark is no bar."""
        return not card.marks or not any(mark in self.barred[mending:] for mark in card.marks)


TWO_PACK_MELDS = tuple(Meld)[:9]  # stored statistics count them in this order
FOURS = {"A": Meld.FOUR_ACES, "K": Meld.FOUR_KINGS, "Q": Meld.FOUR_QUEENS, "J": Meld.FOUR_JACKS}
BEZIQUES = (Meld.BEZIQUE, Meld.DOUBLE_BEZIQUE, Meld.TRIPLE_BEZIQUE, Meld.QUADRUPLE_BEZIQUE)
MARK_NAMES = {
    "b": Phrase("bezique"),
    "d": Phrase("double bezique"),
    "t": Phrase("triple bezique"),
    "q": Phrase("quadruple bezique"),
    "f": Phrase("four of a kind"),
    "m": Phrase("marriage"),
    "s": Phrase("sequence"),
}
MARKED_IN = {  # with their articles, for "has been in {meld}"
    "b": Phrase("a bezique"),
    "d": Phrase("a double bezique"),
    "t": Phrase("a triple bezique"),
    "q": Phrase("a quadruple bezique"),
    "f": Phrase("a four of a kind"),
    "m": Phrase("a marriage"),
    "s": Phrase("a sequence"),
}


class MeldTable(NamedTuple):
    """Which melds a player may declare. The defaults are the two-pack game's."""

    largest_bezique: int = 2
    plain_sequences: bool = False  # outside trumps
    mending: bool = False  # a meld that has lost a card may be declared again
    four_tens: bool = False
    of_a_kind: int = 4  # how many cards make a four
    sequence: str = "ATKQJ"
    bezique_queens: str = "S"
    bezique_jacks: str = "D"
    suits: tuple[str, ...] = tuple(SUITS)  # each entry lists suits that count as one
    any_marriage: bool = False  # the king and the queen need not match
    from_the_table: bool = False  # a meld needs no card from the concealed hand, whatever the switches say
    makes_trumps: bool = False  # the first marriage or sequence makes trumps, and scores as trumps


TWO_PACK_TABLE = MeldTable()
RUBICON_TABLE = MeldTable(largest_bezique=4, plain_sequences=True, mending=True, from_the_table=True, makes_trumps=True)


class Aim(NamedTuple):
    """A meld to play for. `suit` is set only for a marriage or a sequence whose suit is not trumps, or not yet."""

    meld: Meld
    suit: str = ""


class CardsNeeded(NamedTuple):
    """A number of cards, each of which may be any of these faces of one rank."""

    faces: Cards
    number: int

    def takes(self, card: Card) -> bool:
        return card.rank == self.faces[0].rank and (card.finish == WILD or card.face in self.faces)


Recipe = tuple[CardsNeeded, ...]


@lru_cache(maxsize=256)
def recipes(trumps: str, table: MeldTable = TWO_PACK_TABLE) -> dict[Aim, Recipe]:
    """The cards that each meld needs. The levels break ties by this order."""

    def need(rank: str, suits: str, number: int = 1) -> CardsNeeded:
        alike = "".join(group for group in table.suits if set(group) & set(suits))
        return CardsNeeded(tuple(Card(rank, suit) for suit in alike), number)

    def bezique(size: int) -> Recipe:
        return need("Q", table.bezique_queens, size), need("J", table.bezique_jacks, size)

    fours = FOURS | {"T": Meld.FOUR_TENS} if table.four_tens else FOURS
    found: dict[Aim, Recipe] = {Aim(meld): (need(rank, SUITS, table.of_a_kind),) for rank, meld in fours.items()}
    for size in range(table.largest_bezique, 1, -1):
        found[Aim(BEZIQUES[size - 1])] = bezique(size)
    undecided = table.makes_trumps and not trumps
    for group in table.suits:
        if undecided:
            found[Aim(Meld.SEQUENCE, group[0])] = tuple(need(rank, group) for rank in table.sequence)
        elif (royal := bool(trumps) and trumps in group) or table.plain_sequences:
            aim = Aim(Meld.SEQUENCE) if royal else Aim(Meld.PLAIN_SEQUENCE, group[0])
            found[aim] = tuple(need(rank, group) for rank in table.sequence)
    found[Aim(Meld.BEZIQUE)] = bezique(1)
    for group in table.suits:
        if undecided:
            found[Aim(Meld.ROYAL_MARRIAGE, group[0])] = need("K", group), need("Q", group)
        elif trumps and trumps in group:
            found[Aim(Meld.ROYAL_MARRIAGE)] = need("K", group), need("Q", group)
        elif not table.any_marriage:
            found[Aim(Meld.MARRIAGE, group[0])] = need("K", group), need("Q", group)
    if table.any_marriage:
        found[Aim(Meld.MARRIAGE)] = need("K", SUITS), need("Q", SUITS)
    return found


def aims_made(cards: Cards, trumps: str, table: MeldTable = TWO_PACK_TABLE) -> Iterator[Aim]:
    """Each meld that is exactly these cards, whatever their marks. Only loose suits make it more than one."""
    for aim, recipe in recipes(trumps, table).items():
        if len(cards) == sum(need.number for need in recipe) and all(
            sum(map(need.takes, cards)) == need.number for need in recipe
        ):
            yield aim


@lru_cache(maxsize=8192)
def aim_made(cards: Cards, trumps: str, table: MeldTable = TWO_PACK_TABLE) -> Aim | None:
    """The greatest meld that is exactly these cards, whatever their marks."""
    return max(aims_made(cards, trumps, table), key=lambda aim: aim.meld.points, default=None)


def meld_of(cards: Cards, trumps: str, table: MeldTable = TWO_PACK_TABLE) -> Meld | None:
    aim = aim_made(cards, trumps, table)
    return aim.meld if aim else None


def trumps_made(cards: Cards, trumps: str, table: MeldTable) -> str:
    """The suit that declaring these cards would make trumps, if it would."""
    aim = aim_made(cards, trumps, table) if table.makes_trumps and not trumps else None
    return aim.suit if aim else ""


@lru_cache(maxsize=16)
def meld_patterns(trumps: str, table: MeldTable = TWO_PACK_TABLE) -> dict[Cards, Meld]:
    """Maps sorted faces to the meld that they make. Fours are left out, since any suits will do."""
    return {
        tuple(sorted(need.faces[0] for need in recipe for _ in range(need.number))): aim.meld
        for aim, recipe in recipes(trumps, table).items()
        if aim.meld.mark != "f"
    }
