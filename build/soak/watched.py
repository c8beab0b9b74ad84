"""The game in a real window, worked by real clicks or keys.

It runs in a process of its own, which also writes down where its controls are, in place of a player's eyes.
"""

import argparse
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from build.ship.desktop import Desktop, private_desktop, until
from build.ship.environment import ROOT
from build.ship.launcher import Launcher
from build.ship.playthrough import require
from game.language import ENGLISH, languages

PAUSE = 0.55  # seconds between presses, which would otherwise count as a double click
_SEEN = "seen.json"


class WatchedGame:
    def __init__(self, desktop: Desktop, home: Path, by_keys: bool, pictures: Path) -> None:
        self.home = home
        self._desktop, self._by_keys, self._pictures = desktop, by_keys, pictures

    def seen(self) -> dict[str, Any]:
        return dict(json.loads((self.home / _SEEN).read_text()))

    def offers(self, name: str) -> bool:
        return name in self.seen()["spots"]

    def await_turn(self) -> dict[str, Any]:
        time.sleep(0.3)
        until("the player's turn", lambda: not self.seen()["busy"])
        time.sleep(PAUSE - 0.3)
        return self.seen()

    def go_through(self, *names: str) -> None:
        """Works one control on each of several screens."""
        for name in names:
            until(name, lambda name=name: self.offers(name))  # type: ignore[misc]
            time.sleep(2 * PAUSE)
            self.work(name)

    def work(self, name: str) -> None:
        if not self._by_keys:
            self._desktop.click(*map(round, self.seen()["spots"][name]))
            return
        for _ in range(60):
            if (focus := self.seen()["focus"]) == name:
                self._desktop.key("Return")
                return
            among_cards = name.startswith("card ") and (focus or "").startswith("card ")
            self._desktop.key("Tab" if not among_cards else "Left" if name < focus else "Right")
            until("the focus to move", lambda focus=focus: self.seen()["focus"] != focus, 5, 0.02)  # type: ignore[misc]
        require(False, f"the keys cannot reach {name}")

    def photograph(self, name: str, after: float = 0) -> None:
        time.sleep(after)
        self._desktop.photograph(self._pictures / f"{name}.png")


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("way", choices=("mouse", "keys"))
    parser.add_argument("--size", default="1366x768", metavar="WxH")
    parser.add_argument("--speed", default="fast")
    parser.add_argument("--language", default=ENGLISH, choices=languages())
    return parser


@contextmanager
def watched_game(options: argparse.Namespace, folder: str, **settings: object) -> Iterator[WatchedGame]:
    """Its photographs go to this folder in out/."""
    width, height = map(int, options.size.split("x"))
    pictures = ROOT / "out" / folder / options.way
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, private_desktop((width, height)) as desktop:
        command = [sys.executable, "-m", "build.soak.watched"]
        launcher = Launcher(desktop, command, ROOT, Path(scratch), {"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "software")
        launcher.choose(speed=options.speed, language=options.language, muted=True, warnings=True, **settings)
        with launcher.started(str(launcher.home / _SEEN)):
            until("the first controls", (launcher.home / _SEEN).exists)
            game = WatchedGame(desktop, launcher.home, options.way == "keys", pictures)
            try:
                yield game
            finally:
                game.photograph("last")
        require("Traceback" not in launcher.log.read_text(), launcher.log.read_text())


def _run(file: Path) -> int:
    """Runs the game, and writes what is on its screen to the file."""
    from game.app.loop import App
    from game.cli import main
    from game.ui.hand.phases import HandScene

    frame, written = App.frame, [""]

    def noting(app: App, steps: int = 1, blend: float = 1.0) -> bool:
        drew = frame(app, steps, blend)
        scene, scale = app.stack.top, app.canvas.scale
        session = scene.session if isinstance(scene, HandScene) else None
        spots = {
            each.name: (
                scale * (each.box.x + 22 if each.name.startswith("card ") else each.box.centerx),
                scale * each.box.centery,
            )
            for each in app.controls.drawn
        }
        seen = {
            "busy": not session.my_turn if session else getattr(getattr(scene, "timeline", None), "busy", False),
            "cards": [str(sprite.place.card) for sprite in session.table.mine] if session else [],
            "focus": app.controls.focus if app.controls.focus_shown else None,
            "spots": spots,
        }
        if (text := json.dumps(seen)) != written[0]:
            written[0] = text
            file.with_suffix(".new").write_text(text)
            file.with_suffix(".new").replace(file)
        return drew

    App.frame = noting  # type: ignore[assignment, method-assign]
    sys.argv[1:] = []
    return main()


if __name__ == "__main__":
    sys.exit(_run(Path(sys.argv[1])))
