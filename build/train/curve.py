"""The learning curve: each snapshot of the value network against the finished one."""

import json
from pathlib import Path

from build.train.native import Trainee, match
from build.train.value import SNAPSHOTS, VALUE
from game.ai.network.value_features import FEATURES

PAIRS = 6000
SEED = 2024


def measure(folder: Path, final: Trainee, rounds: int) -> list[dict]:
    points = []
    for number in (number for number in SNAPSHOTS if number < rounds):
        lead, error = match(Trainee.load(FEATURES, folder / f"value-{number}.npz"), final, SEED, PAIRS)
        points.append({"hands": number * VALUE.hands_a_round, "lead": round(lead, 1), "error": round(error, 1)})
        print(f"after {points[-1]['hands']:,} hands: {lead:+.1f} +/- {error:.1f}", flush=True)
    points.append({"hands": rounds * VALUE.hands_a_round, "lead": 0.0, "error": 0.0})
    (folder / "curve.json").write_text(json.dumps(points))
    return points


def draw(points: list[dict], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), dpi=130, layout="constrained")
    axes = figure.subplots()
    hands, leads, errors = ([point[key] for point in points] for key in ("hands", "lead", "error"))
    axes.errorbar(hands, leads, errors, color="#1d6b4f", marker="o", markersize=4, capsize=2)
    axes.set(xscale="log", xlabel="Hands of self-play", ylabel="Points a hand against the final network")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)
