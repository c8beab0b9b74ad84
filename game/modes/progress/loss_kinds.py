"""What kind of loss a decision was, and how much of each kind the computer's levels lose."""

from collections.abc import Iterable
from typing import Literal, get_args

from game.coach.prospects import MeldOutlook
from game.coach.review import Decision
from game.rules.game import Hand
from game.rules.moves import Move
from game.rules.view import View, view_of

# The names are stored with a player's drills, so none may change.
Kind = Literal["melds-broken", "melds-missed", "brisques", "trumps", "phase-2", "defence"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_KIND_BY_PART: dict[object, Kind] = {
    "my melds": "melds-missed",  # English only: a code
    "brisques": "brisques",
    "phase 2": "phase-2",
}


def kind_of(view: View, decision: Decision) -> Kind:
    """The kind of loss: where most of the cost went, unless the move shows a plainer cause.

    `defence` covers the opponent's melds and the race.
    """
    if view.phase == 2:
        return "phase-2"
    kind = _KIND_BY_PART.get(decision.part, "defence")
    if kind == "melds-missed" and _breaks_more(view, decision.move, decision.best):
        return "melds-broken"
    # A trump spent for nothing is paid for later, in any of the parts.
    spent = _is_trump(decision.move, view) and not _is_trump(decision.best, view)
    return "trumps" if spent else kind


def sorted_losses(hand: Hand, decisions: Iterable[Decision], counting: bool) -> list[tuple[Decision, Kind]]:
    """Each decision that cost anything, with its kind."""
    states = [state for state, _ in hand.steps()]
    costly = ((each, states[each.index]) for each in decisions if each.cost)
    return [(each, kind_of(view_of(state, state.turn or 0, counting), each)) for each, state in costly]


def _is_trump(move: Move, view: View) -> bool:
    return move.kind == "play" and move.card.suit == view.trumps


def _breaks_more(view: View, move: Move, best: Move) -> bool:
    """Whether the move sets back a meld that the best one leaves alone."""
    outlook = MeldOutlook(view)
    harm = outlook.harmed if move.kind == "play" else outlook.spoilt
    return bool({each.aim for each in harm(move)} - {each.aim for each in harm(best)})
