"""What a declaration or a pile of tricks scores, and whether that ends the game."""

from game.rules.cards import Cards
from game.rules.melds import meld_of
from game.rules.moves import SEVEN_POINTS, Move, declarations
from game.rules.tally import tally
from game.rules.tricks import BRISQUE
from game.rules.view import View

# The least slope at which a chance is turned into points. Beyond 93% an error in it would be blown up into many.
FLATTEST = 1 / 16


def points_of(move: Move, trumps: str) -> int:
    if move.kind == "meld" and (meld := meld_of(move.cards, trumps)):
        return meld.points
    return SEVEN_POINTS if move.kind == "seven" else 0


def richest(cards: Cards, view: View) -> int:
    """The most that these cards could declare at once."""
    return max((points_of(move, view.trumps) for move in declarations(cards, view.trumps, view.seven_open)), default=0)


def reaches_target(move: Move, view: View) -> bool:
    return view.ends_at_once and view.scores[view.seat] + points_of(move, view.trumps) >= view.rules.target


def banked(view: View, seat: int) -> int:
    """The points in the seat's tricks that wait for the count. A player who does not count may know of none."""
    if view.recalled.brisques:
        return BRISQUE * view.recalled.brisques[seat]
    return BRISQUE * len(tally(view.history or (), seat).brisques)
