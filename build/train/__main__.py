"""Trains the networks: `python3 -m build.train`. Stop it at any time; the same command goes on."""

import argparse
import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "assets" / "network"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m build.train", description=__doc__)
    parser.add_argument("--form", choices=("two-pack", "rubicon"), default="two-pack")
    parser.add_argument("--rubicon-rounds", type=int, default=270, help="of 2,000 games of self-play (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=480, help="of 10,000 hands of self-play (%(default)s)")
    parser.add_argument("--race-rounds", type=int, default=220, help="of the same, near the target (%(default)s)")
    parser.add_argument("--part-hands", type=int, default=60_000, help="to fit the parts of a lead to (%(default)s)")
    parser.add_argument("--race-only", action="store_true", help="only those two, from the shipped value network")
    parser.add_argument("--ending-rounds", type=int, default=60, help="of 40,000 solved endings (%(default)s)")
    parser.add_argument("--belief-rounds", type=int, default=40, help="of 3,000 hands to read (%(default)s)")
    parser.add_argument("--cores", type=int, default=2, choices=(1, 2), help="the result is the same")
    parser.add_argument("--folder", type=Path, default=ROOT / "out" / "train", help="for checkpoints and results")
    parser.add_argument("--ship", action="store_true", help="write the weights to assets/ and the curve to docs/")
    args = parser.parse_args()
    if (
        min(args.rounds, args.rubicon_rounds, args.race_rounds, args.part_hands, args.ending_rounds, args.belief_rounds)
        < 1
        or not 0 <= args.seed < 1 << 24
    ):
        parser.error("rounds must be 1 or more, and the seed from 0 to 16,777,215")
    args.folder.mkdir(parents=True, exist_ok=True)
    rubicon = args.form == "rubicon"
    keys = ("rubicon_rounds",) if rubicon else ("rounds", "race_rounds", "race_only", "ending_rounds", "belief_rounds")
    run = {key: getattr(args, key) for key in ("seed", *keys)}
    noted = args.folder / f"{args.form}.json"
    if noted.exists() and json.loads(noted.read_text()) != run:
        parser.error(f"{args.folder} holds a different run, {noted.read_text()}: name another --folder")
    noted.write_text(json.dumps(run))

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    weights = SHIPPED if args.ship else args.folder / "network"
    weights.mkdir(exist_ok=True)
    if rubicon:
        from build.train.rubicon import train

        train(args.folder, weights, args.rubicon_rounds, args.seed, args.cores)
    else:
        if not args.race_only:
            _for_points(args, weights)
        _for_the_game(args, (SHIPPED if args.race_only else weights) / "value.npz", weights)
    print(f"Wrote {weights}")


def _for_points(args: argparse.Namespace, weights: Path) -> None:
    from build.train import curve
    from build.train.belief import train_belief
    from build.train.ending import train_ending
    from build.train.export import export
    from build.train.native import Trainee
    from build.train.threat import fit_threat
    from build.train.value import VALUE, WIDTH, self_play

    new = partial(Trainee, VALUE.features, WIDTH, args.seed)
    player = self_play(VALUE, new, args.folder, args.rounds, args.seed, args.cores)
    with ThreadPoolExecutor(args.cores) as threads:
        ending = threads.submit(train_ending, player, args.folder, args.ending_rounds, args.seed)
        belief = threads.submit(train_belief, player, args.folder, args.belief_rounds, args.seed)
    export(player, weights / "value.npz", fit_threat(player, args.seed))
    export(ending.result(), weights / "ending.npz")
    export(belief.result(), weights / "belief.npz")
    picture = (ROOT / "docs" if args.ship else args.folder) / "learning-curve.png"
    curve.draw(curve.measure(args.folder, player, args.rounds), picture)


def _for_the_game(args: argparse.Namespace, value: Path, weights: Path) -> None:
    from build.train.export import export
    from build.train.native import Trainee
    from build.train.parts import compared, fit_parts
    from build.train.value import RACE, VALUE, self_play

    new = partial(Trainee.from_export, RACE.features, value)
    export(self_play(RACE, new, args.folder, args.race_rounds, args.seed, args.cores), weights / "race.npz")
    player = Trainee.from_export(VALUE.features, value)
    fit_parts(VALUE, player, compared(VALUE, player, args.seed, args.part_hands), weights / "parts.npz")


if __name__ == "__main__":
    main()
