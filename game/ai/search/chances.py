"""The chance of winning the game from a position just after a move.

Near the target the race network gives it. Further off it follows from the value network's lead and the scores.
"""

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.bitboard.board import BANKED, NEED, Board
from game.ai.bitboard.race import logistic, to_go, verdicts
from game.ai.network import race_features
from game.ai.network.model import load_network
from game.ai.network.sevens import sevens_to_play

# Points to go for the nearer side. From further off the race network wins no more games than the value network.
RACE_BEGINS = 250
# The race network's output adds to the lead in the score, and their sum over this is the log odds. A scale that
# shrinks near the target, as the true one does, blows up the network's errors and learns far more slowly.
RACE_SCALE = 140.0


def is_race(board: Board) -> bool:
    """Taken once for a decision, so that all its moves are judged alike."""
    return bool(min(to_go(board.me).mean(), to_go(board.them).mean()) <= RACE_BEGINS)


def in_the_race(board: Board) -> Floats:
    ahead = to_go(board.them) - to_go(board.me) + load_network("race").values(race_features.features(board))
    return or_verdicts(board, logistic((ahead + sevens_to_play(board)) / RACE_SCALE))


def with_lead(board: Board, lead: Floats, scale: Floats | float) -> Floats:
    """`lead` is expected over the hand, from when the board was set up."""
    own, other = ((side[NEED] - side[BANKED]).astype(np.intp) for side in (board.me, board.them))
    return or_verdicts(board, logistic((other - own + lead) / scale))


def or_verdicts(board: Board, chances: Floats) -> Floats:
    """Only a game that is over is certain."""
    over = verdicts(board)
    return np.where(over, over > 0, chances * (1 - 2e-6) + 1e-6)
