"""A short run of build/soak/kill.py."""

import re
import subprocess
import sys
from pathlib import Path


def test_a_killed_game_continues_at_most_one_move_back():
    soak = [sys.executable, "-m", "build.soak.kill"]
    # With this seed the first kill waits for some moves, so a slow machine has a restart to check too.
    done = subprocess.run(
        [*soak, "--kills", "2", "--seed", "2"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert re.search(r"Of [1-9] restarts checked", done.stdout)
