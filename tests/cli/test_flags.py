"""The command line's answers that need no window."""

import json
import sys

import pytest

from game import VERSION
from game.ai.levels import LEVELS
from game.rules.record import record_data
from tests.store.games import unfinished

LOADED = """
import atexit, sys
atexit.register(lambda: print([name for name in ("game.ai.levels", "numpy", "pygame") if name in sys.modules]))
"""


def test_version(bezique):
    assert bezique("--version") == (0, [f"bezique {VERSION}"], [])


def test_help_names_every_flag_command_and_level(bezique):
    status, out, errors = bezique("--help")
    assert (status, errors) == (0, [])
    for word in ("--windowed", "--seed", "--level", "--open", "arena", "engine", *LEVELS):
        assert word in "".join(out)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--sed", "5"], 'unknown flag "--sed": did you mean --seed?'),
        (["--WINDOWED"], "did you mean --windowed?"),
        (["game.json"], "or use --open FILE"),
        (["--seed", "five"], "--seed: invalid int value"),
        (["--level", "hard"], "choose from beginner, casual, club, expert, master"),
        (["--windowed", "big"], "such as 1366x768"),
        (["--seed", "1", "--open", "x"], "not allowed with"),
        (["--seed", "5", "arena", "club", "casual"], "arena must come first"),
        (["engine", "two\nlines\x1b[2J"], "unrecognized arguments: two?lines?[2J"),
        (["--open", "no such.json"], "no such.json cannot be opened: there is no such file"),
    ],
)
def test_a_mistake_gets_one_helpful_line(bezique, tmp_path, words, advice):
    status, out, [line] = bezique(*words)
    assert (status, out, list(tmp_path.iterdir())) == (2, [], [])
    assert line.startswith("bezique: ") and advice in line


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_helpful_line(bezique):
    status, out, [line] = bezique()
    assert (status, out) == (2, []) and "no display" in line


@pytest.mark.parametrize(
    ("word", "ask", "loaded"), [("--help", "", []), ("engine", "state", []), ("engine", "move", ["game.ai.levels"])]
)
def test_nothing_is_loaded_for_nothing(bezique, word, ask, loaded):
    request = {"ask": ask, "record": record_data(unfinished(1)), "level": "club"}
    status, out, _ = bezique(word, stdin=json.dumps(request).encode(), before=LOADED)
    assert (status, out[-1]) == (0, str(loaded))
