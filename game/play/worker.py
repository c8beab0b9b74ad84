"""Runs slow, pure functions in a second process. In a thread they would take the frames' share of Python."""

import ctypes
import multiprocessing
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

from game import language

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 8.0  # seconds; several times the longest job
_PR_SET_PDEATHSIG = 1


class Worker:
    """Jobs run in turn, and each has its own future, so a late answer cannot be taken for another's.

    If the process dies or hangs, that job is done here in a thread, and the next gets a new process.
    """

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        self._pipe: Any = None
        self.process: BaseProcess | None = None
        threading.Thread(target=self._supervise, name="worker", daemon=True).start()

    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "Future[T]":
        future: Future[T] = Future()
        self._jobs.put((future, partial(function, *args, **kwargs)))
        return future

    def close(self) -> None:
        self._closed = True
        self._stop()
        self.submit(int)  # wakes the supervisor, so that it ends

    def _supervise(self) -> None:
        while not self._closed:
            future, job = self._jobs.get()
            if not self._closed and future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(job))
                except Exception as error:
                    future.set_exception(error)

    def _run(self, job: Callable[[], Any]) -> Any:
        try:
            process, pipe = self._started()
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                pipe.send(partial(language.call_in, language.current(), job))
                failed, answer = pipe.recv()
            finally:
                watchdog.cancel()
        except (OSError, EOFError):
            self._stop()
            if self._closed:
                raise
            failed = True
        # A job that raised there raises here too, with a traceback for the log.
        return job() if failed else answer

    def _started(self) -> tuple[BaseProcess, Any]:
        with self._lock:
            if self._closed:
                raise OSError("the worker is closed")
            if self.process is None:
                context = multiprocessing.get_context("spawn")
                self._pipe, far_end = context.Pipe()
                process = context.Process(target=_serve, args=(far_end,), name="worker", daemon=True)
                with far_end:
                    process.start()
                self.process = process
            return self.process, self._pipe

    def _stop(self) -> None:
        with self._lock:
            process, self.process = self.process, None
        if process:
            process.kill()
            process.join(1)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle
    if sys.platform == "linux":
        # The thread below cannot act in a process that is stopped, or stuck in native code. The kernel can.
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_die_with_the_game, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # on one core, frames come first
    with suppress(OSError, EOFError):
        while True:
            job = pipe.recv()
            try:
                answer = (False, job())
            except Exception:
                answer = (True, None)
            pipe.send(answer)


def _die_with_the_game() -> None:
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)
