"""Starts the game (`python3 -m build.run [ARGUMENTS]`) or runs its tests (`python3 -m build.run test [ARGUMENTS]`).

Python is all that it needs. The libraries go into a private environment under out/env on first use.
"""

import os
import subprocess
import sys
from typing import NoReturn

OLDEST_PYTHON = (3, 11)


def main() -> NoReturn:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("bezique: Python 3.11 or newer is needed, and this is " + sys.version.split()[0])
    if __package__:
        from build.ship.environment import ROOT, environment
    else:  # started by its path, from any folder, this sees only what lies beside it
        from ship.environment import ROOT, environment

    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(environment("dev")), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    else:
        command = [str(environment()), str(ROOT / "main.py"), *arguments]
    if os.name == "nt":  # there, exec would give the prompt back at once and lose the exit status
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"bezique: {error}")
