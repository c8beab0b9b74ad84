import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules.cards import read_cards
from game.rules.events import CarteBlanche, Declared, Trick
from game.rules.game import Game, Hand
from game.rules.melds import Meld, meld_of
from game.rules.record import write_record
from game.rules.switches import RUBICON_RULES
from game.store.feats import feats_of, hand_feats
from game.store.folder import Folder
from game.store.history import CACHE, History
from game.store.household import Household
from game.store.listing import Listing, list_files, listing_of
from game.store.removals import Removals
from game.store.saves import history_name, with_notes
from game.store.settings import ALLOWED, SettingsFile
from game.store.statistics import LEVEL_RATINGS
from game.store.trophies import ALBUM, PRIZES, TROPHIES, standings
from tests.store.games import finished, unfinished

GAME = Listing(0, "casual", 1000, 1100, 700, "won", "", False, 4, 400, [0] * 9, "", False, feats=0)
LOST = GAME._replace(result="lost")


def game(**changes):
    return GAME._replace(**changes)


def trick(cards="9C 8C", winner=0, leader=0):
    return Trick(leader, *read_cards(cards), winner)


def meld(cards, seat=0):
    return Declared(seat, meld_of(read_cards(cards), "H"), read_cards(cards))


def hand(*history):
    """With hearts as trumps."""
    return [game(feats=int(hand_feats(history, "H", 0)))]


def from_behind(deficit, winner=0):
    """A first hand leaves the player 20 less behind than that, and then the opponent declares a marriage."""
    model = finished(1).game.hands[0]
    first = model.state._replace(history=(), scores=(100, 80 + deficit), winner=None)
    second = first._replace(history=(meld("KC QC", 1), meld("KS QS")), winner=winner)
    played = Game(first.rules, hands=(replace(model, state=first), replace(model, state=second)))
    return [game(feats=int(feats_of(played, 0)))]


def tricks(count, cards="9C 8C", winner=0):
    return [trick(cards, winner)] * count


def rubicon(*history, **changes):
    state = Game(RUBICON_RULES).dealt_from(0).state._replace(history=history)
    feats = feats_of(Game(RUBICON_RULES, hands=(Hand((), state, (), state),)), 0)
    return [game(form="rubicon", melds=[0] * 12, feats=int(feats), **changes)]


def lost_with(brisques):
    """The player ends on 900 and these, far behind."""
    mine = [Declared(0, Meld.FOUR_ACES, ())] * 9 + tricks(brisques, "AC 9C")
    return rubicon(*mine, Declared(1, Meld.TRIPLE_BEZIQUE, ()), *tricks(64 - brisques, winner=1))


MENDED = Declared(0, Meld.MARRIAGE, read_cards("KC:m QC"))
MARRIAGE, TWO = meld("KC QC"), "AC TC"
# For each trophy, games that earn it and games that nearly do.
CASES = {
    "checked-in": ([LOST], [game(result="resigned"), game(result="unfinished")]),
    **{f"beat-{level}": ([game(level=level)], [LOST._replace(level=level), game(level="")]) for level in LEVEL_RATINGS},
    "grand-tour": (
        [game(level=level) for level in LEVEL_RATINGS],
        [game(level=level, result="lost" if level == "club" else "won") for level in LEVEL_RATINGS] * 2,
    ),
    "hat-trick": (
        [GAME, GAME, game(result="unfinished", unplayed=True), GAME, LOST],
        [GAME, GAME, game(result="resigned"), GAME],
    ),
    "resident": ([LOST] * 25, [GAME] * 24 + [game(result="resigned")]),
    "comeback": (from_behind(400), from_behind(390) + from_behind(400, winner=1)),
    "early-bird": (hand(trick(), MARRIAGE), hand(trick(), meld("KS QS", 1), trick(), MARRIAGE)),
    "midnight": (hand(*tricks(24), MARRIAGE), hand(*tricks(23), MARRIAGE, trick())),
    "wedding-season": (hand(MARRIAGE, MARRIAGE, meld("KH QH")), hand(MARRIAGE, MARRIAGE, meld("KH QH", 1))),
    "holding-court": (hand(meld("AS AH AC AD"), meld("JS JS JC JD")), hand(meld("AS AH AC AD"), MARRIAGE)),
    "merry-widow": (hand(meld("QS:bm QH QC QD")), hand(meld("QS:b QS:m QC:m QD"))),
    "fireworks": (hand(*[MARRIAGE] * 6), hand(*[MARRIAGE] * 5, meld("QS JD", 1))),
    "in-order": (hand(meld("KH QH"), meld("AH TH KH:m QH:m JH")), hand(meld("AH TH KH:f QH JH"), meld("KH QH"))),
    "five-forty": (hand(meld("QS JD"), meld("QS:b QS JD:b JD")), hand(meld("QS:m QS JD JD"))),
    "matchmaker": ([game(melds=[0] * 6 + [5, 0, 20])] * 2, [game(melds=[0] * 6 + [9, 1, 40])]),
    "full-album": ([game(melds=[1] + [0] * 8), game(melds=[0] + [1] * 8)], [game(melds=[0] + [2] * 8)] * 2),
    "giant-killer": (
        hand(trick("AS 7H", 0, 1)),
        hand(trick("AS 8H", 0, 1), trick("AH 7H", 1, 1), trick("AH 7H"), trick("AS 7H", 1, 0)),
    ),
    "lucky-seven": (hand(*tricks(31), trick("7C 9D")), hand(*tricks(30), trick("7C 9D"), trick("8C 7C"))),
    "last-eight": (
        hand(*tricks(24, winner=1), *tricks(8)),
        hand(*tricks(25, winner=1), *tricks(7)) + hand(*tricks(31)),
    ),
    "bakers-dozen": (hand(*tricks(6, TWO), trick("AC 9C")), hand(*tricks(6, TWO), trick(TWO, 1))),
    "clean-sweep": (hand(*tricks(8, TWO)), hand(*tricks(7, TWO), trick("AC 9C"), trick("AC 9C", 1))),
    "rainy-day": (
        hand(meld("KC QC", 1), trick(TWO), *tricks(31)),
        hand(meld("KC QC", 1), trick("AC 9C"), *tricks(31)) + hand(MARRIAGE, *tricks(32)),
    ),
    "champagne": ([game(best_hand=500)], [game(best_hand=490)]),
    "crown-jewel": ([game(best_hand=800)], [game(best_hand=790)]),
    "photo-finish": ([game(theirs=1080)], [game(theirs=1070), LOST._replace(theirs=1110)]),
    "out-of-sight": ([game(theirs=490)], [game(theirs=500), game(theirs=0, result="resigned")]),
    "die-is-cast": (rubicon(), [GAME, *rubicon(result="lost")]),
    "high-water": (rubicon(rubiconed=True), rubicon() + rubicon(result="lost", rubiconed=True)),
    "just-across": (lost_with(10), lost_with(9)),
    "carte-blanche": (rubicon(CarteBlanche(0, (), 50)), rubicon(CarteBlanche(1, (), 50))),
    "mender": (rubicon(*[MENDED] * 8), rubicon(MARRIAGE, *[MENDED] * 7)),
    "triple": (rubicon(Declared(0, Meld.TRIPLE_BEZIQUE, ())), rubicon(meld("QS QS JD JD")) + lost_with(0)),
}


@pytest.mark.parametrize("name", TROPHIES)
def test_each_trophy_is_earned_by_its_story_and_not_by_a_near_miss(name):
    earns, misses = CASES[name]
    assert standings(earns)[name].first in earns
    assert standings(misses)[name].first is None


def test_rubicon_wins_only_its_own_trophies_and_those_for_any_game():
    [great] = rubicon(*[MARRIAGE] * 6, best_hand=3000, mine=3000, theirs=100)
    won = {name for name, (first, _) in standings([great._replace(melds=[50] * 12)] * 3).items() if first}
    assert won == {"checked-in", "beat-casual", "die-is-cast"}
    assert standings([GAME, GAME, *rubicon(result="lost"), GAME])["hat-trick"].first


def test_a_count_shows_how_far_it_has_got_and_the_album_keeps_the_first_game():
    games = [game(began=day, melds=[0] * 8 + [day]) for day in range(3)]
    found = standings([LOST, *games[:2], LOST, games[2]])
    assert [found[name].reached for name in ("resident", "hat-trick", "matchmaker")] == [5, 1, 3]
    assert (ALBUM["meld-marriage"], found["meld-marriage"]) == (Meld.MARRIAGE, (games[1], 3))


@pytest.mark.parametrize(
    ("notes", "counted"),
    [({}, True), ({"take_backs": 3, "hints": 9}, True), ({"imported": True}, False), ({"foreseen": True}, False)],
)
def test_which_games_count(notes, counted):
    assert bool(standings([listing_of(with_notes(finished(1), **notes))])["checked-in"].first) == counted


@pytest.mark.parametrize("why", ["two people", "head start"])
def test_other_games_win_nothing(why):
    assert not any(first for first, _ in standings([game(unrated=why, melds=[1] * 9)]).values())


def test_what_was_won_opens_is_added_to_by_two_copies_and_is_forgotten_by_a_reset(tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "v1-trophies" / "settings.json"
    (tmp_path / "settings.json").write_bytes(fixture.read_bytes())
    one, other = SettingsFile(Folder(tmp_path)), SettingsFile(Folder(tmp_path))
    stored = one.now.won
    assert (one.now.felt, one.now.back, len(stored)) == ("plum", "moonlight", 5)
    assert set(stored) <= {*TROPHIES, *ALBUM}
    one.change(won=(*stored, "midnight"))
    other.change(won=(*stored, "champagne"))
    assert SettingsFile(Folder(tmp_path)).now.won == (*stored, "midnight", "champagne")
    household = Household(Folder(tmp_path))
    Removals(household).reset(household.players()[0])
    assert SettingsFile(Folder(tmp_path)).now.won == ()


def test_only_new_choices_are_prizes():
    assert PRIZES.keys() <= TROPHIES.keys()
    assert set(PRIZES.values()) == {(name, choice) for name in ("felt", "back") for choice in ALLOWED[name][4:]}


@pytest.mark.parametrize(
    ("notes", "ends"),
    [
        ({}, True),
        ({"hinted": ((1, 1), (1, 2), (1, 3), (1, 4))}, True),
        ({"foreseen": True, "exported": True}, True),
        ({"foreseen": True}, False),
        ({"played_on": True, "exported": True}, False),
    ],
    ids=["displaced", "assisted", "exported", "known cards", "played on"],
)
def test_a_game_that_counted_ends_a_run_whether_it_is_left_or_lost(notes, ends):
    left = listing_of(with_notes(unfinished(1, 60), **notes))
    for third in (left, left._replace(result="lost")):
        assert (standings([GAME, GAME, third, GAME])["hat-trick"].first is None) == ends


def test_a_game_that_was_only_dealt_ends_no_run_even_if_an_older_cache_lists_it(tmp_path):
    path = tmp_path / history_name(dealt := unfinished(1, 0))
    path.parent.mkdir()
    path.write_bytes(write_record(dealt))
    row = [f"{path.stat().st_mtime_ns}/{path.stat().st_size}", listing_of(dealt)[:22]]
    (tmp_path / CACHE).write_text(json.dumps({"version": 5, "games": {path.name: row}}))
    assert History(Folder(tmp_path)).scan() == [path.name]
    assert standings([GAME, GAME, *list_files([path]), GAME])["hat-trick"].first


def test_the_game_in_progress_has_ended_no_run_yet():
    assert standings([GAME, GAME, game(result="unfinished")])["hat-trick"].reached == 2


@pytest.mark.parametrize("number", range(4))
def test_a_game_is_unplayed_until_the_players_own_first_card(number):
    answers = finished(number).game.hands[0].opening.dealer == 0
    assert [listing_of(unfinished(number, moves)).unplayed for moves in range(3)] == [True, answers, False]
