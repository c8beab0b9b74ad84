"""The course of a hand as both ends can follow it: whose entry is due, and who has drawn from which place."""

from typing import NamedTuple

from game.rules.events import Trick
from game.rules.form import Form
from game.rules.game import Game
from game.rules.moves import PASS, Move

Places = frozenset[int]  # in the pack


class Course(NamedTuple):
    """After every trick of phase 1 the winner has a move here: a meld, or a pass even if there was nothing to meld."""

    form: Form
    dealer: int
    moves: tuple[tuple[int, Move], ...] = ()  # each with its seat

    @property
    def declaration_due(self) -> bool:
        plays = sum(move.kind == "play" for _, move in self.moves)
        return 0 < plays <= 2 * self.form.tricks and not plays % 2 and self.moves[-1][1].kind == "play"

    def dealt(self, seat: int) -> Places:
        """The places of the seat's first cards, and of any turn-up, which both see."""
        order = (*self.form.deal_order(self.dealer), seat)[: self._top_of_stock]
        return frozenset(place for place, to in enumerate(order) if to == seat)

    def draws(self, game: Game | None, seat: int) -> list[int]:
        """The places that the seat has drawn from, in order. A turn-up that is drawn has been seen already."""
        if not game:
            return []
        state = game.state
        draws = sum(move.kind != "play" for _, move in self.moves)
        if self.moves and state.turn is None and self.moves[-1][1].kind != "play":  # that meld won the game
            draws -= 1
        winners = [event.winner for event in state.history if isinstance(event, Trick)][:draws]
        top = self._top_of_stock
        places = (top + 2 * trick + (winner != seat) for trick, winner in enumerate(winners))
        return [place for place in places if place < len(self.form.pack)]

    def drawn(self, game: Game | None, seat: int) -> set[int]:
        """All the places that the seat has a right to open."""
        return {*self.dealt(seat), *self.draws(game, seat)}

    def moves_before(self, place: int) -> int:
        """How many moves came before the trick after which this place is drawn: 0 for a place that is dealt."""
        leads = [index for index, (_, move) in enumerate(self.moves) if move.kind == "play"][::2]
        trick = max(0, (place - self._top_of_stock) // 2)
        return leads[trick] if trick < len(leads) else len(self.moves)

    def made_by(self, seat: int) -> list[int]:
        """Where this seat's moves are, without its passes."""
        return [index for index, (by, move) in enumerate(self.moves) if by == seat and move != PASS]

    def taken_back(self, seat: int) -> "Course":
        """It goes past a pass, since a take-back that changed nothing else would tell of a declined meld."""
        return self._replace(moves=self.moves[: self.made_by(seat)[-1]])

    @property
    def _top_of_stock(self) -> int:
        return 2 * self.form.hand_size + (self.form.trumps == "turn-up")
