"""Plays worlds on, with both seats following the network, each from its own side."""

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.rubicon.board import LED, NOBODY, WINNER, Board, Numbers, Places, best_of_each, options
from game.ai.rubicon.codes import NO_FACE
from game.ai.rubicon.value import threat, worths


def roll_out(board: Board, piles: Numbers, declared: bool, tricks: int) -> Floats:
    """The worth to seat 0 of each world, in which it has just moved, and `declared` if that was its move.

    This trick is finished and so many more are played. The network then judges seat 0's next card, or phase 2.
    """
    for trick in range(tricks + 1):
        if trick:
            _move(board, board.each)
        if not declared:
            _finish_trick(board)
        declared = False
        board.draw(piles[:, trick])
        if board.tricks < 0:
            return worths(board, np.zeros(len(board), np.int32))
    answering = np.flatnonzero(board.mover)
    _move(board, answering)
    found = -threat(board, np.zeros(len(board), np.int32))
    for places in (np.flatnonzero(board.rows[:, LED] == NO_FACE), answering):
        found[places] += _move(board, places)
    return found


def _finish_trick(board: Board) -> None:
    to_declare = board.each
    if board.rows[0, WINNER] == NOBODY:
        answerer = board.mover
        _move(board, board.each)
        to_declare = np.flatnonzero(board.rows[:, WINNER] != answerer)  # an answer that wins declares as it is chosen
    _move(board, to_declare, only_a_choice=True)


def _move(board: Board, places: Places, only_a_choice: bool = False) -> Floats:
    """Makes the best move in each of these positions, and returns what they are then worth to the movers."""
    if not len(places):
        return np.zeros(0)
    some = board.pick(places)
    origin, after = options(some)
    if only_a_choice:
        kept = np.flatnonzero(np.bincount(origin)[origin] > 1)
        origin, after = origin[kept], after.pick(kept)
        if not len(kept):
            return np.zeros(0)
    values = worths(after, some.mover[origin])
    best = best_of_each(origin, values)
    board.rows[places[origin[best]]] = after.rows[best]
    found: Floats = values[best]
    return found
