"""What the opponent could declare on winning this trick, for all that the seat can tell."""

from collections import Counter
from math import comb
from typing import NamedTuple

from game.coach.prospects import lacking, ways
from game.rules.cards import Card
from game.rules.shortfall import Aim, shortfalls
from game.rules.tricks import beats
from game.rules.view import View


class Threat(NamedTuple):
    aim: Aim
    seen: int  # of its cards, those that the opponent is known to hold
    short: int  # the others
    chance: float  # that it holds those too, if every unseen card is equally likely


def threats(view: View, lead: Card | None = None) -> list[Threat]:
    """The gravest first. Given the seat's `lead`, the opponent must also have a card to spare that beats it."""
    known, unseen = view.known(), view.unseen()
    cards, places, found = (*view.their_table, *known), view.their_concealed - len(known), []
    for aim, lack in shortfalls(cards, view.trumps, view.rules.table_melds).items():
        needs = lacking(aim, lack, view.trumps)
        short = sum(need.number for need in needs)
        supply = tuple((need.number, sum(unseen[face] for face in need.faces)) for need in needs)
        if short > places or any(outs < number for number, outs in supply):
            continue
        if lead:
            spare = Counter(cards) - Counter(lack.held)
            if short < places:
                spare += unseen - Counter({face: need.number for need in needs for face in need.faces})
            if not any(beats(card, lead, view.trumps) for card in spare):
                continue
        chance = ways(supply, unseen.total(), places) / comb(unseen.total(), places)
        found.append(Threat(aim, aim.meld.size - short, short, chance))
    return sorted(found, key=lambda threat: -threat.chance * threat.aim.meld.points)


def wins_with(view: View, seat: int, aim: Aim) -> bool:
    return view.ends_at_once and view.scores[seat] + aim.meld.points >= view.rules.target
