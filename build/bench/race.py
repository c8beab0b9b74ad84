"""Whole games from given scores, and whether the chances come true: `python3 -m build.bench.race`.

Each start is played from both seats on the same deals. Results are kept as they come, in out/race, so the
same command goes on: delete them when the players change.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from game.ai.levels import choose
from game.coach.judge import judge
from game.rules.game import Game
from game.rules.switches import Rules
from game.rules.view import view_of

KEPT = Path(__file__).resolve().parents[2] / "out" / "race"


def play(players: tuple[str, str], seed: int, scores: tuple[int, int], counting: bool):
    """The winner, and each chance that a follower of the hints was given, with its seat."""
    game, given = Game(Rules(), scores), []
    while not game.hands or game.state.winner is None:
        if not game.hands or game.state.turn is None:
            game = game.dealt_from(seed)
        elif players[seat := game.state.turn] == "hints":
            judgement = judge(view_of(game.state, seat, counting))
            given.append((seat, round(judgement.chances[judgement.best], 4)))
            game, _ = game.after(judgement.best)
        else:
            game, _ = game.after(choose(players[seat], view_of(game.state, seat), seed))
    return game.state.winner, given


def pair(args: argparse.Namespace, number: int) -> list[dict]:
    chance = random.Random(f"race/{args.seed}/{number}")
    low, high = (score // 10 for score in args.scores)
    seed, scores = chance.getrandbits(32), (10 * chance.randint(low, high), 10 * chance.randint(low, high))
    games = []
    for seat, players in enumerate(((args.player, args.other), (args.other, args.player))):
        winner, given = play(players, seed, scores, not args.uncounted)
        games.append({"won": winner == seat, "chances": [each for mover, each in given if mover == seat]})
    return games


def report(pairs: list[list[dict]]) -> None:
    wins = np.array([[game["won"] for game in games] for games in pairs]).mean(1)
    print(f"{2 * len(pairs)} games, won {wins.mean():.1%} ± {100 * wins.std(ddof=1) / len(wins) ** 0.5:.1f}")
    # [pair, tenth]: the chances given, their sum and how many came true. A pair's chances are one sample.
    counts, said, true = np.zeros((3, len(pairs), 10))
    for number, games in enumerate(pairs):
        for game in games:
            for chance in game["chances"]:
                at = number, min(int(10 * chance), 9)
                counts[at], said[at], true[at] = counts[at] + 1, said[at] + chance, true[at] + game["won"]
    for tenth in np.flatnonzero(counts.sum(0)):
        size, miss = counts[:, tenth].sum(), true[:, tenth] - said[:, tenth]
        error = np.sqrt(np.square(miss - miss.sum() / size * counts[:, tenth]).sum()) / size
        print(f"said {said[:, tenth].sum() / size:.1%}, won {true[:, tenth].sum() / size:.1%} ± {100 * error:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m build.bench.race", description=__doc__)
    parser.add_argument("player", help="a level, or hints")
    parser.add_argument("other", nargs="?", default="expert")
    parser.add_argument("--scores", type=int, nargs=2, default=(800, 980), metavar=("LOW", "HIGH"))
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2032)
    parser.add_argument("--uncounted", action="store_true", help="for the hints")
    args = parser.parse_args()
    KEPT.mkdir(parents=True, exist_ok=True)
    name = "-".join(map(str, (args.player, args.other, *args.scores, args.seed, args.uncounted)))
    with (KEPT / f"{name}.jsonl").open("a+") as kept:
        kept.seek(0)
        pairs = [json.loads(line) for line in kept]
        for number in range(len(pairs), args.pairs):
            pairs.append(pair(args, number))
            print(json.dumps(pairs[-1]), file=kept, flush=True)
    report(pairs[: args.pairs])


if __name__ == "__main__":
    main()
