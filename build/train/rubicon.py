"""Rubicon's part of the trainer: its C library, its course of self-play, and what is fitted afterwards."""

import ctypes
from functools import cache, partial
from pathlib import Path

import numpy as np

from build.train.export import export
from build.train.native import Recipe, Trainee, compiled
from build.train.parts import compared, fit_parts, units
from build.train.tracing import Program
from build.train.value import Course, self_play
from game.ai.rubicon import codes
from game.ai.rubicon.features import FEATURES, Facts, SideSight, Sight
from game.ai.rubicon.value import POINTS
from game.rules.form import RUBICON

WIDTH = 128
RIDGE = 100.0
_SIZES = {"counts": codes.COUNTS.shape[1], "broken": len(codes.AIMS), "unseen": 32, "beating": 32}
_TABLES = ("BEARS", "BREAKS", "NEED_MET", "COUNTS", "AIM_OF_NEED", "NUMBER", "MARK", "BEATS")


@cache
def library():
    native = compiled("rubicon.c", _traced_features())
    for name, table in {**{name: getattr(codes, name) for name in _TABLES}, "MELD_POINTS": codes.POINTS}.items():
        numbers = table.astype(np.int16).tobytes()
        ctypes.memmove(ctypes.addressof(ctypes.c_int16.in_dll(native, name)), numbers, len(numbers))
    return native


COURSE = Course(
    "rubicon",
    FEATURES,
    Recipe(trace=0.6, level=0.12, temperature=55, wander=0.03, focus=200, tried=2),
    (5e-4, 8e-4, 3e-5),
    library,
    batch=20,
    decisions=3 * RUBICON.tricks,
)


def train(folder: Path, weights: Path, rounds: int, seed: int, cores: int) -> None:
    player = self_play(COURSE, partial(Trainee, FEATURES, WIDTH, seed), folder, rounds, seed, cores)
    ship(player, weights, seed, min(8000, 40 * rounds))


def ship(player: Trainee, weights: Path, seed: int, games: int) -> None:
    """Writes the network, with the threat and the parts fitted to so many games."""
    steps = compared(COURSE, player, seed, games)
    sample = np.concatenate([each[::8, 0] for each in steps])
    given = units(COURSE, player, sample["rows"]).astype(float)
    threat = np.linalg.solve(given.T @ given + RIDGE * np.eye(WIDTH + 1), given.T @ sample["threat"])
    export(player, weights / "rubicon.npz", threat)
    fit_parts(COURSE, player, steps, weights / "rubicon-parts.npz")


def _traced_features() -> str:
    program = Program()

    def given(prefix: str, names: tuple[str, ...]):
        return (program.given(prefix + name, _SIZES.get(name, 0)) for name in names)

    sides = (SideSight(*given(f"sight->{side}.", SideSight._fields)) for side in Sight._fields[:2])
    facts = Facts(Sight(*sides, *given("sight->", Sight._fields[2:])))
    head = "__attribute__((optimize(1))) static void features(const Sights *sight, int tricks, Lanes *rows)"
    function = program.function(head, FEATURES, facts, RUBICON.tricks)
    return f"#define SLOTS {FEATURES.slots}\n#define POINTS {POINTS}.0f\n{function}"
