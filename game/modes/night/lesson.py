"""A first table of six stacked tricks against Pip, which teach the trick, the marriage, the pot and mending."""

from typing import NamedTuple

from game.language import Phrase
from game.modes.night.kit import Kit
from game.modes.night.opponents import HOSTS
from game.modes.night.schedule import Booking
from game.modes.night.table import NightTable, lay_table
from game.modes.night.terms import terms_for
from game.rules.cards import Card, read_card, read_cards
from game.rules.events import tricks_in

_QUOTA = 400
_MINE = read_cards("9H AS KC QC 9D TD JS 9S KH QH KH TS 9C")
_THEIRS = read_cards("8S 7D KD AC 8C 7S 7C 8D 7H 8H JD QD 9C")


class LessonTrick(NamedTuple):
    mine: Card
    theirs: Card
    before: Phrase  # said when the card is due
    declaring: Phrase | None = None


def _trick(mine: str, theirs: str, before: Phrase, declaring: Phrase | None = None) -> LessonTrick:
    return LessonTrick(read_card(mine), read_card(theirs), before, declaring)


LESSON = (
    _trick(
        "AS",
        "8S",
        Phrase("You each draw from a pack of your own. The higher card of the suit led wins the trick: lead the A♠."),
        Phrase(
            "Winning a trick lets you declare a meld, which cashes the pot. Choose the marriage: a king and his queen."
        ),
    ),
    _trick(
        "9D",
        "KD",
        Phrase("Each meld raises the multiplier for the next. You need not follow suit or win, so throw the 9♦."),
    ),
    _trick(
        "9H",
        "AC",
        Phrase(
            "Your pack's first card made hearts trumps. "
            "Take the ace with the 9♥: aces and tens (brisques) fill the pot."
        ),
        Phrase("A marriage in trumps is worth more, and now it pays double."),
    ),
    _trick(
        "KH:m",
        "7D",
        Phrase("Melded cards can still be played. You have drawn a second K♥, so lead the one that is married."),
        Phrase("The new king mends the marriage, and a mended meld pays again. Any meld can be mended."),
    ),
    _trick(
        "TS",
        "7S",
        Phrase("The ten ranks just under the ace: lead the 10♠. Had Pip a meld, it would take half the pot."),
    ),
    _trick("QH:m", "8C", Phrase("The last trick takes what is left in the pot. Lead the Q♥, and make your quota.")),
)


def lesson_table() -> NightTable:
    terms = terms_for(Kit(tuple(sorted(_MINE)), 0), Booking(0, HOSTS["beginner"], _QUOTA, None))
    form = terms.form._replace(packs=(terms.kit.pack, tuple(sorted(_THEIRS))), tricks=len(LESSON))
    return lay_table(terms._replace(form=form, changes=0), (_MINE, _THEIRS))


def lesson_trick(table: NightTable) -> LessonTrick:
    """The trick being played, or the one whose winner is declaring."""
    return LESSON[min(len(LESSON) - 1, tricks_in(table.state.history) - table.state.declaring)]
