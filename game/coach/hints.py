"""The best move, the reason for it and the runner-up."""

from dataclasses import dataclass

from game.coach.claims import Claim, Reason
from game.coach.endgame_reasons import endgame_reason
from game.coach.judge import Judgement, judge
from game.coach.meld_reasons import meld_reason
from game.coach.trick_reasons import trick_reason
from game.coach.wins import clinches
from game.coach.words import describe, points
from game.rules.moves import Move
from game.rules.view import View

LONGEST = 170
_GENERAL = "no one reason decides it, but it comes out best on balance"


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    why: str
    runner_up: Move | None
    gap: float
    aside: str
    claims: tuple[Claim, ...]  # what `why` says; none for the general sentence


def hint(view: View) -> Hint:
    """For the seat to move. Loads the network, so it belongs in the worker."""
    return explained(view, judge(view))


def explained(view: View, judgement: Judgement) -> Hint:
    best, *others = judgement.costs
    if view.phase == 2:
        reason = endgame_reason(view, judgement)
    elif view.declaring:
        reason = meld_reason(view, best, others)
    else:
        reason = trick_reason(view, judgement)
    claims = tuple(dict.fromkeys(reason.claims))
    while len(why := _sentence(Reason(reason.action, claims), best)) > LONGEST:
        claims = claims[:-1]
    # The same meld from other copies would read as the move itself.
    runner_up = next((move for move in others if describe(move, view.trumps) != describe(best, view.trumps)), None)
    if runner_up is None:
        return Hint(best, why, None, 0.0, "", claims)
    return Hint(best, why, runner_up, judgement.costs[runner_up], _aside(view, judgement, runner_up), claims)


def _sentence(reason: Reason, best: Move) -> str:
    played = best.card if best.kind == "play" else None
    clauses = [claim.words(played) for claim in reason.claims if not claim.is_sentence] if reason.claims else [_GENERAL]
    joined = ("; " if any(" and " in clause or "," in clause for clause in clauses) else ", and ").join(clauses)
    opening = f"{reason.action}: {joined}." if clauses else f"{reason.action}."
    return " ".join((opening, *(claim.words(played) for claim in reason.claims if claim.is_sentence)))


def _aside(view: View, judgement: Judgement, runner_up: Move) -> str:
    gap = judgement.costs[runner_up]
    if clinches(view, judgement.best):
        verdict = "which also wins the game" if clinches(view, runner_up) else "which does not make sure of the game"
    elif not judgement.noise:
        verdict = f"{points(gap)} worse on balance" if gap else "which is just as good"
    else:
        verdict = f"about {points(gap)} behind" if round(gap) else "less than a point behind"
    twin = runner_up.kind == "play" and judgement.best.card.marks and runner_up.card == judgement.best.card.plain
    return f"Next best: {describe(runner_up, view.trumps)}{' from your hand' if twin else ''}, {verdict}."
