"""Two real windows play whole games by real keys, on one network and through the relay.

The connection is cut and falls silent, each end is killed and continued, and each disk fills and is freed. Needs Linux,
root and the X tools. Pictures go to out/soak/two-windows.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from build.ship.desktop import Failed, until
from build.ship.environment import ROOT
from build.ship.playthrough import PAUSE, require
from build.soak.ways import OneNetwork, ThroughTheRelay, Way
from build.soak.window import Window
from game.rules.form import FORMS
from game.rules.moves import PASS
from game.rules.record import Record
from game.rules.switches import TWO_PACK

WAYS = "network", "relay"
TRICK = 540, 270, 290, 180  # the part of the screen where a card that is played comes to lie
CUT_EVERY = 19  # moves, once the other mishaps are over
SILENCE = 12  # seconds; longer than either way waits
READING = 3  # seconds for which the players look at a hand's summary
SETTLING = 8  # seconds for a settlement to be counted out
MOST_MOVES = 1000


def seen_by_both(record: Record) -> list[str]:
    """The moves but for passes, which an end does not store of the other."""
    return [str(move) for hand in record.game.hands for move in hand.moves if move != PASS]


class Game:
    def __init__(self, windows: tuple[Window, Window], way: Way, calm: bool) -> None:
        self._windows, self._way, self._calm = windows, way, calm
        self._made: list[str] = []
        self._undisturbed = False  # since the last move, so that the next can be timed
        self.move_times: list[float] = []  # seconds
        self.deal_times: list[float] = []
        opener, joiner = windows
        self._mishaps: list[tuple[int, Callable[[], None]]] = [  # each after so many moves
            (4, self._cut),
            (8, partial(self._kill, joiner)),
            (12, partial(self._kill, opener)),
            (16, opener.fill_disk),
            (17, partial(opener.photograph, "6-full-disk")),
            (21, partial(self._free_disk, opener)),
            (25, joiner.fill_disk),
            (30, partial(self._kill_with_full_disk, joiner)),
            (34, self._fall_silent),
        ]

    def play(self) -> Record:
        opener, joiner = self._windows
        self._way.meet(opener, joiner)
        joiner.photograph("1-typed")
        joiner.press("Return")
        time.sleep(2)
        joiner.photograph("2-terms")
        self._deal(joiner, 1)
        for _ in range(MOST_MOVES):
            record = self._record()
            if record.winner is not None:
                require(self._calm or not self._mishaps, "the game ended before its mishaps; choose a higher target")
                return record
            if (turn := record.game.state.turn) is None:
                self._next_hand(len(record.game.hands) + 1)
            else:
                self._move(turn)
                if not self._calm:
                    self._suffer()
        raise Failed("the game does not end")

    def finish(self) -> None:
        ours, theirs = (until("the game to reach the history", window.finished) for window in self._windows)
        require(ours.game == theirs.game and not ours.hidden, "the two histories differ")
        require(seen_by_both(ours) == self._made, "the histories are not of the game that was played")
        time.sleep(READING)
        for window in self._windows:
            if ours.settlement:
                window.press("Return")
                time.sleep(SETTLING)
                window.photograph("8-settlement")
            window.press("Return")
            window.photograph("9-game-over")
            window.press("r")
            window.photograph("9-review")
            window.require_no_error()

    def _record(self) -> Record:
        """That of the end that has stored more, in which every move seen so far must still stand."""
        records = (until("a stored game", window.record) for window in self._windows)
        record = max(records, key=lambda each: (len(seen_by_both(each)), len(each.game.hands)))
        moves = seen_by_both(record)
        require(moves[: len(self._made)] == self._made, "a move was lost or changed")
        self._made = moves
        return record

    def _move(self, seat: int) -> None:
        mover, other, before = self._windows[seat], self._windows[1 - seat].desktop, len(self._made)

        def attempt() -> bool:
            timed, self._undisturbed = self._undisturbed, False
            time.sleep(PAUSE)  # for the last trick to be cleared away
            mover.desktop.key("Right")
            still, shown = other.patch(*TRICK), 0.0
            time.sleep(PAUSE)
            if self._record() and len(self._made) > before:  # an earlier press was still on its way
                return True
            own = until("a stored game", mover.record)
            melds = seen_by_both(own) == self._made and own.game.state.declaring
            with mover.desktop.timed_key("1" if melds else "Return") as pressed:
                timed &= not melds and other.patch(*TRICK) == still
                while time.monotonic() < pressed + 2 and not shown:
                    shown = time.monotonic() - pressed if other.patch(*TRICK) != still else 0.0
                    time.sleep(0.002)
            time.sleep(0.1)
            self._record()
            if timed and len(self._made) == before + 1:
                self.move_times.append(shown or time.monotonic() - pressed)
            return len(self._made) > before

        until(f"move {before + 1}", attempt)
        self._undisturbed = True

    def _next_hand(self, number: int) -> None:
        time.sleep(READING)
        for window in self._windows:
            window.photograph(f"8-summary-{number - 1}")
        first, last = self._windows[:: 1 if number % 2 else -1]
        first.press("Return")
        time.sleep(1)
        self._deal(last, number)

    def _deal(self, window: Window, number: int) -> None:
        """Times it from the key of the player who is ready last, until both ends have stored their cards."""

        def dealt() -> bool:
            return all((record := each.record()) and len(record.game.hands) == number for each in self._windows)

        with window.desktop.timed_key("Return") as began:
            pressed = time.time() - (time.monotonic() - began)  # by the clock that dates files
        time.sleep(2)  # reading the records would take a core from the shuffle
        until(f"the deal of hand {number}", dealt)
        self.deal_times.append(max(each.saved_at() for each in self._windows) - pressed)
        self._undisturbed = False

    def _suffer(self) -> None:
        moves = len(self._made)
        if self._mishaps and moves >= self._mishaps[0][0]:
            self._mishaps.pop(0)[1]()
        elif not self._mishaps and moves % CUT_EVERY == 0 and self._record().game.state.turn is not None:
            self._cut()
        else:
            return
        self._undisturbed = False

    def _cut(self) -> None:
        self._way.cut()
        self._report("The connection was cut")

    def _fall_silent(self) -> None:
        self._way.silence(True)
        time.sleep(SILENCE)
        for window in self._windows:
            window.photograph("7-silence")
        self._way.silence(False)
        self._report(f"Nothing passed for {SILENCE} s")

    def _kill(self, window: Window) -> None:
        window.kill()
        self._continue(window)
        self._report(f"{window.name} was killed, and pressed Continue")

    def _continue(self, window: Window) -> None:
        next(each for each in self._windows if each is not window).photograph("3-friend-away")
        window.start()
        window.photograph("4-title")
        window.press("c")
        window.photograph("5-continued")

    def _free_disk(self, window: Window) -> None:
        lacking = self._free(window)
        self._await_catching_up(window)
        self._report(f"{window.name}'s full disk was freed, and took the {lacking} moves that it lacked")

    def _kill_with_full_disk(self, window: Window) -> None:
        window.kill()
        lacking = self._free(window)
        self._continue(window)
        self._await_catching_up(window)
        self._report(f"{window.name} was killed with a full disk, and was sent the {lacking} moves that it lost")

    def _free(self, window: Window) -> int:
        lacking = len(self._made) - len(seen_by_both(until("a stored game", window.record)))
        require(lacking > 0, "the full disk refused nothing")
        window.free_disk()
        return lacking

    def _await_catching_up(self, window: Window) -> None:
        until(f"{window.name}'s disk to catch up", lambda: seen_by_both(window.record()) == self._made, every=0.5)

    def _report(self, mishap: str) -> None:
        print(f"Move {len(self._made)}: {mishap}.", flush=True)


def soak(name: str, form: str, target: int, delay: float, calm: bool) -> None:
    print(f"== {name}", flush=True)
    pictures = ROOT / "out" / "soak" / "two-windows" / name
    shutil.rmtree(pictures, ignore_errors=True)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        way: Way = ThroughTheRelay(stack) if name == "relay" else OneNetwork(stack, delay)
        windows = (
            stack.enter_context(Window(scratch, pictures, "Anne", "singer", way.within[0], form=form, target=target)),
            stack.enter_context(Window(scratch, pictures, "Bertie", "sailor", way.within[1])),
        )
        if not calm:
            for window in windows:
                window.use_small_disk()
        game = Game(windows, way, calm)
        try:
            record = game.play()
            game.finish()
        except Failed as failure:
            for window in windows:
                window.photograph("failure")
                shutil.copytree(window.home, pictures / window.name)
                print(window.output())
            sys.exit(f"FAILED: {failure}. See {pictures.relative_to(ROOT)}.")
    moves, hands = len(seen_by_both(record)), len(record.game.hands)
    print(f"{moves} moves in {hands} hands, scores {record.scores}; both histories hold the same game.")
    times = sorted(1000 * each for each in game.move_times)
    print(
        f"From a key to the other screen, over {len(times)} cards: median {statistics.median(times):.0f} ms, "
        f"95th percentile {times[len(times) * 95 // 100]:.0f} ms, most {times[-1]:.0f} ms."
    )
    first, *later = (f"{1000 * each:.0f} ms" for each in game.deal_times)
    print(f"From a key to the cards at both ends: the first deal {first}, later ones {', '.join(later) or 'none'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WAYS)
    parser.add_argument("--form", choices=FORMS, default=TWO_PACK)
    parser.add_argument("--target", type=int, default=500)
    parser.add_argument("--delay", type=float, default=0.0, help="seconds each way, on one network")
    parser.add_argument("--calm", action="store_true", help="for the times: no mishaps, and the real disk")
    args = parser.parse_args()
    for name in [args.only] if args.only else WAYS:
        soak(name, args.form, args.target, args.delay, args.calm)


if __name__ == "__main__":
    main()
