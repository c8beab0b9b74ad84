"""Checks a mistake by play-outs before it is held up, since the network would otherwise mark its own work."""

from dataclasses import replace

from game.ai.evaluate import noise_of
from game.coach.judge import grade, judge
from game.coach.playouts import is_solved, play_batch, worlds_in
from game.coach.review import Check, Decision
from game.rules.view import View

_WORK = 6000  # tricks played out, which takes about a second
_MOST_ROUNDS = 3  # of that, for a verdict that stays in doubt
# The network's likely error in a cost is its usual one, and this share of the cost: its biggest verdicts err the most.
_DOUBT = 0.25


def checked(view: View, decision: Decision) -> Decision:
    """The decision with a cost that weighs the network's against the play-outs', each by its error. For the worker."""
    judgement, moves = judge(view), (decision.best, decision.move)
    if is_solved(view, judgement):
        return replace(decision, check=Check(decision.cost, decision.cost, 0.0, 0))
    worlds = worlds_in(_WORK // (1 + judgement.appraisals.racing), view, len(moves))
    played = play_batch(view, moves, worlds, seed=-1)
    for seed in range(-2, -_MOST_ROUNDS - 1, -1):
        gap, error = played.gap(judgement, *moves)
        if gap > 2 * error or gap + 2 * error < decision.cost:  # it is surely a fault, or surely less than was said
            break
        played += play_batch(view, moves, worlds, seed)
    gap, error = played.gap(judgement, *moves)
    doubt = noise_of(view.form) + _DOUBT * decision.cost
    cost = max(0.0, decision.cost + (gap - decision.cost) * doubt**2 / (doubt**2 + error**2))
    # What is within the play-outs' own error is no proof of a fault.
    noise = max(decision.noise, min(error, decision.cost))
    return replace(
        decision,
        cost=cost,
        grade=grade(cost, noise, decision.stakes) if cost else "fine",
        costs=dict(sorted((decision.costs | {decision.move: cost}).items(), key=lambda each: each[1])),
        noise=noise,
        check=Check(decision.cost, gap, error, played.worlds),
    )
