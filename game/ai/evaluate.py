"""What every legal move is worth, for the hints and the review."""

from game.ai.club import club_values
from game.ai.scoring import wins_game
from game.ai.solver import solve
from game.rules.moves import Move, play
from game.rules.view import View

NOISE = 3.0


def move_values(view: View) -> dict[Move, float]:
    """The seat's expected lead in points from now to the end of the hand, for each legal move."""
    if not view.my_turn:
        return {}
    if view.phase == 1:
        return club_values(view)
    theirs = view.known() or tuple(sorted(view.unseen().elements()))[: view.their_concealed]
    return {play(card): float(lead) for card, lead in solve(view.cards, theirs, view.trumps, view.led).items()}


def best_move(view: View) -> Move:
    """The move of the highest value, unless a declaration wins the game on the spot."""
    values = move_values(view)
    return max(values, key=lambda move: (wins_game(move, view), values[move]))
