"""How long a game's animation takes at each speed, in seconds, for two-pack hands and for Rubicon games."""

import argparse
import statistics
import tempfile
from pathlib import Path

from build.driver.driver import Driver
from game.ai.levels import choose
from game.rules.events import as_seen
from game.rules.game import Game
from game.rules.switches import ONE_HAND, RUBICON_RULES, Rules
from game.rules.view import view_of
from game.ui.seating import YOU, Seating, computer
from game.ui.services import Services
from game.ui.table.director import Director
from game.ui.table.picture import Picture
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.table.table import Table

_STEP = 0.05


def seconds(services: Services, rules: Rules, seed: int) -> float:
    """From the deal to the last trick of a hand between two of `club`, with no time for thought."""
    game = Game(rules).dealt_from(seed)
    view = view_of(game.state, 0)
    table = Table(services, Seating((YOU, computer("club")), 0), Picture(view), PointsScoreboard())
    director = Director(table)
    director.deal(view)
    while (turn := game.state.turn) is not None:
        game, events = game.after(choose("club", view_of(game.state, turn), seed))
        director.stage([as_seen(event, 0) for event in events])
    while table.timeline.busy:
        table.update(_STEP)
    return table.clock


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), tips=False) as driver:
        services = driver.start().session.services
        for speed in ("normal", "fast"):
            driver.change(speed=speed)
            for name, rules in (("two-pack hand", ONE_HAND), ("Rubicon game", RUBICON_RULES)):
                mean = statistics.mean(seconds(services, rules, seed) for seed in range(games))
                print(f"{name}, {speed}: {mean:.0f} s, or {2 * mean / len(rules.played_as.pack):.2f} s a trick")
