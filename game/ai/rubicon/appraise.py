"""What each move of Rubicon's phase 1 is worth, by the network and by play-outs."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from game.ai.appraisal import Appraisal, mean
from game.ai.bitboard.bits import Floats
from game.ai.bitboard.sampling import Dice
from game.ai.network.parts import parts_to_come
from game.ai.rubicon.board import SCORE, WINNER, Board, Places, best_of_each, with_declarations
from game.ai.rubicon.rollout import roll_out
from game.ai.rubicon.value import network, rows_of, worths
from game.ai.rubicon.worlds import after_moves, board_of, sample_worlds
from game.rules.moves import Move
from game.rules.view import View

PASTS = 12  # that are sampled for a seat that does not count


def move_worths(view: View) -> dict[Move, float]:
    """For comparing the moves only: each includes the same threat."""
    moves, (_, values) = view.legal_moves(), _best_after(view)
    return {move: fmean(pasts) for move, pasts in zip(moves, values.reshape(len(moves), -1).tolist(), strict=True)}


def appraise(view: View) -> dict[Move, Appraisal]:
    """A lead here is the worth of the whole game. Its last part is all that the melds still to come do not explain."""
    moves, (after, values) = view.legal_moves(), _best_after(view)
    rows = rows_of(after, np.zeros(len(after), np.int32))
    values = values - network().mean_threat(rows)
    mine, theirs = parts_to_come(network(), "rubicon-parts", rows, after.tricks).T[:2]
    mine = mine + after.sides[:, 0, SCORE] - view.scores[view.seat]
    figures = np.column_stack([chance_of(values, after.tricks), values, mine, theirs, 0 * mine, values - mine - theirs])
    return {
        move: mean([Appraisal(chance, lead, tuple(parts)) for chance, lead, *parts in pasts])
        for move, pasts in zip(moves, figures.reshape(len(moves), -1, 6).tolist(), strict=True)
    }


def play_out(view: View, moves: Sequence[Move], worlds: int, tricks: int, dice: Dice) -> Floats:
    """[move, world]: the game's worth once so many more tricks have been played. Every move gets the same worlds."""
    boards, piles = sample_worlds(view, worlds, dice)
    found = roll_out(after_moves(view, boards, moves), np.tile(piles, (len(moves), 1, 1)), view.declaring, tricks)
    return found.reshape(len(moves), worlds)


def chance_of(worth: Floats, tricks: int) -> Floats:
    """The chance of winning a game that is expected to be worth so much, with so many tricks left to meld in."""
    spread = 300 + 42 * max(tricks, 0)
    chance: Floats = 0.5 + 0.5 * worth / np.sqrt(worth * worth + spread * spread)
    return chance


def _best_after(view: View) -> tuple[Board, Floats]:
    """The position after each legal move, in each past, and its value. An answer that wins has declared its best."""
    board = board_of(view) if view.history is not None else sample_worlds(view, PASTS, Dice(0))[0]
    after = after_moves(view, board, view.legal_moves())
    won: Places = np.flatnonzero((after.rows[:, WINNER] == 0) & (not view.declaring))
    origin, after = with_declarations(after, won)
    values = worths(after, np.zeros(len(after), np.int32))
    best = best_of_each(origin, values)
    return after.pick(best), values[best]
