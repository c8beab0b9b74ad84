"""A form of Bezique as data: its packs, its deal, how trumps are made, its melds and its length."""

from collections import Counter
from typing import Literal, NamedTuple

from game.rules.cards import FACES, PACK, Card, Cards
from game.rules.melds import RUBICON_TABLE, TWO_PACK_TABLE, MeldTable
from game.rules.tricks import LAST_TRICK, beats


class SeatRules(NamedTuple):
    """The part of a form that may differ between the two seats."""

    hand_size: int = 8
    melds: MeldTable = TWO_PACK_TABLE
    melds_a_trick: int = 1
    top_ranks: str = ""  # a card of one of these ranks beats any other, trumps included


class Form(NamedTuple):
    """The defaults are the two-pack game. Both seats know all of a form."""

    packs: tuple[Cards, ...] = (PACK,)  # one that the seats share, or one for each to draw from
    seats: tuple[SeatRules, SeatRules] = (SeatRules(), SeatRules())
    # "first card" and "longest suit" go by seat 0's own pack.
    trumps: Literal["turn-up", "first marriage", "first card", "longest suit", "none"] = "turn-up"
    tricks: int = 24  # of phase 1
    phase_two: bool = True  # without it, the hand ends with the last declaration
    strict: bool = False  # phase 2's duties hold in phase 1 too
    last_trick: int = LAST_TRICK  # in points
    carte_blanche: int = 0  # the points for a hand dealt with no court card, and for each draw that keeps it so
    settled: bool = False  # one hand is the game, and ends in a `Settlement`

    @property
    def own_packs(self) -> bool:
        return len(self.packs) == 2

    @property
    def pack(self) -> Cards:
        """The pack that the seats share."""
        return self.packs[0]

    @property
    def copies(self) -> int:
        """Of each card in a shared pack."""
        return len(self.pack) // len(FACES)

    @property
    def hand_size(self) -> int:
        """Where the seats share a pack, and so hold as many cards each."""
        return self.seats[0].hand_size

    def deal_order(self, dealer: int) -> tuple[int, ...]:
        """The seat that gets each card. They come in three packets, with the dealer's last each time."""
        packets = [(3, seat.hand_size - 6, 3) for seat in self.seats]
        return tuple(seat for turn in range(3) for seat in (1 - dealer, dealer) for _ in range(packets[seat][turn]))

    def own_trumps(self, stock: Cards) -> str:
        """The trumps that seat 0's own pack makes, as shuffled. Of two equally long suits, the first is taken."""
        suits = Counter(card.suit for card in stock)
        longest = max(suits, key=suits.__getitem__)
        return {"first card": stock[0].suit, "longest suit": longest, "none": ""}[self.trumps]  # English only: codes

    def answer_wins(self, seat: int, answer: Card, led: Card, trumps: str) -> bool:
        """Whether this seat takes the trick by answering with this card."""
        if led.rank in self.seats[1 - seat].top_ranks:
            return False
        return answer.rank in self.seats[seat].top_ranks or beats(answer, led, trumps)


CLASSIC = Form()
RUBICON = Form(
    packs=(FACES * 4,),
    seats=(SeatRules(9, RUBICON_TABLE), SeatRules(9, RUBICON_TABLE)),
    trumps="first marriage",  # English only: a code
    tricks=55,
    last_trick=50,
    carte_blanche=50,
    settled=True,
)
FORMS = {"two-pack": CLASSIC, "rubicon": RUBICON}  # by their names in a record
