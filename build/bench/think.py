"""How long each level and the evaluator take over a move: `python3 -m build.bench.think [--games N]`."""

import argparse
import os
import time
from collections import defaultdict
from functools import partial
from statistics import quantiles

from game.ai.arena import play_pair
from game.ai.evaluate import move_values
from game.ai.levels import LEVELS, choose
from game.rules.form import FORMS
from game.rules.switches import TWO_PACK, Rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="whole games of each level against club (10)")
    parser.add_argument("--form", choices=FORMS, default=TWO_PACK)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    times = defaultdict(list)

    def timed(name, work, view):
        # Processor time, which other programs on the machine do not add to.
        start = time.process_time()
        result = work(view)
        times[name, view.phase].append(1000 * (time.process_time() - start))
        return result

    def player(level, view, seed):
        if level == "expert":
            timed("values, counted", move_values, view)
            timed("values, uncounted", move_values, view.uncounted())
        return timed(level, partial(choose, level, seed=seed), view)

    for level in args.levels:
        for number in range((args.games + 1) // 2):
            play_pair(partial(player, level), partial(choose, "club"), Rules(form=args.form), 1, number, games=True)
    print(f"{'ms a move':<20}{'phase':>6}{'moves':>8}{'median':>9}{'99%':>9}{'most':>9}")
    for (name, phase), taken in sorted(times.items(), key=lambda item: item[0][1]):
        cuts = quantiles(taken, n=100, method="inclusive")
        print(f"{name:<20}{phase:>6}{len(taken):>8}{cuts[49]:>9.1f}{cuts[98]:>9.1f}{max(taken):>9.1f}")


if __name__ == "__main__":
    main()
