"""Whether the cards that each meld lacks can still come, and how likely that is."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from game.rules.cards import Card, Cards, without
from game.rules.melds import Aim, CardsNeeded, recipes
from game.rules.moves import Move, cards_after
from game.rules.shortfall import MeldShortfall, aim_of, shortfalls
from game.rules.view import View

# Drawing a card is not yet scoring with it: the rest must be kept meanwhile, and a trick won.
DISCOUNT_PER_CARD = 0.5

LONG_SHOT = 0.1  # a meld whose missing cards are less likely than this to come is never given as a reason
GREAT_MELD = 250  # in points: a sequence or more
FEW_TRICKS = 5  # with no more than these left to meld in, the end of the stock is in sight


@dataclass(frozen=True, slots=True)
class MeldProspect:
    """What the player holds and lacks for one meld, and the chance of drawing the rest."""

    aim: Aim
    held: Cards  # the cards that would serve
    needs: tuple[CardsNeeded, ...]
    stale: bool  # all its cards are held, but it must have one new from the hand
    possible: bool
    chance: float  # of drawing what is missing in time

    @property
    def short(self) -> int:
        """How many cards are missing."""
        return sum(need.number for need in self.needs)

    @property
    def is_live(self) -> bool:
        """Whether the meld is ready, or near and likely enough to keep a card for."""
        return self.chance >= LONG_SHOT and len(self.held) >= self.aim.meld.size // 2

    @property
    def worth(self) -> float:
        """A rough value, only for choosing which meld to talk about."""
        return self.aim.meld.points * self.chance * DISCOUNT_PER_CARD**self.short


class MeldOutlook:
    """The prospects of every meld for the seat of a phase 1 view, now and after any of its moves."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unseen = view.unseen()
        self.draws = view.stock // 2 - 1  # the last draw comes after the last declaration
        self.now = self._prospects_of(view.cards)

    def _prospects_of(self, cards: Cards) -> dict[Aim, MeldProspect]:
        """The prospects if the seat held these cards."""
        lacks = shortfalls(cards, self.view.trumps, self.view.rules.table_melds)
        return {aim: self._prospect(aim, lack, cards) for aim, lack in lacks.items()}

    def after(self, move: Move) -> dict[Aim, MeldProspect]:
        return self._prospects_of(cards_after(self.view.cards, move, self.view.trumps, self.view.turn_up))

    def ready(self, move: Move) -> list[MeldProspect]:
        """The melds complete after this move, the biggest first."""
        complete = [prospect for prospect in self.after(move).values() if not prospect.short]
        return sorted(complete, key=lambda prospect: -prospect.aim.meld.points)

    def harmed(self, move: Move) -> list[MeldProspect]:
        """The melds still possible that this move puts further off, the most promising first."""
        after = self.after(move)
        set_back = [
            prospect
            for aim, prospect in self.now.items()
            if prospect.possible and (after[aim].short > prospect.short or not after[aim].possible)
            if prospect.held and (move.kind != "play" or self._uses(aim, move.card))
        ]
        return sorted(set_back, key=lambda prospect: -prospect.worth)

    def spoilt(self, move: Move) -> list[MeldProspect]:
        """The melds of other kinds that this declaration puts further off."""
        aim = aim_of(move, self.view.trumps)
        return [prospect for prospect in self.harmed(move) if aim and prospect.aim.meld is not aim.meld]

    def may_exchange(self, move: Move) -> bool:
        """Whether the seat could exchange the seven of trumps for the turn-up, if this card won the trick."""
        view, seven = self.view, Card("7", self.view.trumps)
        return view.seven_open and view.turn_up != seven and seven in without(view.cards, move.cards)

    def outs(self, need: CardsNeeded) -> int:
        """How many unseen cards would meet the need."""
        return sum(self.unseen[face] for face in need.faces)

    def by_exchange(self, cards: Cards) -> Card | None:
        """The turn-up, if the seven of trumps could still fetch it in time for a meld."""
        view, seven = self.view, Card("7", self.view.trumps)
        if not view.rules.seven_of_trumps or view.turn_up == seven:
            return None
        in_time = self.draws >= 1 if seven in cards else self.draws >= 2 and self.unseen[seven] > 0
        return view.turn_up if in_time else None

    def _uses(self, aim: Aim, card: Card) -> bool:
        """Whether the card's face is part of this meld."""
        return any(card.plain in need.faces for need in recipes(self.view.trumps)[aim])

    def _prospect(self, aim: Aim, lack: MeldShortfall, cards: Cards) -> MeldProspect:
        needs = lacking(aim, lack, self.view.trumps)
        turn_up = self.by_exchange(cards)
        supply = tuple((need.number, self.outs(need) + (turn_up in need.faces)) for need in needs)
        free = Card("7", self.view.trumps) in cards and any(turn_up in need.faces for need in needs)
        draws = self.draws + free
        possible = all(outs >= number for number, outs in supply) and sum(need.number for need in needs) <= draws
        pool = self.unseen.total() + bool(turn_up)
        chance = ways_to_draw(supply, pool, draws) / comb(pool, draws) if possible else 0.0
        return MeldProspect(aim, lack.held, needs, lack.stale, possible, chance)


def lacking(aim: Aim, lack: MeldShortfall, trumps: str) -> tuple[CardsNeeded, ...]:
    """What the meld lacks. One that lies whole on the table lacks any one of its cards, new from the hand."""
    if not lack.stale:
        return lack.missing
    return (CardsNeeded(tuple(face for need in recipes(trumps)[aim] for face in need.faces), 1),)


def example_cards(needs: tuple[CardsNeeded, ...], held: Cards) -> Cards:
    """Cards that would fill the needs; for a four, of the suits not held."""
    faces = [card.plain for card in held]
    return tuple(card for need in needs for card in (sorted(need.faces, key=faces.count) * 2)[: need.number])


@lru_cache(maxsize=8192)
def ways_to_draw(supply: tuple[tuple[int, int], ...], pool: int, draws: int) -> int:
    """Counts the ways to draw from the pool that meet every need. `supply` has (cards wanted, copies in the pool)."""
    if not supply:
        return comb(pool, draws)
    (number, outs), rest = supply[0], supply[1:]
    return sum(
        comb(outs, got) * ways_to_draw(rest, pool - outs, draws - got) for got in range(number, min(outs, draws) + 1)
    )
