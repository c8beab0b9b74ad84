"""What the guide explains in the guided hand, each topic once, when the play first shows it. Earlier ones go first.

A topic gives a fact and urges no move, since it does not know what the hint would say.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.callout import Callout, CalloutCards
from game.coach.exercise import Wants
from game.coach.prospects import MeldProspect, example_cards
from game.coach.reach import standings
from game.coach.words import meld_name, spelt
from game.language import Phrase, sentences
from game.modes.learn.advice import goal_meld, goal_name
from game.rules.cards import Card
from game.rules.dealing import HAND_SIZE
from game.rules.events import Trick
from game.rules.melds import FOURS, Meld, meld_patterns
from game.rules.tally import tally
from game.rules.tricks import BRISQUE
from game.rules.view import View

LOW_STOCK = 3  # tricks left to meld in
_BRISQUES = Phrase(
    "Aces and tens are brisques. Whoever wins one in a trick banks it, for {points} points.", points=BRISQUE
)
_RECIPES = {
    Meld.MARRIAGE: Phrase("A marriage is a king and queen of one suit."),
    Meld.ROYAL_MARRIAGE: Phrase("A royal marriage is the king and queen of trumps."),
    Meld.BEZIQUE: Phrase("A bezique is the Q♠ with the J♦."),
    Meld.DOUBLE_BEZIQUE: Phrase("A double bezique is both Q♠ with both J♦."),
    Meld.SEQUENCE: Phrase("A sequence is the five highest trumps."),
    Meld.FOUR_ACES: Phrase("Four aces, of any suits, are a meld."),
    Meld.FOUR_KINGS: Phrase("Four kings, of any suits, are a meld."),
    Meld.FOUR_QUEENS: Phrase("Four queens, of any suits, are a meld."),
    Meld.FOUR_JACKS: Phrase("Four jacks, of any suits, are a meld."),
}
_BADGES = {
    "b": Phrase("The B means used in a bezique. A card may serve again, in another kind of meld."),
    "f": Phrase("The 4 means used in four of a kind. Such a card cannot join another four."),
    "s": Phrase("The S means used in a sequence."),
}


class GuideTopic(NamedTuple):
    """One thing for the guide to explain."""

    name: str
    callout: Callout
    wants: Wants = "read"
    needs: tuple[str, ...] = ()  # terms that it uses, beyond those of the guided hand's script
    urgent: bool = False  # it is said at once, even after several other callouts


def trick_topics(trick: Trick, view: View) -> Iterator[GuideTopic]:
    won, lost = trick.card_of(trick.winner), trick.card_of(1 - trick.winner)
    if trick.brisques:
        yield GuideTopic("brisque", Callout(_BRISQUES, "trick", shows="brisque"), urgent=True)
    if won.plain == lost.plain:
        yield GuideTopic("twins", Callout(Phrase("When two cards are the same, the one led wins."), "trick"))
    elif won.suit != lost.suit and won.suit == view.trumps:
        text = Phrase("{card!c} is a trump, so it beats {other_card}.", card=won.named, other_card=lost.named)
        yield GuideTopic("trumped", Callout(text, "trick"))
    elif won.suit != lost.suit:
        text = Phrase(
            "{other_card!c} is neither the suit led nor a trump, so {card} wins.", other_card=lost.named, card=won.named
        )
        yield GuideTopic("thrown", Callout(text, "trick"))
    if trick.winner != view.seat and not trick.brisques:
        text = Phrase("Pip wins, so Pip leads next. No harm done: tricks alone score nothing.")
        yield GuideTopic("lost", Callout(text, "trick"))


def turn_topics(view: View, unshown: frozenset[str]) -> Iterator[GuideTopic]:
    if view.declaring:
        return
    if view.phase == 2:
        text = Phrase(
            "The stock is gone. No more melds: only the {count} cards in your hand remain.", count=spelt(HAND_SIZE)
        )
        yield GuideTopic("phase 2", Callout(text, "hand"), urgent=True)
        text = Phrase("Now you must follow suit, and win if you can. With none of the suit, you must trump.")
        yield GuideTopic("duties", Callout(text, "duties"), urgent=True)
        return
    if view.tricks_to_meld <= LOW_STOCK:
        text = Phrase("The stock is running out, and melding ends with it. A meld never declared scores nothing.")
        yield GuideTopic("low-stock", Callout(text, "fuse"), urgent=True)
    target = goal_meld(view)
    if target and not target.short:  # introduce the meld before a caution or any advice names it
        yield GuideTopic(goal_name(target), _goal_callout(target), urgent=True)
    if view.led:
        yield from _answering(view.led)
    text = Phrase("Four aces, kings, queens or jacks are melds too, in any suits.")
    yield GuideTopic("fours", Callout(text, "hand", exhibits=(_four("A"),)))
    text = Phrase(
        "A sequence is the five highest trumps. Only a double bezique, at {points}, scores more.",
        points=Meld.DOUBLE_BEZIQUE.points,
    )
    sequence = next(cards for cards, meld in meld_patterns(view.trumps).items() if meld is Meld.SEQUENCE)
    yield GuideTopic("sequence", Callout(text, "hand", exhibits=(CalloutCards(Meld.SEQUENCE, sequence),)))
    if not unshown:  # a hint may use any term or meld, so it comes after them all
        text = Phrase("Unsure what to play? A hint shows a good move, and says why.")
        yield GuideTopic("hint", Callout(text, "hint"))
    if not view.led:
        yield from _leading(view, target)


def _answering(led: Card) -> Iterator[GuideTopic]:
    if led.is_brisque:
        yield GuideTopic("brisque", Callout(_BRISQUES, "trick", shows="brisque"), urgent=True)
    text = Phrase("There are two of each card, in this order. Ten beats king.")
    yield GuideTopic("order", Callout(text, "order"))
    text = Phrase("You need not follow suit (play the suit led). Playing a losing card is called throwing it.")
    yield GuideTopic("follow suit", Callout(text, "trick", shows="follow suit"), "move")


def _leading(view: View, target: MeldProspect | None) -> Iterator[GuideTopic]:
    """The topics kept for the player's lead, when the middle of the table is clear and there is more room."""
    for mark, text in _BADGES.items():
        if badged := tuple(card for card in view.cards if mark in card.marks):
            yield GuideTopic(f"badge-{mark}", Callout(text, "cards", badged))
    if tally(view.history or (), view.seat, view.form).brisques:
        text = Phrase("A coin for each brisque you bank. They join your score when the hand ends.")
        yield GuideTopic("coins", Callout(text, "coins"), needs=("brisque",))
    if target:
        yield GuideTopic(goal_name(target), _goal_callout(target))
    if any(each.status == "near" for each in standings(view)):
        text = Phrase("These melds are within your reach, the nearest first. The gaps are cards you still need.")
        yield GuideTopic("reach", Callout(text, "reach"))
    if view.their_table:
        meld = tally(view.history or (), 1 - view.seat, view.form).melds[-1].meld
        text = Phrase("Pip melds too: he has scored {points} for {meld}.", points=meld.points, meld=meld_name(meld))
        yield GuideTopic("their meld", Callout(text, "their melds"))


def _four(rank: str) -> CalloutCards:
    return CalloutCards(FOURS[rank], tuple(Card(rank, suit) for suit in "SHCD"))


def _goal_callout(target: MeldProspect) -> Callout:
    if target.short > 1:
        lack = Phrase("You need {count} more cards.", count=spelt(target.short))
    else:
        lack = Phrase("You need one more card.") if target.short else Phrase("You already hold these cards.")
    exhibit = CalloutCards(target.aim.meld, target.held, example_cards(target.needs, target.held))
    return Callout(sentences(_RECIPES[target.aim.meld], lack), "cards", target.held, exhibits=(exhibit,))
