"""The trophies that nights win, and the melds that they add to the trophy room's album."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.language import Phrase, PhraseIn
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import meld_deed
from game.modes.night.document import Summary
from game.modes.night.schedule import TABLES, TABLES_A_FLOOR, TIERS
from game.modes.night.unlocks import FEATS
from game.rules.melds import Meld
from game.store.listing import seconds_of
from game.store.trophies import ALBUM, Collection, Exhibit, ModeTrophy, Occasion

Nights = Sequence[Summary]

_HUGE_PAYMENT = 1_000_000
_PLACE = PhraseIn('a place, after "at"', "the Grand Hotel")


class Trophy(NamedTuple):
    title: Phrase
    line: Phrase
    goal: int
    running: Callable[[Nights], Iterable[int]]  # how far the player had got after each night


def _best(figure: Callable[[Summary], int]) -> Callable[[Nights], Iterable[int]]:
    return lambda nights: accumulate((0 if night.foreseen else figure(night) for night in nights), max)


def _total(deed: str) -> Callable[[Nights], Iterable[int]]:
    return lambda nights: accumulate(0 if night.foreseen else night.deeds.get(deed, 0) for night in nights)


def _charms_found(nights: Nights) -> Iterable[int]:
    """Those that a night from a code opened count too, since nothing can open them again."""
    found = CHARMS.keys() - FEATS.keys()
    for night in nights:
        found |= CHARMS.keys() & night.opened
        yield len(found)


_HEIGHT = _best(lambda night: night.number)
# The names are stored in the settings, so none may change. They are shown in this order.
TROPHIES = {
    "going-up": Trophy(Phrase("Going Up"), Phrase("Win the first floor of the Grand Hotel."), TABLES_A_FLOOR, _HEIGHT),
    "penthouse": Trophy(Phrase("The Penthouse"), Phrase("Win all five floors in one night."), TABLES, _HEIGHT),
    "roof": Trophy(
        Phrase("Night Owl"),
        Phrase("Win three tables on the roof in one night."),
        3,
        _best(lambda night: max(0, night.number - TABLES)),
    ),
    "last-tier": Trophy(
        Phrase("Keys to the House"),
        Phrase("Win the penthouse at the last tier."),
        max(TIERS),
        _best(lambda night: night.tier_won),
    ),
    "quadruple": Trophy(
        Phrase("Four Couples"),
        Phrase("Declare a quadruple bezique in a night."),
        1,
        _total(meld_deed(Meld.QUADRUPLE_BEZIQUE)),
    ),
    "break-the-bank": Trophy(
        Phrase("Break the Bank"),
        Phrase("Be paid {n:,} chips at once in a night.", n=_HUGE_PAYMENT),
        _HUGE_PAYMENT,
        _best(lambda night: night.deeds.get("best payment", 0)),
    ),
    "all-charms": Trophy(
        Phrase("A Charmed Life"), Phrase("Find every charm of the Grand Hotel."), len(CHARMS), _charms_found
    ),
}


def collection_of(finished: Iterable[Summary]) -> Collection:
    nights = sorted(finished, key=lambda night: night.id)
    trophies = {
        name: ModeTrophy(title, line, _exhibit(nights, running(nights), goal))
        for name, (title, line, goal, running) in TROPHIES.items()
    }
    melds = {name: _exhibit(nights, _total(meld_deed(meld))(nights), 1) for name, meld in ALBUM.items()}
    return Collection(trophies, melds)


def _exhibit(nights: Nights, running: Iterable[int], goal: int) -> Exhibit:
    """A night from a code wins nothing, since its cards could have been known."""
    counts = list(running)
    first = next((night for night, n in zip(nights, counts, strict=True) if n >= goal and not night.foreseen), None)
    return Exhibit(first and Occasion(seconds_of(first.date), first.id, place=_PLACE), max(counts, default=0), goal)
