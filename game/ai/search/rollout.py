"""Plays many worlds forward at once. In each, both players follow the network and see only their own side."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.bitboard.bits import BRISQUES, Bits, Flags, Floats, count
from game.ai.bitboard.board import HELD, MELDED, PLAYED, TAKEN, TURN_UP, WON, Board
from game.ai.network.model import load_network
from game.ai.network.threat import threat
from game.ai.search import ending
from game.ai.search.lookahead import appraise, best_of_each, options
from game.ai.search.race import Race
from game.rules.tricks import BRISQUE, LAST_TRICK

_THE_GAME = 10_000


class Rollout:
    """Begins just after the searching seat's move. `piles` is [tricks left][own, theirs][world].

    Each seat draws from a pile of its own, which is as fair as one stock and gives every move the same luck.
    """

    def __init__(self, board: Board, declared: bool, piles: Bits, race: Race) -> None:
        self._board, self._piles, self._network, self._race = board, piles, load_network("value"), race
        # With one card face down there are so few worlds that the solver can take them all.
        self._ending = ending.estimated if board.tricks else ending.solved
        self._ours: Flags = np.ones(len(board), np.bool_)  # whether the board is from the searching seat's side
        self._result = np.full(len(board), np.nan)  # 1 or 0 where a declaration has ended the game
        if declared:
            self._note_wins()
            return
        if not board.them[PLAYED].any():
            self._answer()
        self._declare()

    def chances(self, tricks: int) -> Floats:
        """Of winning the game, in each world: at the seat's next card after so many more tricks, or in phase 2."""
        for _ in range(min(tricks, self._board.tricks)):
            self._draw()
            self._play()
            self._answer()
            self._declare()
        chances = self._judged() if self._board.tricks else self._played_out()
        return np.where(np.isnan(self._result), chances, self._result)

    def _judged(self) -> Floats:
        """The network knows only positions just after a seat's own move, so play goes on to one."""
        self._draw()
        chances = np.empty(len(self._board))
        for leading in (True, False):
            worlds = np.flatnonzero(self._ours == leading)
            if not len(worlds):
                continue
            board = self._board.pick(worlds)
            if not leading:
                board.play(self._best_cards(board, self._needed()[worlds]))
                board = board.turned()
            origins, _, after = options(board, declaring=False)
            own, other = (side[MELDED].astype(float) for side in (after.me, after.them))
            rest = appraise(after, self._network) - threat(board)[origins] - own + other
            each = np.where(own >= self._race.melds_needed[0], 1, self._race.chance_in_hand(own, other, rest))
            chances[worlds] = each[best_of_each(origins, each)]
        return chances

    def _played_out(self) -> Floats:
        winner, loser = self._board.me, self._board.them
        leader, other = winner[HELD] | self._piles[0, 0], loser[HELD] | self._board.fields[TURN_UP]
        total, lead = BRISQUE * count((leader | other) & BRISQUES) + LAST_TRICK, self._ending(leader, other)
        won, lost = (
            winner[MELDED] + winner[TAKEN] + (total + lead) / 2,
            loser[MELDED] + loser[TAKEN] + (total - lead) / 2,
        )
        return self._race.chance_after_hand(*self._by_seat(won, lost))

    def _draw(self) -> None:
        self._board.draw(*self._by_seat(*self._piles[self._board.tricks]))

    def _play(self) -> None:
        self._board.play(self._best_cards(self._board, self._needed()))

    def _best_cards(self, board: Board, needed: Bits) -> Bits:
        # Late in the hand many worlds look alike to the mover.
        _, firsts, alike = np.unique(board.view_keys() + needed, return_index=True, return_inverse=True)
        origins, cards, after = options(board.pick(firsts), declaring=False)
        values = appraise(after, self._network) + _THE_GAME * (after.me[MELDED] >= needed[firsts][origins])
        best: Bits = cards[best_of_each(origins, values)][alike]
        return best

    def _answer(self) -> None:
        self._turn(np.ones(len(self._board), np.bool_))
        self._play()

    def _declare(self) -> None:
        self._turn(self._board.me[WON] == 0)
        origins, _, after = options(self._board, declaring=True)
        values = _THE_GAME * (after.me[MELDED] >= self._needed()[origins]).astype(float)
        choices = np.flatnonzero(np.bincount(origins)[origins] > 1)
        if len(choices):
            values[choices] += appraise(after.pick(choices), self._network)
        self._board = after.pick(best_of_each(origins, values))
        self._note_wins()

    def _note_wins(self) -> None:
        won = np.isnan(self._result) & (self._board.me[MELDED] >= self._needed())
        self._result[won] = self._ours[won]

    def _needed(self) -> Bits:
        return np.where(self._ours, *self._race.melds_needed).astype(np.uint64)

    def _turn(self, where: Flags) -> None:
        self._board = self._board.turned(where)
        self._ours = self._ours ^ where

    def _by_seat(self, first: NDArray[Any], second: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Swaps between the searching seat's order and the mover's."""
        return np.where(self._ours, first, second), np.where(self._ours, second, first)
