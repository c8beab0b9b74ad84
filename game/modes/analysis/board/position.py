"""The position that a player enters on the analysis table."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.coach.words import card_label
from game.language import Phrase
from game.rules.cards import PACK, Card, Cards
from game.rules.dealing import HAND_SIZE, STOCK_SIZE
from game.rules.errors import Illegal
from game.rules.switches import Rules

Zone = Literal["turn-up", "hand", "melds", "led", "their melds", "their hand", "played"]
Turn = Literal["lead", "answer", "declare"]

MOST_MELDED = HAND_SIZE - 1  # a meld is declared before the draw
BRISQUES = sum(card.is_brisque for card in PACK)
HIGHEST_SCORE = 9990
TABLES: tuple[Zone, Zone] = ("melds", "their melds")  # like every pair here, it has the player's side first
ZONES: dict[int, tuple[Zone, ...]] = {
    1: ("turn-up", "hand", "melds", "their melds", "led", "played"),
    2: ("hand", "their hand", "led", "played"),
}
_PICKED_UP: dict[Zone, Zone] = {"melds": "hand", "their melds": "their hand"}


class TableCard(NamedTuple):
    """A card, and the zone of the board that it lies in."""

    zone: Zone
    card: Card


@dataclass(frozen=True, slots=True)
class BoardPosition:
    """The cards, scores and rules that the player has entered. It may be unfinished, but never holds a third copy."""

    laid: tuple[TableCard, ...] = ()  # sorted
    trumps: str = ""  # empty until chosen
    stock: int = STOCK_SIZE  # includes the turn-up; 0 in phase 2
    turn: Turn = "lead"
    scores: tuple[int, int] = (0, 0)
    brisques: tuple[int | None, int | None] = (None, None)  # won in this hand, where that is known
    rules: Rules = field(default_factory=Rules)
    seven_shown: bool = False

    @property
    def phase(self) -> int:
        return 1 if self.stock else 2

    def cards(self, *zones: Zone) -> Cards:
        return tuple(sorted(card for zone, card in self.laid if zone in zones))

    def only(self, zone: Zone) -> Card | None:
        """The card in a zone that holds at most one."""
        return next(iter(self.cards(zone)), None)

    @property
    def mine(self) -> Cards:
        return self.cards("hand", "melds")

    @property
    def theirs(self) -> Cards:
        return self.cards("their hand", "their melds")

    @property
    def spare(self) -> Counter[Card]:
        """The cards that have been given no place."""
        return Counter(PACK) - Counter(card.plain for _, card in self.laid)

    @property
    def holdings(self) -> tuple[int, int]:
        """How many cards each player must hold. In phase 2 the player's own cards tell how far it has gone."""
        own = HAND_SIZE - (self.turn == "declare") if self.stock else len(self.mine) or HAND_SIZE
        return own, own - (self.turn == "answer")

    @property
    def gone(self) -> int:
        """How many cards lie in finished tricks."""
        return len(PACK) - self.stock - sum(self.holdings) - (self.turn == "answer")

    def holding(self, *laid: TableCard) -> "BoardPosition":
        """The board with these cards and no others."""
        return replace(self, laid=tuple(sorted(laid)))

    def with_cards(self, zone: Zone, cards: Cards) -> "BoardPosition":
        """The board with these cards in place of that zone's own."""
        return self.holding(*(each for each in self.laid if each.zone != zone), *(TableCard(zone, c) for c in cards))

    def without(self, laid: TableCard) -> "BoardPosition":
        left = list(self.laid)
        left.remove(laid)
        return self.holding(*left)

    def with_card(self, zone: Zone, card: Card) -> "BoardPosition":
        """Adds a card from the pack, which replaces any earlier turn-up or card led. Raises Illegal if it cannot."""
        board = self.with_cards(zone, ()) if zone in ("turn-up", "led") else self
        if not board.spare[card.plain]:
            raise Illegal(
                Phrase("The pack has only two of the {label}, and both are on the board.", label=card_label(card))
            )
        if zone in TABLES and not card.marks:
            raise Illegal(Phrase("A card comes to the table in a meld. Choose the meld that was declared."))
        board = board.holding(*board.laid, TableCard(zone, card if zone in TABLES else card.plain))
        if len(board.mine) > HAND_SIZE:
            raise Illegal(Phrase("You hold eight cards already, melds included. Take one away first."))
        if len(board.theirs) > HAND_SIZE:
            raise Illegal(Phrase("Your opponent holds eight cards already. Take one away first."))
        if any(len(board.cards(table)) > MOST_MELDED for table in TABLES):
            raise Illegal(Phrase("No more than seven of a player's cards can lie on the table."))
        if zone == "turn-up":
            return replace(board, trumps=card.suit)
        return replace(board, turn="answer") if zone == "led" else board

    def with_turn(self, turn: Turn) -> "BoardPosition":
        return replace(self if turn == "answer" else self.with_cards("led", ()), turn=turn)

    def in_phase(self, phase: int) -> "BoardPosition":
        """The board moved to this phase. For phase 2 the melds return to the hands, and the turn-up is dropped."""
        if phase == self.phase:
            return self
        if phase == 1:
            return replace(self, stock=2).with_cards("their hand", ())
        kept = (TableCard(_PICKED_UP.get(zone, zone), card.plain) for zone, card in self.laid if zone != "turn-up")
        return replace(self, stock=0, turn="lead" if self.turn == "declare" else self.turn).holding(*kept)

    def with_score(self, side: int, score: int) -> "BoardPosition":
        score = max(0, min(score, HIGHEST_SCORE))
        return replace(self, scores=(self.scores[0], score) if side else (score, self.scores[1]))

    def with_brisques(self, side: int, won: int | None) -> "BoardPosition":
        return replace(self, brisques=(self.brisques[0], won) if side else (won, self.brisques[1]))
