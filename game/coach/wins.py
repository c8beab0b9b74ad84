"""Moves that make sure of the game, which a count of points for the hand knows nothing about."""

from game.ai.scoring import points_of
from game.rules.cards import Card, Cards, without
from game.rules.moves import Move, declarations
from game.rules.tricks import beats
from game.rules.view import View


def beaters(view: View, card: Card) -> Cards:
    """The cards that the opponent may hold and that would beat this lead."""
    faces = dict.fromkeys((*view.out_of_sight(), *(each.plain for each in view.their_table)))
    return tuple(face for face in faces if beats(face, card, view.trumps))


def takes_trick(view: View, card: Card) -> bool:
    """For certain."""
    return beats(card, view.led, view.trumps) if view.led else not beaters(view, card)


def clinches(view: View, move: Move) -> bool:
    """Whether the move reaches the target, or is sure to win a trick after which a declaration does."""
    if view.phase == 2 or not view.ends_at_once:
        return False
    wanted = view.rules.target - view.scores[view.seat]
    if move.kind != "play":
        return points_of(move, view.trumps) >= wanted
    next_moves = declarations(without(view.cards, move.cards), view.trumps, view.seven_open)
    return any(points_of(each, view.trumps) >= wanted for each in next_moves) and takes_trick(view, move.card)
