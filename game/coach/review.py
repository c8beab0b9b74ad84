"""Reviews a hand: grades each decision, and tracks the expected result move by move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.evaluate import Part, appraisals, chance_after_count, estimates
from game.coach.hints import explained
from game.coach.judge import Grade, Judgement, is_exact, judge
from game.language import Phrase, sentences
from game.rules.game import Hand
from game.rules.hand import State, legal_moves
from game.rules.moves import SEVEN_POINTS, Move
from game.rules.tally import settlement, tally
from game.rules.tricks import BRISQUE
from game.rules.view import View, view_of

_NEARLY_SURE = 0.99


class Check(NamedTuple):
    """What play-outs made of a fault. In a solved position none is needed, and there are no worlds."""

    first_cost: float  # as the network had it
    gap: float  # in points, by which the best move did better
    error: float
    worlds: int


@dataclass(frozen=True, slots=True)
class Decision:
    """One move that had alternatives, with its grade and the best move."""

    index: int  # into the hand's moves
    move: Move
    best: Move
    cost: float
    grade: Grade
    why: Phrase | None  # the hint's reason for the best move, if this one was a fault
    costs: dict[Move, float]
    noise: float  # costs up to this are fine; zero where they are exact
    chances: dict[Move, float]  # each move's chance of winning the game for the mover
    part: Part  # where most of the cost went
    check: Check | None = None  # once there has been one; the cost and the grade then allow for it
    stakes: int = 1  # `stakes_of` the form

    @property
    def is_fault(self) -> bool:
        return self.grade not in ("best", "fine")


@dataclass(frozen=True, slots=True)
class HandReview:
    """The review of one hand, for one seat."""

    decisions: tuple[Decision, ...]
    expected: tuple[float, ...]  # the seat's final lead, or Rubicon's worth, as it looked after each number of moves
    result: int  # the lead in points scored, or Rubicon's worth, which is as expected if the game was cut short
    lost: float  # the sum of the decisions' costs
    their_lost: float  # zero while the hand may go on, since it depends on concealed cards
    chances: tuple[float, ...]  # the seat's chance of winning the game after each number of moves
    theirs: tuple[Decision, ...]  # the opponent's, judged as if it counts cards; empty while the hand may go on

    def corrected(self, decision: Decision) -> "HandReview":
        """With this in place of the seat's decision at the same move."""
        decisions = tuple(decision if each.index == decision.index else each for each in self.decisions)
        return replace(self, decisions=decisions, lost=sum(each.cost for each in decisions))


class _Forecast(NamedTuple):
    """The seat's expected final lead in the hand, and its chance of winning the game."""

    lead: float
    chance: float


def review_hand(hand: Hand, seat: int = 0, counting: bool = True, resigned: bool = False) -> HandReview:
    """Reviews the hand for one seat. It loads the network, so call it in the worker."""
    over = resigned or hand.state.turn is None
    states = [*(state for state, _ in hand.steps()), hand.state]
    decisions, theirs = [], []
    forecasts: list[_Forecast] = []
    for index, state in enumerate(states):
        if state.turn == seat:
            view = view_of(state, seat, counting)
            judgement = judge(view)
            forecasts.append(_forecast(state, seat, judgement))
            if index < len(hand.moves) and len(judgement.costs) > 1:
                decisions.append(_decision(hand, index, view, judgement))
        elif state.turn is None:
            forecasts.append(_Forecast(_lead_scored(state, seat), _final_chance(state, seat)))
        else:
            if index and states[index - 1].turn == seat:
                forecasts.append(_forecast(states[index - 1], seat, judgement, hand.moves[index - 1]))
            else:
                forecasts.append(
                    forecasts[-1] if state.declaring else _forecast_before_their_lead(state, seat, counting)
                )
            if over and index < len(hand.moves) and len(legal_moves(state)) > 1:
                their_view = view_of(state, 1 - seat)
                theirs.append(_decision(hand, index, their_view, judge(their_view)))
    lost, their_lost = (sum(each.cost for each in made) for made in (decisions, theirs))
    expected, chances = zip(*forecasts, strict=True)
    result = round(expected[-1]) if hand.state.form.settled else _lead_scored(hand.state, seat)
    return HandReview(tuple(decisions), expected, result, lost, their_lost, chances, tuple(theirs))


def biggest_mistakes(reviews: Sequence[HandReview], count: int = 3) -> list[tuple[int, Decision]]:
    """The costliest faults, each with the index of its hand."""
    faults = [
        (number, decision)
        for number, review in enumerate(reviews)
        for decision in review.decisions
        if decision.is_fault
    ]
    return sorted(faults, key=lambda fault: -fault[1].cost)[:count]


def _decision(hand: Hand, index: int, view: View, judgement: Judgement) -> Decision:
    move, best, costs, noise = hand.moves[index], judgement.best, judgement.costs, judgement.noise
    if view.seat == hand.state.winner and _clinched(hand, index, view):
        costs = {**costs, move: 0.0}
    cost, part = costs[move], next(iter(judgement.parts(best, move)))
    # Explaining every move would double the time that a review takes.
    hint = explained(view, replace(judgement, played=move)) if cost > noise else None
    why = sentences(hint.order, *hint.told) if hint else None
    verdict, chances = judgement.grade(cost), judgement.chances
    return Decision(index, move, best, cost, verdict, why, costs, noise, chances, part, stakes=judgement.stakes)


def _clinched(hand: Hand, index: int, view: View) -> bool:
    """Whether this move of the game's winner took the deciding trick: nothing that won the game is a mistake."""
    cards_later = sum(move.kind == "play" for move in hand.moves[index + 1 :])
    answers_due = 0 if view.declaring or view.led else 1
    return not hand.state.played_out and cards_later <= answers_due


def _forecast(state: State, seat: int, judgement: Judgement, move: Move | None = None) -> _Forecast:
    """The forecast for the seat to move, after the given move or else after the best."""
    chance, lead, _ = judgement.appraisals.moves[move or judgement.best]
    return _Forecast(_lead_so_far(state, seat) + lead, chance)


def _forecast_before_their_lead(state: State, seat: int, counting: bool) -> _Forecast:
    view = view_of(state, seat, counting)
    if is_exact(view):
        lead, chance = _forecast(state, 1 - seat, judge(view_of(state, 1 - seat)))
        return _Forecast(-lead, 1 - chance)
    # Only the seat to move has values. Leading is worth little, so pretend that the seat leads, but allow no 100%.
    found = (estimates if view.phase == 1 else appraisals)(view._replace(my_turn=True))
    chance, lead, _ = found.moves[found.best()]
    return _Forecast(_lead_so_far(state, seat) + lead, _NEARLY_SURE if chance == 1 else chance)


def _final_chance(state: State, seat: int) -> float:
    if state.winner is not None:
        return float(state.winner == seat)
    return chance_after_count((state.scores[seat], state.scores[1 - seat]), state.rules.target)


def _lead_so_far(state: State, seat: int) -> int:
    """The seat's lead so far, with brisques that are won but not yet scored. A settled game's values include it."""
    if state.form.settled:
        return 0
    mine, theirs = (
        made.meld_points + SEVEN_POINTS * made.sevens + BRISQUE * len(made.brisques)
        for made in (tally(state.history, seat, state.form), tally(state.history, 1 - seat, state.form))
    )
    return mine - theirs


def _lead_scored(state: State, seat: int) -> int:
    if settled := settlement(state.history, state.form):
        return settled.worth_to(seat)
    return tally(state.history, seat, state.form).total - tally(state.history, 1 - seat, state.form).total
