"""Sets a monkey on the real scenes: no crash, no stuck screen, no illegal move, and flat memory."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from build.bench.memory import megabytes
from build.driver.driver import Driver
from build.driver.friend import Friend
from build.driver.monkey import Monkey

MOST_GROWTH = 1.15  # the second half's peak memory over the first half's, by when the caches are full


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    memory = []
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as elsewhere:
        os.environ["BEZIQUE_HOME"] = home  # so that exports stay in it
        with Driver(Path(home)) as driver, Friend(driver, Path(elsewhere)) as friend:
            monkey = Monkey(driver, args.seed, friend=friend)
            for count in range(1, args.inputs + 1):
                monkey.act()
                if count % 500 == 0:
                    monkey.check_not_stuck()
                    monkey.check_records()
                    memory.append(megabytes())
                if count % 10_000 == 0:
                    print(f"{count} inputs, {memory[-1]:.0f} MB", flush=True)
    first, second = max(memory[: len(memory) // 2]), max(memory[len(memory) // 2 :])
    print(f"Inputs by scene: {dict(monkey.scenes.most_common())}")
    print(f"{monkey.moves} stored moves replayed as legal; peak memory {first:.0f} MB, then {second:.0f} MB")
    return second > first * MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
