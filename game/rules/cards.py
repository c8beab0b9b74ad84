"""Cards. Copies of one have no identity, so a hand is a sorted tuple, never a set."""

from collections.abc import Iterable
from typing import NamedTuple

from game.language import Phrase, PhraseIn, trc
from game.rules.errors import Unreadable, quoted

RANKS = "ATKQJ987"  # high to low
SUITS = "SHDC"
MARKS = "bdfmqst"  # bezique, double, four of a kind, marriage, quadruple, sequence, triple
GILT, GLASS, WILD = FINISHES = ("gilt", "glass", "wild")  # only WILD matters to the rules: it melds as any suit
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
SUIT_NAMES = {"S": Phrase("spades"), "H": Phrase("hearts"), "D": Phrase("diamonds"), "C": Phrase("clubs")}
POWER = {rank: len(RANKS) - 1 - place for place, rank in enumerate(RANKS)}

_WITH_ARTICLE = {
    "A": PhraseIn("a card", "the A{suit}"),
    "T": PhraseIn("a card", "the 10{suit}"),
    "K": PhraseIn("a card", "the K{suit}"),
    "Q": PhraseIn("a card", "the Q{suit}"),
    "J": PhraseIn("a card", "the J{suit}"),
    "9": PhraseIn("a card", "the 9{suit}"),
    "8": PhraseIn("a card", "the 8{suit}"),
    "7": PhraseIn("a card", "the 7{suit}"),
}
_SIGNS_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A card, with a mark for each kind of meld that it has served in. A card with marks lies on the table."""

    rank: str
    suit: str
    marks: str = ""
    finish: str = ""  # only a card of a player's own pack can have one

    def __str__(self) -> str:
        name = f"{self.rank}{self.suit}-{self.finish}" if self.finish else self.rank + self.suit
        return f"{name}:{self.marks}" if self.marks else name

    @property
    def label(self) -> str:
        """The card as a player reads it: 10♥."""
        return index_of(self.rank) + SUIT_SIGNS[self.suit]

    @property
    def named(self) -> Phrase:
        """The card within a sentence, with its article: the 10♥."""
        return _WITH_ARTICLE[self.rank].filled(suit=SUIT_SIGNS[self.suit])

    @property
    def plain(self) -> "Card":
        """The same card without its marks."""
        return Card(self.rank, self.suit, "", self.finish) if self.marks else self

    @property
    def face(self) -> "Card":
        """Its rank and suit alone."""
        return Card(self.rank, self.suit) if self.marks or self.finish else self

    @property
    def is_brisque(self) -> bool:
        return self.rank in "AT"

    @property
    def is_court(self) -> bool:
        return self.rank in "KQJ"

    def marked(self, mark: str) -> "Card":
        return Card(self.rank, self.suit, "".join(sorted({*self.marks, mark})), self.finish)


Cards = tuple[Card, ...]

FACES: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)  # the 32 different cards
PACK: Cards = FACES * 2
UNSEEN = Card("?", "?")  # in a game between two computers, a card that this one has not been shown
_FACE_BY_TEXT = {str(face): face for face in FACES}


def index_of(rank: str) -> str:
    """The rank as it stands in a card's corner, in the player's language."""
    return trc("the cards' corners", "A 10 K Q J 9 8 7").split()[RANKS.index(rank)]


def read_card(text: str) -> Card:
    if text in _FACE_BY_TEXT:  # a fast path, since a long history has many thousands of cards
        return _FACE_BY_TEXT[text]
    face, colon, marks = text.strip().translate(_SIGNS_TO_LETTERS).partition(":")
    face, marks = face.upper().replace("10", "T"), marks.lower()
    good_face = len(face) == 2 and face[0] in RANKS and face[1] in SUITS
    good_marks = bool(marks) == bool(colon) and len(set(marks) & set(MARKS)) == len(marks)
    if not (good_face and good_marks):
        raise Unreadable(Phrase("{text} is not a card", text=quoted(text)))
    return Card(face[0], face[1], "".join(sorted(marks)))


def read_cards(text: str) -> Cards:
    return tuple(read_card(word) for word in text.split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """The cards, less one copy of each card in `gone`. Raises ValueError if there is no such copy."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def together(cards: Iterable[Card], more: Iterable[Card]) -> Cards:
    """Both groups of cards as one sorted tuple."""
    return tuple(sorted((*cards, *more)))
