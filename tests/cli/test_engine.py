"""`bezique engine`: exactly one answer line for each request line, whatever is in it."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.levels import LEVELS, YARDSTICKS
from game.rules.record import record_data
from tests.positions import legal
from tests.rules.spoiled import spoiled
from tests.store.games import finished, unfinished

OPEN, OVER = record_data(unfinished(1)), record_data(finished(1))
NOW = unfinished(1).game.state
STATE = {"ask": "state", "record": OPEN}
ANSWER = {"scores": list(NOW.scores), "winner": None, "turn": NOW.turn, "legal": legal(NOW)}


@pytest.fixture
def ask(bezique):
    def ask(*requests, before=""):
        lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
        status, out, _ = bezique("engine", stdin=b"\r\n".join(lines), before=before)
        assert status == 0
        return [json.loads(line) for line in out]

    return ask


def test_state_with_a_byte_order_mark_blank_lines_and_no_last_newline(ask):
    end = finished(1).game.state
    assert ask(json.dumps(STATE).encode("utf-8-sig"), b"", b"  ", {"ask": "state", "record": OVER}) == [
        ANSWER,
        {"scores": list(end.scores), "winner": end.winner, "turn": None, "legal": []},
    ]


def test_a_hint_is_in_english_unless_another_language_is_asked_for(ask, monkeypatch):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", "fr")
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    hint = {"ask": "hint", "record": OPEN}
    french, usual, english, unknown = ask(
        hint | {"language": "fr"}, hint, hint | {"language": " EN"}, hint | {"language": "ht"}
    )
    assert usual == english and french["why"] != english["why"]
    assert (french.keys(), french["move"], french["chance"]) == (english.keys(), english["move"], english["chance"])
    assert unknown == {"error": 'unknown language "ht": choose from en, fr'}


def test_each_answer_comes_before_the_next_request():
    main = Path(__file__).parents[2] / "main.py"
    with subprocess.Popen([sys.executable, main, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(json.dumps(STATE).encode() + b"\n")
        engine.stdin.flush()
        assert json.loads(engine.stdout.readline()) == ANSWER


def test_moves_and_hints_are_legal_and_depend_only_on_knowledge_and_seed(ask):
    cards = OPEN["hands"][0]["pack"].split()
    restacked = OPEN | {"hands": [OPEN["hands"][0] | {"pack": " ".join(cards[:24] + cards[:23:-1])}]}
    requests = [
        *({"ask": "move", "level": level, "seed": -(10**30)} for level in LEVELS + YARDSTICKS),
        *({"ask": "hint", "count_played": counting, "seed": 1} for counting in (True, False)),
    ]
    answers = ask(*(request | {"record": record} for record in (OPEN, restacked) for request in requests))
    assert answers[: len(requests)] == answers[len(requests) :]
    assert {answer.get("move", answer.get("error")) for answer in answers} <= set(legal(NOW))
    assert answers[-1]["why"].endswith(".")


@pytest.mark.parametrize("counting", [True, False])
def test_analyse_ranks_every_legal_move_with_the_hint_first(ask, counting):
    asks = ({"ask": each, "record": OPEN, "count_played": counting} for each in ("analyse", "hint"))
    analysis, hint = ask(*asks)
    moves, chances = ([each[key] for each in analysis["moves"]] for key in ("move", "chance"))
    assert sorted(moves) == ANSWER["legal"] and all(
        set(each) == {"move", "chance", "lead"} for each in analysis["moves"]
    )
    assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] < chances[0] <= 1
    assert (hint["move"], hint["chance"]) == (moves[0], chances[0])


def test_analyse_with_playouts_gives_every_move_an_error_and_follows_its_seed(ask):
    first, again, other, *bad = ask(
        *({"ask": "analyse", "record": OPEN, "playouts": 8, "seed": seed} for seed in (1, 1, 2)),
        *({"ask": "analyse", "record": OPEN, "playouts": count} for count in (1, -5, 20_001, "9")),
    )
    assert first == again != other and sorted(each["move"] for each in first["moves"]) == ANSWER["legal"]
    assert [each["error"] > 0 for each in first["moves"][:2]] == [False, True]
    assert all('"playouts" must be' in each["error"] for each in bad)


def test_a_bad_request_is_refused_with_its_cause_and_the_engine_carries_on(ask):
    causes = [
        (b"hello", "not valid JSON"),
        (b"\xff\xfe\xfd", "not UTF-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"x" * 3_000_000, "over 1 MB"),
        (b" " * 2_000_000 + b"{}", "over 1 MB"),
        ([], "must be a JSON object"),
        ({"record": OPEN}, 'has no "ask"'),
        ({"ask": "score"}, 'unknown ask "score"'),
        ({"ask": "state"}, 'has no "record"'),
        (STATE | {"record": OPEN | {"version": 2}}, "newer"),
        (STATE | {"ask": "move", "level": "hard"}, 'unknown level "hard"'),
        (STATE | {"ask": "move", "seed": "1"}, '"seed" must be a whole number'),
        (STATE | {"ask": "hint", "count_played": 1}, "true or false"),
        ({"ask": "move", "record": OVER}, "the game is over"),
    ]
    *refusals, last = ask(*(request for request, _ in causes), STATE)
    for refusal, (_, cause) in zip(refusals, causes, strict=True):
        assert cause in refusal["error"]
    assert last == ANSWER


def test_fuzzed_requests_get_one_expected_answer_each(ask):
    chance, request = random.Random(1), {"ask": "move", "record": OPEN, "level": "random", "seed": 1}
    answers = ask(*(spoiled(request, chance) for _ in range(1000)))
    assert len(answers) == 1000
    assert {tuple(answer) for answer in answers} == {("move",), ("error",)}
    assert not [answer for answer in answers if "unexpected" in answer.get("error", "")]


def test_an_unexpected_error_is_an_answer_too(ask):
    failed, last = ask(STATE | {"ask": "move"}, STATE, before="import game.ai.levels as it; it.choose = None")
    assert "unexpected error (TypeError)" in failed["error"] and last == ANSWER
