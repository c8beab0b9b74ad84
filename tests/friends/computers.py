"""Two computers in one thread, each with a folder of its own, on a network that has no socket."""

import random
import shutil
from pathlib import Path

from build.driver.sandbox import HERE, Sandbox
from game.ai.levels import choose
from game.modes.friends.home import Home
from game.modes.friends.net.addresses import Address
from game.modes.friends.store import Route
from game.modes.friends.table import Terms, join_table, open_table, resume_table
from game.rules.game import Game
from game.rules.names import Participant
from game.rules.record import Notes, Record, read_record
from game.rules.switches import Rules
from game.store.folder import Folder
from game.store.saves import Saves

PIN = "204816"
LISTEN, CALL, RELAY = Route("listen", (Address(HERE),)), Route("call", (Address(HERE),)), Route("relay")
SHORT, LONG = Rules(target=100), Rules(target=2000)


def terms(rules=LONG, start=(0, 0), **notes):
    agreed = {"hints_agreed": True, "take_backs_agreed": True}
    return Terms(Record(Game(rules, start), Notes(**agreed | notes)))


class Computer:
    def __init__(self, network, path: Path, name):
        self.network, self.path, self.name = network, path, name
        self.table, self.notices, self.news = None, [], []
        self._start()

    @property
    def seat(self):
        return self.table.seat

    @property
    def log(self):
        return self.table.sitting.log

    def open(self, offered=None, route=LISTEN, pin=PIN, friend=None):
        self.table = open_table(self.home, route, offered or terms(), pin, friend)

    def join(self, secret=PIN, route=CALL, **more):
        self.table = join_table(self.home, route, secret, **more)

    def resume(self, route=None):
        self.table = resume_table(self.home, self.home.tables.waiting()[0], route)

    def poll(self):
        if self.table:
            self.notices += [notice.kind for notice in self.table.poll()]
            self.news += self.seat.news() if self.seat else ()

    def move(self, chance):
        """If it is their turn. Most moves are sensible, so that there are melds, and the rest are at random."""
        if not (self.table and self.table.stage == "playing" and self.seat.view.my_turn):
            return None
        view = self.seat.view
        move = choose("casual", view, 0) if chance.random() < 0.8 else chance.choice(view.legal_moves())
        self.news += self.seat.play(move)
        return move

    def leave(self):
        if self.table:
            self.table.close()
        self.table = None

    def restart(self, backup=None):
        """As after a kill: nothing more is written, and whatever was on its way is lost."""
        self.network.cut()
        kept = backup or self.backup()
        self.leave()
        self.home.saves.close()
        shutil.rmtree(self.path, ignore_errors=True)
        for name, contents in kept.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(contents)
        self._start()

    def backup(self):
        files = (file for file in self.path.rglob("*") if file.is_file() and file.parent.name != "locks")
        return {str(file.relative_to(self.path)): file.read_bytes() for file in files}

    def history(self):
        return [read_record(file.read_bytes()) for file in sorted(self.path.glob("history/*.json"))]

    def _start(self):
        self.home = Home(Participant(self.name, "singer", "first"), Saves(Folder(self.path)), self.network)


class Pair:
    def __init__(self, path, seed=0):
        self.now, self.chance, self.path = 0.0, random.Random(seed), path
        self.network = Sandbox(lambda: self.now)
        self.everybody = []
        self.ada, self.bob = self.both = self.computer("Adalbertine"), self.computer("Bobbington")

    def computer(self, name):
        self.everybody.append(Computer(self.network, self.path / name, name))
        return self.everybody[-1]

    def settle(self, seconds=0.0):
        """Lets that much time pass, and everybody hear all that the others have to say."""
        for _ in range(1 + int(seconds)):
            for _ in range(14):
                for each in self.everybody:
                    each.poll()
            self.now += min(1.0, seconds)
        return self

    def seat(self, offered=None):
        self.ada.open(offered)
        self.bob.join()
        self.settle(1)
        assert [each.table.stage for each in self.both] == ["playing"] * 2
        return self

    def play(self, moves=None, until=lambda: False):
        """So many moves, or to the end of the hand."""
        made = 0
        while made != moves and not until() and any(each.move(self.chance) for each in self.both):
            made += 1
            self.settle()
        return self

    def go_on(self):
        for each in self.both:
            each.table.sitting.go_on()
        return self.settle()

    def resign(self):
        """Ends the hand, and so has it checked, without playing it out."""
        self.ada.table.sitting.resign()
        return self.settle()

    def play_game(self):
        while not self.play().ada.table.sitting.result:
            hands = self.ada.seat.hand_number
            assert self.go_on().ada.seat.hand_number > hands
        return self

    @property
    def mover(self):
        return next(each for each in self.both if each.seat.view.my_turn)

    def other(self, computer):
        return self.bob if computer is self.ada else self.ada

    def close(self):
        for each in self.everybody:
            each.leave()
            each.home.saves.close()
