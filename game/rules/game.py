"""A game: its hands as dealt and played, and the state that each has reached."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.language import Phrase
from game.rules.cards import UNSEEN, Cards
from game.rules.errors import Illegal
from game.rules.events import Event
from game.rules.hand import State, apply, deal
from game.rules.moves import Move
from game.rules.shuffle import first_dealer, shuffled
from game.rules.switches import Rules


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand of a game: its pack, the state after the deal, the moves so far and the state now."""

    pack: Cards
    opening: State
    moves: tuple[Move, ...]
    state: State

    @property
    def hidden(self) -> bool:
        """Whether it has cards that only a friend's computer can open."""
        return UNSEEN in self.pack

    def steps(self) -> Iterator[tuple[State, Move]]:
        """Each move with the state that it was made in."""
        state = self.opening
        for move in self.moves:
            yield state, move
            state, _ = apply(state, move)


@dataclass(frozen=True, slots=True)
class Game:
    """The hands played so far, with the rules and the starting scores."""

    rules: Rules
    start: tuple[int, int] = (0, 0)
    hands: tuple[Hand, ...] = ()

    @property
    def state(self) -> State:
        """The current state of the latest hand."""
        return self.hands[-1].state

    def dealt(self, pack: Cards, dealer: int) -> "Game":
        """The game with a new hand dealt from this pack."""
        if self.hands:
            if self.state.winner is not None:
                raise Illegal(Phrase("the game is already over"))
            if self.state.turn is not None:
                raise Illegal(Phrase("the hand before it is unfinished"))
            if self.hands[-1].hidden:
                raise Illegal(Phrase("the hand before it has cards that have not been shown"))
            if dealer == self.state.dealer:
                raise Illegal(Phrase("the same dealer deals twice running"))
        state, _ = deal(pack, dealer, self.rules, self.state.scores if self.hands else self.start)
        return replace(self, hands=(*self.hands, Hand(pack, state, (), state)))

    def dealt_from(self, seed: int, swapped: bool = False) -> "Game":
        """The game with the seed's next hand dealt. `swapped` gives each seat the other's cards."""
        dealer = 1 - self.state.dealer if self.hands else first_dealer(seed) ^ swapped
        return self.dealt(shuffled(seed, len(self.hands) + 1, self.rules.played_as.pack), dealer)

    def after(self, move: Move) -> tuple["Game", tuple[Event, ...]]:
        hand = self.hands[-1]
        state, events = apply(hand.state, move)
        hand = Hand(hand.pack, hand.opening, (*hand.moves, move), state)
        return Game(self.rules, self.start, (*self.hands[:-1], hand)), events

    def rewound(self, hand: int, moves: int) -> "Game":
        """The game as it stood after the first `moves` moves of the hand with this index."""
        old = self.hands[hand]
        game = replace(self, hands=(*self.hands[:hand], Hand(old.pack, old.opening, (), old.opening)))
        for move in old.moves[:moves]:
            game, _ = game.after(move)
        return game
