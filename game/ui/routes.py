"""The ways from one screen to another. Scenes lead to each other in circles, so each is imported when it is opened."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.play.match import Match, new_record
from game.rules.errors import Refused
from game.rules.record import Record
from game.rules.switches import Rules
from game.store.saves import noted
from game.ui.scenes.message import Message

if TYPE_CHECKING:
    from game.ui.app import App


def title(app: "App") -> None:
    from game.ui.scenes.title import Title

    app.stage.start_over(Title(app))


def next_level(app: "App") -> str:
    return app.level or app.settings.level


def new_game(app: "App", seed: int | None = None, rules: Rules | None = None) -> None:
    rules = rules or Rules(app.settings.target, app.settings.seven_of_trumps, app.settings.finish)
    play(app, new_record(next_level(app), rules, seed))


def play(app: "App", record: Record) -> None:
    from game.ui.scenes.hand.match_session import MatchSession

    try:
        match = Match(record, app.saves, app.thinker)
    except Refused as refusal:
        app.stage.push(Message(app, "Not now", str(refusal)))
        return
    app.change(welcomed=True)
    app.stage.start_over(MatchSession(app, match).scene())


def review(app: "App", record: Record, hand: int | None = None) -> None:
    from game.ui.scenes.review.report import Report

    app.stage.push(Report(app, record, hand))


def open_file(app: "App", path: Path) -> None:
    try:
        record = app.saves.open(path)
    except Refused as refusal:
        app.stage.push(Message(app, "That file cannot be opened", str(refusal)))
    else:
        open_record(app, record)


def open_record(app: "App", record: Record) -> None:
    """Continues an unfinished game, or reviews a finished one."""
    if record.winner is None:
        play(app, noted(record, level=app.level) if app.level and record.notes.foreseen else record)
    else:
        app.saves.keep(record)
        title(app)
        review(app, record)
