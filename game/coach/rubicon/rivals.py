"""The cards of phase 1 that a player might really play in place of the best."""

from game.coach.rubicon.outlook import Outlook
from game.coach.wins import cards_that_may_beat
from game.rules.cards import POWER
from game.rules.moves import Move
from game.rules.tricks import beats
from game.rules.view import View

_TRUMP = 12  # how loath a player is to part with a trump, on the scale of `Prospect.worth`


def plays_for_trick(view: View, move: Move) -> bool:
    """Whether the card wins the trick, or is a lead that nothing in its own suit can beat, or a trump."""
    card = move.card
    if view.led:
        return beats(card, view.led, view.trumps)
    return card.suit == view.trumps or all(each.suit != card.suit for each in cards_that_may_beat(view, card))


def tempting_cards(view: View, best: Move, others: list[Move]) -> list[Move]:
    """The cheapest other card, and the cheapest that goes the other way with the trick. The likelier is first."""
    outlook = Outlook(view)
    others = sorted(others, key=lambda move: _price(outlook, move))
    contrary = [move for move in others if plays_for_trick(view, move) != plays_for_trick(view, best)]
    if plays_for_trick(view, best):
        return others[:1] + contrary[:1]
    declaring = [move for move in contrary if outlook.ready(move)]
    return declaring[:1] or (contrary[:1] if view.led and view.led.is_brisque else []) + others[:1]


def _price(outlook: Outlook, move: Move) -> float:
    card = move.card
    return (
        sum(each.worth for each in outlook.harmed(move))
        + POWER[card.rank]
        + _TRUMP * (card.suit == outlook.view.trumps)
    )
