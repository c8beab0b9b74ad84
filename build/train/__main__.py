"""Trains the three networks: `python3 -m build.train`. Stop it at any time; the same command goes on."""

import argparse
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m build.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=480, help="of 10,000 hands of self-play (%(default)s)")
    parser.add_argument("--ending-rounds", type=int, default=60, help="of 40,000 solved endings (%(default)s)")
    parser.add_argument("--belief-rounds", type=int, default=40, help="of 3,000 hands to read (%(default)s)")
    parser.add_argument("--cores", type=int, default=2, choices=(1, 2), help="the result is the same")
    parser.add_argument("--folder", type=Path, default=ROOT / "out" / "train", help="for checkpoints and results")
    parser.add_argument("--ship", action="store_true", help="write the weights to assets/ and the curve to docs/")
    args = parser.parse_args()
    if min(args.rounds, args.ending_rounds, args.belief_rounds) < 1 or not 0 <= args.seed < 1 << 24:
        parser.error("rounds must be 1 or more, and the seed from 0 to 16,777,215")
    args.folder.mkdir(parents=True, exist_ok=True)
    run = {key: getattr(args, key) for key in ("seed", "rounds", "ending_rounds", "belief_rounds")}
    noted = args.folder / "run.json"
    if noted.exists() and json.loads(noted.read_text()) != run:
        parser.error(f"{args.folder} holds a different run, {noted.read_text()}: name another --folder")
    noted.write_text(json.dumps(run))

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from build.train import curve
    from build.train.belief import train_belief
    from build.train.ending import train_ending
    from build.train.export import export
    from build.train.threat import fit_threat
    from build.train.value import train_value

    weights = ROOT / "assets" / "network" if args.ship else args.folder / "network"
    weights.mkdir(exist_ok=True)
    player = train_value(args.folder, args.rounds, args.seed, args.cores)
    with ThreadPoolExecutor(args.cores) as threads:
        ending = threads.submit(train_ending, player, args.folder, args.ending_rounds, args.seed)
        belief = threads.submit(train_belief, player, args.folder, args.belief_rounds, args.seed)
    export(player, weights / "value.npz", fit_threat(player, args.seed))
    export(ending.result(), weights / "ending.npz")
    export(belief.result(), weights / "belief.npz")
    picture = (ROOT / "docs" if args.ship else args.folder) / "learning-curve.png"
    curve.draw(curve.measure(args.folder, player, args.rounds), picture)
    print(f"Wrote {weights} and {picture}")


if __name__ == "__main__":
    main()
