"""What the guide says at an ordinary turn of the guided hand. It gives maxims, and leaves the choice of card."""

from game.ai.scoring import points_of
from game.coach.callout import Callout
from game.coach.prospects import Outlook, Prospect
from game.coach.words import meld_name
from game.rules.cards import SUIT_NAMES, Card, Cards, without
from game.rules.melds import Meld, meld_of
from game.rules.moves import Move
from game.rules.tricks import BRISQUE, LAST_TRICK, beats
from game.rules.view import View

_FIRST = {Meld.SEQUENCE: Meld.ROYAL_MARRIAGE, Meld.DOUBLE_BEZIQUE: Meld.BEZIQUE}
_TIME_FOR_BOTH = 4  # tricks left to meld in


def goal(view: View) -> Prospect | None:
    """The meld most worth keeping cards for."""
    prospects = [each for each in Outlook(view).now.values() if each.possible and not each.stale]
    near = [each for each in prospects if not each.short or (each.short <= 2 and len(each.held) >= 3)]
    return max(near, key=lambda each: (not each.short, each.worth), default=None)


def goal_name(aim: Prospect) -> str:
    """Of the topic that points it out."""
    return f"goal {aim.aim.meld.name}"


def kept(view: View, move: Move, told: frozenset[str]) -> str | None:
    """A word of caution, if this card breaks up a meld that is complete or that the guide has said to keep."""
    aim = goal(view)
    if not aim or (aim.short and goal_name(aim) not in told):
        return None
    if (spare := without(view.cards, aim.held)) and move.card not in spare:
        meld = aim.aim.meld
        return f"You need the {move.card.label} for {meld_name(meld)}, worth {meld.points}. You have others to spare."
    return None


def advice(view: View, unshown: frozenset[str]) -> Callout:
    if view.declaring:
        return _declaring(view)
    if view.phase == 2:
        return Callout(_duties(view), "trick" if view.led else "hand")
    aim = goal(view)
    spare, ready = without(view.cards, aim.held if aim else ()), aim if aim and not aim.short else None
    if view.led:
        return Callout(_answering(view.led, view.trumps, spare, ready, "brisque" in unshown), "trick")
    return Callout(_leading(view, spare, ready), "hand")


def _leading(view: View, spare: Cards, ready: Prospect | None) -> str:
    if ready:
        return f"You hold {meld_name(ready.aim.meld)}. To declare it, win a trick: aces and trumps do best."
    if any(card.rank in "987" and card.suit != view.trumps for card in spare):
        return "Your lead. A plain seven, eight or nine costs least: no meld needs them."
    return "Your lead. Play the card you need least: trumps, aces and tens are worth saving."


def _answering(led: Card, trumps: str, spare: Cards, ready: Prospect | None, no_brisques_yet: bool) -> str:
    winners = [card for card in spare if beats(card, led, trumps)]
    if not winners:
        return f"Nothing you can spare beats the {led.label}. Throw the card you need least."
    if ready:
        return f"Beat the {led.label} with a spare card, and you can declare {meld_name(ready.aim.meld)}."
    if led.is_brisque:
        return f"The {led.label} is a brisque, worth {BRISQUE}. You can capture it."
    if any(card.rank == "T" and card.suit != trumps for card in winners):
        if no_brisques_yet:
            return f"Your ten beats the {led.label}, and a ten is worth winning."
        return f"Your ten beats the {led.label}, and would bank a brisque."
    return f"The {led.label} scores nothing, and you have no meld waiting. You can let it go."


def _declaring(view: View) -> Callout:
    moves = sorted(view.legal_moves(), key=lambda move: -points_of(move, view.trumps))
    melds = {meld: move for move in moves if (meld := meld_of(move.cards, view.trumps))}
    big = next(iter(melds))
    if big in _FIRST and _FIRST[big] in melds and view.tricks_to_meld >= _TIME_FOR_BOTH:
        text = f"Declare {meld_name(_FIRST[big])} first. Win another trick, and {meld_name(big)} scores too."
        return Callout(text, "offer", melds[_FIRST[big]].cards)
    if len(melds) > 1:
        text = f"You may declare one meld for each trick you win. The biggest here scores {big.points}."
    else:
        text = f"Your trick, and you hold {meld_name(big)}. Declare it to score {big.points}."
    return Callout(text, "offer", melds[big].cards)


def _duties(view: View) -> str:
    if len(view.cards) == 1:
        return f"Play your last card. The last trick is worth {LAST_TRICK} to its winner."
    if view.led is None:
        return "Your lead. Pip must follow suit, so a high card may capture a brisque."
    card, suit = view.legal_moves()[0].card, SUIT_NAMES[view.led.suit]
    if card.suit == view.led.suit:
        if beats(card, view.led, view.trumps):
            return f"You must follow suit. You can beat the {view.led.label}, so you must."
        return f"You must follow suit, but cannot beat the {view.led.label}. Play low."
    if card.suit == view.trumps:
        return f"You have no {suit}, so you must play a trump."
    if view.led.suit == view.trumps:
        return "You have no trumps, so throw what you like. Keep your brisques."
    return f"You have no {suit} and no trumps, so throw what you like. Keep your brisques."
