"""Records made by another program from the same rules, where they lie beside the project."""

import json
from pathlib import Path

import pytest

from game.cli.engine import answer
from game.rules.errors import Refused
from game.rules.record import read_record

RECORDS = Path(__file__).resolve().parents[3] / "shared" / "records"
CAUSES = {
    "cut-short": "cut short",
    "did-not-trump": r"hand \d+, move \d+.*must trump",
    "did-not-win-the-trick": r"hand \d+, move \d+.*must win the trick",
    "double-after-two-singles": r"hand \d+, move \d+.*one new card from the hand",
    "king-married-twice": r"hand \d+, move \d+.*has been in a marriage",
    "marriage-after-sequence": r"hand \d+, move \d+.*has been in a sequence",
    "meld-from-the-table-alone": r"hand \d+, move \d+.*one new card from the hand",
    "move-after-the-end": r"hand \d+, move \d+.*game is over",
    "moves-not-a-list": r"hand \d+: moves must be a list",
    "newer-version": "newer",
    "pack-of-63": r"hand \d+: the pack has 63 cards",
    "same-dealer-twice": r"hand \d+: the same dealer",
    "seven-with-the-switch-off": r"hand \d+, move \d+.*switched off",
}

pytestmark = pytest.mark.skipif(not RECORDS.is_dir(), reason="there is no ../shared/records")


RESULTS = {"good": "expected.json", "house-rules": "house-rules-expected.json", "rubicon": "rubicon-expected.json"}


@pytest.mark.parametrize(
    "name", sorted(f"{kind}/{path.name}" for kind in RESULTS for path in RECORDS.glob(f"{kind}/*"))
)
def test_a_good_record_gives_its_result(name):
    path = RECORDS / name
    expected = json.loads((RECORDS / RESULTS[path.parent.name]).read_bytes())[path.name]
    request = {"ask": "state", "record": json.loads(path.read_bytes())}
    assert answer(json.dumps(request).encode()) == expected | {"legal": sorted(expected["legal"])}


@pytest.mark.parametrize("name", sorted(path.stem for path in RECORDS.glob("bad/*")))
def test_a_bad_record_is_refused_for_the_cause_in_its_name(name):
    with pytest.raises(Refused, match=CAUSES[name]):
        read_record((RECORDS / "bad" / f"{name}.json").read_bytes())
