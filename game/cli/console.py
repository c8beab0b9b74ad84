"""Messages for the console, which go to a dialog where there is none: a Windows executable has no console."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress


def complain(message: str) -> None:
    if sys.stderr is None:
        dialog(message[:1].upper() + message[1:])
    else:
        print(f"bezique: {message}", file=sys.stderr)


def dialog(message: str, kind: str = "error") -> None:
    """The system's own message box, which needs no window of ours."""
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box("Bezique", message, "info" if kind == "info" else "error")


@contextmanager
def in_a_dialog_if_unseen() -> Iterator[None]:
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
