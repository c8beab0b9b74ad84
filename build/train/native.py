"""Compiles the C of self-play, and holds a network in the form that it trains."""

import ctypes
import hashlib
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from game.ai.network.feature_set import FeatureSet
from game.ai.network.model import DENSE_SCALE, ROW_SCALE

HERE = Path(__file__).parent
MIDDLE = 32
SIDE_WORDS = (
    *("held", "shown", "marriage", "four", "bezique", "double", "sequence"),
    *("streak", "fresh", "played", "earlier", "tells", "melded", "taken", "need", "banked"),
)
BOARD = np.dtype(
    [("side", [(name, "u8") for name in SIDE_WORDS], 2)]
    + [(name, "u8") for name in ("gone", "turn_up", "seven_open", "finish")]
    + [(name, "i8") for name in ("queen", "jack", "tricks", "leader", "winner", "seven_when_played", "table_melds")]
)
_ARRAYS = (
    *("family", "whole_rows", "rows", "row_gradients", "row_squares", "touched"),
    *("dense", "dense_gradients", "means", "squares"),
)


class Recipe(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_double) for name in ("trace", "level", "temperature", "wander", "sevens", "focus")),
        ("tried", ctypes.c_int64),
    )


class _Network(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int64) for name in ("slots", "width", "families", "steps")),
        *((name, ctypes.c_void_p) for name in _ARRAYS),
    )


class _Array:
    @staticmethod
    def from_param(array):
        assert array.flags.c_contiguous
        return ctypes.c_void_p(array.ctypes.data)


def compiler():
    return shutil.which(os.environ.get("CC", "gcc"))


@cache
def library():
    """The two-pack game's."""
    return compiled("two_packs.c")


def compiled(source: str, traced: str = ""):
    """Builds a form's C file, unless that has been done. It can include `traced` as traced.h."""
    sources = b"".join(path.read_bytes() for path in sorted(HERE.glob("*.[ch]"))) + traced.encode()
    built = HERE.parents[1] / "out" / "train" / f"{Path(source).stem}-{hashlib.sha256(sources).hexdigest()[:12]}.so"
    if not built.exists():
        if not compiler():
            raise SystemExit("The trainer needs gcc (or the compiler named in CC) and a processor with AVX2.")
        built.parent.mkdir(parents=True, exist_ok=True)
        flags = "-O3 -march=native -mprefer-vector-width=512 -Wall -Wno-unused-variable"
        flags += " -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno"
        with tempfile.TemporaryDirectory(dir=built.parent) as folder:
            fresh = Path(folder) / built.name
            fresh.with_name("traced.h").write_text(traced)
            command = [compiler(), *flags.split(), "-shared", "-fPIC", "-fno-semantic-interposition", "-I", folder]
            subprocess.run([*command, HERE / source, "-lm", "-o", fresh], check=True)
            fresh.replace(built)
    native = ctypes.CDLL(str(built))
    net, seed, number = ctypes.POINTER(_Network), ctypes.c_uint64, ctypes.c_int
    single, double = ctypes.c_float, ctypes.c_double
    for name, result, *arguments in (
        ("learn", double, net, ctypes.POINTER(Recipe), seed, number),
        ("fit", double, net, _Array, _Array, number),
        ("fit_choices", double, net, _Array, number, number, single),
        ("record", number, net, seed, number, single, _Array),
        ("update", None, net, single, single, single),
        ("match", None, net, net, seed, number, _Array),
        ("watch", None, net, seed, number, _Array, _Array),
        ("deal_all", None, seed, number, double, _Array, _Array),
        ("play_out", None, net, net, number, _Array, _Array, _Array),
        ("outcomes", None, net, number, _Array, _Array, _Array),
        ("compare", number, net, seed, number, _Array),
        ("units", None, net, _Array, number, _Array),
        ("solve_all", None, _Array, _Array, number, _Array),
        ("solve_for_worth", number, _Array),
        ("threat", single, _Array, number),
        ("expand", number, net, _Array, _Array, _Array, _Array, _Array),
    ):
        if function := getattr(native, name, None):  # some are for the two-pack game alone
            function.restype, function.argtypes = result, arguments
    return native


class Trainee:
    """Weights, gradients and the optimizer's state."""

    KEPT = ("rows", "row_squares", "dense", "means", "squares")

    def __init__(self, feature_set: FeatureSet, width: int, seed: int):
        assert width % 128 == 0 and width <= 512
        chance = np.random.default_rng(seed)
        sizes = np.concatenate([np.full(each.size, len(each.stages)) for each in feature_set.features])
        dense = width * (MIDDLE + 1) + 2 * MIDDLE
        self.width = width
        self.arrays = {
            "family": np.cumsum([0, *sizes]).astype(np.int32),
            "touched": np.zeros(feature_set.rows, np.uint8),
            "whole_rows": _aligned(feature_set.rows, width // 4).view(np.int8),
            "row_squares": _aligned(feature_set.rows, 2),
            **{name: _aligned(feature_set.rows, width) for name in ("rows", "row_gradients")},
            **{name: _aligned(dense) for name in ("dense", "dense_gradients", "means", "squares")},
        }
        # Two features are enough to set the units apart. Cases that never occur stay at zero, and take no room on disk.
        seeded = sizes[: sum(each.size for each in feature_set.features[:2])]
        self.arrays["rows"][: seeded.sum()] = np.repeat(chance.normal(0, 0.025, (len(seeded), width)), seeded, axis=0)
        middle, skip, _, top = self.layers()
        middle[:] = chance.normal(0, width**-0.5, middle.shape)
        skip[:] = chance.normal(0, 0.02, skip.shape)
        top[:] = chance.normal(0, 0.1, top.shape)
        self.take(self.arrays)
        pointers = (self.arrays[name].ctypes.data for name in _ARRAYS)
        self._as_parameter_ = ctypes.pointer(_Network(feature_set.slots, width, len(sizes), 0, *pointers))

    @property
    def steps(self):
        return self._as_parameter_.contents.steps

    def take(self, arrays):
        for name in self.KEPT:
            self.arrays[name][:] = arrays[name]
        self.arrays["whole_rows"][:] = np.rint(self.arrays["rows"] * ROW_SCALE)

    def layers(self):
        """The dense weights: middle, skip, bias and top."""
        middle, *rest = np.split(self.arrays["dense"], np.cumsum([self.width * MIDDLE, self.width, MIDDLE]))
        return middle.reshape(self.width, MIDDLE), *rest

    def save(self, path: Path):
        kept = {name: self.arrays[name] for name in self.KEPT}
        np.savez(path.with_suffix(".part.npz"), steps=self.steps, **kept)
        path.with_suffix(".part.npz").replace(path)

    @classmethod
    def load(cls, feature_set: FeatureSet, path: Path):
        with np.load(path) as saved:
            trainee = cls(feature_set, saved["rows"].shape[1], 0)
            trainee.take(saved)
            trainee._as_parameter_.contents.steps = int(saved["steps"])
        return trainee

    @classmethod
    def from_export(cls, feature_set: FeatureSet, path: Path):
        """Rows for any features that the exported network lacks begin at zero."""
        with np.load(path) as weights:
            rows = weights["rows"]
            trainee = cls(feature_set, rows.shape[1], 0)
            trainee.arrays["rows"][: len(rows)] = rows / ROW_SCALE
            middle, skip, bias, top = trainee.layers()
            middle[:], skip[:] = weights["middle"][:, :-1] / DENSE_SCALE, weights["middle"][:, -1] / DENSE_SCALE
            bias[:], top[:] = weights["bias"][:-1] / (ROW_SCALE * DENSE_SCALE), weights["top"][:-1] / DENSE_SCALE
        trainee.take(trainee.arrays)
        return trainee


def match(first: Trainee, second: Trainee, seed: int, pairs: int, library=library):
    """The first's lead a hand, and its standard error."""
    leads = np.zeros(pairs, np.float32)
    library().match(first, second, seed, pairs, leads)
    return float(leads.mean()), float(leads.std() / pairs**0.5)


def _aligned(*shape):
    """Zeros that lie within huge pages, which numpy asks the system for when an array is large."""
    size, page = int(np.prod(shape)), 2 << 20
    spare = np.zeros(size + page, np.float32)
    start = -spare.ctypes.data % page // 4
    return spare[start : start + size].reshape(shape)
