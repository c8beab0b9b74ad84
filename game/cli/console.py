"""Messages for the console, which go to a dialog where there is none: a Windows executable has no console."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress

from game.language import tr
from game.rules.errors import printable


def complain(message: str) -> None:
    if sys.stderr is None:
        dialog(message[:1].upper() + message[1:])
    else:
        print("bezique:", printable(message), file=sys.stderr)


def dialog(message: str, kind: str = "error") -> None:
    """Shows the message in the system's own message box, which needs no window of ours."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return  # SDL would find another driver to show it on, and wait for a click that nobody is there to give
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box(tr("Bezique"), message, "info" if kind == "info" else "error")


@contextmanager
def in_a_dialog_if_unseen() -> Iterator[None]:
    """Shows what is printed inside the block in a dialog, if there is no standard output."""
    if sys.stdout is not None:
        yield
        return
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        if printed.getvalue():
            dialog(printed.getvalue(), "info")


@contextmanager
def hushed() -> Iterator[None]:
    """Drops what native libraries write to standard error."""
    if sys.stderr is None:
        yield
        return
    saved_stderr = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved_stderr, 2)
        os.close(saved_stderr)
