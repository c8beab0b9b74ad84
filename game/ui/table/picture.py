"""What the table shows: the player's view, as far as the events played so far have brought it."""

from typing import NamedTuple

from game.rules.cards import Card, Cards, together, without
from game.rules.events import Declared, Drew, Event, PhaseTwo, Played, Public, Seven, Trick
from game.rules.hand import State
from game.rules.moves import SEVEN_POINTS
from game.rules.view import View, view_of


class Picture(NamedTuple):
    view: View
    their_hand: Cards | None = None  # only where they are meant to be seen: puzzles, and a finished hand's review
    taken: Trick | None = None  # won, and not yet gathered
    dealing: bool = False

    @property
    def history(self) -> tuple[Public, ...]:
        return self.view.history or ()

    @property
    def trick(self) -> list[tuple[int, Card]]:
        """The cards in the middle, with their seats."""
        if self.taken:
            return [(self.taken.leader, self.taken.led), (1 - self.taken.leader, self.taken.answer)]
        return [(int(self.view.my_turn), self.view.led)] if self.view.led else []

    def table(self, seat: int) -> Cards:
        return self.view.their_table if seat else tuple(card for card in self.view.cards if card.marks)

    def after(self, event: Event) -> "Picture":
        view = self.view
        match event:
            case Played(seat, card):
                return self._moved(seat, (card,), ())._seeing(led=view.led or card, my_turn=seat == 1)
            case Trick():
                return self._replace(taken=event)._seeing(led=None, history=(*self.history, event))
            case Declared(seat, meld, cards):
                marked = tuple(card.marked(meld.mark) for card in cards)
                return self._moved(seat, cards, marked)._scored(event, meld.points)
            case Seven(seat, _, gained) if gained:
                seven = Card("7", view.trumps)
                return self._moved(seat, (seven,), (gained,))._seeing(turn_up=seven)._scored(event, SEVEN_POINTS)
            case Seven():
                return self._scored(event, SEVEN_POINTS)
            case Drew(seat, card):
                return self._moved(seat, (), (card,))._seeing(stock=view.stock - 1)
            case PhaseTwo():
                picture = self._seeing(turn_up=None)
                for seat in (0, 1):
                    picture = picture._moved(seat, self.table(seat), tuple(card.plain for card in self.table(seat)))
                return picture
        return self

    def _seeing(self, **changes: object) -> "Picture":
        return self._replace(view=self.view._replace(**changes))  # type: ignore[arg-type]

    def _scored(self, event: Declared | Seven, points: int) -> "Picture":
        scores = tuple(score + points * (seat == event.seat) for seat, score in enumerate(self.view.scores))
        return self._seeing(scores=scores, history=(*self.history, event))

    def _moved(self, seat: int, gone: Cards, come: Cards) -> "Picture":
        view = self.view
        if seat == 0:
            return self._seeing(cards=together(without(view.cards, gone), come))
        (table_gone, hand_gone), (table_come, hand_come) = _parted(gone), _parted(come)
        # Of a card that enters the concealed hand, only the count is kept.
        hand = None if self.their_hand is None else together(without(self.their_hand, hand_gone), hand_come)
        return self._replace(their_hand=hand)._seeing(
            their_table=together(without(view.their_table, table_gone), table_come),
            their_concealed=view.their_concealed - len(hand_gone) + len(hand_come),
        )


def picture_of(state: State, open_handed: bool = False) -> Picture:
    return Picture(view_of(state, 0), _parted(state.cards[1])[1] if open_handed else None)


def undealt(state: State) -> Picture:
    """The whole pack on the table, before the first card of this hand is dealt."""
    view = view_of(state, 0)
    first, second = (view.scores[seat] - SEVEN_POINTS * (Seven(seat, "turned up") in state.history) for seat in (0, 1))
    return Picture(
        view._replace(cards=(), their_concealed=0, stock=64, scores=(first, second), history=()), dealing=True
    )


def _parted(cards: Cards) -> tuple[Cards, Cards]:
    return tuple(card for card in cards if card.marks), tuple(card for card in cards if not card.marks)
