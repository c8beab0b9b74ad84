"""Who wins a trick, and the second player's duties in phase 2."""

from game.language import Phrase
from game.rules.cards import POWER, SUIT_NAMES, Card, Cards

BRISQUE = 10  # points for each ace or ten won in a trick
LAST_TRICK = 10  # points


def beats(card: Card, led: Card, trumps: str) -> bool:
    if card.suit == led.suit:
        return POWER[card.rank] > POWER[led.rank]
    return card.suit == trumps


def trick_points(cards: Cards, last: bool = False) -> int:
    """What a trick is worth to its winner, whenever the rules score it."""
    return BRISQUE * sum(card.is_brisque for card in cards) + (LAST_TRICK if last else 0)


def allowed_answers(cards: Cards, led: Card, trumps: str) -> Cards:
    """The cards that may answer a lead in phase 2."""
    following = [card for card in cards if card.suit == led.suit] or [card for card in cards if card.suit == trumps]
    return tuple([card for card in following if beats(card, led, trumps)] or following or cards)


def broken_duty(card: Card, cards: Cards, led: Card, trumps: str) -> Phrase | None:
    """The phase 2 duty that answering with this card would break."""
    allowed = allowed_answers(cards, led, trumps)
    if card in allowed:
        return None
    suit = SUIT_NAMES[led.suit]
    if allowed[0].suit != led.suit:
        return Phrase("You must trump: you have no {suit}, and you hold a trump.", suit=suit)
    if card.suit != led.suit:
        return Phrase("You must follow suit: {suit} were led, and you hold one.", suit=suit)
    return Phrase("You must win the trick if you can: you hold a card that beats {card}.", card=led.named)
