"""Starts a shipped game as a player's system would, and watches its processes from outside."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from build.ship.desktop import Desktop, Failed, until

SETTINGS = {"format": "bezique-settings", "version": 1, "speed": "instant", "warnings": False}
MARK = "BEZIQUE_CHECK"  # in the environment of each process that the check starts, and of all that those start


def unprivileged() -> list[str]:
    """What to put before a command. Root ignores permission bits, unless it gives up its capabilities."""
    return [str(shutil.which("setpriv")), "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


@dataclass(frozen=True)
class Running:
    launched: subprocess.Popen[bytes]  # a single file's is only the process that unpacks it
    game: int  # the process that owns the window
    first_frame: float  # seconds


class Launcher:
    def __init__(
        self,
        desktop: Desktop,
        command: list[str],
        folder: Path,
        scratch: Path,
        more: dict[str, str],
        painter: str,
        within: Sequence[str] = (),
    ) -> None:
        """`within` goes before the command, while it still has root's rights."""
        self._within = within
        self.desktop = desktop
        self.home = scratch / "données du joueur"
        self.log = scratch / "output.log"
        self._command, self._folder, self._mark = command, folder, str(scratch)
        for made in (self.home, scratch / "empty", scratch / "tmp"):
            made.mkdir()
        (self.home / "settings.json").write_text(json.dumps(SETTINGS | {"painter": painter}))
        self._variables = {
            MARK: self._mark,
            "PATH": str(scratch / "empty"),
            "HOME": str(scratch),
            "TMPDIR": str(scratch / "tmp"),
            "LANG": "C.UTF-8",
            "DISPLAY": desktop.display,
            "BEZIQUE_HOME": str(self.home),
            "SDL_AUDIODRIVER": "dummy",
            **more,
        }

    def choose(self, **settings: object) -> None:
        """For the next start."""
        file = self.home / "settings.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | settings))

    def locale(self, name: str) -> dict[str, str]:
        """The variables of a system in this locale. Wine needs it to exist, so C.UTF-8 is offered under its name."""
        (folder := self.log.with_name("locales")).mkdir(exist_ok=True)
        (folder / name).symlink_to("/usr/lib/locale/C.utf8")
        return {"LANG": name, "LOCPATH": str(folder)}

    @contextmanager
    def started(self, *arguments: str, **variables: str) -> Iterator[Running]:
        until("an empty screen", lambda: not self.desktop.shows_a_picture())
        began = time.perf_counter()
        with self.log.open("ab") as log:
            launched = subprocess.Popen(
                [*self._within, *unprivileged(), *self._command, *arguments],
                cwd=self._folder,
                env=self._variables | variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            until("the first frame", lambda: self.desktop.shows_a_picture() or launched.poll() is not None, every=0.01)
            first_frame = time.perf_counter() - began
            if launched.poll() is not None:
                raise Failed(f"the game ended with status {launched.returncode} before it showed anything")
            yield Running(launched, until("the window's focus", self.desktop.focused_process), first_frame)
        except Failed:
            self.desktop.photograph(self.log.with_name("failure.png"))
            raise
        finally:
            for process in self.processes():
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
            launched.wait()

    def processes(self) -> dict[int, bytes]:
        """The game's live processes, with their command lines. Wine's own services are not the game's."""
        found = {}
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if f"{MARK}={self._mark}\0".encode() in (entry / "environ").read_bytes():
                    line = (entry / "cmdline").read_bytes()
                    if not (line.lower().startswith(b"c:\\windows\\") or b"wineserver" in line):
                        found[int(entry.name)] = line
        return found

    def worker(self) -> int | None:
        return next((pid for pid, line in self.processes().items() if b"--multiprocessing-fork" in line), None)


def has_loaded(process: int, library: bytes) -> bool:
    return library in Path(f"/proc/{process}/maps").read_bytes()


def holds_audio_device(process: int) -> bool:
    """SDL runs a thread for each open device."""
    for name in Path(f"/proc/{process}/task").glob("*/comm"):
        with suppress(OSError):
            if name.read_text().startswith("SDLAudioP"):
                return True
    return False
