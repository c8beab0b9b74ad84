"""`bezique engine`: one JSON request a line in, one JSON answer a line out."""

# English only: the engine is the same on every machine.

import json
import sys
import traceback
from collections.abc import Iterator
from typing import Any, BinaryIO

from game import language
from game.rules.errors import Refused, quoted
from game.rules.hand import State, legal_moves
from game.rules.json_text import MAX_BYTES, read_json
from game.rules.record import record_from
from game.rules.view import View, view_of

MOST_PLAYOUTS = 20_000
ASKS = ("state", "move", "hint", "analyse")


def run() -> int:
    if sys.stdin is None or sys.stdout is None:
        raise Refused("the engine needs a console: install Bezique with pip to use it")
    for line in _read_lines(sys.stdin.buffer):
        if line.strip() or len(line) > MAX_BYTES:
            print(json.dumps(answer(line)), flush=True)
    return 0


def answer(line: bytes) -> dict[str, Any]:
    try:
        try:
            request = read_json(line)
        except Refused as refusal:
            raise Refused(f"the request cannot be read: {refusal}") from None
        return _answer(request)
    except Refused as refusal:
        return {"error": str(refusal)}
    except Exception as error:  # the caller is waiting for a line, and its next request may be fine
        if sys.stderr:
            traceback.print_exc()
        return {"error": f"unexpected error ({type(error).__name__}): the details are on standard error"}


def _answer(request: object) -> dict[str, Any]:
    if not isinstance(request, dict):
        raise Refused(f"a request must be a JSON object, not {quoted(request)}")
    ask = _field(request, "ask", str, None).strip().lower()
    if ask not in ASKS:
        raise Refused(f"unknown ask {quoted(ask)}: choose from {', '.join(ASKS)}")
    record = record_from(_field(request, "record", dict, None))
    if record.hidden:
        raise Refused("the record's last hand has cards that only another computer can open")
    state = record.game.state
    if ask == "state":
        legal = sorted(map(str, legal_moves(state)))
        worth = {"worth": settled.worth} if (settled := record.settlement) else {}
        return {"scores": list(state.scores), "winner": state.winner, "turn": state.turn, "legal": legal, **worth}
    seed = _field(request, "seed", int, 0)
    if ask == "move":
        from game.ai.levels import choose

        return {
            "move": str(choose(_field(request, "level", str, "master").strip().lower(), _view_of_mover(state), seed))
        }
    from game.coach.hints import hint

    view = _view_of_mover(state, _field(request, "count_played", bool, True))
    if ask == "analyse":
        return {"moves": _analysis(view, _field(request, "playouts", int, 0), seed)}
    with language.speaking(_language(request)):
        advice = hint(view)
        words = {"why": str(advice.why), "more": str(advice.more), "aside": str(advice.aside)}
    return {"move": str(advice.move), "chance": advice.chance, **words}


def _language(request: dict[str, Any]) -> str:
    code: str = _field(request, "language", str, language.ENGLISH).strip().lower()
    if code not in language.languages():
        raise Refused(f"unknown language {quoted(code)}: choose from {', '.join(language.languages())}")
    return code


def _analysis(view: View, worlds: int, seed: int) -> list[dict[str, Any]]:
    from game.coach.judge import judge
    from game.coach.playouts import is_solved, judged_findings, played_out

    if worlds and not 2 <= worlds <= MOST_PLAYOUTS:
        raise Refused(f'"playouts" must be from 2 to {MOST_PLAYOUTS}, or 0 for none, not {quoted(worlds)}')
    judgement = judge(view)
    if worlds and not is_solved(view, judgement):
        findings = played_out(view, list(judgement.costs), worlds, seed).findings(judgement)
    else:
        findings = judged_findings(judgement)
    return [
        {"move": str(move), "chance": found.chance, "lead": round(found.lead, 2)}
        | ({"error": round(found.error, 2)} if worlds else {})
        for move, found in findings.items()
    ]


def _field(request: dict[str, Any], name: str, kind: type, default: object) -> Any:
    """A field of the request, checked for its type. A default of None means that the field is required."""
    if name not in request and default is None:
        raise Refused(f'the request has no "{name}"')
    value = request.get(name, default)
    if type(value) is not kind:
        wanted = {str: "text", dict: "a JSON object", int: "a whole number", bool: "true or false"}[kind]
        raise Refused(f'"{name}" must be {wanted}, not {quoted(value)}')
    return value


def _view_of_mover(state: State, counting: bool = True) -> View:
    if state.turn is None:
        raise Refused(f"nobody is to move: the {'hand' if state.winner is None else 'game'} is over")
    return view_of(state, state.turn, counting)


def _read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields the stream's lines. An oversize line is cut to just enough to be refused."""
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_BYTES)
        yield line
