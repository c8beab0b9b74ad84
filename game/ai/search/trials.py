"""Tries the network's best few moves in worlds that fit what the seat knows, the same worlds for each move."""

from functools import cached_property

import numpy as np

from game.ai.bitboard.bits import ONE, PLACES, Bits, Floats, Ints, count
from game.ai.bitboard.board import HELD, Board
from game.ai.bitboard.race import points_per_log_odds, verdicts
from game.ai.bitboard.sampling import Dice
from game.ai.bitboard.seat_board import SeatBoard
from game.ai.network.model import load_network
from game.ai.network.value_features import features
from game.ai.scoring import MIN_SLOPE
from game.ai.search.belief import Belief
from game.ai.search.chances import chances_after, race_share
from game.ai.search.knockout import SearchBudget, best_pick
from game.ai.search.lookahead import appraise, options
from game.ai.search.rollout import Rollout
from game.rules.moves import Move
from game.rules.view import View


class Search:
    """Searches one phase 1 decision, for a seat that counts cards. A "pick" is an index into the position's options."""

    def __init__(self, view: View, seed: int) -> None:
        self._seat_board, self._declaring = SeatBoard(view), view.declaring
        self._dice = Dice(64 * seed + view.stock + view.declaring)
        board = self._seat_board.board
        self._root, share, network = options(board, view.declaring), race_share(board), load_network("value")
        self._racing = share >= 0.5  # the worlds have time for only one network
        after, scale = self._root.after, float(points_per_log_odds(board)[0])
        leads = appraise(after, network)
        chances = chances_after(board, after, leads - network.mean_threat(features(after)))
        # What winning the game is worth in points, at this position's rate between chance and points.
        self._stake = scale / max(chances.max() * (1 - chances.max()), MIN_SLOPE)
        self._values = self._stake * chances if share else leads

    def best_move(self, plan: SearchBudget) -> Move:
        winning = np.flatnonzero(verdicts(self._root.after) > 0)
        return self._seat_board.move(int(self._root.cards[winning[0] if len(winning) else self._best(plan)]))

    def candidates(self, moves: int, margin: float) -> tuple[Ints, Floats]:
        """The network's best moves, in order, and its values for them."""
        values = self._values
        best: dict[int, int] = {}
        for option in np.argsort(-values, kind="stable").tolist():
            if values[option] >= values.max() - margin:
                best.setdefault(int(self._root.cards[option]), option)
        picks = np.array(list(best.values())[:moves])
        return picks, values[picks]

    def trial(self, picks: Ints, size: int, tricks: int) -> Floats:
        """Plays the picks in `size` new worlds. Returns [move, world]: the chance of winning, scaled to points."""
        board = self._seat_board.board
        hands = self._belief.hands(size)
        piles = np.tile(piles_for(board, hands, self._dice), len(picks))
        if self._declaring:
            worlds = self._root.after.pick(np.repeat(picks, size))
        else:
            worlds = board.pick(np.zeros(len(picks) * size, np.intp))
            worlds.play(np.repeat(self._root.cards[picks], size))
        worlds.them[HELD] = np.tile(hands, len(picks))
        chances = Rollout(worlds, self._declaring, piles, self._racing).chances(tricks)
        return self._stake * chances.reshape(-1, size)

    @cached_property
    def _belief(self) -> Belief:
        return Belief(self._seat_board.board, self._dice)

    def _best(self, plan: SearchBudget) -> int:
        return best_pick(*self.candidates(plan.moves, plan.margin), plan, self.trial)


def piles_for(board: Board, hands: Bits, dice: Dice) -> Bits:
    """The face-down cards of each world, shuffled. The last of them goes to whoever wins trick 24.

    The board is one position, or one for each world.
    """
    unseen = board.unseen[:, None] & ONE << PLACES
    cards = np.broadcast_to(unseen[unseen != 0].reshape(len(board), -1), (len(hands), int(count(board.unseen)[0])))
    keys = dice.uniform(*cards.shape) + (hands[:, None] & cards != 0)
    stock = np.take_along_axis(cards, keys.argsort(axis=1)[:, : 2 * board.tricks + 1], axis=1).T
    return np.vstack([stock[:1], stock]).reshape(-1, 2, len(hands))
