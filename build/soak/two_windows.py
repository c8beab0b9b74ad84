"""Two real windows play a whole game on loopback, by real keys, and each is killed once. Needs Linux and the X tools.

With --relay the link has 200 ms of delay each way, and is cut again and again. Pictures go to out/soak/two-windows.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from build.ship.desktop import Failed, until
from build.ship.environment import ROOT
from build.ship.loopback import LOOPBACK, PIN, free_port
from build.ship.playthrough import PAUSE, require
from build.soak.relay import Relay
from build.soak.window import Window
from game.rules.record import Record

TRICK = 540, 270, 290, 180  # the part of the screen where a card that is played comes to lie
KILLS = {14: 1, 29: 0}  # after so many moves, the seat
CUT_EVERY = 9  # moves
ASLEEP_AT = 40
MOST_MOVES = 600


class Game:
    def __init__(self, host: Window, guest: Window, relay: Relay | None, flags: list[list[str]]) -> None:
        self.windows, self._relay, self._flags = (host, guest), relay, flags
        self.delays: list[float] = []
        self._made: list[str] = []

    def play(self) -> Record:
        host = self.windows[0]
        host.start(*self._flags[0])
        host.photograph("1-pin")
        self.windows[1].start(*self._flags[1])
        until("the deal", host.record)
        for _ in range(MOST_MOVES):
            record = self._record()
            if record.winner is not None:
                return record
            if (turn := record.game.state.turn) is None:
                self._next_hand(record)
                continue
            self._move(turn, "1" if record.game.state.declaring else "Return")
            self._misfortune(len(self._made))
        raise Failed("the game does not end")

    def _record(self) -> Record:
        """The host's, in which every move seen so far must still stand."""
        record = until("the host's record", self.windows[0].record)
        moves = [str(move) for hand in record.game.hands for move in hand.moves]
        require(moves[: len(self._made)] == self._made, "a move was lost or changed")
        self._made = moves
        return record

    def _move(self, seat: int, key: str) -> None:
        mover, other, before = self.windows[seat], self.windows[1 - seat].desktop, len(self._made)

        def attempt() -> bool:
            mover.desktop.key("Right")
            time.sleep(PAUSE)
            if self._record() and len(self._made) > before:  # an earlier press was still on its way
                return True
            still, shown = other.patch(*TRICK), 0.0
            with mover.desktop.timed_key(key) as pressed:
                while time.monotonic() < pressed + 1 and not shown:
                    shown = time.monotonic() - pressed if other.patch(*TRICK) != still else 0.0
                    time.sleep(0.002)
            self._record()
            made = self._made[before:]
            if shown and len(made) == 1:
                self.delays.append(shown)
            return bool(made)

        time.sleep(PAUSE)  # for the last trick to be cleared away
        until(f"move {before + 1}", attempt)

    def _next_hand(self, record: Record) -> None:
        time.sleep(2)
        for window in self.windows:
            window.photograph(f"4-summary-{len(record.game.hands)}")

        def dealt() -> bool:
            for window in self.windows:
                window.desktop.key("Return")
                time.sleep(1)
                if len(self._record().game.hands) > len(record.game.hands):
                    return True
            return False

        until("the next hand", dealt)

    def _misfortune(self, moves: int) -> None:
        if (seat := KILLS.get(moves)) is not None:
            self.windows[seat].kill()
            self.windows[1 - seat].photograph("2-friend-away")
            if self._relay:
                self.windows[seat].start(*self._flags[seat])
            else:  # as a player would, days later
                self.windows[seat].start()
                self.windows[seat].photograph("3-title")
                self.windows[seat].desktop.key("c")
            time.sleep(2)
            print(f"The {('host', 'guest')[seat]} was killed after move {moves}, and started again.", flush=True)
        elif self._relay and moves == ASLEEP_AT:
            self._relay.freeze()
            time.sleep(7)
            self.windows[0].photograph("2-silence")
            self._relay.thaw()
        elif self._relay and moves % CUT_EVERY == 0:
            self._relay.cut()

    def finish(self, record: Record) -> None:
        theirs = until("the guest's copy", self.windows[1].finished)
        require(theirs.game == record.game and theirs.notes.seed == record.notes.seed, "the two copies differ")
        time.sleep(5)
        for window in self.windows:
            window.desktop.key("Return")
            time.sleep(2)
            window.photograph("5-game-over")
            window.desktop.key("r")
            window.photograph("6-review")
            window.require_no_error()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--relay", action="store_true")
    parser.add_argument("--target", type=int, default=200)
    args = parser.parse_args()
    pictures, port = ROOT / "out" / "soak" / "two-windows" / ("relay" if args.relay else "direct"), free_port()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = stack.enter_context(Window(scratch, pictures, "Anne", "singer", target=args.target))
        guest = stack.enter_context(Window(scratch, pictures, "Bertie", "sailor"))
        relay = stack.enter_context(Relay(port, delay=0.2)) if args.relay else None
        ends = (("--host", port), ("--join", relay.port if relay else port))
        game = Game(host, guest, relay, [[flag, f"{LOOPBACK}:{at}", "--pin", PIN] for flag, at in ends])
        try:
            game.finish(record := game.play())
        except Failed as failure:
            for window in (host, guest):
                window.photograph("failure")
                print(window.output())
            sys.exit(f"FAILED: {failure}. See {pictures.relative_to(ROOT)}.")
    moves, delays = sum(len(hand.moves) for hand in record.game.hands), sorted(1000 * each for each in game.delays)
    print(f"{moves} moves in {len(record.game.hands)} hands, scores {record.scores}; both hold the same game.")
    print(
        f"From a key to the other screen, over {len(delays)} moves: median {statistics.median(delays):.0f} ms, "
        f"95th percentile {delays[len(delays) * 95 // 100]:.0f} ms, most {delays[-1]:.0f} ms."
    )


if __name__ == "__main__":
    main()
