"""A hand looked back on: each decision graded, the expected result move by move, and luck told from skill."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.coach.endgame import Ending
from game.coach.hints import explained
from game.coach.judge import Grade, Judgement, grade, is_exact, judge
from game.rules.events import Trick
from game.rules.game import Hand
from game.rules.hand import State, legal_moves
from game.rules.moves import SEVEN_POINTS, Move
from game.rules.tally import tally
from game.rules.tricks import BRISQUE
from game.rules.view import view_of


@dataclass(frozen=True, slots=True)
class Decision:
    index: int  # into the hand's moves
    move: Move
    best: Move
    cost: float
    grade: Grade
    why: str  # the hint's sentence for the best move
    costs: dict[Move, float]
    noise: float  # costs up to this are fine; zero where they are exact

    @property
    def is_fault(self) -> bool:
        return self.grade not in ("best", "fine")


@dataclass(frozen=True, slots=True)
class HandReview:
    decisions: tuple[Decision, ...]
    expected: tuple[float, ...]  # the seat's final lead as it looked after each number of moves
    result: int  # the lead in points scored
    luck: float  # result - skill
    skill: float  # their_lost - lost
    lost: float  # the sum of the decisions' costs
    their_lost: float  # zero while the hand may go on, since it depends on concealed cards


def review_hand(hand: Hand, seat: int = 0, counting: bool = True, resigned: bool = False) -> HandReview:
    """Loads the network, so it belongs in the worker."""
    over = resigned or hand.state.turn is None
    states = [*(state for state, _ in hand.steps()), hand.state]
    decisions, their_lost = [], 0.0
    expected: list[float] = []
    for index, state in enumerate(states):
        if state.turn == seat:
            view = view_of(state, seat, counting)
            judgement = judge(view)
            expected.append(_made(state, seat) + max(judgement.values.values()))
            if index < len(hand.moves) and len(judgement.costs) > 1:
                move, costs = hand.moves[index], _costs(hand, index, state, judgement)
                best = judgement.best
                why, noise = explained(view, replace(judgement, played=move)).why, judgement.noise
                decisions.append(Decision(index, move, best, costs[move], grade(costs[move], noise), why, costs, noise))
        elif state.turn is None:
            expected.append(float(_scored(state, seat)))
        else:
            if index and states[index - 1].turn == seat:
                expected.append(_made(states[index - 1], seat) + judgement.values[hand.moves[index - 1]])
            else:
                expected.append(expected[-1] if state.declaring else _awaiting_lead(state, seat, counting))
            if over and index < len(hand.moves) and len(legal_moves(state)) > 1:
                their_lost += _costs(hand, index, state, judge(view_of(state, 1 - seat)))[hand.moves[index]]
    result, lost = _scored(hand.state, seat), sum(each.cost for each in decisions)
    skill = their_lost - lost
    return HandReview(tuple(decisions), tuple(expected), result, result - skill, skill, lost, their_lost)


def biggest_mistakes(reviews: Sequence[HandReview], count: int = 3) -> list[tuple[int, Decision]]:
    """With the index of their hands, the costliest first. A move that was fine is never among them."""
    faults = [
        (number, decision)
        for number, review in enumerate(reviews)
        for decision in review.decisions
        if decision.is_fault
    ]
    return sorted(faults, key=lambda fault: -fault[1].cost)[:count]


def _costs(hand: Hand, index: int, state: State, judgement: Judgement) -> dict[Move, float]:
    """The judgement's costs, except that nothing which won the game is a mistake."""
    move = hand.moves[index]
    if state.turn == hand.state.winner and _clinched(hand, index, state, judgement):
        return {**judgement.costs, move: 0.0}
    return judgement.costs


def _clinched(hand: Hand, index: int, state: State, judgement: Judgement) -> bool:
    """Whether this move of the game's winner took the deciding trick, or left the win certain in phase 2."""
    seat = state.turn
    assert seat is not None
    if state.phase == 1:
        tricks_later = sum(isinstance(event, Trick) for event in hand.state.history[len(state.history) :])
        return not hand.state.played_out and tricks_later == (0 if state.declaring else 1)
    ending = Ending(state.cards[seat], state.cards[1 - seat], state.trumps, state.led)
    exact = judge(view_of(state, seat)) if judgement.noise else judgement
    taken = ending.taken(exact.values[hand.moves[index]])
    mine, theirs = (
        state.scores[each] + BRISQUE * len(tally(state.history, each).brisques) for each in (seat, 1 - seat)
    )
    return mine + taken >= state.rules.target and mine + taken > theirs + ending.points_left - taken


def _awaiting_lead(state: State, seat: int, counting: bool) -> float:
    """The outlook while the opponent is to lead."""
    view = view_of(state, seat, counting)
    if is_exact(view):
        return _made(state, seat) - max(judge(view_of(state, 1 - seat)).values.values())
    # Values exist only for the seat to move. Having the lead is worth little, so take it as ours.
    return _made(state, seat) + max(judge(view._replace(my_turn=True)).values.values())


def _made(state: State, seat: int) -> int:
    """The lead so far, with the brisques won."""
    mine, theirs = (
        made.meld_points + SEVEN_POINTS * made.sevens + BRISQUE * len(made.brisques)
        for made in (tally(state.history, seat), tally(state.history, 1 - seat))
    )
    return mine - theirs


def _scored(state: State, seat: int) -> int:
    return tally(state.history, seat).total - tally(state.history, 1 - seat).total
