"""Plays moves out to the end of the hand, or in Rubicon to a horizon, all in the same worlds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.bitboard.bits import Bits, Floats
from game.ai.bitboard.board import BY_COUNT, FINISH, HELD, SHOWN, Board
from game.ai.bitboard.sampling import HELD_ODDS, Dice, hash_bits
from game.ai.bitboard.seat_board import SeatBoard, move_key
from game.ai.evaluate import HORIZON, appraisals_against
from game.ai.rubicon import appraise as rubicon
from game.ai.rubicon.worlds import sample_endings
from game.ai.search import uncounted
from game.ai.search.belief import Belief
from game.ai.search.chances import race_share
from game.ai.search.lookahead import options
from game.ai.search.rollout import Rollout
from game.ai.search.trials import piles_for
from game.rules.moves import Move
from game.rules.view import View


class Outcomes(NamedTuple):
    """For each move, what came of it in each world."""

    leads: list[list[float]]  # in points, from this move to the end of the hand
    chances: list[list[float]]  # of winning the game


def play_out(view: View, moves: Sequence[Move], worlds: int, seed: int) -> Outcomes:
    """The same view and seed give the same worlds. Phase 2 is for a seat that does not count, and is solved in each."""
    dice = Dice(int(hash_bits(np.array([seed % 2**64], np.uint64))[0]))  # near seeds would share most of a stream
    if view.phase == 2:
        if view.form.settled:
            endings = sample_endings(view, worlds, dice)
        else:
            endings = [(view, hand) for hand in uncounted.hands(view, worlds, dice)]
        found = [appraisals_against(guess, [hand]).moves for guess, hand in endings]
        return Outcomes(
            [[each[move].lead for each in found] for move in moves],
            [[each[move].chance for each in found] for move in moves],
        )
    if view.form.settled:
        worths = rubicon.play_out(view, moves, worlds, HORIZON - 1, dice)
        return Outcomes(worths.tolist(), rubicon.chance_of(worths, view.stock // 2 - 1 - HORIZON).tolist())
    seat_board = SeatBoard(view)
    boards = _worlds(seat_board, worlds, dice)
    piles = np.tile(piles_for(boards, boards.them[HELD], dice), len(moves))
    after = _after(seat_board, boards, moves)
    # A lead counts the whole hand, so it comes from play for points in which no meld ends the game.
    for_points = after.pick(np.arange(len(after)))
    for_points.fields[FINISH] = BY_COUNT
    leads, chances = Rollout(for_points, view.declaring, piles, racing=False).to_the_end()
    if share := race_share(boards):
        _, chances = Rollout(after, view.declaring, piles, racing=share >= 0.5).to_the_end()
    return Outcomes(_rows(leads, worlds), _rows(chances, worlds))


def _worlds(seat_board: SeatBoard, size: int, dice: Dice) -> Board:
    """The position with a hand for the opponent, and without counting a past as well."""
    view = seat_board.view
    if view.history is not None:
        boards = seat_board.board.pick(np.zeros(size, np.intp))
        boards.them[HELD] = Belief(seat_board.board, dice).hands(size)
        return boards
    boards = uncounted.pasts(seat_board, size + size % 2, dice).pick(np.arange(size))
    concealed = [dice.subsets(unseen, view.their_concealed, 1, HELD_ODDS)[0] for unseen in boards.unseen.tolist()]
    boards.them[HELD] = boards.them[SHOWN] | np.array(concealed, np.uint64)
    return boards


def _after(seat_board: SeatBoard, boards: Board, moves: Sequence[Move]) -> Board:
    """Every world after the first move, then every world after the second, and so on."""
    size = len(boards)
    if seat_board.view.declaring:
        _, cards, after = options(boards, declaring=True)
        each_world = len(cards) // size
        picks = _places(seat_board, cards[:each_world], moves)
        return after.pick(np.concatenate([np.arange(size) * each_world + pick for pick in picks]))
    cards = seat_board.board.plays()[1]
    after = boards.pick(np.tile(np.arange(size), len(moves)))
    after.play(np.repeat(cards[_places(seat_board, cards, moves)], size))
    return after


def _places(seat_board: SeatBoard, cards: Bits, moves: Sequence[Move]) -> list[int]:
    keys = [move_key(seat_board.move(bits)) for bits in cards.tolist()]
    return [keys.index(move_key(move)) for move in moves]


def _rows(figures: Floats, worlds: int) -> list[list[float]]:
    rows: list[list[float]] = figures.reshape(-1, worlds).tolist()
    return rows
