"""Where the value network's lead is expected to come from: each side's melds, brisques, and phase 2.

Each part is a sum over that network's units, with weights for each trick. They were fitted to the differences between
moves, so only those mean anything.
"""

from functools import cache

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.bitboard.board import MELDED, TAKEN, Board
from game.ai.network.feature_set import Rows
from game.ai.network.model import FOLDER, ROW_SCALE, Network, load_network
from game.ai.network.sevens import sevens_to_play


def parts(board: Board, rows: Rows) -> Floats:
    """The parts of the lead, as [part, position], for the side that has just moved. `rows` are the value features."""
    to_come = parts_to_come(load_network("value"), "parts", rows, board.tricks)
    own, other = board.me.astype(float), board.them.astype(float)
    made = [own[MELDED] + sevens_to_play(board), -other[MELDED], own[TAKEN] - other[TAKEN], np.zeros(len(board))]
    found: Floats = to_come.T + np.array(made)
    return found


def parts_to_come(network: Network, name: str, rows: Rows, tricks: int) -> Floats:
    """[position, part], by the weights in the file of this name."""
    weights = _weights(name)[tricks]
    found: Floats = (network.units(rows) @ weights[:-1] / ROW_SCALE + weights[-1]) / ROW_SCALE
    return found


@cache
def _weights(name: str) -> Floats:
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as file:
        weights: Floats = file["weights"].astype(float)
    return weights
