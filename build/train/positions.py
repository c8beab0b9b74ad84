"""Positions from self-play as the game's own boards, with the opponent's real hand in them."""

from collections.abc import Iterator

import numpy as np

from build.train.native import BOARD, SIDE_WORDS, Trainee, library
from game.ai.bitboard import board as fields
from game.ai.bitboard.board import Board

MOST_A_HAND = 72
SIDE_FIELDS = [getattr(fields, name.upper()) for name in SIDE_WORDS]


def decisions(player: Trainee, seed: int, hands: int, carelessness: float) -> Iterator[tuple[Board, bool]]:
    """Batches from the mover's side, and whether they are declarations. `carelessness` is in points."""
    boards = np.zeros(hands * MOST_A_HAND, BOARD)
    boards = boards[: library().record(player, seed, hands, carelessness, boards)]
    led = boards["side"]["played"].any(axis=1)
    moments = np.where(boards["winner"] >= 0, 2, led)
    movers = np.where(boards["winner"] >= 0, boards["winner"], boards["leader"] ^ led)
    keys = (boards["tricks"] * 32 + boards["queen"]) * 3 + moments
    for key in np.unique(keys):
        yield _board(boards[keys == key], movers[keys == key]), key % 3 == 2


def _board(boards, movers) -> Board:
    first = boards[0]
    made = Board(
        np.zeros((fields.FIELDS, len(boards)), np.uint64),
        int(first["tricks"]),
        (int(first["queen"]), int(first["jack"])),
        bool(first["seven_when_played"]),
        bool(first["table_melds"]),
    )
    for side, seats in ((made.me, movers), (made.them, 1 - movers)):
        words = boards["side"][np.arange(len(boards)), seats]
        side[SIDE_FIELDS] = [words[name] for name in SIDE_WORDS]
        side[fields.LEADS], side[fields.WON] = boards["leader"] == seats, boards["winner"] == seats
    made.fields[fields.GONE :] = boards["gone"], boards["turn_up"], boards["seven_open"], boards["finish"]
    return made


def native_boards(board: Board):
    """The other way. The side that moves, or has just moved, is seat 0."""
    made = np.zeros(len(board), BOARD)
    for seat, side in enumerate((board.me, board.them)):
        for name, field in zip(SIDE_WORDS, SIDE_FIELDS, strict=True):
            made["side"][name][:, seat] = side[field]
    made["gone"], made["turn_up"], made["seven_open"], made["finish"] = board.fields[fields.GONE :]
    made["queen"], made["jack"] = board.bezique
    made["seven_when_played"], made["table_melds"] = board.seven_when_played, board.table_melds
    made["tricks"], made["leader"] = board.tricks, board.them[fields.LEADS]
    made["winner"] = np.where(board.me[fields.WON], 0, np.where(board.them[fields.WON], 1, -1))
    return made
