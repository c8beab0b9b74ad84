"""Kills the real game at random moments, and checks that each restart continues at most one move back.

    python3 -m build.soak.kill [--kills 200] [--seed 1]

A move here is anything that is saved: a card, a declaration or a deal.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from pathlib import Path

from game.app.modes import all_modes
from game.modes.classic.screens.mode import ClassicMode
from game.rules.hand import legal_moves
from game.store.saves import HISTORY, read_file

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
EARLY = 0.15  # the share of kills that fall while the game is starting
UNDER_WAY = 5  # reports; by then the cards are drawn and the thinking process is up, so moves come fast


def progress(record):
    steps = [str(step) for hand in record.game.hands for step in (hand.pack, *hand.moves)]
    digest = zlib.crc32(" ".join(steps).encode())
    return {"id": record.notes.id, "moves": len(steps), "digest": digest, "over": record.winner is not None}


def drive(home, last_id, seed):
    """In the process to be killed: reports what the restart found, then plays and reports each move."""
    from build.driver.sandbox import Sandbox
    from game.app.router import Router
    from game.play.worker import Worker
    from game.ui.hand.summary import HandSummary
    from game.ui.results.trophy_announcement import TrophyAnnouncement
    from game.ui.system.window import start_display

    def report(message):
        print(json.dumps(message), flush=True)

    start_display()
    router = Router(home, Worker(), all_modes(Sandbox()), (800, 480), full_screen=False)
    router.folder.writer.start_thread()
    app = router.app
    router.preferences.change(speed="instant", warnings=False, level="club", target=500, seven_of_trumps=True)
    router.saves.flush()
    current, stored = router.saves.current, home / HISTORY / f"{last_id}.json"
    found = current if current and current.notes.id == last_id else read_file(stored) if stored.exists() else None
    report(
        {
            "found": found and progress(found),
            "continues": found is current,
            "notices": [*map(str, router.folder.notices)],
        }
    )

    save = router.saves.save
    router.saves.save = lambda record: (save(record), report(progress(record)))
    chance = random.Random(seed)
    while True:
        if router.saves.current:
            router.play(router.saves.current)
        else:
            router.mode(ClassicMode).deal()
        session, match = app.stack.top.session, router.mode(ClassicMode).sitting.match
        while match.record.winner is None:
            app.frame(3)
            if isinstance(app.stack.top, TrophyAnnouncement):
                router.back()
            if isinstance(app.stack.top, HandSummary) and match.record.winner is None:
                match.next_hand()
                break
            if session.my_turn:
                session.attempt(chance.choice(legal_moves(match.state)))


class Ledger:
    """Everything that the game has reported, over all its runs."""

    def __init__(self):
        self.last = None
        self.digests = {}
        self.finished = set()
        self.back = Counter()

    def played(self, move):
        self.last = move
        self.digests[move["id"], move["moves"]] = move["digest"]

    def restarted(self, start):
        require(not start["notices"], f"the restart complained: {start['notices']}")
        if self.last is None:
            return
        found = start["found"]
        back = self.last["moves"] - (found["moves"] if found else 0)
        require(back <= 1, f"{back} moves were lost: reported {self.last}, found {found}")
        self.back[max(back, 0)] += 1
        self.last = found
        if found:
            expected = self.digests.get((found["id"], found["moves"]), found["digest"])
            require(found["digest"] == expected, f"the moves have changed: {found}")
            require(found["over"] or start["continues"], f"Continue does not offer {found}")
            self.played(found)
            self.digests.pop((found["id"], found["moves"] + 1), None)  # a lost move may be played differently


def require(condition, failure):
    if not condition:
        sys.exit(f"FAILED: {failure}")


def run_once(home, ledger, chance, reports_first, longest):
    """Kills the game up to `longest` seconds after so many reports."""
    last_id = ledger.last["id"] if ledger.last else "none"
    command = [
        sys.executable,
        "-m",
        "build.soak.kill",
        "--drive",
        str(home),
        last_id,
        "--seed",
        str(chance.getrandbits(32)),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | HEADLESS) as game:
        lines = [game.stdout.readline() for _ in range(reports_first)]
        time.sleep(chance.uniform(0, longest))
        alive = game.poll() is None
        game.kill()
        # The thinking process shares the pipe, so this also waits for it to follow its parent.
        lines += game.stdout.readlines()
    require(alive, f"the game ended by itself, with status {game.returncode}")
    reports = [json.loads(line) for line in lines if line.endswith(b"\n")]
    if reports:
        ledger.restarted(reports[0])
    for move in reports[1:]:
        if ledger.last and ledger.last["id"] != move["id"]:
            require(ledger.last["over"], f"a new game took the place of {ledger.last}")
            ledger.finished.add(ledger.last["id"])
        ledger.played(move)


def soak(home, kills, seed):
    chance, ledger = random.Random(seed), Ledger()
    for _ in range(kills):
        early = chance.random() < EARLY
        run_once(home, ledger, chance, 0 if early else UNDER_WAY, longest=1.0)
    run_once(home, ledger, chance, reports_first=1, longest=0)  # the last kill needs its restart too
    for name in ledger.finished:
        require(read_file(home / HISTORY / f"{name}.json").winner is not None, f"{name} is no longer finished")
    print(
        f"{kills} kills, {len(ledger.digests)} moves, {len(ledger.finished)} games finished and kept. "
        f"Of {ledger.back.total()} restarts checked, {ledger.back[0]} lost nothing and {ledger.back[1]} lost one move."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--drive", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.drive:
        drive(Path(args.drive[0]), args.drive[1], args.seed)
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            soak(Path(home), args.kills, args.seed)


if __name__ == "__main__":
    main()
