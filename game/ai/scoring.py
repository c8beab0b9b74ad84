"""What a declaration scores, and whether it ends the game."""

from game.rules.cards import Cards
from game.rules.melds import meld_of
from game.rules.moves import SEVEN_POINTS, Move, declarations
from game.rules.view import View


def points_of(move: Move, trumps: str) -> int:
    if move.kind == "meld" and (meld := meld_of(move.cards, trumps)):
        return meld.points
    return SEVEN_POINTS if move.kind == "seven" else 0


def richest(cards: Cards, view: View) -> int:
    """The most that these cards could declare at once."""
    return max((points_of(move, view.trumps) for move in declarations(cards, view.trumps, view.seven_open)), default=0)


def reaches_target(move: Move, view: View) -> bool:
    return view.ends_at_once and view.scores[view.seat] + points_of(move, view.trumps) >= view.rules.target
