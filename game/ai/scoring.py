"""What a card, a declaration or a pile of tricks scores, and whether that ends the game."""

from game.rules.cards import Card, Cards
from game.rules.melds import meld_of
from game.rules.moves import SEVEN_POINTS, Move, scores_when_played
from game.rules.tally import tally
from game.rules.tricks import BRISQUE, beats, trick_points
from game.rules.view import View

# A gap in chance becomes points through division by the slope p × (1 - p). This floor on the slope, reached at 93%,
# keeps a small error in a near-certain chance from becoming many points.
MIN_SLOPE = 1 / 16


def points_of(move: Move, view: View) -> int:
    """What the seat scores for this declaration."""
    if move.kind == "meld" and (meld := meld_of(move.cards, view.trumps, view.melds_of(view.seat))):
        return meld.points
    return SEVEN_POINTS if move.kind == "seven" else 0


def best_declaration_points(cards: Cards, view: View) -> int:
    """The points of the best declaration that these cards could make."""
    return max((points_of(move, view) for move in view.declarations(cards)), default=0)


def tricks_can_end_game(view: View) -> bool:
    """Whether brisques can win the game as they are taken."""
    return view.rules.as_taken and view.ends_at_once


def points_to_target(view: View, seat: int) -> int:
    return view.rules.target - view.scores[seat]


def points_for_playing(card: Card, view: View) -> int:
    """The points for playing this card, whoever wins the trick."""
    return SEVEN_POINTS if scores_when_played(card, view.rules, view.turn_up) else 0


def points_for_winning(card: Card, view: View) -> int:
    """What the trick scores at once for its winner. If the card is led, the answer may add to that."""
    last = view.phase == 2 and len(view.cards) == 1
    return trick_points((card, view.led) if view.led else (card,), last) if view.rules.as_taken else 0


def reaches_target(move: Move, view: View) -> bool:
    """Whether the move wins the game on the spot."""
    points = points_of(move, view)
    if move.kind == "play":
        points = points_for_playing(move.card, view)
        if view.led and beats(move.card, view.led, view.trumps):
            points += points_for_winning(move.card, view)
    return view.ends_at_once and points >= points_to_target(view, view.seat)


def loses_game(move: Move, view: View) -> bool:
    """Whether the move loses the game on the spot, by losing a trick."""
    if not (tricks_can_end_game(view) and view.led):
        return False
    if beats(move.card, view.led, view.trumps) or reaches_target(move, view):
        return False
    return points_for_winning(move.card, view) >= points_to_target(view, 1 - view.seat)


def unscored_brisque_points(view: View, seat: int) -> int:
    """The brisque points that the seat has won but not yet scored. Without counting, none may be known."""
    if view.rules.as_taken:
        return 0
    if view.recalled.brisques:
        return BRISQUE * view.recalled.brisques[seat]
    return BRISQUE * len(tally(view.history or (), seat, view.form).brisques)
