"""How far a player's cards are from each meld."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import POWER, SUITS, Card, Cards
from game.rules.melds import FOURS, Meld, meld_of, patterns
from game.rules.moves import Move


class Aim(NamedTuple):
    """One meld to play for. Only a plain marriage has a suit."""

    meld: Meld
    suit: str = ""


class Need(NamedTuple):
    """So many cards from among these faces."""

    faces: Cards
    number: int


class Shortfall(NamedTuple):
    usable: Cards  # every card held that the meld admits, spare copies too
    held: Cards  # those that would serve, from the hand rather than the table
    missing: tuple[Need, ...]
    stale: bool  # nothing is missing, but the rules ask for a card new from the hand, and none is


@lru_cache(maxsize=4)
def recipes(trumps: str) -> dict[Aim, tuple[Need, ...]]:
    found: dict[Aim, tuple[Need, ...]] = {}
    for rank, meld in FOURS.items():
        found[Aim(meld)] = (Need(tuple(Card(rank, suit) for suit in SUITS), 4),)
    for faces, meld in patterns(trumps).items():
        ranked = sorted(set(faces), key=lambda face: -POWER[face.rank])
        aim = Aim(meld, faces[0].suit if meld is Meld.MARRIAGE else "")
        found[aim] = tuple(Need((face,), faces.count(face)) for face in ranked)
    return found


def aim_of(move: Move, trumps: str) -> Aim | None:
    meld = meld_of(move.cards, trumps) if move.kind == "meld" else None
    return Aim(meld, move.card.suit if meld is Meld.MARRIAGE else "") if meld else None


def shortfalls(cards: Cards, trumps: str, table_melds: bool = False) -> dict[Aim, Shortfall]:
    """In the order of `recipes`."""
    by_meld: list[Cards] = [()] * len(recipes(trumps))
    for card in cards:
        for place in _melds_admitting(card, trumps):
            by_meld[place] += (card,)
    melds = zip(recipes(trumps).items(), by_meld, strict=True)
    return {aim: _shortfall(recipe, usable, table_melds) for (aim, recipe), usable in melds}


def fill(recipe: tuple[Need, ...], cards: Sequence[Card]) -> tuple[Cards, tuple[Need, ...]]:
    """The first of the cards that fit the recipe, whatever their marks, and what it then lacks."""
    held: list[Card] = []
    missing = []
    for faces, number in recipe:
        serving = [card for card in cards if card.plain in faces][:number]
        held += serving
        if len(serving) < number:
            missing.append(Need(faces, number - len(serving)))
    return tuple(held), tuple(missing)


@lru_cache(maxsize=1024)
def _melds_admitting(card: Card, trumps: str) -> tuple[int, ...]:
    """Their places in `recipes`."""
    return tuple(
        place
        for place, (aim, recipe) in enumerate(recipes(trumps).items())
        if aim.meld.admits(card) and any(card.plain in need.faces for need in recipe)
    )


@lru_cache(maxsize=4096)
def _shortfall(recipe: tuple[Need, ...], usable: Cards, table_melds: bool) -> Shortfall:
    held, missing = fill(recipe, sorted(usable, key=lambda card: card.marks))
    return Shortfall(usable, held, missing, not (missing or table_melds) and all(card.marks for card in held))
