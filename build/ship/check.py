"""The release check: plays each executable in a real window. Screenshots go to out/ship/check. Needs Linux."""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from build.ship import toolchain
from build.ship.desktop import Failed, private_desktop
from build.ship.environment import ROOT
from build.ship.launcher import Launcher, unprivileged
from build.ship.playthrough import Playthrough, require

PRODUCTS = {"linux": "linux/bezique", "windows": "windows/Bezique.exe", "windows-zip": "windows/Bezique.zip"}
FOLDER = "Jeux de société (Bézigue)"
FIRST_FRAME = 1.5  # seconds, on Linux


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("products", nargs="+", choices=PRODUCTS)
    parser.add_argument("--busy", action="store_true", help="report the time to the first frame, but set no limit")
    args = parser.parse_args()
    for name in args.products:
        product = ROOT / "dist" / PRODUCTS[name]
        if not product.is_file():
            raise SystemExit(f"Build {product.relative_to(ROOT)} first, with python3 -m build.ship.make.")
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / FOLDER
            folder.mkdir()
            if product.suffix == ".zip":
                shutil.unpack_archive(product, folder)
                program = folder / "Bezique" / "Bezique.exe"
            else:
                program = Path(shutil.copy(product, folder))
            with playthrough(name, program, folder) as play:
                play.whole_hand()
                play.two_computers()
                play.far_away()
                play.night()
                play.rubicon_in_french()
                play.audio_device()
                play.music()
                late = play.first_frame() >= FIRST_FRAME
                require(not late or args.busy or name != "linux", f"the first frame must take under {FIRST_FRAME} s")
            if name == "linux":  # left to itself the game refuses Xvfb's OpenGL, which has no GPU behind it
                with playthrough("linux-opengl", program, folder, painter="gpu") as play:
                    play.require_opengl()
                    play.whole_hand()


@contextmanager
def playthrough(name: str, program: Path, folder: Path, painter: str = "auto") -> Iterator[Playthrough]:
    """Runs the program from this folder, which is made read-only."""
    print(f"== {name}", flush=True)
    pictures = ROOT / "out" / "ship" / "check" / name
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        desktop = stack.enter_context(private_desktop())
        stack.enter_context(_read_only(folder))
        command = [str(program)]
        variables: dict[str, str] = {}
        if program.suffix == ".exe":
            command, variables = stack.enter_context(_under_wine(program, desktop.display))
        launcher = Launcher(desktop, command, folder, scratch, variables, painter)
        try:
            yield Playthrough(launcher, pictures)
            output = launcher.log.read_text(errors="replace")
            require("Traceback" not in output and not any(launcher.home.glob("*.log")), "the game reported an error")
        except Failed as failure:
            for file in filter(Path.is_file, (*scratch.iterdir(), *launcher.home.iterdir())):
                shutil.copy(file, pictures)
            print(launcher.log.read_text(errors="replace"))
            raise SystemExit(f"{name} FAILED: {failure}. See {pictures.relative_to(ROOT)}.") from None
    print(f"{name} passed.", flush=True)


@contextmanager
def _read_only(folder: Path) -> Iterator[None]:
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    try:
        if subprocess.run([*unprivileged(), "touch", folder / "written"], capture_output=True).returncode == 0:
            raise SystemExit("The folder could not be made read-only.")
        yield
    finally:
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)


@contextmanager
def _under_wine(program: Path, display: str) -> Iterator[tuple[list[str], dict[str, str]]]:
    variables = toolchain.wine_variables("play")  # not the Windows that built it
    environ = os.environ | variables | {"DISPLAY": display}
    # The server opens files for its programs, so it too must lack root's rights. Kept up, it is no part of a start.
    subprocess.run([*unprivileged(), "wineserver", "--persistent"], env=environ, check=True)
    try:
        subprocess.run([*unprivileged(), "wine", "wineboot"], env=environ, stderr=subprocess.DEVNULL, check=True)
        # Debian's `wine` is a script that needs a PATH, so the real loader is called.
        loader = next(filter(Path.exists, map(Path, ("/usr/lib/wine/wine64", str(shutil.which("wine"))))))
        # As from a double click, which gives the program no standard streams.
        yield [str(loader), "start", "/wait", "/unix", str(program)], variables
    finally:
        subprocess.run(["wineserver", "--kill"], env=environ)  # only this prefix's


if __name__ == "__main__":
    main()
