"""Progress lines for a long job."""

import time


class Progress:
    def __init__(self, name: str, done: int, rounds: int):
        self._name, self._first, self._rounds, self._start = name, done, rounds, time.monotonic()

    def show(self, done: int, note: str) -> None:
        left = (time.monotonic() - self._start) / (done - self._first) * (self._rounds - done)
        print(f"{self._name} {done}/{self._rounds}: {note}; {left / 60:.1f} min left", flush=True)
