"""Spares the tests of the screens the work that they have in common, and the frames that they never look at."""

import hashlib
import io
import os
import pickle
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from unittest.mock import patch

from build.driver.driver import InstantWorker
from game.coach.checking import checked
from game.coach.judge import judge
from game.coach.review import review_hand
from game.ui.art import vector
from game.ui.painters.software import SoftwarePainter

_SLOW_AND_PURE = (checked, review_hand)
_rendered = lru_cache(maxsize=3000)(vector.render)
_judged = lru_cache(maxsize=3000)(judge)  # a hand is often reviewed from both seats, and again for Progress


@contextmanager
def shortcuts(answers, paint_every_frame=False):
    """For the drivers made in the block. `answers` is a folder that the processes of one run share."""
    remembered = {function: partial(_remembered, answers, function) for function in _SLOW_AND_PURE}
    submit = InstantWorker.submit
    replacements = {
        "game.ui.art.vector.render": lambda elements, size: _rendered(elements, size).copy(),
        "game.ui.painters.chooser.SoftwarePainter": SoftwarePainter if paint_every_frame else LazyPainter,
        "build.driver.driver.InstantWorker.submit": lambda self, job, *args: submit(
            self, remembered.get(job, job), *args
        ),
        "game.coach.review.judge": _judged,
        "game.coach.checking._WORK": 1000,  # the tests of the coach see to how sure a verdict is
        "game.modes.progress.jobs.checked": remembered[checked],
        "game.modes.progress.jobs.review_hand": remembered[review_hand],
    }
    with ExitStack() as stack:
        for name, replacement in replacements.items():
            stack.enter_context(patch(name, replacement))
        yield


def _remembered(answers, function, *args):
    """Each caller is given a copy of the answer, as by a real worker."""
    pickler = pickle.Pickler(job := io.BytesIO())
    pickler.fast = True  # so that equal arguments give equal bytes, whichever objects they share
    pickler.dump((function, args))
    path = answers / hashlib.sha256(job.getvalue()).hexdigest()
    if not path.exists():
        (draft := path.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(function(*args)))
        draft.replace(path)
    return pickle.loads(path.read_bytes())


class LazyPainter(SoftwarePainter):
    """Paints the last frame only when its picture is asked for. Scenes still draw every frame's display list."""

    _due = None  # the commands of a frame that has yet to be painted
    _afresh = False

    def show(self, commands, afresh):
        self._due, self._afresh = commands, self._afresh or afresh
        if self.background:  # then what a frame shows depends on those before it
            self.picture()

    def picture(self):
        if self._due is not None:
            due, afresh, self._due, self._afresh = self._due, self._afresh, None, False
            super().show(due, afresh)
        return super().picture()

    def sample(self, commands, area):
        due, self._due = self._due, None
        try:
            return super().sample(commands, area)
        finally:
            self._due = due
