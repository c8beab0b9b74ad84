"""Checks that a wheel, and `pip install git+file://…`, each give a `bezique` that plays from any folder.

Both are tried on the oldest Python that the game supports and on the newest at conda-forge. Both come from the last
commit, not from the working tree. Needs Linux.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from build.ship import toolchain
from build.ship.check import FOLDER, playthrough
from build.ship.environment import ROOT

NEWEST = "3"  # whichever release is newest when it is first fetched


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        sources = {"wheel": str(_wheel(scratch)), "git": f"git+{ROOT.as_uri()}"}
        (elsewhere := scratch / FOLDER).mkdir()
        for base in map(toolchain.linux_python, ("3.11", NEWEST)):
            version = subprocess.check_output([base, "--version"], text=True).split()[1]
            for route, source in sources.items():
                name = f"{route}-{version}"
                subprocess.run([base, "-m", "venv", scratch / name], check=True)
                subprocess.run([scratch / name / "bin" / "pip", "install", "--quiet", source], check=True)
                with playthrough(name, scratch / name / "bin" / "bezique", elsewhere) as play:
                    play.whole_hand()
                    play.two_computers()
                    play.rubicon_in_french()


def _wheel(scratch: Path) -> Path:
    """uv builds it from the sdist, which checks that too."""
    subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "clone"], check=True)
    subprocess.run([toolchain.uv(), "build", "--quiet", "--out-dir", scratch, scratch / "clone"], check=True)
    return next(scratch.glob("*.whl"))


if __name__ == "__main__":
    main()
