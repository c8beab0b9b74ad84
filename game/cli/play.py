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
from game.app.modes import all_modes
from game.app.router import Router
from game.cli import console
from game.language import tr
from game.modes.classic.screens.mode import ClassicMode
from game.modes.friends.net.network import Network, check_free
from game.modes.friends.screens.mode import FriendsMode
from game.play.open_players import OpenPlayers
from game.play.worker import Worker
from game.store.household import last_language
from game.store.saves import read_file
from game.ui.phrases import saving
from game.ui.preferences import use_language
from game.ui.system.window import start_display

LOG = "error.log"
_FOLDER = "Bezique"  # English only: a name


def run(args: argparse.Namespace) -> int:
    home = data_folder()
    use_language(last_language(home))  # for whatever goes wrong before the settings are in force
    if args.open:
        read_file(args.open)  # a bad file is refused before any window opens
    if args.host:
        check_free(args.host)
    with console.hushed():  # each display system that SDL tries in vain may print a complaint of its own
        start_display()
    worker, router = Worker(), None
    for_this_run = {"level": args.level, "full_screen": None if args.windowed is None else False}
    if args.level or args.seed is not None:
        for_this_run["two_people"] = False
    try:
        given = {name: value for name, value in for_this_run.items() if value is not None}
        router = Router(home, worker, all_modes(Network(args.host)), args.windowed or None, **given)
        signal.signal(signal.SIGTERM, lambda *_: router.app.quit())  # nobody is there to be asked
        with suppress(KeyboardInterrupt):
            _open_first_scene(router, args)
            router.run()
        unsaved = router.open_players.unsaved()
        router.close()
        if unsaved and sys.stderr:
            console.complain(" ".join((saving(False), tr("The folder is {folder}", folder=home))))
    except Exception as error:
        with suppress(Exception):
            if router:
                router.close()
        # Once more without the scenes, which may be what is broken.
        saved = router is None or _saved(router.open_players)
        worker.close()
        pygame.display.quit()  # a full-screen window would hide the dialog
        _report(error, home, saved)
        return 1
    return 0


def data_folder() -> Path:
    if chosen := os.environ.get("BEZIQUE_HOME"):
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    try:
        return Path(pygame.system.get_pref_path("", _FOLDER))
    except pygame.error:  # it could not be made; saving will say so
        return Path(os.path.expanduser("~")) / ".bezique"


def _open_first_scene(router: Router, args: argparse.Namespace) -> None:
    if args.seed is not None:
        router.mode(ClassicMode).deal(args.seed)
    else:
        router.title()
        if args.open:
            router.open_file(args.open)
        elif args.host:
            router.mode(FriendsMode).lobby.host(args.pin or "")
        elif args.join:
            router.mode(FriendsMode).lobby.joining.call((args.join,), pin=args.pin or "")


def _saved(players: OpenPlayers) -> bool:
    with suppress(Exception):
        players.close()
        return players.current.safe
    return False


def _report(error: Exception, home: Path, saved: bool) -> None:
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Bezique {VERSION} on {sys.platform}"  # English only: a log
    where = tr("No log could be written.")
    for folder in (home, Path(tempfile.gettempdir()) / _FOLDER):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / LOG).open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{heading}\n{traceback.format_exc()}\n")
            where = tr("The details are in {path}", path=folder / LOG)
            break
    message = tr("Bezique met an unexpected error ({error}) and has to close.", error=type(error).__name__)
    if sys.stderr:
        console.complain(f"{message} {saving(saved)} {where}")
    console.dialog(f"{message} {saving(saved)}\n\n{where}")
