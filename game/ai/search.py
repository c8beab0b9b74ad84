"""Tries the network's best few moves in worlds that fit what the seat knows, the same worlds for each move."""

from typing import NamedTuple

import numpy as np

from game.ai.belief import likely_hands
from game.ai.bits import ONE, Bits, Floats, Ints
from game.ai.board import HELD, MELDED, Board
from game.ai.lookahead import Options, appraise, options
from game.ai.network import network
from game.ai.race import Race
from game.ai.rollout import Ending, Rollout
from game.ai.sampling import Chance


class Plan(NamedTuple):
    """The work to spend on one decision."""

    moves: int  # at most
    margin: float  # in points: a move that the network puts further than this behind its best is not tried
    worlds: tuple[int, ...]  # for each round; a move that is clearly behind drops out between rounds
    tricks: int  # played on after this one
    doubt: float  # in points: how far off the network's gap between two moves is likely to be


GUESSES = 8  # at the opponent's hand, for each world
CLEARLY = 1.5  # standard errors


def search(board: Board, declaring: bool, recent: Ints, race: Race, plan: Plan, ending: Ending, chance: Chance) -> int:
    """The cards to play or declare in a board of one position."""
    picks, prior, root = _candidates(board, declaring, plan)
    if len(winning := root.cards[root.after.me[MELDED] >= race.melds_needed[0]]):
        return int(winning[0])
    gaps = prior - prior[0]
    results = np.empty((len(picks), 0))
    for size in plan.worlds:
        if len(picks) == 1:
            break
        hands = likely_hands(board, recent, network("belief"), chance, GUESSES * size, size)
        piles = _piles(board, hands, chance)
        if declaring:
            worlds = root.after.pick(np.repeat(picks, size))
        else:
            worlds = board.pick(np.zeros(len(picks) * size, np.intp))
            worlds.play(np.repeat(root.cards[picks], size))
        worlds.them[HELD] = np.tile(hands, len(picks))
        rollout = Rollout(worlds, declaring, np.tile(piles, len(picks)), network("value"), race)
        results = np.hstack([results, race.stake * rollout.chances(plan.tricks, ending).reshape(-1, size)])
        gaps, errors = _weighed(results, prior, plan.doubt)
        alive = gaps + CLEARLY * errors >= 0
        picks, prior, results, gaps = picks[alive], prior[alive], results[alive], gaps[alive]
    return int(root.cards[picks[gaps.argmax()]])


def _candidates(board: Board, declaring: bool, plan: Plan) -> tuple[Ints, Floats, Options]:
    root = options(board, declaring)
    values = appraise(root.after, network("value"))
    best: dict[int, int] = {}
    for option in np.argsort(-values, kind="stable").tolist():
        if values[option] >= values.max() - plan.margin:
            best.setdefault(int(root.cards[option]), option)
    picks = np.array(list(best.values())[: plan.moves])
    return picks, values[picks], root


def _piles(board: Board, hands: Bits, chance: Chance) -> Bits:
    """The face-down cards of each world, shuffled. The last of them goes to whoever wins trick 24."""
    cards = ONE << np.arange(64, dtype=np.uint64)
    cards = cards[cards & board.unseen != 0]
    keys = chance.uniform(len(hands), len(cards)) + (hands[:, None] & cards != 0)
    stock = cards[keys.argsort(axis=1)[:, : 2 * board.tricks + 1]].T
    return np.vstack([stock[:1], stock]).reshape(-1, 2, len(hands))


def _weighed(results: Floats, prior: Floats, doubt: float) -> tuple[Floats, Floats]:
    """Each move's gap to the best and the error of that gap, from the worlds and the network's opinion together."""
    worlds = results.shape[1]

    def against(move: int) -> tuple[Floats, Floats]:
        differences = results - results[move]
        means = _means(differences)
        variances = _means(np.square(differences - means[:, None])) / worlds
        trust = doubt * doubt / (doubt * doubt + variances)
        return trust * means + (1 - trust) * (prior - prior[move]), np.sqrt(trust * variances)

    gaps, errors = against(int(against(0)[0].argmax()))
    return gaps, errors


def _means(rows: Floats) -> Floats:
    """A running sum adds in one order on every machine."""
    means: Floats = rows.cumsum(axis=1)[:, -1] / rows.shape[1]
    return means
