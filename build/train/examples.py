"""Examples from self-play for the two networks that the search uses: `ending` and `belief`."""

import numpy as np

from build.train.native import BOARD, SIDE_WORDS, Learner, library
from game.ai import belief, ending
from game.ai import board as fields
from game.ai.bits import ONE, count
from game.ai.board import Board
from game.ai.sampling import HELD_ODDS

SEVENS = 0.25
VARIANTS = 40  # of each hand's phase 2
PLACES = np.arange(64, dtype=np.uint64)


def watched(player: Learner, seed: int, hands: int, sevens: float = SEVENS):
    """[hand, 73]: the board before each lead, answer and declaration, and then that of phase 2."""
    boards = np.zeros((hands, 73), BOARD)
    library().watch(player, seed, hands, sevens, boards)
    return boards


def endings(hands, chance: np.random.Generator):
    """Rows and exact values of each hand's phase 2, with either player on lead and a few cards changed."""
    first, second = (np.repeat(hands["side"]["held"][:, -1, seat], VARIANTS) for seat in (0, 1))
    for _ in range(3):
        change = _subsets(first, 1, chance) | _subsets(~(first | second), 1, chance, HELD_ODDS)
        first = first ^ change * (chance.random(len(first)) < 0.6)
        swapped = chance.random(len(first)) < 0.5
        first, second = np.where(swapped, second, first), np.where(swapped, first, second)
    leads = np.zeros(len(first), np.float32)
    library().solve_all(first, second, len(first), leads)
    return ending.features(first, second).T, leads


def beliefs(hands, chance: np.random.Generator):
    """Rows of real hands, marked 1, and of hands guessed from the rough odds in the same positions, marked 0."""
    rows = []
    # The search needs this most in the last tricks.
    steps = [step for step in range(72) if chance.random() < (0.1 if step < 48 else 0.3 if step % 3 == 2 else 1)]
    for alike in by_trumps(hands):
        for step in steps:
            board, recent = decision(alike, step)
            real = belief.features(board, recent)
            shown = board.them[fields.SHOWN]
            hidden = count(board.them[fields.HELD] & ~shown)
            board.them[fields.HELD] = shown | _subsets(board.unseen, hidden[:, None], chance, HELD_ODDS)
            rows.append(np.stack([real.T, belief.features(board, recent).T], axis=1).astype(np.uint16))
    pairs = np.concatenate(rows)
    return pairs, np.tile(np.array([1, 0], np.float32), (len(pairs), 1))


def by_trumps(hands):
    return [hands[hands["queen"][:, 0] == queen] for queen in np.unique(hands["queen"][:, 0])]


def decision(hands, step: int):
    """The boards at this step of hands with the same trumps, from the mover's side, and the tricks that it recalls."""
    trick, stage = divmod(step, 3)
    now, each = hands[:, step], np.arange(len(hands))
    seat = now["winner"] if stage == 2 else now["leader"] ^ stage
    words = np.zeros((fields.FIELDS, len(hands)), np.uint64)
    for first, player in ((0, seat), (fields.SIDE, 1 - seat)):
        for name in SIDE_WORDS:
            words[first + getattr(fields, name.upper())] = now["side"][name][each, player]
        words[first + fields.LEADS], words[first + fields.WON] = now["leader"] == player, now["winner"] == player
    words[fields.GONE :] = now["gone"], now["turn_up"], now["seven_open"]

    def face(boards, player):
        return count(boards["side"]["played"][each, player] - ONE) & 31

    recent = [[np.full(len(hands), belief.LEADING), face(now, 1 - seat), 0 * each]] if stage == 1 else []
    for past in range(trick - (stage < 2), -1, -1)[: belief.MEMORY]:
        played, won = hands[:, 3 * past + 2], hands["winner"][:, 3 * past + 2] != seat
        declared = won & (hands["side"]["fresh"][each, 3 * past + 3, 1 - seat] != 0)
        part = np.where(played["leader"] == seat, belief.ANSWERED, belief.LED) + won + declared
        recent.append([part, face(played, 1 - seat), face(played, seat)])
    recent += [[0 * each] * 3] * belief.MEMORY
    board = Board(words, 23 - trick, (int(now["queen"][0]), int(now["jack"][0])))
    return board, np.array(recent[: belief.MEMORY]).transpose(1, 0, 2)


def _subsets(cards, size, chance, odds=1.0):
    """As game.ai.sampling draws them, but one from each of many sets."""
    draws = chance.random((len(cards), 64))
    keys = np.where(cards[:, None] >> PLACES & ONE, draws / ((1 - draws) * odds), np.inf)
    return np.bitwise_or.reduce((ONE << PLACES[keys.argsort(axis=1)[:, :8]]) * (np.arange(8) < size), axis=1)
