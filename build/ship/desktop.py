"""A private X display with a window manager, its keyboard and its mouse."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from build.ship.toolchain import need

T = TypeVar("T")

WIDTH, HEIGHT = 1366, 768
PATIENCE = 60.0  # seconds; generous, since wine on a busy machine is slow


class Failed(Exception):
    pass


def until(what: str, found: Callable[[], T | None], patience: float = PATIENCE, every: float = 0.05) -> T:
    deadline = time.monotonic() + patience
    while not (result := found()):
        if time.monotonic() > deadline:
            raise Failed(f"waited {patience:.0f} s for {what}")
        time.sleep(every)
    return result


class Desktop:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.display = display
        self._pixels = pixels

    def run(self, *command: str | Path) -> str:
        """What it printed; nothing if it failed."""
        return subprocess.run(
            command, env=os.environ | {"DISPLAY": self.display}, capture_output=True, text=True
        ).stdout

    def key(self, name: str) -> None:
        self.run("xdotool", "key", name)

    def type(self, text: str) -> None:
        self.run("xdotool", "type", "--delay", "60", text)

    @contextmanager
    def timed_key(self, name: str) -> Iterator[float]:
        """Gives the time just before the press. The tool is started first, so that its own start is not counted."""
        with subprocess.Popen(
            ["xdotool", "-"], env=os.environ | {"DISPLAY": self.display}, stdin=subprocess.PIPE
        ) as tool:
            assert tool.stdin
            time.sleep(0.1)
            began = time.monotonic()
            tool.stdin.write(f"key {name}\n".encode())
            tool.stdin.close()
            yield began

    def patch(self, left: int, top: int, width: int, height: int) -> bytes:
        """Every eighth row of these pixels."""
        starts = (len(self._pixels) - 4 * (WIDTH * (HEIGHT - row) - left) for row in range(top, top + height, 8))
        return b"".join(self._pixels[start : start + 4 * width] for start in starts)

    def click(self, x: int, y: int) -> None:
        self.run("xdotool", "mousemove", str(x), str(y), "sleep", "0.1", "click", "1")

    def photograph(self, file: Path) -> None:
        self.run("import", "-window", "root", file)

    def focused_process(self) -> int | None:
        return int(self.run("xdotool", "getactivewindow", "getwindowpid") or 0) or None

    def shows_a_picture(self) -> bool:
        """More colours along the middle row than an empty window or a dialog has. Cheap enough to time a start by."""
        start = len(self._pixels) - HEIGHT // 2 * WIDTH * 4
        return len(set(memoryview(self._pixels[start : start + WIDTH * 4]).cast("I"))) > 30


@contextmanager
def private_desktop(size: tuple[int, int] = (WIDTH, HEIGHT)) -> Iterator[Desktop]:
    need("Xvfb", "openbox", "xdotool", "wmctrl", "import")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Xvfb takes a free display and prints its number; with -fbdir its screen is a file.
        screen = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", str(folder)]
        server = _start(stack, ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen], {})
        if not (number := server.stdout and server.stdout.readline().strip()):
            raise Failed("Xvfb did not start")
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        desktop = Desktop(f":{number}", stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
        _start(stack, ["openbox"], {"DISPLAY": desktop.display})
        until("the window manager", lambda: desktop.run("wmctrl", "-m"))
        yield desktop


def _start(stack: ExitStack, command: list[str], variables: dict[str, str]) -> subprocess.Popen[str]:
    process = stack.enter_context(
        subprocess.Popen(
            command, env=os.environ | variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
    )
    stack.callback(process.terminate)
    return process
