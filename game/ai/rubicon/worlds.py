"""A seat's view as boards, with guesses for what it does not know. The seat is always seat 0 there."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from game.ai.bitboard.bits import Floats
from game.ai.bitboard.sampling import Dice
from game.ai.rubicon import codes
from game.ai.rubicon.board import (
    BROKEN,
    GONE,
    LEADER,
    LED,
    LOST,
    NOBODY,
    SCORE,
    TAKEN,
    TRICKS,
    TRUMPS,
    WINNER,
    Board,
    Numbers,
)
from game.ai.rubicon.codes import CARD_OF_FACE, HAND, NO_CARD, NO_FACE, NO_TRUMPS, code_of, face_of
from game.ai.scoring import unscored_brisque_points
from game.rules.cards import SUITS, Card, Cards
from game.rules.events import Trick
from game.rules.melds import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, aim_made
from game.rules.moves import Move
from game.rules.tricks import BRISQUE
from game.rules.view import View

# The odds that a card out of sight is in the opponent's hand, and that it has been played, each against its lying in
# the stock: for a plain card and a trump, from the seven up, and for a card of a bezique. Rounded from self-play.
_HELD = (0.45, 0.5, 0.5, 0.85, 1.0, 1.0, 0.95, 1.6), (0.8, 0.8, 0.9, 2.5, 1.2, 1.5, 3.6, 3.7), 2.4
_PLAYED = (1.2, 1.2, 1.2, 1.1, 1.0, 1.0, 1.1, 0.95), (1.1, 1.1, 1.1, 0.75, 0.8, 0.8, 0.8, 0.3), 0.45


def board_of(view: View) -> Board:
    """The one position, without the opponent's concealed cards. For a seat that does not count, nothing is gone."""
    board = Board(np.zeros((1, TRICKS + 1), np.int32))
    winners = [event.winner for event in view.history or () if isinstance(event, Trick)]
    winners = winners[: len(winners) - view.declaring]
    for side, seat, cards in zip(
        board.sides[0], (view.seat, 1 - view.seat), (view.cards, view.their_table), strict=True
    ):
        side[:HAND] = [*map(code_of, cards), *[NO_CARD] * (HAND - len(cards))]
        side[BROKEN], side[SCORE] = codes.breaks_of(view.broken[seat]), view.scores[seat]
        side[TAKEN] = unscored_brisque_points(view, seat)
        side[LOST] = len(list(takewhile(seat.__ne__, reversed(winners))))
    row = board.rows[0]
    row[GONE] = view.form.copies - _by_face(
        view.out_of_sight() + Counter(card.plain for card in (*view.cards, *view.their_table))
    )
    row[TRUMPS] = SUITS.index(view.trumps) if view.trumps else NO_TRUMPS
    row[LED], row[LEADER] = (face_of(view.led), 1) if view.led else (NO_FACE, 0)
    row[WINNER], row[TRICKS] = 0 if view.declaring else NOBODY, view.stock // 2 - 1
    if view.history is None:
        board.sides[0, 1, LOST] = not (view.led or view.declaring)
    return board


def after_moves(view: View, board: Board, moves: Sequence[Move]) -> Board:
    """Every position of the board after the first move, then every one after the second, and so on."""
    after = board.pick(np.tile(board.each, len(moves)))
    if not view.declaring:
        after.play(np.repeat([view.cards.index(move.card) for move in moves], len(board)))
        return after
    melds = [move for move in moves if move.kind == "meld"]
    if melds:
        places = np.flatnonzero(np.repeat([move.kind == "meld" for move in moves], len(board)))
        aims = [codes.AIMS.index(aim_made(move.cards, "", view.melds_of(view.seat))) for move in melds]
        used = [_slots_used(view.cards, move.cards) for move in melds]
        declared = after.pick(places)
        declared.declare(np.repeat(aims, len(board)), np.repeat(used, len(board), axis=0))
        after.rows[places] = declared.rows
    return after


def sample_worlds(view: View, size: int, dice: Dice) -> tuple[Board, Numbers]:
    """Boards with the opponent's whole hand, and for each the cards to be drawn, as [world, trick, seat].

    Each seat has a pile of its own, so that who wins a trick does not change the luck of the draw.
    """
    board, known = board_of(view).pick(np.zeros(size, np.intp)), view.known() if view.phase == 1 else view.recalled.held
    unseen = view.out_of_sight() - Counter(known)
    faces = np.tile(np.repeat(np.arange(32, dtype=np.int32), _by_face(unseen)), (size, 1))
    concealed = view.their_concealed - len(known)
    if played := faces.shape[1] - concealed - view.stock:
        gone, faces = np.split(_drawn_first(faces, _odds(_PLAYED, view.trumps), dice), [played], axis=1)
        _forget(view, board, gone, dice)
    held, stock = np.split(_drawn_first(faces, _odds(_HELD, view.trumps), dice), [concealed], axis=1)
    first = len(view.their_table)
    board.sides[:, 1, first : first + len(known)] = [*map(code_of, known)]
    board.sides[:, 1, first + len(known) : first + view.their_concealed] = 128 * held
    piles = 128 * _drawn_first(stock, np.ones(32), dice).reshape(size, view.stock // 2, 2)
    return board, piles


def sample_endings(view: View, size: int, dice: Dice) -> list[tuple[View, Cards]]:
    """For a seat that does not count in phase 2: guesses of the brisques won, each with a hand for the opponent."""
    board, _ = sample_worlds(view, size, dice)
    found = []
    for sides in board.sides[:, :: -1 if view.seat else 1].tolist():
        hand = tuple(sorted(CARD_OF_FACE[code >> 7] for code in sides[1 - view.seat][:HAND] if code != NO_CARD))
        brisques = sides[0][TAKEN] // BRISQUE, sides[1][TAKEN] // BRISQUE
        found.append((view._replace(recalled=view.recalled._replace(brisques=brisques)), hand))
    return found


def _forget(view: View, board: Board, gone: Numbers, dice: Dice) -> None:
    """Adds the cards taken to have been played, and shares out their brisques by lot unless those are known."""
    np.add.at(board.rows, (board.each[:, None], GONE.start + gone), 1)
    if view.recalled.brisques is None:
        brisques, mine = BRISQUE * codes.IS_BRISQUE[gone], dice.uniform(*gone.shape) < 0.5
        board.sides[:, 0, TAKEN], board.sides[:, 1, TAKEN] = (
            (brisques * mine).sum(axis=1),
            (brisques * ~mine).sum(axis=1),
        )


def _drawn_first(faces: Numbers, odds: Floats, dice: Dice) -> Numbers:
    """Each row in a random order, by Pareto sampling, in which a face with longer odds tends to come earlier."""
    draws = (dice.uniform(*faces.shape).argsort(axis=0) + dice.uniform(*faces.shape)) / len(faces)
    return np.take_along_axis(faces, (draws / ((1 - draws) * odds[faces])).argsort(axis=1), axis=1)


def _odds(table: tuple[tuple[float, ...], tuple[float, ...], float], trumps: str) -> Floats:
    plain, trump, bezique = table
    odds = np.array([trump if suit == trumps else plain for suit in SUITS]).ravel()
    odds[[face_of(QUEEN_OF_SPADES), face_of(JACK_OF_DIAMONDS)]] = bezique
    return odds


def _by_face(cards: Counter[Card]) -> Numbers:
    return np.array([cards[card] for card in CARD_OF_FACE], np.int32)


def _slots_used(held: Cards, declared: Cards) -> list[bool]:
    used = [held[:slot].count(card) < declared.count(card) for slot, card in enumerate(held)]
    return used + [False] * (HAND - len(held))
