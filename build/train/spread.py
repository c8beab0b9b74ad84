"""Fits the chance of winning between hands to self-play: `python3 -m build.train.spread`.

The two figures go into game/ai/bitboard/race.py and race.h, before the race network is trained.
"""

import numpy as np

from build.train.games import hands
from build.train.native import Trainee
from game.ai.network.model import FOLDER
from game.ai.network.value_features import FEATURES

GAMES = 40_000


def main() -> None:
    player, chance = Trainee.from_export(FEATURES, FOLDER / "value.npz"), np.random.default_rng(1)
    needs = 10 * np.ceil(chance.random((GAMES, 2)) * chance.choice((30, 60, 120), (GAMES, 1))).astype(int)
    games, starts = map(np.concatenate, zip(*hands(player, player, needs, seed=1), strict=True))
    won, (own, other) = needs[games, 0] < needs[games, 1], starts.clip(0).T

    def odds(fit):
        return (other - own) / np.sqrt(fit[0] + fit[1] * (own + other))

    # The fit hardly improves below the least of these, and a spread near zero would make a small lead certain.
    fits = [(least, each) for least in range(500, 4000, 100) for each in np.arange(10, 25, 0.5)]
    best = min(fits, key=lambda fit: np.logaddexp(0, np.where(won, -1, 1) * odds(fit)).sum())
    print(f"LEAST_SPREAD = {best[0]}, SPREAD_A_POINT = {best[1]}, from {len(won):,} hands")
    said = 1 / (1 + np.exp(-np.abs(odds(best))))
    for most in (200, 500, 1000, 2400):
        among = (own + other <= most) & (own != other)
        print(f"Up to {most} to go in all, the leader is given {said[among].mean():.1%}", end="")
        print(f" and wins {(won == (own < other))[among].mean():.1%}")


if __name__ == "__main__":
    main()
