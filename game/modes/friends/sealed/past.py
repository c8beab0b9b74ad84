"""The part of a game that is over and checked, which both ends write as the same text."""

# English only: a player is told only that the message was bad, or the file damaged.

import json
from dataclasses import replace

from game.rules.errors import Unreadable
from game.rules.game import Game
from game.rules.names import Participant
from game.rules.record import Notes, Record, record_data, record_from
from game.rules.rubber import Rubber

_NOBODY = Participant("?"), Participant("?")


def shared(record: Record) -> Record:
    """Without the notes that differ between the two computers, such as names, ids and hints."""
    notes, rubber = record.notes, record.notes.rubber
    return Record(
        record.game,
        Notes(
            take_backs=notes.take_backs,
            resigned_by=notes.resigned_by,
            players=_NOBODY,
            hints_agreed=notes.hints_agreed,
            take_backs_agreed=notes.take_backs_agreed,
            rubber=rubber and replace(rubber, id=""),
        ),
    )


def write_past(record: Record) -> str:
    return json.dumps(record_data(record), sort_keys=True, separators=(",", ":"))


def read_past(text: str) -> Record:
    """It may have no hand yet."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable("the game is not JSON") from None
    record = shared(record_from(data, may_be_undealt=True))
    in_play = record.game.hands and record.winner is None and record.game.state.turn is not None
    if in_play or (record.notes.resigned_by is not None and not record.game.hands) or write_past(record) != text:
        raise Unreadable("the game is not written as both ends write it")
    return record


def is_over(record: Record) -> bool:
    return bool(record.game.hands) and record.winner is not None


def game_due(past: Record) -> Record:
    """The game that the next hand belongs to: this one, the next of its rubber, or a rematch."""
    if not is_over(past):
        return past
    standing = past.standing
    rubber = standing and (standing if standing.winner is None else Rubber(""))
    return Record(Game(past.rules, past.start), replace(past.notes, take_backs=0, resigned_by=None, rubber=rubber))
