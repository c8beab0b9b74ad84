"""How near each meld is, for the first time or again, and how likely the rest of it is to come."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.coach.prospects import DISCOUNT_PER_CARD, LONG_SHOT, ways_to_draw
from game.rules.cards import Card, Cards
from game.rules.declaring import breaks_after_meld, breaks_after_play, is_broken
from game.rules.melds import BEZIQUES, Aim, CardsNeeded, Meld, MeldTable, Recipe, recipes, trumps_made
from game.rules.moves import Move, cards_after
from game.rules.shortfall import fill_recipe
from game.rules.view import View

_PATIENCE = 12  # draws: nine cards cannot wait longer for any meld but a bezique
_PLAIN = {Meld.SEQUENCE: Meld.PLAIN_SEQUENCE, Meld.ROYAL_MARRIAGE: Meld.MARRIAGE}


class Holding(NamedTuple):
    """All that decides what a player may declare."""

    cards: Cards
    trumps: str
    broken: Cards
    table: MeldTable

    def after(self, move: Move) -> "Holding":
        cards, trumps, table = cards_after(self.cards, move, self.trumps, None, self.table), self.trumps, self.table
        if move.kind == "play":
            return Holding(cards, trumps, breaks_after_play(self.broken, move.card, cards, trumps, table), table)
        broken = breaks_after_meld(self.broken, move.cards, trumps, table)
        return Holding(cards, trumps or trumps_made(move.cards, trumps, table), broken, table)


class _Lack(NamedTuple):
    held: Cards
    needs: tuple[CardsNeeded, ...]
    to_play: Cards = ()


@dataclass(frozen=True, slots=True)
class Prospect:
    """The shortest way to score one meld."""

    aim: Aim
    held: Cards  # the cards that would serve
    needs: tuple[CardsNeeded, ...]
    to_play: Cards  # where the meld lies whole: one of these must first be played, to break it
    chance: float  # of getting what is missing in time
    chance_soon: float  # and within the time for which a player would wait

    @property
    def short(self) -> int:
        return sum(need.number for need in self.needs)

    @property
    def ready(self) -> bool:
        return not (self.needs or self.to_play)

    @property
    def again(self) -> bool:
        """Whether it has scored before, with some of these cards."""
        return any(self.aim.meld.mark in card.marks for card in self.held)

    @property
    def is_live(self) -> bool:
        """Whether a player would keep a card for it. Any card of a bezique is kept."""
        near = (
            self.short <= 3 and bool(self.held) if self.aim.meld in BEZIQUES else self.short <= min(2, len(self.held))
        )
        return near and self.chance_soon >= LONG_SHOT

    @property
    def worth(self) -> float:
        """A rough value, only for choosing which meld to talk about."""
        return self.aim.meld.points * self.chance_soon * DISCOUNT_PER_CARD**self.short


class Outlook:
    """The prospects of every meld for the seat of a phase 1 view, now and after any of its moves."""

    def __init__(self, view: View) -> None:
        self.view, self.unseen = view, view.unseen()
        self.draws = view.stock // 2 - 1  # the last draw comes after the last declaration
        self._holding = Holding(view.cards, view.trumps, view.broken[view.seat], view.melds_of(view.seat))
        self.now = _prospects(self._holding, self.unseen, self.draws)
        self._after: dict[Move, dict[Aim, Prospect]] = {}

    def after(self, move: Move) -> dict[Aim, Prospect]:
        """Keyed as `now` is, though a move that makes trumps changes the `aim` of marriages and sequences."""
        if move not in self._after:
            holding = self._holding.after(move)
            found = _prospects(holding, self.unseen, self.draws)
            self._after[move] = {aim: found[_under(aim, holding.trumps)] for aim in self.now}
        return self._after[move]

    def ready(self, move: Move) -> list[Prospect]:
        """The melds that could be declared after this move, the biggest first."""
        return sorted((each for each in self.after(move).values() if each.ready), key=lambda p: -p.aim.meld.points)

    def harmed(self, move: Move) -> list[Prospect]:
        """The live melds that this move leaves more cards short, the most promising first."""
        after = self.after(move)
        set_back = (each for aim, each in self.now.items() if each.is_live and after[aim].short > each.short)
        return sorted(set_back, key=lambda each: -each.worth)

    def threats(self) -> list[Prospect]:
        """The melds that the opponent may hold ready, with the chance that it does, the most dangerous first."""
        view, them, known = self.view, 1 - self.view.seat, self.view.known()
        shown = Holding(tuple(sorted((*view.their_table, *known))), view.trumps, view.broken[them], view.melds_of(them))
        found = _prospects(shown, self.unseen, view.their_concealed - len(known)).values()
        possible = (each for each in found if each.chance and not each.to_play)
        return sorted(possible, key=lambda each: -each.chance * each.aim.meld.points)


def _under(aim: Aim, trumps: str) -> Aim:
    """What a meld has become, now that these are trumps."""
    if not (trumps and aim.suit and aim.meld in _PLAIN):
        return aim
    return Aim(aim.meld) if aim.suit == trumps else Aim(_PLAIN[aim.meld], aim.suit)


def _prospects(holding: Holding, unseen: Counter[Card], draws: int) -> dict[Aim, Prospect]:
    pool, found = unseen.total(), {}
    for aim, lack in _lacks(holding).items():
        supply = tuple((need.number, sum(unseen[face] for face in need.faces)) for need in lack.needs)
        waits = draws, draws if aim.meld in BEZIQUES else min(draws, _PATIENCE)
        in_time, soon = (ways_to_draw(supply, pool, each) / comb(pool, each) for each in waits)
        found[aim] = Prospect(aim, *lack, in_time, soon)
    return found


@lru_cache(maxsize=256)
def _lacks(holding: Holding) -> dict[Aim, _Lack]:
    return {aim: _lack(holding, aim, recipe) for aim, recipe in recipes(holding.trumps, holding.table).items()}


def _lack(holding: Holding, aim: Aim, recipe: Recipe) -> _Lack:
    fresh = _as_it_stands(holding, aim, recipe)
    if not fresh.needs or is_broken(aim, recipe, holding.broken):
        return fresh
    whole = _filled(holding.cards, aim, recipe, mending=True)
    melded = (card for card in dict.fromkeys(whole.held) if aim.meld.mark in card.marks and not whole.needs)
    ways = {card: _as_it_stands(holding.after(Move("play", (card,))), aim, recipe) for card in melded}
    if at_once := tuple(card for card, way in ways.items() if not way.needs):
        return _Lack(ways[at_once[0]].held, (), at_once)
    if ways and sum(need.number for need in fresh.needs) > 1:
        faces = tuple(dict.fromkeys(face for way in ways.values() for need in way.needs for face in need.faces))
        return _Lack(whole.held, (CardsNeeded(faces, 1),), tuple(ways))
    return fresh


def _as_it_stands(holding: Holding, aim: Aim, recipe: Recipe) -> _Lack:
    return _filled(holding.cards, aim, recipe, is_broken(aim, recipe, holding.broken))


def _filled(cards: Cards, aim: Aim, recipe: Recipe, mending: bool) -> _Lack:
    """The cards that have been in the meld are taken first, so that a spare stays spare."""
    able = sorted(
        (card for card in cards if aim.meld.admits(card, mending)), key=lambda c: aim.meld.mark not in c.marks
    )
    return _Lack(*fill_recipe(recipe, able))
