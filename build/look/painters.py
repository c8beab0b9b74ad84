"""Compares the pictures of every scene: OpenGL's with software's, and a plain window's with one that has alpha.

Needs Linux, the X tools and Mesa.
"""

import argparse
import os
import re
import subprocess
import sys

from build.driver.pictures import MOST_UNLIKE
from build.ship.desktop import Desktop, private_desktop
from build.ship.environment import ROOT


def alpha_visual(display_info: str) -> dict[str, str]:
    """The variable that gives a window an alpha channel, as a Mac's has, from what xdpyinfo prints."""
    deep = re.search(r"visual id:\s+(\w+)\s+class:\s+TrueColor\s+depth:\s+32", display_info)
    assert deep, "the display has no visual with alpha"
    return {"SDL_VIDEO_X11_VISUALID": deep[1]}


def _walk(desktop: Desktop, figure: str, **variables: str) -> dict[str, str]:
    variables |= {"DISPLAY": desktop.display, "SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-m", "build.driver.pictures", figure]
    printed = subprocess.check_output(command, env=os.environ | variables, cwd=ROOT, text=True)
    return dict(line.rsplit(maxsplit=1) for line in printed.splitlines())


def _opengl(desktop: Desktop) -> dict[str, bool]:
    return {name: float(share) <= MOST_UNLIKE for name, share in _walk(desktop, "opengl").items()}


def _alpha(desktop: Desktop) -> dict[str, bool]:
    plain, deep = (_walk(desktop, "checksums", **each) for each in ({}, alpha_visual(desktop.run("xdpyinfo"))))
    assert (plain.pop("alpha"), deep.pop("alpha")) == ("False", "True")
    return {name: checksum == deep[name] for name, checksum in plain.items()}


_CHECKS = {"opengl": _opengl, "alpha": _alpha}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=_CHECKS)
    only, failed = parser.parse_args().only, False
    with private_desktop() as desktop:
        desktop.run("xdotool", "mousemove", "0", "0")  # so that the real pointer is over no window
        for check in [only] if only else _CHECKS:
            alike = _CHECKS[check](desktop)
            unlike = [name for name, same in alike.items() if not same]
            print(f"{check}: {len(alike)} scenes, {len(unlike)} unlike", *unlike, flush=True)
            failed |= bool(unlike)
    sys.exit(failed)


if __name__ == "__main__":
    main()
