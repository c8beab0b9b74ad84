"""What the guide explains once in the guided hand, each thing when the play first shows it. The first listed wins."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.advice import goal, goal_name
from game.coach.callout import Callout, Exhibit
from game.coach.exercise import Wants
from game.coach.prospects import Prospect
from game.coach.reach import standings
from game.coach.words import meld_name, plural, spelt
from game.rules.cards import Card, Cards
from game.rules.dealing import HAND_SIZE
from game.rules.events import Trick
from game.rules.melds import FOURS, Meld, patterns
from game.rules.tally import tally
from game.rules.tricks import BRISQUE, beats
from game.rules.view import View

LOW_STOCK = 3  # tricks
_BRISQUES = f"Aces and tens are brisques. Each scores {BRISQUE} for whoever wins its trick."


class Topic(NamedTuple):
    name: str
    callout: Callout
    wants: Wants = "read"
    needs: tuple[str, ...] = ()  # terms that it uses, beyond those of the guided hand's script
    urgent: bool = False  # said however much has just been read


def of_the_trick(trick: Trick, view: View) -> Iterator[Topic]:
    won, lost = trick.card_of(trick.winner), trick.card_of(1 - trick.winner)
    if trick.brisques:
        yield Topic("brisque", Callout(_BRISQUES, "trick", shows="brisque"), urgent=True)
    if won.plain == lost.plain:
        yield Topic("twins", Callout("There are two of every card. When twins meet, the one led wins.", "trick"))
    elif won.suit != lost.suit and won.suit == view.trumps:
        yield Topic("trumped", Callout(f"The {won.label} is a trump, so it beats the {lost.label}.", "trick"))
    elif won.suit != lost.suit:
        text = f"The {lost.label} is neither the suit led nor a trump, so the {won.label} wins."
        yield Topic("thrown", Callout(text, "trick"))
    if trick.winner != view.seat and not trick.brisques:
        yield Topic("lost", Callout("Pip wins, so Pip leads next. No harm done: tricks alone score nothing.", "trick"))


def of_the_turn(view: View, unshown: frozenset[str]) -> Iterator[Topic]:
    if view.declaring:
        return
    if view.phase == 2:
        text = f"The stock is gone. No more melds: only the {spelt(HAND_SIZE)} cards in your hand remain."
        yield Topic("phase 2", Callout(text, "hand"), urgent=True)
        text = "Now you must follow suit, and win if you can. With none of the suit, you must trump."
        yield Topic("duties", Callout(text, "duties"), urgent=True)
        return
    if view.tricks_to_meld <= LOW_STOCK:
        text = "The stock is running out, and melding ends with it. Declare what you can soon."
        yield Topic("low stock", Callout(text, "fuse"), urgent=True)
    yield from _answering(view, view.led) if view.led else _leading(view)
    if not unshown:
        yield Topic("hint", Callout("Unsure what to play? A hint shows a good move, and says why.", "hint"))
    text = "The other three suits are plain. Now you choose: lead any card. Low plain ones cost least."
    yield Topic("plain", Callout(text, "hand", shows="plain"), "move")


def _answering(view: View, led: Card) -> Iterator[Topic]:
    if led.is_brisque:
        yield Topic("brisque", Callout(_BRISQUES, "trick", shows="brisque"), urgent=True)
    yield Topic("order", Callout("The cards rank in this order. Mind the ten: it beats the king.", "order"))
    text = "You need not follow suit, which means play the suit led. Choose any card."
    if led.is_brisque and any(card.suit != led.suit and beats(card, led, view.trumps) for card in view.cards):
        text = "You need not follow suit (play the suit led). A trump would capture this brisque."
    yield Topic("follow suit", Callout(text, "trick", shows="follow suit"), "move")


def _leading(view: View) -> Iterator[Topic]:
    """With the middle of the table clear, there is room to show melds."""
    if tally(view.history or (), view.seat).brisques:
        text = "A coin for each brisque you win. They join your score when the hand ends."
        yield Topic("coins", Callout(text, "coins"), needs=("brisque",))
    if aim := goal(view):
        yield Topic(goal_name(aim), _goal(aim))
    if any(each.status == "near" for each in standings(view.uncounted())):
        yield Topic(
            "reach", Callout("These melds are within your reach. The gaps are the cards you still need.", "reach")
        )
    if view.their_table:
        meld = tally(view.history or (), 1 - view.seat).melds[-1].meld
        text = f"Pip melds too: he has scored {meld.points} for {meld_name(meld)}."
        yield Topic("their meld", Callout(text, "their melds"))
    if melded := view.table(view.seat):
        text = "Melded cards are still yours. Play them like any others: their points are safe."
        yield Topic("table", Callout(text, "cards", melded))
    text = "Four aces, kings, queens or jacks are melds too. Collect high cards, and spend low ones."
    yield Topic("fours", Callout(text, "hand", exhibits=tuple(_four(rank) for rank in "AK")))
    pair = next(cards for cards, meld in patterns(view.trumps).items() if meld is Meld.DOUBLE_BEZIQUE)
    text = "The greatest meld of all is the double bezique: half a game at a stroke."
    yield Topic("double", Callout(text, "hand", exhibits=(Exhibit(Meld.DOUBLE_BEZIQUE, pair[::-1]),)))


def _four(rank: str) -> Exhibit:
    return Exhibit(FOURS[rank], tuple(Card(rank, suit) for suit in "SHCD"))


def _goal(aim: Prospect) -> Callout:
    name = meld_name(aim.aim.meld)
    text = plural(
        aim.short,
        f"Keep these cards: one more would make {name}.",
        f"Keep these cards: {spelt(aim.short)} more would make {name}.",
    )
    if not aim.short:
        text = f"These cards make {name}. Keep them until you win a trick."
    return Callout(text, "cards", aim.held, exhibits=(Exhibit(aim.aim.meld, aim.held, _lacking(aim)),))


def _lacking(aim: Prospect) -> Cards:
    """Any suit will do for a four, so it is shown with one that is not held."""
    held = [card.plain for card in aim.held]
    return tuple(
        card for faces, number in aim.needs for card in (sorted(faces, key=held.__contains__) * number)[:number]
    )
