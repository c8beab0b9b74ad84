import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def bezique(tmp_path):
    """Runs the command with no display, in the test's own data folder. `before` is Python to run first."""

    def run(*words, stdin=b"", before="", **variables):
        shown = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
        environment = {name: value for name, value in os.environ.items() if name not in shown}
        environment |= {"BEZIQUE_HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        program = ["-c", f"{before}\nfrom game.cli import main\nraise SystemExit(main())"] if before else ["main.py"]
        done = subprocess.run(
            [sys.executable, *program, *map(str, words)],
            input=stdin,
            capture_output=True,
            cwd=Path(__file__).parents[2],
            env=environment | {"PYTHONUTF8": "1"} | variables,
            timeout=120,
        )
        return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()

    return run
