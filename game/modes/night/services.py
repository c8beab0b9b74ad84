"""The shop's services, each of which changes a few cards of the player's pack."""

from collections.abc import Callable
from typing import NamedTuple

from game.language import Phrase, PhraseIn, PluralPhrase
from game.modes.night.kit import FEWEST_CARDS, MOST_CARDS
from game.modes.night.ledger import GILT_CHIPS, GLASS_TIMES
from game.rules.cards import GILT, GLASS, RANKS, SUITS, WILD, Card, Cards, together, without

FINISH_LINES = {
    GILT: Phrase("Gilt: +{n} chips in a meld, or for the pot when it wins a trick.", n=GILT_CHIPS),
    GLASS: Phrase("Glass: its meld is ×{n}. If it loses a trick, it is gone for the night.", n=GLASS_TIMES),
    WILD: Phrase("Wild: it melds as any suit."),
}


class Service(NamedTuple):
    id: str
    title: Phrase
    line: Phrase
    price: int
    most: int  # cards
    weight: int  # how often it is offered
    change: Callable[[Card, str], Cards]  # from a card and the suit chosen, what takes its place
    needs_suit: bool = False

    def fault(self, pack: Cards, cards: Cards, suit: str = "") -> Phrase | None:
        """Why it cannot be done to these cards, if it cannot."""
        if not 0 < len(cards) <= self.most or any(cards.count(card) > pack.count(card) for card in cards):
            return PluralPhrase("Choose one card of your pack.", "Choose up to {n} cards of your pack.", n=self.most)
        if self.needs_suit and suit not in tuple(SUITS):
            return Phrase("Choose a suit.")
        if same := next((card for card in cards if self.change(card, suit) == (card,)), None):
            return Phrase("That would not change {card}.", card=same.named)
        if not FEWEST_CARDS <= len(self.done(pack, cards, suit)) <= MOST_CARDS:
            return Phrase("A pack has from {fewest} to {most} cards.", fewest=FEWEST_CARDS, most=MOST_CARDS)
        return None

    def done(self, pack: Cards, cards: Cards, suit: str = "") -> Cards:
        return together(without(pack, cards), (new for card in cards for new in self.change(card, suit)))


def _finished(finish: str) -> Callable[[Card, str], Cards]:
    return lambda card, _: (card._replace(finish=finish),)


def _promoted(card: Card, _: str) -> Cards:
    return (card._replace(rank=RANKS[max(0, RANKS.index(card.rank) - 1)]),)


SERVICES = {
    service.id: service
    for service in (
        Service(
            "remove",
            PhraseIn("service", "Remove"),
            Phrase("Take up to two cards out of your pack."),
            2,
            2,
            3,
            lambda card, _: (),
        ),
        Service(
            "copy",
            PhraseIn("service", "Copy"),
            Phrase("Add a plain copy of one card to your pack."),
            2,
            1,
            5,
            lambda card, _: (card, card.face),
        ),
        Service(
            "suit",
            PhraseIn("service", "Change suit"),
            Phrase("Turn up to three cards to a suit of your choice."),
            3,
            3,
            4,
            lambda card, suit: (card._replace(suit=suit),),
            needs_suit=True,
        ),
        Service(
            "promote",
            PhraseIn("service", "Promote"),
            Phrase("Raise up to two cards by a rank: 9, J, Q, K, 10, A."),
            2,
            2,
            3,
            _promoted,
        ),
        Service(
            "gilt",
            PhraseIn("service", "Gild"),
            Phrase("Up to two cards get +{n} chips when they meld or win a trick.", n=GILT_CHIPS),
            3,
            2,
            2,
            _finished(GILT),
        ),
        Service(
            "glass",
            PhraseIn("service", "Glass"),
            Phrase("One card makes its meld ×{n}, but is gone for good if it loses a trick.", n=GLASS_TIMES),
            5,
            1,
            1,
            _finished(GLASS),
        ),
        Service(
            "wild",
            PhraseIn("service", "Wild"),
            Phrase("Up to two cards will meld as any suit."),
            3,
            2,
            2,
            _finished(WILD),
        ),
    )
}
