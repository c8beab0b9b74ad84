"""Records as people pass them on, and as they should never be."""

import json
import random
import re
import textwrap

import pytest

from game.rules.errors import Refused
from game.rules.json_text import find_json
from game.rules.moves import read_move
from game.rules.record import Notes, Record, read_record, record_data, write_record
from game.rules.switches import Rules
from tests.positions import random_game
from tests.rules.spoiled import spoiled

RECORD = Record(random_game(3, Rules(seven_of_trumps=True), hands=1), Notes(level="club", seed=3, hints=2))
DATA = record_data(RECORD)
TEXT = json.dumps(DATA, indent=1)
HAND = DATA["hands"][0]


def changed(**keys):
    return json.dumps({key: value for key, value in (DATA | keys).items() if value is not ...}).encode()


def with_hand(**keys):
    return changed(hands=[{key: value for key, value in (HAND | keys).items() if value is not ...}])


def respelled(spell):
    return re.sub(r"\b([ATKQJ987])([SHDC])\b", lambda card: spell(card[1], card[2]), TEXT).encode()


PASSED_ON = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "Notepad's UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "lower case": TEXT.lower().encode(),
    "upper case": TEXT.upper().encode(),
    "spare spaces": TEXT.replace(" ", "  ").replace(':m"', ' : m "').encode(),
    "unbreakable spaces": TEXT.replace(" ", "\xa0").encode(),
    "wrapped by mail": textwrap.fill(json.dumps(DATA), 72, break_on_hyphens=False).encode(),
    "fenced by a chat": f"```json\n{TEXT}\n```\n".encode(),
    "in a fence of tildes": f"~~~ JSON5\n{TEXT}\n~~~".encode(),
    "among words": f"[EXTERNAL] Dear {{name}},\n\nour game: {TEXT}, enjoy :-}}\n-- \nAnn".encode(),
    "every kind of space": TEXT.replace(" ", "\u202f\u2009\u3000\u200b").replace("\n", "\u2028").encode(),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", TEXT).encode(),
    "one key retyped in a word processor": TEXT.replace('"level"', "„level“").encode(),
    "quoted in a reply": ("Ann wrote:\r\n" + textwrap.indent(textwrap.fill(TEXT, 60), "> > ")).encode(),
    "tens": respelled(lambda rank, suit: rank.replace("T", "10") + suit),
    "suit signs": respelled(lambda rank, suit: rank + "♠♥♦♣"["SHDC".index(suit)]),
    "suit emoji": respelled(lambda rank, suit: rank + "♠♥♦♣"["SHDC".index(suit)] + "\ufe0f"),
    "unknown keys": changed(comment="café", start=..., hands=[HAND | {"clock": [1, 2]}]),
}


@pytest.mark.parametrize("form", PASSED_ON)
def test_a_record_opens_the_same_however_it_was_passed_on(form):
    assert read_record(PASSED_ON[form]) == RECORD


def test_a_sound_record_keeps_the_curly_quotes_in_its_texts():
    assert find_json('{"comment": "a “good” game"}'.encode()) == {"comment": "a “good” game"}


def test_a_melds_cards_and_marks_are_read_in_any_order_and_written_in_one():
    assert str(read_move(" MELD q♠:MF  jd ")) == "meld JD QS:fm"


def test_the_rules_may_be_left_out_and_the_start_counts():
    game = read_record(changed(rules=..., start=[120, 30], hands=[HAND | {"moves": []}])).game
    assert (game.rules, game.state.scores) == (Rules(), (120, 40))  # the dealer has turned up a seven


REFUSED = {
    "it is empty": b" \r\n",
    "cut short": TEXT.encode()[:300],
    "not valid JSON at line 1, column 1": b"Dear Ann,",
    "cut short: the JSON breaks off at line 3": f"Here it is:\n\n{json.dumps(DATA)[:300]}".encode(),
    "not valid JSON at line 1, column 2": json.dumps(DATA).replace('"format"', "format").encode(),
    "more than one record": f"{TEXT}\nand the next one\n{TEXT}".encode(),
    "not UTF-8": b'{"a": "\xe9"}',
    "over 1 MB": changed(padding=" " * 2**20),
    "nested too deeply": b"[" * 500_000,
    "too many digits": b"9" * 100_000,
    "must be a JSON object, not a list": b"[]",
    "not a Bezique record": changed(format="chess"),
    'it has no "version"': changed(version=...),
    "version must be 1, not true": changed(version=True),
    "from a newer Bezique": changed(version=2),
    'unknown rule "jokers"': changed(rules={"jokers": 2}),
    "below the target": changed(start=[1000, 0]),
    "start must be": changed(start=[-10, 0]),
    "at least one hand": changed(hands=[]),
    'hand 1: it has no "pack"': with_hand(pack=...),
    "hand 1: the dealer must be 0 or 1": with_hand(dealer=2),
    "hand 1: the pack has 63 cards": with_hand(pack=HAND["pack"][3:]),
    "the pack has 300000 cards": with_hand(pack="?? " * 300_000),
    "3 of AS": with_hand(pack=HAND["pack"].replace("7C", "AS", 1)),
    "hand 1: moves must be a list": with_hand(moves="7C"),
    'hand 1, move 2 ("1S"): "1S" is not a card': with_hand(moves=[HAND["moves"][0], "1S"]),
    'hand 1, move 1 ("pass"): There is nothing to declare': with_hand(moves=["pass"]),
    "The hand is over": with_hand(moves=[*HAND["moves"], "7C"]),
    "hand 2: the same dealer": changed(hands=[HAND, HAND]),
    "hand 2: the hand before it is unfinished": changed(hands=[HAND | {"moves": []}, HAND]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(Refused, match=re.escape(cause)):
        read_record(REFUSED[cause])


def test_another_programs_use_of_our_keys_is_ignored():
    raw = changed(level=3, seed="abc", hints=-1, date="\x1b[2J", id="x" * 99, resigned="no")
    assert read_record(raw) == Record(RECORD.game)


@pytest.mark.parametrize("keys", [{"seed": 4}, {"swapped": True}, {"seed": 3 + 2**50}])
def test_a_seed_that_did_not_deal_the_hands_is_dropped(keys):
    assert read_record(changed(**keys)).notes == Notes(level="club", hints=2)


def test_a_fuzzed_record_opens_or_is_refused_in_a_short_printable_line():
    chance, refused = random.Random(1), 0
    for _ in range(800):
        try:
            record = read_record(spoiled(DATA, chance))
        except Refused as refusal:
            refused += 1
            assert str(refusal).isprintable() and len(str(refusal)) < 200
        else:
            assert read_record(write_record(record)) == record
    assert 300 < refused < 800


def test_nesting_of_any_depth_is_refused():
    for depth in (10, 500, 900, 990, 1100, 20_000):
        with pytest.raises(Refused, match=r"not a list|too deeply"):
            read_record(changed(rules={"finish": "@"}).replace(b'"@"', b"[" * depth + b"]" * depth))
