"""Moves, their notation, and which are legal for the cards held."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.language import Phrase
from game.rules.cards import Card, Cards, read_card, read_cards, together, without, write_cards
from game.rules.declaring import possible_melds
from game.rules.errors import Unreadable, quoted
from game.rules.melds import TWO_PACK_TABLE, MeldTable, meld_of
from game.rules.switches import Rules
from game.rules.tricks import allowed_answers

SEVEN_POINTS = 10


class Move(NamedTuple):
    """A card played, a meld declared, the seven of trumps exchanged or shown, or a pass."""

    kind: Literal["play", "meld", "seven", "pass"]
    cards: Cards = ()

    def __str__(self) -> str:
        return str(self.cards[0]) if self.kind == "play" else f"{self.kind} {write_cards(self.cards)}".strip()

    @property
    def card(self) -> Card:
        return self.cards[0]


SEVEN = Move("seven")
PASS = Move("pass")


def play(card: Card) -> Move:
    return Move("play", (card,))


def declare(cards: Cards) -> Move:
    return Move("meld", tuple(sorted(cards)))


def read_move(text: str) -> Move:
    tidy = ":".join(part.strip() for part in text.split(":"))
    match tidy.lower().split():
        case ["pass"]:
            return PASS
        case ["seven"]:
            return SEVEN
        case ["meld", *cards] if 0 < len(cards) <= 8:
            return declare(read_cards(" ".join(tidy.split()[1:])))
        case [_]:
            return play(read_card(tidy))
    raise Unreadable(Phrase("{text} is not a move", text=quoted(text)))


def cards_after(
    cards: Cards, move: Move, trumps: str, turn_up: Card | None, table: MeldTable = TWO_PACK_TABLE
) -> Cards:
    """A player's cards once this legal move is made, and before any draw."""
    if move.kind == "seven" and turn_up:
        return together(without(cards, [Card("7", trumps)]), [turn_up])
    meld = meld_of(move.cards, trumps, table) if move.kind == "meld" else None
    return together(without(cards, move.cards), [card.marked(meld.mark) for card in move.cards] if meld else ())


def legal_plays(cards: Cards, trumps: str, must_answer: Card | None) -> tuple[Move, ...]:
    """The legal plays from these cards. `must_answer` is the card led, if there is a duty to follow it."""
    allowed = allowed_answers(cards, must_answer, trumps) if must_answer else cards
    return tuple(play(card) for card in dict.fromkeys(allowed))


def seven_offered(rules: Rules, turn_up: Card | None) -> bool:
    """Whether there is a `seven` move with this turn-up. A seven that scores when played is exchanged, never shown."""
    if rules.seven_when_played and (turn_up is None or turn_up.rank == "7"):
        return False
    return rules.seven_of_trumps


def scores_when_played(card: Card, rules: Rules, turn_up: Card | None) -> bool:
    """Whether playing this card scores, whoever wins the trick."""
    return rules.seven_when_played and turn_up is not None and card == Card("7", turn_up.suit)


@lru_cache(maxsize=1024)  # a hand is replayed many times, and each replay asks after every trick
def declarations(
    cards: Cards,
    trumps: str,
    seven_open: bool,
    table_melds: bool = False,
    table: MeldTable = TWO_PACK_TABLE,
    broken: Cards = (),
) -> tuple[Move, ...]:
    """The moves that a trick's winner could score with. `pass` is not among them."""
    melds = tuple(Move("meld", choice) for choice in possible_melds(cards, trumps, table_melds, table, broken))
    return (*melds, SEVEN) if seven_open and Card("7", trumps) in cards else melds
