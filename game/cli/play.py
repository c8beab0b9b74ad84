"""`bezique`: opens the window and plays."""

import argparse
import os
import signal
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from game import VERSION
from game.cli import console
from game.play.thinker import Thinker
from game.store.saves import Saves, read_file
from game.ui import routes
from game.ui.app import App
from game.ui.phrases import saving
from game.ui.system.window import start_display

LOG = "error.log"


def run(args: argparse.Namespace) -> int:
    if args.open:
        read_file(args.open)  # a bad file is refused before any window opens
    with console.hushed():  # each display system that SDL tries in vain may print a complaint of its own
        start_display()
    home, thinker, app = data_folder(), Thinker(), None
    try:
        app = App(home, thinker, args.windowed is not None, args.windowed or None)
        signal.signal(signal.SIGTERM, lambda *_: app.quit())
        with suppress(KeyboardInterrupt):
            _open_first_scene(app, args)
            app.run()
        app.close()
    except Exception as error:
        with suppress(Exception):
            if app:
                app.close()
        # Once more without the app, whose scenes may be what is broken.
        saved = app is None or _saved(app.saves)
        thinker.close()
        pygame.display.quit()  # a full-screen window would hide the dialog
        _report(error, home, saved)
        return 1
    return 0


def data_folder() -> Path:
    if chosen := os.environ.get("BEZIQUE_HOME"):
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    try:
        return Path(pygame.system.get_pref_path("", "Bezique"))
    except pygame.error:  # it could not be made; saving will say so
        return Path(os.path.expanduser("~")) / ".bezique"


def _open_first_scene(app: App, args: argparse.Namespace) -> None:
    app.level = args.level
    if args.seed is not None:
        routes.new_game(app, args.seed)
    else:
        routes.title(app)
        if args.open:
            routes.open_file(app, args.open)


def _saved(saves: Saves) -> bool:
    with suppress(Exception):
        saves.close()
        return saves.safe
    return False


def _report(error: Exception, home: Path, saved: bool) -> None:
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Bezique {VERSION} on {sys.platform}\n{traceback.format_exc()}\n"
    where = "No log could be written."
    for folder in (home, Path(tempfile.gettempdir()) / "Bezique"):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / LOG).open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            where = f"The details are in {folder / LOG}"
            break
    message = f"Bezique met an unexpected error ({type(error).__name__}) and has to close. {saving(saved)}"
    if sys.stderr:
        console.complain(f"{message} {where}")
    console.dialog(f"{message}\n\n{where}")
