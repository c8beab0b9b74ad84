"""Finds the moves that make sure of the game, which the points of the hand alone do not show."""

from game.ai.scoring import points_for_playing, points_for_winning, points_of, points_to_target, reaches_target
from game.rules.cards import Card, Cards, without
from game.rules.moves import Move
from game.rules.tricks import beats
from game.rules.view import View


def cards_that_may_beat(view: View, card: Card) -> Cards:
    """The cards that the opponent may hold and that would beat this lead."""
    faces = dict.fromkeys((*view.out_of_sight(), *(each.plain for each in view.their_table)))
    return tuple(face for face in faces if beats(face, card, view.trumps))


def takes_trick(view: View, card: Card) -> bool:
    """Whether the card is certain to win the trick."""
    return beats(card, view.led, view.trumps) if view.led else not cards_that_may_beat(view, card)


def secures_game(view: View, move: Move) -> bool:
    """Whether the move reaches the target, or is sure to win a trick that does, alone or with a declaration."""
    if reaches_target(move, view):
        return True
    if move.kind != "play" or not view.ends_at_once:
        return False
    wanted = left_after_trick(view, move.card)
    next_moves = view.declarations(without(view.cards, move.cards)) if view.phase == 1 else ()
    enough = wanted <= 0 or any(points_of(each, view) >= wanted for each in next_moves)
    return enough and takes_trick(view, move.card) and not _may_be_forestalled(view)


def left_after_trick(view: View, card: Card) -> int:
    """The most that the seat would then have to go, if this card won the trick."""
    return points_to_target(view, view.seat) - points_for_playing(card, view) - points_for_winning(card, view)


def _may_be_forestalled(view: View) -> bool:
    """Whether the opponent might answer with a seven that wins the game before the trick is decided."""
    seven = Card("7", view.trumps)
    would_win = points_for_playing(seven, view) >= points_to_target(view, 1 - view.seat)
    return not view.led and would_win and seven in view.out_of_sight()
