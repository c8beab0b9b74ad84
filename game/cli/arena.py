"""`bezique arena`: measures one level against another, with no window."""

# English only: the arena is the same on every machine.

import argparse
import json
import sys
import time
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from game.rules.errors import Refused, quoted

if TYPE_CHECKING:
    from game.ai.arena import ArenaResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help="beginner, casual, club, expert, master, random or maxims")
    parser.add_argument("second", metavar="B", help="the level that A plays against")
    parser.add_argument("--pairs", type=int, default=100, metavar="N", help="deals, each played from both seats (100)")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="the same seed gives the same deals (1)")
    parser.add_argument("--games", action="store_true", help="play whole games instead of single hands")
    parser.add_argument("--rules", default="{}", metavar="JSON", help='such as {"form": "rubicon"}, or any switches')
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> int:
    from game.ai.arena import play_pair, summarize
    from game.ai.levels import LEVELS, YARDSTICKS, choose
    from game.rules.json_text import read_json
    from game.rules.switches import read_rules, rules_data

    first, second = (name.strip().lower() for name in (args.first, args.second))
    for name in (first, second):
        if name not in LEVELS + YARDSTICKS:
            raise Refused(f"unknown level {quoted(name)}: choose from {', '.join(LEVELS + YARDSTICKS)}")
    if args.pairs < 1:
        raise Refused(f"--pairs must be 1 or more, not {quoted(args.pairs)}")
    try:
        rules = read_rules(read_json(args.rules.encode(errors="replace")))
    except Refused as refusal:
        raise Refused(f"--rules: {refusal}") from None

    settled = rules.played_as.settled  # then one deal is a game
    games = args.games or settled
    pairs = []
    terminal = sys.stderr is not None and sys.stderr.isatty()
    last_shown = time.monotonic()
    for number in range(args.pairs):
        pairs.append(play_pair(partial(choose, first), partial(choose, second), rules, args.seed, number, games))
        last = len(pairs) == args.pairs
        if sys.stderr and (last or time.monotonic() - last_shown > (0.5 if terminal else 10)):
            last_shown, so_far = time.monotonic(), summarize(pairs)
            line = f"{len(pairs)} of {args.pairs} pairs: {so_far.lead:+.1f} +/- {so_far.error:.1f}"
            if terminal:
                line = line.ljust(50)  # covers the line that it overwrites
            print(line, end="\r" if terminal and not last else "\n", file=sys.stderr, flush=True)

    result = summarize(pairs)
    if args.json:
        figures = {key: value for key, value in asdict(result).items() if games or not key.startswith("won")}
        print(json.dumps({"a": first, "b": second, "seed": args.seed, "rules": rules_data(rules), **figures}))
    else:
        print(_report(first, second, result, games, settled))
    return 0


def _report(first: str, second: str, result: "ArenaResult", games: bool, settled: bool) -> str:
    lines = [
        f"{first} against {second}: {result.pairs} pairs of {'games' if games else 'hands'}, {result.hands} hands",
        f"{'Worth a game' if settled else 'Lead a hand':20}{result.lead:+.1f} +/- {result.error:.1f} (standard error)",
        f"Points a hand       {result.points[0]:.1f} to {result.points[1]:.1f}",
        f"Meld points a hand  {result.melds[0]:.1f} to {result.melds[1]:.1f}",
    ]
    if games:
        lines.append(f"Games won           {result.won:.1%} +/- {result.won_error:.1%}")
    return "\n".join(lines)
