"""Values for a player who remembers nothing: the average over pasts that fit what is in view."""

import numpy as np

from game.ai.bitboard.bits import Copies, cards_of, lowest
from game.ai.bitboard.board import GONE, LEADS, PLAYED, WON
from game.ai.bitboard.sampling import HELD_ODDS, PLAYED_ODDS, Dice
from game.ai.bitboard.seat_board import SeatBoard
from game.ai.network.model import Network
from game.ai.search.lookahead import mean_values
from game.ai.solver import solve
from game.rules.moves import Move, play
from game.rules.view import View

PASTS = 24
HANDS = (0, 64, 64, 64, 64, 48, 40, 32, 24)  # by cards held: larger endings take longer to solve


def phase_one_values(view: View, network: Network) -> dict[Move, float]:
    seat_board = SeatBoard(view)
    unseen = int(seat_board.board.unseen[0])
    played = unseen.bit_count() - view.their_concealed - (view.stock - 1)
    gone = Dice(0).subsets(unseen, played, PASTS, PLAYED_ODDS)
    board = seat_board.board.pick(np.zeros(PASTS, np.intp))
    board.fields[GONE] |= gone
    if view.declaring:
        board.me[WON] = board.me[LEADS] = 1
        board.them[PLAYED] = lowest(gone >> np.uint64(8) << np.uint64(8))
    return mean_values(seat_board, board, network)


def phase_two_values(view: View) -> dict[Move, float]:
    copies = Copies(view.trumps)
    in_view = copies.take_all((*view.cards, view.led) if view.led else view.cards)
    samples = HANDS[len(view.cards)]
    totals = dict.fromkeys(view.legal_moves(), 0)
    # By the end of the stock the low cards have been played, so the odds of phase 1 have grown steeper.
    for hand in Dice(0).subsets(~in_view, view.their_concealed, samples, HELD_ODDS * HELD_ODDS).tolist():
        for card, lead in solve(view.cards, cards_of(hand, view.trumps), view.trumps, view.led).items():
            totals[play(card)] += lead
    return {move: total / samples for move, total in totals.items()}
