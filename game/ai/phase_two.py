"""Phase 2 for a seat that knows the other hand: for points, and for the game where brisques can end it."""

from game.ai.scoring import ends_by_trick, reaches_target, to_target
from game.ai.solver import best_card, gets_there_first, solve
from game.rules.cards import Cards
from game.rules.moves import Move, play
from game.rules.tricks import BRISQUE, trick_points
from game.rules.view import View


def exact_move(view: View) -> Move:
    """The points left are a fixed sum, so the most of them is best for the game too, unless their order decides it."""
    ending = view.cards, view.known(), view.trumps, view.led
    if not finish_in_sight(view):
        return play(best_card(*ending))
    leads, results = solve(*ending), race_results(view, view.known())
    return max(view.legal_moves(), key=lambda m: (reaches_target(m, view), results.get(m, 0.5), leads[m.card]))


def finish_in_sight(view: View) -> bool:
    """Whether a trick of this phase 2 could end the game, by what is in view."""
    if view.phase == 1 or not ends_by_trick(view):
        return False
    most = _points_left(view, ()) + BRISQUE * view.their_concealed
    return min(to_target(view, seat) for seat in (0, 1)) <= most


def race_results(view: View, theirs: Cards) -> dict[Move, float]:
    """With best play against this hand: 1 for each move that reaches the target first, 0 where the opponent does.

    A move is left out if the hand then ends with neither there.
    """
    if not finish_in_sight(view):
        return {}
    ending, left = (view.cards, theirs, view.trumps, view.led), _points_left(view, theirs)
    own, other = to_target(view, view.seat), to_target(view, 1 - view.seat)
    won = gets_there_first(*ending, (own, other))
    # To take all but the opponent's need, before it has that, is to hold it off.
    held = gets_there_first(*ending, (min(own, left - other + 1), other)) if other <= left else None
    return {play(card): float(won[card]) for card in won if won[card] or (held and not held[card])}


def _points_left(view: View, theirs: Cards) -> int:
    return trick_points(tuple(card for card in (*view.cards, *theirs, view.led) if card), last=True)
