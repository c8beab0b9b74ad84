"""What the guide says at an ordinary turn of the guided hand. It gives the maxim that the hint's move follows."""

from game.coach.callout import Callout
from game.coach.prospects import MeldOutlook, MeldProspect
from game.coach.words import meld_name
from game.language import Phrase
from game.rules.cards import SUIT_NAMES, Card, without
from game.rules.melds import Meld, meld_of
from game.rules.moves import Move
from game.rules.tricks import BRISQUE, LAST_TRICK, beats
from game.rules.view import View

_DECLARE_BEFORE = {Meld.SEQUENCE: Meld.ROYAL_MARRIAGE, Meld.DOUBLE_BEZIQUE: Meld.BEZIQUE}


def goal_meld(view: View) -> MeldProspect | None:
    """The meld most worth keeping cards for."""
    prospects = [each for each in MeldOutlook(view).now.values() if each.possible and not each.stale]
    near = [each for each in prospects if not each.short or (each.short <= 2 and len(each.held) >= 3)]
    return max(near, key=lambda each: (not each.short, each.worth), default=None)


def goal_name(target: MeldProspect) -> str:
    """The name of the topic that points this meld out."""
    return f"goal-{target.aim.meld.name}"


def broken_meld_caution(view: View, move: Move, told: frozenset[str]) -> Phrase | None:
    """A caution if this card breaks up a meld that the guide has pointed out."""
    target = goal_meld(view)
    if not target or goal_name(target) not in told:
        return None
    if (spare := without(view.cards, target.held)) and move.card not in spare:
        meld = target.aim.meld
        return Phrase(
            "You need {card} for {meld}, worth {points}. You have others to spare.",
            card=move.card.named,
            meld=meld_name(meld),
            points=meld.points,
        )
    return None


def advice(view: View, unshown: frozenset[str], best: Move) -> Callout:
    """Advice that agrees with the hint's move, `best`, but leaves the choice of card to the player."""
    if view.declaring:
        return _declaring(view, best)
    if view.phase == 2:
        return Callout(_phase_two_advice(view, best.card), "trick" if view.led else "hand")
    target = goal_meld(view)
    ready = target if target and not target.short and best.card in without(view.cards, target.held) else None
    if view.led:
        return Callout(_answering(view, view.led, best.card, ready, "brisque" in unshown), "trick")
    return _leading(view, best.card, ready)


def _leading(view: View, best: Card, ready: MeldProspect | None) -> Callout:
    low = tuple(card for card in view.cards if card.rank in "987" and card.suit != view.trumps)
    if best in low:
        return Callout(
            Phrase("Choose your lead. A plain seven, eight or nine costs least: no meld needs them."), "cards", low
        )
    if ready and (best.is_brisque or best.suit == view.trumps):
        return Callout(
            Phrase("You hold {meld}. To declare it, lead a card that may win.", meld=meld_name(ready.aim.meld)), "hand"
        )
    if best.marks:
        text = Phrase("Choose your lead. Melded cards have scored already, so one of them can go.")
        return Callout(text, "cards", view.table(view.seat))
    return Callout(Phrase("Choose your lead. Think which of all these cards you need least."), "hand")


def _answering(view: View, led: Card, best: Card, ready: MeldProspect | None, no_brisques_yet: bool) -> Phrase:
    if not any(beats(card, led, view.trumps) for card in view.cards):
        return Phrase("Nothing of yours beats {card}. Throw the card you need least.", card=led.named)
    if not beats(best, led, view.trumps):
        return Phrase("Not every trick is worth winning. You can let {card} go.", card=led.named)
    if ready:
        return Phrase(
            "Beat {card} with a spare card, and you can declare {meld}.", card=led.named, meld=meld_name(ready.aim.meld)
        )
    if led.is_brisque:
        return Phrase("{card!c} is a brisque, worth {points}. You can capture it.", card=led.named, points=BRISQUE)
    if best.rank == "T" and not no_brisques_yet:
        return Phrase("Your ten beats {card}, and would bank a brisque.", card=led.named)
    return Phrase("Beat {card}, and the next lead is yours.", card=led.named)


def _declaring(view: View, best: Move) -> Callout:
    melds = {meld for move in view.legal_moves() if (meld := meld_of(move.cards, view.trumps))}
    if not (meld := meld_of(best.cards, view.trumps)):
        return Callout(Phrase("You need not declare at once. Here it can wait for a later trick."), "offer")
    if big := next((each for each in melds if _DECLARE_BEFORE.get(each) is meld), None):
        text = Phrase(
            "Declare {meld} first. Win another trick, and {other_meld} scores too.",
            meld=meld_name(meld),
            other_meld=meld_name(big),
        )
    elif len(melds) > 1:
        text = Phrase("You may declare one meld for each trick you win. Start with {meld}.", meld=meld_name(meld))
    else:
        text = Phrase(
            "Your trick, and you hold {meld}. Declare it to score {points}.", meld=meld_name(meld), points=meld.points
        )
    return Callout(text, "offer", best.cards)


def _phase_two_advice(view: View, best: Card) -> Phrase:
    if len(view.cards) == 1:
        return Phrase("Play your last card. The last trick is worth {points} to its winner.", points=LAST_TRICK)
    if view.led is None:
        if best.rank == "A":
            return Phrase("Your lead. Pip must follow suit, so an ace may capture a brisque.")
        return Phrase("Your lead. Pip must follow suit, and win if he can.")
    card, suit = view.legal_moves()[0].card, SUIT_NAMES[view.led.suit]
    if card.suit == view.led.suit:
        if beats(card, view.led, view.trumps):
            return Phrase("You must follow suit. You can beat {card}, so you must.", card=view.led.named)
        return Phrase("You must follow suit, but cannot beat {card}.", card=view.led.named)
    if card.suit == view.trumps:
        return Phrase("You have no {suit}, so you must play a trump.", suit=suit)
    if view.led.suit == view.trumps:
        if best.is_brisque:
            return Phrase("You have no trumps, so throw what you like.")
        return Phrase("You have no trumps, so throw what you like. Keep your brisques.")
    if best.is_brisque:
        return Phrase("You have no {suit} and no trumps, so throw what you like.", suit=suit)
    return Phrase("You have no {suit} and no trumps, so throw what you like. Keep your brisques.", suit=suit)
