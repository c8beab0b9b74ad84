import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import game.coach
from game.coach.words import describe
from game.rules.moves import read_move


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("TH", "10♥"),
        ("QS:bm", "Q♠ from the table"),
        ("meld KH QH", "Royal marriage"),
        ("meld KC QC:f", "Marriage in clubs"),
        ("meld JC JD JD JS", "Four jacks"),
        ("seven", "Seven of trumps"),
        ("pass", "Declare nothing"),
    ],
)
def test_moves_are_described(move, words):
    assert describe(read_move(move), "H") == words


def test_the_coach_loads_without_numpy():
    modules = ", ".join(f"game.coach.{module.name}" for module in pkgutil.iter_modules(game.coach.__path__))
    script = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
