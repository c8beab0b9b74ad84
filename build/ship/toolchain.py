"""The Pythons that executables are built from, and wine. They are slow to set up, so they are kept in CACHE."""

import os
import platform
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

from build.ship import macos
from build.ship.environment import PINS, ROOT, environment, fingerprint, is_current, mark_current, requirements

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bezique-ship"
PYTHON = "3.11"
NUMPY = "numpy==2.2.6"  # the last that runs on glibc 2.17
SOUNDFILE = "soundfile==0.12.1"  # the last whose wheel for that glibc holds libsndfile


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise SystemExit(f"Install {', '.join(missing)} first (see docs/building.md).")


def conda_python(subdir: str, version: str = PYTHON) -> Path:
    """The folder of a Python from conda-forge."""
    folder = CACHE / f"python-{subdir}-{version}"
    if not is_current(folder, version):
        need("micromamba")
        shutil.rmtree(folder, ignore_errors=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder), "--platform", subdir]
        subprocess.run([*create, "--override-channels", "-c", "conda-forge", f"python={version}", "pip"], check=True)
        mark_current(folder, version)
    return folder


def linux_python(version: str = PYTHON) -> Path:
    return conda_python("linux-64" if platform.machine() == "x86_64" else "linux-aarch64", version) / "bin" / "python"


def uv() -> Path:
    return environment("uv").with_name("uv")


def native_python() -> Path:
    """A Python with the game's libraries and PyInstaller, for the system that this runs on."""
    if sys.platform == "darwin":
        return macos_python(platform.machine())
    if sys.platform != "linux":
        return environment("ship")
    if not shutil.which("micromamba"):
        print("No micromamba, so the executable will need this system's glibc or a newer one.", flush=True)
        return environment("ship")
    python = linux_python()
    site_packages = python.parents[1] / f"lib/python{PYTHON}/site-packages"
    if platform.machine() == "x86_64":
        _stock(site_packages, "x86_64-manylinux_2_17", older=[NUMPY, SOUNDFILE])
    else:  # there no soundfile has a libsndfile for an older glibc
        _stock(site_packages, f"{platform.machine()}-manylinux_2_28")
    return python


def windows_python() -> Path:
    """The same for Windows, to be run by wine."""
    folder = conda_python("win-64")
    _stock(folder / "Lib" / "site-packages", "x86_64-pc-windows-msvc", older=[NUMPY])
    return folder / "python.exe"


def macos_python(machine: str) -> Path:
    """This Python, with the wheels for the oldest macOS. Left to itself, pip takes those for the one it runs on."""
    version = f"3.{sys.version_info.minor}"
    folder = CACHE / f"python-macos-{machine}-{version}"
    if not is_current(folder, stamp := fingerprint(sys.base_prefix, sys.version, macos.OLDEST)):
        venv.create(folder, clear=True, symlinks=True)
        mark_current(folder, stamp)
    target = f"{machine.replace('arm64', 'aarch64')}-apple-darwin"
    _stock(
        folder / f"lib/python{version}/site-packages", target, version, MACOSX_DEPLOYMENT_TARGET=macos.OLDEST[machine]
    )
    return folder / "bin" / "python"


def wine_variables(prefix: str) -> dict[str, str]:
    """What wine needs in its environment to use the Windows 10 of this name, which is made on first use."""
    need("wine", "wineserver")
    folder = CACHE / f"wine-{prefix}"
    # Otherwise wine offers to download .NET and a browser, holds a crashed program in its debugger, and prefers its
    # own C library, which in wine 8 lacks a function that numpy calls, to Microsoft's.
    overrides = "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
    variables = {"WINEPREFIX": str(folder), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
    if not is_current(folder, "win10"):
        folder.mkdir(parents=True, exist_ok=True)
        wine(["wineboot", "--init"], variables)
        wine(["winecfg", "-v", "win10"], variables)
        subprocess.run(["wineserver", "--wait"], env=os.environ | variables, check=True)
        shutil.copy(conda_python("win-64") / "ucrtbase.dll", folder / "drive_c" / "windows" / "system32")
        mark_current(folder, "win10")
    if not (library := folder / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll").exists():
        _forward_random_bytes(library)
    return variables


def _forward_random_bytes(library: Path) -> None:
    """Wine 8 lacks this part of Windows 10, which cryptography loads for one function. An older one does the same."""
    need("ld")
    exports = library.with_suffix(".def")
    exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports], check=True)


def wine(command: list[str], variables: dict[str, str]) -> None:
    """Through a pipe, since Python for Windows cannot start on every kind of output that wine passes on."""
    unseen = os.environ | variables | {"DISPLAY": ""}
    with subprocess.Popen(
        ["wine", *command],
        cwd=ROOT,
        env=unseen,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _stock(
    site_packages: Path, target: str, version: str = PYTHON, older: Sequence[str] = (), **variables: str
) -> None:
    """With uv, which unlike pip reads each requirement's markers for the target. `older` overrules the pins."""
    names = {_name(pin) for pin in older}
    wanted = [*older, *(each for each in requirements("ship") if _name(each) not in names)]
    pins = "\n".join(pin for pin in PINS.read_text().splitlines() if _name(pin) not in names)
    if not is_current(site_packages, stamp := fingerprint(wanted, pins)):
        install = [str(uv()), "pip", "install", "--quiet", "--python", sys.executable, "--target", str(site_packages)]
        install += ["--python-platform", target, "--python-version", version, "--only-binary", ":all:"]
        install += ["--constraints", "-", *wanted]
        subprocess.run(install, input=pins, text=True, env=os.environ | variables, check=True)
        mark_current(site_packages, stamp)


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0]
