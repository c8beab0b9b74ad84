"""A hand as this end plays it through, with the cards that it can open."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from game.modes.friends.sealed.course import Course
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.game import Game, Hand
from game.rules.hand import State
from game.rules.moves import PASS, Move


class Step(NamedTuple):
    """One move of the course. Its state's stock may lack cards that have been opened since."""

    before: State
    made: int  # how many moves the rules had counted
    events: tuple[Event, ...]


class Replay(NamedTuple):
    """A card that has not been shown melds nothing and owes no duty, so a move that needs one is illegal."""

    game: Game
    steps: tuple[Step, ...] = ()

    def after(self, move: Move) -> "Replay":
        """The rules have no pass for a winner who has nothing to meld."""
        game, hand = self.game, self.game.hands[-1]
        game, events = game.after(move) if move != PASS or hand.state.declaring else (game, ())
        return Replay(game, (*self.steps, Step(hand.state, len(hand.moves), events)))

    def following(self, course: Course, pack: Cards) -> "Replay":
        """With more moves or more cards. A card may bear on any move since it was drawn, so those are made again."""
        hand, replay = self.game.hands[-1], self
        if pack != hand.pack:
            first = next(place for place, card in enumerate(pack) if card != hand.pack[place])
            replay = self._rewound(min(course.moves_before(first), len(self.steps)), pack)
        return reduce(Replay.after, (move for _, move in course.moves[len(replay.steps) :]), replay)

    def _rewound(self, steps: int, pack: Cards) -> "Replay":
        hand = self.game.hands[-1]
        game = replace(self.game, hands=self.game.hands[:-1]).dealt(pack, hand.state.dealer)
        if not steps:
            return Replay(game)
        state, made, _ = self.steps[steps] if steps < len(self.steps) else Step(hand.state, len(hand.moves), ())
        state = state._replace(stock=pack[len(pack) - len(state.stock) :])
        hand = Hand(pack, game.state, hand.moves[:made], state)
        return Replay(replace(game, hands=(*game.hands[:-1], hand)), self.steps[:steps])
