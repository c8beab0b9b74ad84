"""Tries the network's best few moves in worlds that fit what the seat knows."""

import numpy as np

from game.ai.bitboard.bits import Floats, Ints
from game.ai.bitboard.sampling import Dice
from game.ai.rubicon.appraise import move_worths, play_out
from game.ai.search.knockout import SearchBudget, best_pick
from game.rules.moves import Move
from game.rules.view import View


def searched_move(view: View, seed: int, plan: SearchBudget) -> Move:
    values, dice = move_worths(view), Dice(256 * seed + view.stock + view.declaring)
    top = max(values.values())
    moves = sorted((move for move in values if values[move] >= top - plan.margin), key=lambda move: -values[move])
    prior = np.array([values[move] for move in moves[: plan.moves]])

    def trial(picks: Ints, worlds: int, tricks: int) -> Floats:
        return play_out(view, [moves[pick] for pick in picks], worlds, tricks, dice)

    return moves[best_pick(np.arange(len(prior)), prior, plan, trial)]
