"""An ending being solved: the player must take as many points as best play does, against a best defence."""

from dataclasses import dataclass, replace

from game.ai.solver import solve
from game.coach.endgame import EndgamePosition, losing_line
from game.coach.puzzles.terms import Kind, PuzzleStep, Refutation
from game.coach.setups import apply_since
from game.coach.words import share, spelt
from game.language import Phrase, sentences
from game.rules.cards import Card, Cards
from game.rules.events import Event, Played, Trick
from game.rules.hand import State
from game.rules.moves import Move, play
from game.rules.tricks import BRISQUE, LAST_TRICK


@dataclass(frozen=True, slots=True)
class EndingPuzzle:
    """A phase 2 puzzle in progress. The player must take `goal` of the `total` points."""

    kind: Kind
    title: Phrase
    seat: int
    opening: State
    state: State
    goal: int
    total: int
    right: tuple[Move, ...]  # the moves accepted now, the best first; empty once the puzzle is over
    defence: Cards = ()  # the opponent's cards in order, where they are settled beforehand
    turn_up: Card | None = None  # as dealt, if the hand was really played
    more: Phrase | None = None

    @property
    def text(self) -> Phrase:
        taken, tricks = share(self.goal, self.total), len(self.state.cards[self.seat])
        if not self.right and self.kind == "open":
            return Phrase("You took {share}. No other order of play does it.", share=taken)
        if not self.right:
            return Phrase("You took {share}. Nobody could take more.", share=taken)
        if self.state != self.opening and tricks == 1:
            return Phrase("Right so far. Take {share}, with one trick to go.", share=taken)
        if self.state != self.opening:
            return Phrase("Right so far. Take {share}, with {count} tricks to go.", share=taken, count=spelt(tricks))
        if self.kind == "counted":
            return Phrase("Take {share} left. You lead. Their hand can be worked out from the play.", share=taken)
        task = Phrase("Take {share} left: {each} for each ace or ten won, and {last} for the last trick. You lead.")
        return task.filled(share=taken, each=BRISQUE, last=LAST_TRICK)

    def after(self, move: Move) -> PuzzleStep["EndingPuzzle"]:
        state, events = apply_since(self.opening, self.state, move)
        defence = self.defence
        while state.turn == 1 - self.seat:
            card, defence = defence[0] if defence else _most_testing(ending_of(state)), defence[1:]
            state, more = apply_since(self.opening, state, play(card))
            events += more
        right = () if state.turn is None else tuple(map(play, best_cards(ending_of(state))))
        return PuzzleStep(events, replace(self, state=state, right=right, defence=defence))

    def refuted(self, move: Move) -> Refutation:
        ending, state = ending_of(self.state), self.state
        leads, best = solve(*ending), self.right[0].card
        line, prize = losing_line(ending, leads, best, move.card)
        events: tuple[Event, ...] = ()
        for card in line:
            state, more = apply_since(self.opening, state, play(card))
            events += tuple(event for event in more if isinstance(event, Played | Trick))
        dropped = (leads[best] - leads[move.card]) // 2
        if prize is None:
            loss = Phrase("After {card} they take the last trick.")
        elif prize == move.card and len(line) <= 2:
            loss = Phrase("{card!c} falls to them at once.")
        elif prize in ending.mine and prize not in (*ending.theirs, ending.led):
            loss = Phrase("After {card} they capture {other_card} from you.", other_card=prize.named)
        else:
            loss = Phrase("After {card} they take {other_card}.", other_card=prize.named)
        finish = Phrase("You would finish with {points}, not {goal}.", points=self.goal - dropped, goal=self.goal)
        text = sentences(loss.filled(card=move.card.named), finish)
        return Refutation(events, text, Phrase("That costs {points}", points=dropped))


def ending_of(state: State) -> EndgamePosition:
    assert state.turn is not None
    return EndgamePosition(state.cards[state.turn], state.cards[1 - state.turn], state.trumps, state.led)


def best_cards(ending: EndgamePosition) -> Cards:
    leads = solve(*ending)
    top = max(leads.values())
    return tuple(card for card, lead in leads.items() if lead == top)


def set_ending(
    kind: Kind, title: Phrase, state: State, defence: Cards = (), turn_up: Card | None = None
) -> EndingPuzzle:
    """Makes a puzzle of this position for the seat that is to lead."""
    assert state.turn is not None
    ending = ending_of(state)
    goal, right = ending.taken(max(solve(*ending).values())), tuple(map(play, best_cards(ending)))
    return EndingPuzzle(kind, title, state.turn, state, state, goal, ending.points_left, right, defence, turn_up)


def _most_testing(ending: EndgamePosition) -> Card:
    """Of the best defences, the one that leaves the player the most ways to go wrong."""

    def pitfalls(card: Card) -> int:
        following, same, _ = ending.after(card)
        return 0 if same or not following.mine else len(following.legal) - len(best_cards(following))

    cards = best_cards(ending)
    return max(cards, key=pitfalls) if len(cards) > 1 else cards[0]
