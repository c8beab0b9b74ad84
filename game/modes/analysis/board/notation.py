"""Reads and writes boards as one line of JSON, in which they are stored and passed to a friend."""

import json
from dataclasses import asdict, replace
from typing import Any, get_args

from game.language import Phrase
from game.modes.analysis.board.position import BRISQUES, HIGHEST_SCORE, TABLES, ZONES, BoardPosition, Turn
from game.rules.cards import SUITS, read_cards, write_cards
from game.rules.dealing import STOCK_SIZE
from game.rules.errors import Refused, Unreadable, newer_version, quoted
from game.rules.json_text import find_json
from game.rules.switches import read_rules, rules_data

VERSION = 1


def write_boards(boards: list[BoardPosition]) -> str:
    """The boards as JSON in lower case, like every text in the settings."""
    return json.dumps({"version": VERSION, "boards": [_written(board) for board in boards]}).lower()


def read_boards(text: str) -> list[BoardPosition]:
    """Reads boards, also from inside a message. Raises Refused unless they could have been made on the screen."""
    data: Any = find_json(text.encode(errors="replace"))
    try:
        if data["version"] != VERSION:
            raise newer_version(data["version"], VERSION)
        first, *rest = map(_read, data["boards"])
        return [first, *rest]
    except Refused:
        raise
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Unreadable(Phrase("a part of it is missing or damaged")) from None


def _written(board: BoardPosition) -> dict[str, object]:
    cards = {zone: write_cards(board.cards(zone)) for zone in ZONES[board.phase] if board.cards(zone)}
    plain = {name: value for name, value in asdict(board).items() if name != "laid"}
    return plain | {"rules": rules_data(board.rules), "cards": cards}


def _read(data: dict[str, Any]) -> BoardPosition:
    (own, other), (won, lost) = data["scores"], data["brisques"]
    board = BoardPosition(
        trumps=_one_of(data["trumps"].upper(), ("", *SUITS)),
        stock=_one_of(data["stock"], range(0, STOCK_SIZE + 1, 2)),
        scores=(_one_of(own, range(HIGHEST_SCORE + 1)), _one_of(other, range(HIGHEST_SCORE + 1))),
        brisques=(_one_of(won, (None, *range(BRISQUES + 1))), _one_of(lost, (None, *range(BRISQUES + 1)))),
        rules=read_rules(data["rules"]),
        seven_shown=_one_of(data["seven_shown"], (False, True)),
    )
    for zone, cards in data["cards"].items():
        for card in read_cards(cards):
            board = board.with_card(_one_of(" ".join(zone.split()), ZONES[board.phase]), card)
    if board.cards(*TABLES) and not board.trumps:
        raise Unreadable(Phrase("it has melds but no trumps"))
    turn = _one_of(data["turn"], get_args(Turn) if board.stock else ("lead", "answer"))
    return replace(board, turn="answer") if board.only("led") else board.with_turn(turn)


def _one_of(value: Any, allowed: tuple[Any, ...] | range) -> Any:
    if value not in allowed:
        raise Unreadable(Phrase("{value} has no place in it", value=quoted(value)))
    return allowed[allowed.index(value)]
