"""Plays a whole game of Rubicon in a real window, by mouse or by keys alone, and photographs it to out/whole-game.

The game runs in a process of its own, which also writes down where its controls are, in place of a player's eyes.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

from build.ship.desktop import Desktop, private_desktop, until
from build.ship.environment import ROOT
from build.ship.launcher import Launcher
from build.ship.playthrough import require
from game.ai.levels import choose
from game.rules.moves import Move
from game.rules.record import Record, read_record
from game.rules.view import view_of

SEEN = "seen.json"
_PAUSE = 0.55  # seconds between presses, which would otherwise count as a double click
_PICTURES = 8  # of the table in play


def watched(file: Path) -> int:
    """Runs the game."""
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
            "names": {each.label: each.name for each in app.controls.drawn},
        }
        if (text := json.dumps(seen)) != written[0]:
            written[0] = text
            file.with_suffix(".new").write_text(text)
            file.with_suffix(".new").replace(file)
        return drew

    App.frame = noting  # type: ignore[assignment, method-assign]
    sys.argv[1:] = []
    return main()


class Player:
    def __init__(self, desktop: Desktop, home: Path, by_keys: bool, pictures: Path) -> None:
        self._desktop, self._home, self._by_keys, self._pictures = desktop, home, by_keys, pictures
        self._taken = 0

    def begin(self) -> None:
        for label in ("Classic game", "Deal"):
            time.sleep(2 * _PAUSE)
            self._work(until(label, lambda label=label: self._seen()["names"].get(label)))  # type: ignore[misc]
        until("the deal", lambda: self._seen()["cards"])

    def play(self) -> Record:
        while self._await()["cards"]:
            state = self._record().game.state
            made, move = len(self._record().game.hands[0].moves), choose("club", view_of(state, 0), 0)
            if state.declaring or state.phase == 2 or state.broken[1]:
                self._photograph_now_and_then(made)
            self._make(move)
            until(f"the move {move}", lambda made=made: len(self._record().game.hands[0].moves) > made, 10)  # type: ignore[misc]
            require(self._record().game.hands[0].moves[made] == move, f"another move was made than {move}")
        for picture in ("scores", "settlement"):
            self._await()
            time.sleep(1.5)
            self._desktop.photograph(self._pictures / f"{picture}.png")
            self._work("continue")
        until("the result", lambda: "export" in self._seen()["spots"], 10)
        time.sleep(2)
        self._desktop.photograph(self._pictures / "result.png")
        return self._record()

    def _seen(self) -> dict:  # type: ignore[type-arg]
        return dict(json.loads((self._home / SEEN).read_text()))

    def _await(self) -> dict:  # type: ignore[type-arg]
        time.sleep(0.3)
        until("the player's turn", lambda: not self._seen()["busy"])
        time.sleep(_PAUSE - 0.3)
        return self._seen()

    def _record(self) -> Record:
        files = (*self._home.glob("game.json"), *self._home.glob("history/*.json"))
        return read_record(files[0].read_bytes())

    def _make(self, move: Move) -> None:
        if move.kind == "play":
            self._work(f"card {self._seen()['cards'].index(str(move.card))}")
            return
        name, ranks = f"offer {move}", sorted(card.rank for card in move.cards)
        for _ in range(200):
            spots = self._seen()["spots"]
            if name in spots:
                self._work(name)
                return
            # A plate of the same meld is followed by its button for other cards.
            pairs = zip(spots, list(spots)[1:], strict=False)
            ways = (way for plate, way in pairs if way.startswith("other way") and _is_like(plate, move, ranks))
            self._work(next(ways, "other cards"))
            time.sleep(_PAUSE)
        require(False, f"{move} is out of reach")

    def _work(self, name: str) -> None:
        if not self._by_keys:
            self._desktop.click(*map(round, self._seen()["spots"][name]))
            return
        for _ in range(60):
            if (focus := self._seen()["focus"]) == name:
                self._desktop.key("Return")
                return
            among_cards = name.startswith("card ") and (focus or "").startswith("card ")
            self._desktop.key("Tab" if not among_cards else "Left" if name < focus else "Right")
            until("the focus to move", lambda focus=focus: self._seen()["focus"] != focus, 5, 0.02)  # type: ignore[misc]
        require(False, f"the keys cannot reach {name}")

    def _photograph_now_and_then(self, moves: int) -> None:
        if moves * _PICTURES // 160 >= self._taken:
            self._taken += 1
            self._desktop.photograph(self._pictures / f"table-{self._taken}.png")


def _is_like(plate: str, move: Move, ranks: list[str]) -> bool:
    """Whether the plate offers the same meld, perhaps with other cards."""
    cards = plate.split()[2:]
    same_suits = len(set(ranks)) == 1 or {card[1] for card in cards} == {card.suit for card in move.cards}
    return sorted(card[0] for card in cards) == ranks and same_suits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", choices=("mouse", "keys"))
    parser.add_argument("--size", default="1366x768", metavar="WxH")
    parser.add_argument("--speed", default="fast")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    pictures = ROOT / "out" / "whole-game" / options.way
    pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, private_desktop((width, height)) as desktop:
        command = [sys.executable, "-m", "build.soak.whole_game", "watched"]
        launcher = Launcher(desktop, command, ROOT, Path(scratch), {"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "software")
        launcher.choose(speed=options.speed, muted=True, form="rubicon", level="club")
        with launcher.started(str(launcher.home / SEEN)):
            player = Player(desktop, launcher.home, options.way == "keys", pictures)
            player.begin()
            record = player.play()
        require("Traceback" not in launcher.log.read_text(), launcher.log.read_text())
    print(f"By {options.way}: {len(record.game.hands[0].moves)} moves, and {record.settlement}.")


if __name__ == "__main__":
    sys.exit(watched(Path(sys.argv[2]))) if sys.argv[1:2] == ["watched"] else main()
