"""What the table shows: a seat's view, as far as the events played so far have brought it."""

from typing import NamedTuple

from game.rules.cards import Card, Cards, together
from game.rules.events import Declared, Drew, Event, PhaseTwo, Played, Public, Seven, Trick
from game.rules.following import move_of, view_after
from game.rules.moves import cards_after
from game.rules.view import View

NEAR, FAR = 0, 1  # the sides of the table: the viewer's, and the other seat's


class Staged(NamedTuple):
    """A meld on its way to being declared, in the middle of the table."""

    seat: int
    size: int
    cards: Cards = ()  # those brought to the middle so far, with the marks that they had before
    leaning: bool = False  # the two cards of a marriage lean together
    slots: tuple[int, ...] = ()  # where each card goes, if they do not fill the row from the left


class Picture(NamedTuple):
    view: View
    their_hand: Cards | None = None  # given only where it lies face up, as in a puzzle
    taken: Trick | None = None  # a trick that has been won and not yet gathered
    dealing: bool = False
    staged: Staged | None = None
    made_up: int = 0  # how many events at the start of the history only serve to set up a position

    @property
    def history(self) -> tuple[Public, ...]:
        return self.view.history or ()

    @property
    def trick(self) -> list[tuple[int, Card]]:
        """The cards in the middle, with their seats."""
        if self.taken:
            return [(self.taken.leader, self.taken.led), (1 - self.taken.leader, self.taken.answer)]
        view = self.view
        if not view.led:
            return []
        match self.history[-1:]:
            # A played seven scores before its trick is decided, and if it wins the game the trick never is.
            case [Seven(seat, "played")] if len(view.cards) == len(view.their_table) + view.their_concealed:
                return [(1 - seat, view.led), (seat, Card("7", view.trumps))]
            case [Seven(seat, "played")]:
                return [(seat, view.led)]
        return [(self.seat(FAR if view.my_turn else NEAR), view.led)]

    def side(self, seat: int) -> int:
        return NEAR if seat == self.view.seat else FAR

    def seat(self, side: int) -> int:
        return self.view.seat if side == NEAR else 1 - self.view.seat

    def after(self, event: Event) -> "Picture":
        taken = event if isinstance(event, Trick) else self.taken
        return self._replace(view=view_after(self.view, event), their_hand=self._their_hand_after(event), taken=taken)

    def _their_hand_after(self, event: Event) -> Cards | None:
        hand, view = self.their_hand, self.view
        if hand is None:
            return None
        match event:
            case PhaseTwo():
                return together(hand, (card.plain for card in view.their_table))
            case Drew(seat, card) if card and seat != view.seat:
                return together(hand, [card])
            case Played(seat) | Declared(seat) | Seven(seat, "exchanged") if seat != view.seat:
                cards = cards_after(
                    (*hand, *view.their_table), move_of(event), view.trumps, view.turn_up, view.melds_of(seat)
                )
                return tuple(card for card in cards if not card.marks)
        return hand
