"""The shuffle and the deal code never change. The pinned values come from a second implementation."""

import hashlib
import math
import random
from collections import Counter
from itertools import product

import pytest

from game.rules.cards import FACES, SUITS, Card, write_cards
from game.rules.deal_code import ALPHABET, code_within, deal_code, fingerprint, read_deal_code
from game.rules.errors import Unreadable
from game.rules.game import Game
from game.rules.shuffle import SEEDS, first_dealer, shuffled
from game.rules.switches import Rules

DEALS = 20_000


@pytest.fixture(scope="module")
def packs():
    return [shuffled(number // 4, number % 4 + 1) for number in range(DEALS)]


@pytest.mark.parametrize(
    ("seed", "hand", "top", "digest"),
    [
        (0, 1, "AD TH KH TH 9D 8D TS AC", "fdd1c8fbd3181df1"),
        (1, 1, "JD TC 8D KH KS 7S TS JH", "ce0100a1fd3ce732"),
        (1, 2, "TS AS KS KC 9C QC QD AC", "f4866df5cbf521c6"),
        (1125899906842623, 7, "QD KH TC AS 8D 9C 8C 8H", "551d28792de9f994"),
    ],
)
def test_a_seed_gives_the_same_pack_in_every_release(seed, hand, top, digest):
    pack = write_cards(shuffled(seed, hand))
    assert (pack[:23], hashlib.sha256(pack.encode()).hexdigest()[:16]) == (top, digest)


def test_the_first_dealer_is_drawn_from_the_seed():
    assert [first_dealer(seed) for seed in range(12)] == [1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1]


@pytest.mark.parametrize(
    ("odds", "holds"),
    [
        (0.0503, lambda cards: Card("Q", "S") in cards and Card("J", "D") in cards),
        (0.1920, lambda cards: any(Card("K", suit) in cards and Card("Q", suit) in cards for suit in SUITS)),
        (0.0062, lambda cards: sum(card.rank == "A" for card in cards) >= 4),
    ],
    ids=["bezique", "marriage", "four aces"],
)
def test_the_first_eight_cards_have_the_true_odds(packs, odds, holds):
    share = sum(holds(pack[:8]) for pack in packs) / DEALS
    assert share == pytest.approx(odds, abs=3 * math.sqrt(odds * (1 - odds) / DEALS))


def test_every_card_is_as_likely_in_every_place(packs):
    counts, expected = [Counter(place) for place in zip(*packs, strict=True)], DEALS / 32
    chi_squared = sum((count[face] - expected) ** 2 / expected for count in counts for face in FACES)
    assert chi_squared == pytest.approx(64 * 31, abs=4 * math.sqrt(2 * 64 * 31))


def test_the_other_seat_gets_the_other_cards():
    plain, swapped = (Game(Rules()).dealt_from(5, swapped).state for swapped in (False, True))
    assert (swapped.cards[::-1], swapped.stock, swapped.turn) == (plain.cards, plain.stock, 1 - plain.turn)


@pytest.mark.parametrize(
    ("seed", "code", "print_"),
    [
        (0, "0000-0000-00TA", "F086-CED8-6D5E-7098"),
        (1, "0000-0000-01HF", "45B7-39C2-4840-3BC8"),
        (1125899906842623, "ZZZZ-ZZZZ-ZZA4", "5174-2922-2915-F7F7"),
    ],
)
def test_a_seed_has_the_same_code_and_fingerprint_in_every_release(seed, code, print_):
    assert (deal_code(seed), fingerprint(seed), read_deal_code(code)) == (code, print_, (seed, None))


def test_a_code_is_read_however_it_is_typed():
    chance = random.Random(1)
    for seed in (chance.randrange(SEEDS) for _ in range(200)):
        code = deal_code(seed)
        typed = code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')}\r\n"
        for text in (*typed, code.replace("0", "O").replace("1", "l")):
            assert read_deal_code(text) == (seed, None)


def test_a_code_carries_any_rules_but_the_standard_ones_in_a_tail():
    assert deal_code(1, Rules()) == deal_code(1)
    assert deal_code(1, Rules(1500, True, "end-of-hand")) == "0000-0000-01HF+4P3Y"
    for target, seven, finish in product((100, 500, 2000, 10_000), (False, True), ("at-once", "end-of-hand")):
        rules = Rules(target, seven, finish)
        assert read_deal_code(deal_code(77, rules)) == (77, rules)


def test_a_tail_carries_the_house_rules():
    assert read_deal_code("0000-0000-01HF+4P72") == (1, Rules(1500, True, "end-of-hand", "as-taken"))
    for brisques, played, table in product(("at-end", "as-taken"), (False, True), (False, True)):
        rules = Rules(500, brisques=brisques, seven_when_played=played, table_melds=table)
        assert read_deal_code(deal_code(77, rules)) == (77, rules)


def test_a_tail_with_a_target_that_this_release_lacks_is_refused():
    with pytest.raises(Unreadable, match="newer Bezique"):
        read_deal_code("0000-0000-01HF+ZZ0Z")


def test_a_code_is_found_among_other_words():
    assert code_within("ring 0123-4567-8901, then try 0000-0000-01hf+4P3Y ♠️") == "0000-0000-01hf+4P3Y"
    assert code_within("0000-0000-01HG") is None


def test_a_mistyped_letter_is_caught():
    code = deal_code(123_456_789, Rules(500)).replace("-", "").replace("+", "")
    slips = {code[:place] + letter + code[place + 1 :] for place in range(16) for letter in ALPHABET} - {code}
    for slip in slips:
        with pytest.raises(Unreadable, match="mistyped"):
            read_deal_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "this has 0"), ("ABCD-EFGH", "this has 8"), ("ABCD-EFGH-JKU0", 'no "U"'), ("7" * 10**6, "far more")],
    ids=["empty", "short", "stray", "oversize"],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_deal_code(text)


def test_fuzzed_codes_are_refused_in_a_short_printable_line():
    chance = random.Random(2)
    for _ in range(2000):
        with pytest.raises(Unreadable) as refusal:
            read_deal_code("".join(chance.choices("A7-ßİ♠ \0\n\x1b\ud800²", k=chance.randrange(30))))
        assert str(refusal.value).isprintable()
