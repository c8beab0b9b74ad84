"""What one seat is told, and when."""

from functools import reduce

from game.rules.events import CarteBlanche, Drew, Event, PhaseTwo, Trick, as_seen
from game.rules.following import view_after
from game.rules.game import Hand
from game.rules.hand import State, apply
from game.rules.view import View, view_of


class SeatFeed:
    """A trick's loser sees the draw only with the winner's meld or next card.

    Otherwise a draw that came late would show that the winner had a meld, and had declined it.
    """

    def __init__(self, seat: int, hand: Hand) -> None:
        self._seat = seat
        self._viewed: tuple[State, View] | None = None
        self._untold: list[Event] = []
        self._withheld: list[Event] = []
        self._before_the_draw: View | None = None
        cards = [place for place, move in enumerate(hand.moves) if move.kind == "play"]
        for state, move in list(hand.steps())[cards[-1] :] if cards else ():
            self.add(state, apply(state, move)[1])
        self._untold.clear()

    def view(self, state: State) -> View:
        if self._viewed is None or self._viewed[0] is not state:  # it is asked for many times in a frame
            self._viewed = state, view_of(state, self._seat)
        return self._before_the_draw or self._viewed[1]

    def add(self, before: State, events: tuple[Event, ...]) -> None:
        for place, event in enumerate(events):
            seen = as_seen(event, self._seat)
            if self._before_the_draw and isinstance(event, Drew | CarteBlanche | PhaseTwo):
                self._withheld.append(seen)
                continue
            self._untold += [*self._withheld, seen]
            self._withheld, self._before_the_draw = [], None
            if isinstance(event, Trick) and event.winner != self._seat and before.phase == 1:
                self._before_the_draw = reduce(view_after, events[: place + 1], view_of(before, self._seat))

    def take(self) -> tuple[Event, ...]:
        untold, self._untold = self._untold, []
        return tuple(untold)
