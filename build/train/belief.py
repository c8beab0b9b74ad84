"""Trains the network that weighs the opponent's hands: it must pick the real one from a line-up of drawn ones."""

from pathlib import Path

import numpy as np

from build.train.native import Trainee, library
from build.train.positions import decisions
from build.train.teach import teach
from game.ai.bitboard.bits import ONE, PLACES, count
from game.ai.bitboard.board import HELD, SHOWN, Board
from game.ai.bitboard.sampling import HELD_ODDS
from game.ai.network.belief_features import FEATURES, features
from game.ai.search.belief import NATS

HANDS, STEPS, LINE_UP = 3000, 100, 4  # the first two in a round
# Each player errs by up to this many points, so that the network does not count on a flawless opponent.
CARELESSNESS = 4.0


def train_belief(player: Trainee, folder: Path, rounds: int, seed: int) -> Trainee:
    """Every round has new hands. The loss is in nats; a blind guess loses log(LINE_UP)."""

    def study(trainee: Trainee, number: int):
        chance = np.random.default_rng([seed, number, 1])
        batches = decisions(player, int(chance.integers(1 << 62)), HANDS, CARELESSNESS)
        examples = chance.permutation(np.concatenate([line_ups(board, chance) for board, _ in batches]))
        for given in np.array_split(examples, STEPS):
            yield library().fit_choices(trainee, given, len(given), LINE_UP, NATS) / len(given)

    return teach(folder / "belief.npz", FEATURES, rounds, STEPS, seed, study)


def line_ups(board: Board, chance: np.random.Generator):
    """[position, hand, slot], with the real hand first. The others are drawn as `Dice.subsets` draws them."""
    worlds = board.pick(np.repeat(np.arange(len(board)), LINE_UP))
    draws = chance.random((len(worlds), 64), np.float32)
    keys = np.where(worlds.unseen[:, None] >> PLACES & ONE, draws / ((1 - draws) * HELD_ODDS), np.inf)
    firsts = np.bitwise_or.accumulate(ONE << PLACES[keys.argsort(axis=1)[:, :8]], axis=1)
    concealed = count(worlds.them[HELD] & worlds.unseen)
    drawn = worlds.them[SHOWN] | firsts[np.arange(len(worlds)), concealed - 1] * (concealed > 0)
    worlds.them[HELD] = np.where(np.arange(len(worlds)) % LINE_UP, drawn, worlds.them[HELD])
    return features(worlds).T.astype(np.uint16, order="C").reshape(len(board), LINE_UP, -1)
