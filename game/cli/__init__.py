"""The `bezique` command (docs/formats.md)."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import VERSION
from game.rules.errors import Refused


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    from game.cli import arena

    parser = Parser(prog="bezique")
    parser.add_argument("--version", action="version", version=f"bezique {VERSION}")
    commands = parser.add_subparsers(dest="command")
    arena.add_arguments(commands.add_parser("arena"))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return arena.run(parser.parse_args(argv))
    except Refused as refusal:
        print(f"bezique: {refusal}", file=sys.stderr)
        return 2
