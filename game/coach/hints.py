"""The best move, the reason for it and the runner-up."""

from dataclasses import dataclass

from game.coach.claims import Claim, Reason
from game.coach.endgame_reasons import endgame_reason
from game.coach.judge import Judgement, judge
from game.coach.meld_reasons import meld_reason
from game.coach.trick_reasons import trick_reason
from game.coach.wins import clinches
from game.coach.words import describe, move_name, points, rough_points
from game.rules.moves import Move
from game.rules.shortfall import aim_of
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
    chance: float = 0.5  # of winning the game after the move
    more: str = ""  # the rest, on request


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
    while len(why := _sentence(Reason(reason.action, claims), best, view.trumps)) > LONGEST:
        claims = claims[:-1]
    runner_up = next((move for move in others if _choice(move, view.trumps) != _choice(best, view.trumps)), None)
    if runner_up is None:
        return Hint(best, why, None, 0.0, "", claims, judgement.chances[best])
    return Hint(
        best,
        why,
        runner_up,
        judgement.costs[runner_up],
        _aside(view, judgement, runner_up),
        claims,
        judgement.chances[best],
    )


def _choice(move: Move, trumps: str) -> object:
    """What a player would take the move for. The same meld from other copies is no runner-up."""
    if move.kind == "play":
        return move.card.plain, bool(move.card.marks)
    return aim_of(move, trumps) or move.kind


def _sentence(reason: Reason, best: Move, trumps: str) -> str:
    played = best.card if best.kind == "play" else None
    action = reason.action.value.format(move=move_name(best, trumps))
    clauses = [claim.words(played) for claim in reason.claims if not claim.is_sentence] if reason.claims else [_GENERAL]
    joined = ("; " if any(claim.is_compound for claim in reason.claims) else ", and ").join(clauses)
    opening = f"{action}: {joined}." if clauses else f"{action}."
    return " ".join((opening, *(claim.words(played) for claim in reason.claims if claim.is_sentence)))


def _aside(view: View, judgement: Judgement, runner_up: Move) -> str:
    gap, best = judgement.costs[runner_up], judgement.best
    twin = runner_up.kind == "play" and best.card.marks and runner_up.card == best.card.plain
    move = f"{runner_up.card.label} from your hand" if twin else describe(runner_up, view.trumps)
    if clinches(view, best):
        if clinches(view, runner_up):
            return f"Next best: {move}, which also wins the game."
        return f"Next best: {move}, which does not make sure of the game."
    if not judgement.noise:
        if gap:
            return f"Next best: {move}, {points(gap)} worse on balance."
        return f"Next best: {move}, which is just as good."
    if round(gap):
        return f"Next best: {move}, {rough_points(gap)} behind."
    return f"Next best: {move}, less than a point behind."
