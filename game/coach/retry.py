"""A mistake from the review, to be played again."""

from dataclasses import dataclass, replace

from game.coach.exercise import Exercise, Wants
from game.coach.review import Decision
from game.coach.words import move_name, points, rough_points
from game.language import Phrase, sentences, tr
from game.rules.cards import Cards
from game.rules.events import Event, Public, Trick
from game.rules.hand import State, apply
from game.rules.moves import Move

_TRY_AGAIN = Phrase("Try again")


@dataclass(frozen=True, slots=True)
class Retry:
    """An exercise of one move: a reviewed decision, for the player to make again."""

    state: State
    decision: Decision
    words: Phrase
    wants: Wants = "move"
    title: Phrase = _TRY_AGAIN
    lit: Cards = ()
    free: bool = False
    verdict: Phrase | None = None  # in a drill: what is said first when it is solved

    @property
    def text(self) -> str:
        return self.words()

    def told(self) -> "Retry":
        """The same exercise with its answer shown."""
        return replace(self, words=sentences(self.decision.why), lit=self.decision.best.cards)

    def objection(self, move: Move) -> str | None:
        decision = self.decision
        if decision.costs[move] <= decision.noise:
            return None
        if move == decision.move:
            return tr(
                "That is what you did in the game, and it costs {cost}. Try something else.", cost=_cost(decision, move)
            )
        name = move_name(move, self.state.trumps)
        return tr("{move!c} would cost {cost}. There is better.", move=name, cost=_cost(decision, move))

    def reply(self) -> Move:
        raise LookupError("a retry ends with the player's move")

    def after(self, move: Move | None) -> tuple[Exercise, tuple[Event, ...]]:
        assert move is not None
        state, events = apply(self.state, move)
        best = move == self.decision.best
        praise = Phrase("That is the best move.") if best else Phrase("That is sound. The coach's own choice:")
        words = sentences(self.verdict, praise, self.decision.why)
        return replace(self, state=state, words=words, wants="done", lit=()), events


def retry(state: State, decision: Decision) -> Exercise:
    """Sets a decision to be played again from the state that it was made in. The seat that made it becomes seat 0."""
    if decision.cost > decision.noise:
        text = Phrase("Here you chose {move}, which cost {cost}. Find a better move.")
    else:
        text = Phrase("Here you chose {move}, which was sound. What would you do now?")
    text = text.filled(move=move_name(decision.move, state.trumps), cost=_cost(decision, decision.move))
    return Retry(_seats_swapped(state) if state.turn else state, decision, text)


def drill(state: State, decision: Decision) -> Retry:
    """Sets a mistake of seat 0's without naming the move, since the test is whether it would be made again."""
    text = Phrase("You lost {cost} here. Find the best move.", cost=_cost(decision, decision.move))
    return Retry(state, decision, text)


def _cost(decision: Decision, move: Move) -> Phrase:
    if not decision.noise and decision.part == "race" and decision.chances[move] == 0:
        return Phrase("a sure win")  # in a race that is solved, where points no longer matter
    return (rough_points if decision.noise else points)(decision.costs[move])


def _seats_swapped(state: State) -> State:
    return state._replace(
        dealer=1 - state.dealer,
        cards=(state.cards[1], state.cards[0]),
        scores=(state.scores[1], state.scores[0]),
        broken=(state.broken[1], state.broken[0]),
        turn=0,
        history=tuple(map(_mirrored, state.history)),
    )


def _mirrored(event: Public) -> Public:
    if isinstance(event, Trick):
        return replace(event, leader=1 - event.leader, winner=1 - event.winner)
    return replace(event, seat=1 - event.seat)
