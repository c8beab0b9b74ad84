"""Phase 2 with both hands known: the points left, and which of them a card makes or loses."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.ai.solver import best_card, solve
from game.rules.cards import POWER, Card, Cards, without
from game.rules.tricks import BRISQUE, LAST_TRICK, allowed_answers, beats

# A prize is a brisque, by its face, or None for the last trick.
Prize = Card | None

# A point counts 3, and the prize under study 1 more, so that two copies of it never outweigh a point.
_POINT = 3


class Ending(NamedTuple):
    """The position as the player to move has it."""

    mine: Cards
    theirs: Cards
    trumps: str
    led: Card | None

    @property
    def points_left(self) -> int:
        return LAST_TRICK + BRISQUE * sum(card.is_brisque for card in (*self.mine, *self.theirs, self.led) if card)

    @property
    def legal(self) -> Cards:
        return tuple(dict.fromkeys(allowed_answers(self.mine, self.led, self.trumps) if self.led else self.mine))

    def taken(self, lead: float) -> int:
        """The mover's share of the points left, from the lead that they give."""
        return round(self.points_left + lead) // 2

    def after(self, card: Card) -> tuple["Ending", bool, tuple[Prize, ...]]:
        """The next position, whether the same player moves in it, and the prizes that its mover has just won."""
        rest = without(self.mine, [card])
        if self.led is None:
            return Ending(self.theirs, rest, self.trumps, card), False, ()
        won = beats(card, self.led, self.trumps)
        prizes = (*(each for each in (self.led, card) if each.is_brisque), *(() if rest else (None,)))
        hands = (rest, self.theirs) if won else (self.theirs, rest)
        return Ending(*hands, self.trumps, None), won, prizes


def prize_at_stake(ending: Ending, leads: Mapping[Card, float], best: Card, rival: Card) -> list[Prize]:
    """A prize that the best card makes and its rival loses, if one can be named: at most one.

    Equal lines may share the prizes out differently. So one line for each card only suggests a prize, and it is
    named when the mover can insist on it after the one card, and the opponent deny it after the other, at no cost.
    """
    for prize in _in_one_line(ending, best) - _in_one_line(ending, rival):
        own = ending.mine.count(prize)
        if prize and own and prize in (*ending.theirs, ending.led):
            continue
        search = _Insisting(prize)
        wanted = {card: _POINT * ending.taken(leads[card]) + max(own, 1) for card in (best, rival)}
        if search.takes(ending, best, wanted[best]) and not search.takes(ending, rival, wanted[rival]):
            return [prize]
    return []


def losing_line(ending: Ending, leads: Mapping[Card, float], best: Card, wrong: Card) -> tuple[Cards, Prize]:
    """Best play by both sides from the wrong card, as far as the trick that does the harm, and the prize lost in it.

    That is the prize at stake if one can be named; otherwise the one that puts the best card's points out of reach.
    """
    at_stake = prize_at_stake(ending, leads, best, wrong)
    choose: Callable[[Ending], Card]
    if at_stake:
        (prize,) = at_stake
        copies = (*ending.mine, *ending.theirs, ending.led).count(prize) if prize else 1
        spare, choose = copies - max(ending.mine.count(prize), 1), _Insisting(prize).best_card
    else:
        spare, choose = ending.points_left - ending.taken(leads[best]), lambda later: best_card(*later)
    line: list[Card] = []
    for card, lost in _played_out(ending, wrong, choose):
        line.append(card)
        for each in lost:
            spare -= each in at_stake if at_stake else BRISQUE if each else LAST_TRICK
            if spare < 0:
                return tuple(line), each
    raise ValueError(f"{wrong} is as good as {best}")


def _played_out(
    ending: Ending, card: Card, choose: Callable[[Ending], Card]
) -> Iterator[tuple[Card, tuple[Prize, ...]]]:
    """Each card from this one on, with the prizes that the first mover loses by it."""
    mine = True
    while True:
        ending, same, prizes = ending.after(card)
        mine = mine == same
        yield card, () if mine else prizes
        if not ending.mine:
            return
        card = choose(ending)


def _in_one_line(ending: Ending, card: Card) -> Counter[Prize]:
    won: Counter[Prize] = Counter()
    mine = True
    while True:
        ending, same, prizes = ending.after(card)
        mine = mine == same
        if mine:
            won.update(prizes)
        if not ending.mine:
            return won
        card = best_card(*ending)


class _Insisting:
    """Best play by both sides, each breaking its ties in favour of taking one prize."""

    def __init__(self, prize: Prize) -> None:
        self._prize = prize
        self._known: dict[tuple[Ending, int], bool] = {}

    def takes(self, ending: Ending, card: Card, wanted: int) -> bool:
        rest = (each for each in (*ending.mine, *ending.theirs, ending.led) if each and each.is_brisque)
        return self._takes(ending, card, wanted, self._weight((*rest, None)))

    def best_card(self, ending: Ending) -> Card:
        """Among equals the lowest, except that the prize is led for with the highest."""
        if len(ending.legal) == 1:
            return ending.legal[0]
        leads = solve(*ending)
        top = max(leads.values())
        hunting = ending.led is None and self._prize is not None and self._prize in ending.theirs
        best = sorted((card for card in leads if leads[card] == top), key=lambda c: POWER[c.rank], reverse=hunting)
        plain = _POINT * ending.taken(top)
        return next((card for extra in (2, 1) for card in best if self.takes(ending, card, plain + extra)), best[0])

    def _weight(self, prizes: tuple[Prize, ...]) -> int:
        return _POINT * sum(BRISQUE if prize else LAST_TRICK for prize in prizes) + prizes.count(self._prize)

    def _takes(self, ending: Ending, card: Card, wanted: int, left: int) -> bool:
        following, same, prizes = ending.after(card)
        won = self._weight(prizes)
        if same:
            return self._can_take(following, wanted - won, left - won)
        return not self._can_take(following, left - won - wanted + 1, left - won)

    def _can_take(self, ending: Ending, wanted: int, left: int) -> bool:
        if wanted <= 0 or wanted > left:
            return wanted <= 0
        if (ending, wanted) not in self._known:
            self._known[ending, wanted] = any(self._takes(ending, card, wanted, left) for card in ending.legal)
        return self._known[ending, wanted]
