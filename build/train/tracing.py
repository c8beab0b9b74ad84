"""Turns a set of numpy features into C, by running it on names in place of numbers. So features are written once."""

from functools import reduce

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from game.ai.network.feature_set import FeatureSet

_SIGNS = {np.add: "+", np.subtract: "-", np.multiply: "*", np.remainder: "%", np.right_shift: ">>", np.bitwise_and: "&"}
_COMPARISONS = {np.equal: "==", np.less: "<", np.greater: ">"}
_IN_C = {
    **{ufunc: f"{{0}} {sign} {{1}}" for ufunc, sign in _SIGNS.items()},
    **{ufunc: f"-({{0}} {sign} {{1}})" for ufunc, sign in _COMPARISONS.items()},  # a vector's truth is -1
    np.minimum: "LEAST({0}, {1})",
    np.maximum: "MOST({0}, {1})",
    np.negative: "-{0}",
}


class Program:
    """Straight-line C on `Lanes` (lanes.h), in which each expression is worked out once."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._tables: dict[str, str] = {}

    def given(self, name: str, size: int = 0) -> "Traced":
        """A C array of this size, or a single number."""
        return Traced(self, np.array([[f"{name}[{at}]"] for at in range(size)] or [[name]], object))

    def each(self, template: str, *operands: object) -> "Traced":
        def line(*names: str) -> str:
            return self._names.setdefault(template.format(*names), f"v{len(self._names)}")

        return Traced(self, np.frompyfunc(line, len(operands), 1)(*map(_names, operands)))

    def table(self, numbers: np.ndarray) -> str:
        return self._tables.setdefault(", ".join(map(str, numbers.ravel().tolist())), f"table{len(self._tables)}")

    def function(self, head: str, feature_set: FeatureSet, facts: object, stages: int) -> str:
        """A function that fills `rows` for a position with `tricks` left, which `head` must declare."""
        cases = [name for feature in feature_set.features for name in _names(feature.cases(facts)).ravel()]
        assert len(cases) == feature_set.slots and feature_set.rows < 1 << 16
        strides = feature_set.offsets(0)[0].ravel()
        firsts = self.table(np.array([feature_set.offsets(tricks)[1] for tricks in range(stages)]).astype(np.int16))
        lines = [
            *(f"static const int16_t {name}[] = {{{numbers}}};" for numbers, name in self._tables.items()),
            f"{head} {{",
            *(f"    Lanes {name} = {expression};" for expression, name in self._names.items()),
            *(
                f"    rows[{slot}] = {case} * {strides[slot]} + {firsts}[tricks * {len(cases)} + {slot}];"
                for slot, case in enumerate(cases)
            ),
        ]
        return "\n".join([*lines, "}", ""])


class Traced(NDArrayOperatorsMixin):
    """Stands for an array of whole numbers, and holds the name that each has in C."""

    def __init__(self, program: Program, names: np.ndarray) -> None:
        self.program, self.names = program, names

    def __getitem__(self, index) -> "Traced":
        return Traced(self.program, self.names[index])

    def astype(self, _: type) -> "Traced":
        return self

    def __array_ufunc__(self, ufunc, method, *operands, axis=0, keepdims=False, dtype=None):
        if method == "__call__":
            return self.program.each(_IN_C[ufunc], *operands)
        assert (method, axis) == ("reduce", 0)
        joined = reduce(ufunc, (self[row] for row in range(len(self.names))))
        return joined[None] if keepdims else joined

    def __array_function__(self, function, types, operands, options):
        if function is np.take_along_axis:
            return self.program.each(f"look_up({self.program.table(operands[0])}, {{0}})", operands[1])
        assert function is np.concatenate
        return Traced(self.program, np.concatenate([each.names for each in operands[0]]))


def _names(operand: object) -> np.ndarray:
    return (
        operand.names
        if isinstance(operand, Traced)
        else np.frompyfunc("ALL({:d})".format, 1, 1)(np.asarray(operand, int))
    )
