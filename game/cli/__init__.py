"""The `bezique` command (docs/formats.md). The levels, pygame and numpy are imported only when they are needed."""

# English only: the flags and their help are the same on every machine.

import argparse
import difflib
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.cli import arena, console
from game.modes.friends.net.addresses import read_address, read_pin
from game.rules.errors import Refused, quoted

COMMANDS = ("arena", "engine")


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises `Refused` instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")

    def check_flags(self, words: Sequence[str]) -> None:
        """Refuses an unknown flag or command. argparse would take a mistyped flag's value for a command."""
        flags = list(self._option_string_actions)
        for word in takewhile(lambda word: word not in COMMANDS, words):
            flag = word.partition("=")[0]
            if re.match(r"--?[^\W\d]", flag) and flag not in flags:
                close = difflib.get_close_matches(flag.lower()[:40], flags, 1)
                self.error(f"unknown flag {quoted(flag)}" + (f": did you mean {close[0]}?" if close else ""))
        if words and not words[0].startswith("-") and words[0] not in COMMANDS:
            self.error(f"unknown command {quoted(words[0])}: choose from {', '.join(COMMANDS)}, or use --open FILE")


def main(argv: Sequence[str] | None = None) -> int:
    # The network is too small to gain from threads, and they would take the frames' core.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        with console.in_a_dialog_if_unseen():
            args = _parse(sys.argv[1:] if argv is None else argv)
        if args.command == "arena":
            return arena.run(args)
        if args.command == "engine":
            from game.cli import engine

            return engine.run()
        from game.cli import play

        return play.run(args)
    except Refused as refusal:
        console.complain(str(refusal))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has gone, so Python must not try to flush to it on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    parser.check_flags(words)
    args = parser.parse_args(words)
    if args.command and words[0] != args.command:  # argparse would drop the flags before it without a word
        parser.error(f"{args.command} must come first, before any flag")
    if args.pin and not (args.host or args.join):
        parser.error("--pin goes with --host or --join")
    if args.level and (args.host or args.join):
        parser.error("--level chooses the computer's strength, so it cannot go with --host or --join")
    if args.join and args.join.everywhere:
        parser.error(f"--join needs the address of the table's computer, and {args.join.host} is no one computer's")
    return args


def _parser() -> _Parser:
    parser = _Parser(
        prog="bezique",
        description="Two-pack Bezique, against the computer or a friend.",
        epilog="BEZIQUE_HOME names a folder for games and settings, in place of the usual one.",
        allow_abbrev=False,
    )
    address, pin = partial(_argument, read_address), partial(_argument, read_pin)
    parser.add_argument("--version", action="version", version=f"bezique {VERSION}")
    parser.add_argument("--windowed", nargs="?", const=(), type=_size, metavar="WxH", help="play in a window")
    parser.add_argument("--level", type=_level, metavar="NAME", help="beginner, casual, club, expert or master")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--seed", type=int, metavar="N", help="go straight into a new game, with the same deals for the same N"
    )
    start.add_argument(
        "--open", type=Path, metavar="FILE", help="continue an unfinished record, or review a finished one"
    )
    start.add_argument(
        "--host", type=address, metavar="ADDRESS:PORT", help="open a table for a friend, on this address alone"
    )
    start.add_argument("--join", type=address, metavar="ADDRESS:PORT", help="join a friend's table")
    parser.add_argument("--pin", type=pin, metavar="DIGITS", help="the table's six digits, with --host or --join")
    commands = parser.add_subparsers(dest="command", title="commands, which open no window")
    arena.add_arguments(commands.add_parser("arena", help="measure one level against another"))
    commands.add_parser("engine", help="answer JSON requests about records, one a line")
    return parser


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not (found and 640 <= int(found[1]) <= 8192 and 360 <= int(found[2]) <= 8192):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size from 640x360 to 8192x8192, such as 1366x768")
    return int(found[1]), int(found[2])


def _argument(read: Callable[[str], object], text: str) -> object:
    try:
        return read(text)
    except Refused as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def _level(text: str) -> str:
    from game.ai.levels import LEVELS

    if text.strip().lower() not in LEVELS:
        raise argparse.ArgumentTypeError(f"unknown level {quoted(text)}: choose from {', '.join(LEVELS)}")
    return text.strip().lower()
