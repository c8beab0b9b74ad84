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
from game.store.saves import read_file
from game.ui import routes
from game.ui.app import App
from game.ui.window import start_display

LOG = "error.log"


def run(args: argparse.Namespace) -> int:
    if args.open:
        read_file(args.open)  # a bad file is refused before any window opens
    start_display()
    home, app = data_folder(), None
    try:
        app = App(home, Thinker(), args.windowed is not None, args.windowed or None)
        signal.signal(signal.SIGTERM, lambda *_: app.quit())
        _open_first_scene(app, args)
        app.run()
    except Exception as error:
        if app:
            with suppress(Exception):
                app.close()  # writes whatever is still on its way to the disk
        _report(error, home)
        return 1
    except KeyboardInterrupt:
        pass
    if app:
        app.close()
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


def _report(error: Exception, home: Path) -> None:
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Bezique {VERSION} on {sys.platform}\n{traceback.format_exc()}\n"
    where = "No log could be written."
    for folder in (home, Path(tempfile.gettempdir()) / "Bezique"):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / LOG).open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            where = f"The details are in {folder / LOG}"
            break
    message = f"Bezique met an unexpected error ({type(error).__name__}) and has to close. Your game is saved."
    if sys.stderr:
        print(f"bezique: {message} {where}", file=sys.stderr)
    console.dialog(f"{message}\n\n{where}")
