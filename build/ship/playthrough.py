"""The release check's script: a hand across a quit and a kill, tables with a friend, a night, and Rubicon in French."""

import json
import os
import signal
import statistics
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from build.bench.memory import processor_seconds
from build.ship.desktop import Failed, until
from build.ship.launcher import Launcher, Running, has_loaded, holds_audio_device
from build.ship.loopback import LOOPBACK, PIN, announcements, free_port, other_end
from game.ai.levels import choose
from game.language import languages
from game.play.players import FIRST_LEVEL
from game.rules.record import Record, read_record
from game.rules.view import view_of

SEED = "7"
A_CARD = 533, 650  # the middle of the hand
NEXT_LANGUAGE = 115, 110  # the title's button
FRENCH = "fr_FR.UTF-8"
PAUSE = 0.35  # seconds; the game takes quicker presses for a slip of the finger
STARTS = 5
NUMPY = b"_multiarray_umath"
OWN_SNDFILE = b"/_soundfile_data/libsndfile"


def require(fact: object, otherwise: str) -> None:
    if not fact:
        raise Failed(otherwise)


class Playthrough:
    def __init__(self, launcher: Launcher, pictures: Path) -> None:
        self._launcher = launcher
        self._desktop = launcher.desktop
        self._pictures = pictures

    def whole_hand(self) -> None:
        with self._launcher.started("--seed", SEED, "--level", "master") as running:
            worker = self._worker()
            self._await_turn()
            self._move(lambda: self._desktop.click(*A_CARD))
            spent = self._time_spent_by(worker)
            while len(self._record().game.state.stock) > 16:
                self._follow_hint()
            self._require_work_of(worker, spent)
            self._await_turn()
            self._photograph("1-half-way")
            half = self._record()
            self._quit(running)
        require(self._record() == half, "quitting changed the saved game")
        print(f"Played {self._moves()} moves, the first by mouse, and quit.", flush=True)

        with self._launcher.started() as running:
            worker = self._worker()
            self._photograph("2-title")
            self._desktop.key("c")
            self._photograph("3-continued")
            spent = self._time_spent_by(worker)
            while self._record().game.state.turn is not None:
                self._follow_hint()
            self._require_work_of(worker, spent)
            self._photograph("4-summary")
            whole = self._record()
            moves, earlier = whole.game.hands[0].moves, half.game.hands[0].moves
            require(whole.notes.id == half.notes.id and moves[: len(earlier)] == earlier, "another game was continued")
            require(whole.notes.level == "master", f"the opponent was {whole.notes.level}")
            self._insist(
                "the next deal", lambda: self._desktop.key("Return"), lambda: len(self._record().game.hands) > 1
            )
            print(f"Continued, and finished the hand: {len(moves)} moves, scores {whole.game.state.scores}.")
            os.kill(running.game, signal.SIGKILL)
            self._await_end("SIGKILL")
        print("The thinking process did the thinking, and ended with the game after a quit and after SIGKILL.")

    def two_computers(self) -> None:
        """As host and then as guest, since each end loads parts that the other does not."""
        port = free_port()
        address = f"{LOOPBACK}:{port}"
        with announcements() as heard, self._launcher.started("--host", address, "--pin", PIN) as running:
            until("the table to be announced", heard)  # a game that cannot load zeroconf says nothing of it
            self._photograph("5-table-open")
            with other_end("guest", port) as friend:
                self._play_a_trick_with(friend, "6-hosting")
            require(self._record().notes.players[1].name == "Anne", "game.json is not the table's game")
            self._quit(running)
        with other_end("host", port) as friend, self._launcher.started("--join", address, "--pin", PIN) as running:
            self._play_a_trick_with(friend, "7-visiting")
            self._quit(running)
        print("A table was opened and announced on loopback, another was joined, and a trick was played at each.")

    def far_away(self) -> None:
        """By the menus and a code, through magic-wormhole's own server programs on loopback."""
        self._launcher.choose(name="Bertie")  # or it would be asked for
        earlier = self._record().notes.id

        def dealt() -> bool:
            return self._record().notes.id != earlier

        with other_end("far", self._launcher.home) as friend:
            code = friend.stdout and friend.stdout.readline().strip()
            named = self._launcher.home / "tables" / "servers.json"  # without it the game would call the public ones
            require(code and named.is_file(), "the servers did not start")
            with self._launcher.started() as running:
                for key in "tfj":
                    time.sleep(2 * PAUSE)
                    self._desktop.key(key)
                time.sleep(2 * PAUSE)
                self._desktop.type(str(code))
                self._photograph("8-code")
                self._insist("the deal", lambda: self._desktop.key("Return"), dealt)
                self._play_a_trick_with(friend, "9-far-away")
                self._quit(running)
        print("A table was joined by its code, and a trick was played through the relay.")

    def night(self) -> None:
        file = self._launcher.home / "night.json"

        def in_play() -> bool:
            return file.exists() and json.loads(file.read_bytes())["stage"] in ("lesson", "table")

        with self._launcher.started() as running:
            self._desktop.key("h")
            self._photograph("10-hotel")
            self._insist("the night's first table", lambda: self._desktop.key("Return"), in_play)
            self._photograph("11-night")
            self._quit(running)
        print("A night at the hotel was begun, and its first table dealt.")

    def rubicon_in_french(self) -> None:
        """Without its catalogue the game speaks English, and without a network it seats a simpler player."""
        settings, french = self._launcher.home / "settings.json", self._launcher.locale(FRENCH)
        before = settings.read_bytes()
        self._launcher.choose(form="rubicon")
        (self._launcher.home / "game.json").unlink(missing_ok=True)
        with self._launcher.started("--seed", SEED, "--level", "expert", **french) as running:
            require(self._record().rules.form == "rubicon", "the game is not Rubicon")
            while not self._has_outdone_the_stand_in():
                require(self._moves() < 40, "a simpler player is standing in for the expert")
                self._follow_hint()
            self._desktop.key("h")
            self._photograph("12-rubicon-in-french")
            for key in ("Escape", "t"):
                self._desktop.key(key)
                time.sleep(PAUSE)
            self._photograph("13-title-in-french")
            self._require_french(settings)
            self._quit(running)
        settings.write_bytes(before)
        print("The game followed the system into French, and the expert played Rubicon with its network.")

    def audio_device(self) -> None:
        with self._launcher.started() as running:

            def await_device(held: bool, cause: str) -> None:
                what = f"the audio device to {'open' if held else 'close'} after {cause}"
                until(what, lambda: holds_audio_device(running.game) == held)
                time.sleep(PAUSE)

            await_device(True, "the start")
            self._desktop.key("m")
            await_device(False, "muting")
            self._desktop.key("m")
            await_device(True, "unmuting")
            window = self._desktop.run("xdotool", "getactivewindow").strip()
            self._desktop.run("xdotool", "windowminimize", window)
            await_device(False, "minimising")
            self._desktop.run("xdotool", "windowactivate", window)
            await_device(True, "restoring")
            self._quit(running)
        print("The audio device was let go while muted and while minimised, and taken again.")

    def music(self) -> None:
        """A game that cannot decode it says nothing, so SDL plays into a file, with the effects turned off."""
        played = self._launcher.log.with_name("played.raw")
        self._launcher.choose(effects=0)
        with self._launcher.started(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(played)) as running:
            until("the title's music", lambda: played.exists() and any(played.read_bytes()), patience=30, every=0.5)
            require(has_loaded(running.game, OWN_SNDFILE), "the music was decoded by the system's libsndfile")
            self._quit(running)
        played.unlink()
        print("The title's music played, decoded by the build's own libsndfile.")

    def require_opengl(self) -> None:
        """Without it the game quietly paints in software, and the run would prove nothing."""
        with self._launcher.started() as running:
            require(
                has_loaded(running.game, b"libGLX_mesa"),
                "the game is not using OpenGL; build/ship/debian.sh installs it",
            )
            self._quit(running)

    def first_frame(self) -> float:
        """The median time from launch to the title picture."""
        times = []
        for _ in range(STARTS):
            with self._launcher.started() as running:
                times.append(running.first_frame)
                self._quit(running)
        print(f"First frame: {statistics.median(times):.2f} s (of {' '.join(f'{t:.2f}' for t in times)}).")
        return statistics.median(times)

    def _play_a_trick_with(self, friend: subprocess.Popen[str], picture: str) -> None:
        self._insist("a trick", lambda: self._desktop.click(*A_CARD), lambda: friend.poll() is not None)
        require(friend.returncode == 0, "the other end failed")
        self._photograph(picture)

    def _require_french(self, settings: Path) -> None:
        """The title's button offers the language after the one in use, so from French it goes round to French."""
        codes = list(languages())
        after = codes.index("fr") + 1
        for code in codes[after:] + codes[:after]:
            self._desktop.click(*NEXT_LANGUAGE)
            until(
                f"the language {code}, as from a start in French",
                lambda code=code: json.loads(settings.read_bytes()).get("language") == code,  # type: ignore[misc]
                patience=10,
            )
            time.sleep(2 * PAUSE)

    def _has_outdone_the_stand_in(self) -> bool:
        """Whether the computer has made a move that its stand-in would not."""
        self._await_turn()
        steps = self._record().game.hands[0].steps()
        return any(state.turn == 1 and move != choose(FIRST_LEVEL, view_of(state, 1), 0) for state, move in steps)

    def _record(self) -> Record:
        def read() -> bytes | None:
            with suppress(FileNotFoundError):
                return (self._launcher.home / "game.json").read_bytes()
            return None

        return read_record(until("a saved game", read))

    def _moves(self) -> int:
        return len(self._record().game.hands[0].moves)

    def _await_turn(self) -> bool:
        """False if the hand ends instead."""
        until("the computer's move", lambda: self._record().game.state.turn != 1)
        return self._record().game.state.turn == 0

    def _follow_hint(self) -> None:
        if self._await_turn():
            hints = self._record().notes.hints
            self._insist("a hint", lambda: self._desktop.key("h"), lambda: self._record().notes.hints > hints)
            self._move(lambda: self._desktop.key("Return"))

    def _move(self, act: Callable[[], None]) -> None:
        before = self._moves()
        time.sleep(PAUSE)
        self._insist("the move to be made", act, lambda: self._moves() > before)

    def _insist(self, what: str, act: Callable[[], None], done: Callable[[], bool]) -> None:
        """A press during an animation only hurries it, so a player presses again."""

        def attempt() -> bool:
            until("the window, which has gone", self._desktop.focused_process, patience=5)
            act()
            with suppress(Failed):
                return until(what, done, patience=2 * PAUSE)
            return False

        until(what, lambda: done() or attempt())

    def _worker(self) -> int:
        worker = until("the thinking process", self._launcher.worker)
        until("numpy in the thinking process", lambda: self._launcher.worker() != worker or has_loaded(worker, NUMPY))
        require(self._launcher.worker() == worker, "the thinking process died as it started")
        return worker

    def _require_work_of(self, worker: int, spent: float) -> None:
        """Without it the game thinks in a thread and plays on, so moves alone prove nothing."""
        require(self._time_spent_by(worker) > spent, "the thinking process did no work")

    def _time_spent_by(self, worker: int) -> float:
        require(self._launcher.worker() == worker, "the thinking process died, or was too slow and was replaced")
        return processor_seconds(worker)

    def _quit(self, running: Running) -> None:
        time.sleep(PAUSE)
        self._desktop.key("Escape")
        time.sleep(PAUSE)
        for _ in range(3):  # a press while the dialog is still opening only hurries it
            self._desktop.key("q")
            time.sleep(PAUSE)
        self._await_end("quitting")
        require(running.launched.wait() == 0, f"the game quit with status {running.launched.returncode}")

    def _await_end(self, cause: str) -> None:
        until(f"every process of the game to end after {cause}", lambda: not self._launcher.processes(), patience=15)

    def _photograph(self, name: str) -> None:
        time.sleep(1)
        self._desktop.photograph(self._pictures / f"{name}.png")
