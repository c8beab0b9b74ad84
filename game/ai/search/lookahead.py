"""One move of look-ahead: make every move, and ask the network about each position that results."""

from typing import NamedTuple

import numpy as np

from game.ai.bitboard.bits import Bits, Floats, Ints
from game.ai.bitboard.board import WON, Board
from game.ai.bitboard.seat_board import SeatBoard, move_key
from game.ai.network.model import Network
from game.ai.network.value_features import features
from game.rules.moves import Move
from game.rules.view import View

# Positions at a time. More would take megabytes of scratch space, and be no faster.
_BATCH = 2048


class Options(NamedTuple):
    """Every move in a batch of positions. An answer that wins appears once with each thing that it could declare."""

    origins: Ints  # the position that each is made in, in order
    cards: Bits  # played, or else declared
    after: Board


def options(board: Board, declaring: bool) -> Options:
    if declaring:
        origins, kinds, cards = board.declarations()
        after = board.pick(origins)
        after.declare(kinds, cards)
        return Options(origins, cards, after)
    origins, cards = board.plays()
    after = board.pick(origins)
    after.play(cards)
    if not after.me[WON].any():
        return Options(origins, cards, after)
    plays, _, after = options(after, declaring=True)
    return Options(origins[plays], cards[plays], after)


def appraise(board: Board, network: Network) -> Floats:
    """The lead that the side which has just moved can expect by the end of the hand, plus the opponent's threat."""
    parts = (board.pick(np.arange(start, min(start + _BATCH, len(board)))) for start in range(0, len(board), _BATCH))
    values: Floats = board.lead + np.concatenate([network.values(features(part)) for part in parts])
    return values


def best_of_each(origins: Ints, values: Floats) -> Ints:
    """For each position, the first of its options with the highest value."""
    starts = np.flatnonzero(np.diff(origins, prepend=-1))
    best = np.flatnonzero(values == np.maximum.reduceat(values, starts)[origins])
    return best[np.diff(origins[best], prepend=-1) > 0]


def mean_values(seat_board: SeatBoard, board: Board, network: Network) -> dict[Move, float]:
    """Each legal move's value, averaged over positions that differ only in what the mover cannot see."""
    _, cards, after = options(board, seat_board.view.declaring)
    rows = features(after)
    values = (after.lead + network.values(rows) - network.mean_threat(rows)).reshape(len(board), -1)
    cards = cards[: values.shape[1]]
    starts = np.flatnonzero(np.diff(cards, prepend=~cards[:1]))
    means = np.maximum.reduceat(values, starts, axis=1).cumsum(axis=0)[-1] / len(board)
    keys = (move_key(seat_board.move(bits)) for bits in cards[starts].tolist())
    found = dict(zip(keys, means.tolist(), strict=True))
    return {move: found[move_key(move)] for move in seat_board.view.legal_moves()}


def network_values(view: View, network: Network) -> dict[Move, float]:
    """For a counted view in phase 1."""
    seat_board = SeatBoard(view)
    return mean_values(seat_board, seat_board.board, network)
