import json
import shutil
from dataclasses import replace
from pathlib import Path

from game.play.new_games import chosen_game, from_the_other_seat
from game.rules.cards import read_cards, without
from game.rules.game import Game
from game.rules.record import Record, record_data
from game.rules.switches import RUBICON_RULES, TWO_PACK, Rules
from game.store.folder import Folder
from game.store.history import CACHE, History
from game.store.listing import Listing, listing_of
from game.store.saves import Saves, read_file, with_notes
from game.store.score_text import WIDTH, score_text
from game.store.settings import Settings, SettingsFile
from game.store.statistics import Statistics, new_best

FOLDER = Path(__file__).parents[1] / "fixtures" / "v1-rubicon"
[PAST] = FOLDER.glob("history/*.json")
TWO_PACK_WIN = Listing(0, "casual", 1000, 1100, 700, "won", "", False, 4, 400, [1] * 9, "", False, "two-pack")


def rubicon(result, worth, **changes):
    game = TWO_PACK_WIN._replace(form="rubicon", melds=[1] * 12, hands=1, identity=f"{result} {worth}")
    return game._replace(result=result, worth=worth, **changes)


def test_a_folder_with_rubicon_games_opens_whole(tmp_path):
    home = shutil.copytree(FOLDER, tmp_path / "home")
    saves = Saves(folder := Folder(home))
    for name, record in (("game.json", saves.current), (f"history/{PAST.name}", saves.open(PAST))):
        stored = {key: value for key, value in json.loads((FOLDER / name).read_bytes()).items() if key != "mark"}
        assert stored == json.loads(json.dumps(record_data(record)))
    assert (saves.current.scores, saves.current.standing.won, listing_of(saves.current).unrated) == (
        (40, 180),
        (1, 0),
        "",
    )
    saves.close()
    settings, [(_, cached)] = SettingsFile(folder).now, History(folder).games()
    assert (settings.rules, settings.two_pack_rules) == (RUBICON_RULES, Rules(1500, table_melds=True))
    assert (cached.form, cached.mine, cached.theirs, cached.worth, cached.rubiconed) == (
        "rubicon",
        850,
        640,
        2700,
        True,
    )
    assert cached == listing_of(read_file(PAST)) and not folder.notices


def test_a_cache_whose_melds_do_not_suit_the_form_is_rebuilt(tmp_path):
    (tmp_path / CACHE).write_text((FOLDER / CACHE).read_text().replace('"rubicon"', '"two-pack"'))
    assert History(Folder(tmp_path)).games() == []


def test_rubicon_takes_no_switch_or_head_start_and_leaves_them_set():
    settings = Settings(form="rubicon", target=500, seven_of_trumps=True, head_start=200)
    record, two_pack = chosen_game(settings, "club"), chosen_game(replace(settings, form=TWO_PACK), "club")
    assert (record.rules, record.start) == (RUBICON_RULES, (0, 0))
    assert (two_pack.rules, two_pack.start) == (Rules(500, seven_of_trumps=True), (200, 0))
    swapped = from_the_other_seat(record)
    assert swapped.game.state.cards == record.game.state.cards[::-1]
    assert listing_of(swapped).deals == listing_of(record).deals


def test_each_form_has_its_own_figures():
    best = rubicon("won", 3200, mine=1320, rubiconed=True)
    helped = rubicon("won", 9000, mine=7000, assisted=True, unrated="assisted")
    played = [rubicon("won", 800), best, helped, rubicon("lost", 4000, rubiconed=True), rubicon("resigned", 0)]
    both, alone = Statistics([TWO_PACK_WIN, *played]), Statistics([TWO_PACK_WIN])
    for figures, same in ((both, alone), (both.of("rubicon"), Statistics(played, "rubicon"))):
        assert (figures.rating(), figures.meld_counts()) == (same.rating(), same.meld_counts())
    assert (both.results("casual"), both.high_scores(9)) == ((1, 0), [TWO_PACK_WIN])
    figures = both.of("rubicon")
    assert (figures.results("casual"), figures.rated(), figures.high_scores(9)) == ((3, 2), 4, [best, played[0]])
    assert figures.rubicon_records() == (3200, 1320, 1, 1)
    assert (new_best([TWO_PACK_WIN], best), new_best(both.games, best)) == ("first win", "score")


def test_a_resigned_game_has_no_worth():
    record = read_file(FOLDER / "game.json")
    game = listing_of(resigned := with_notes(record, resigned_by=0))
    assert (game.result, game.worth, game.rubiconed) == ("resigned", 0, False)
    assert "worth" not in score_text(resigned, ["Ann", "Pip"], "")


def test_the_score_tells_of_trumps_and_the_settlement_within_its_width():
    lines = score_text(read_file(PAST), ["Ann", "Pip"], "").splitlines()
    assert sum("Trumps: " in line for line in lines) == 1 and max(map(len, lines)) <= WIDTH
    assert lines[-3:] == [
        "Pip is under 1000 even with brisques, and is rubiconed.",
        "In whole hundreds: 800 + 600, and 1300 for the rubicon.",
        "The game is worth 2700 to Ann.",
    ]


def test_the_score_counts_two_cartes_blanches_one_after_the_other():
    top = read_cards("TS TS TS TH TH TH TS TD TD TH TC TC TD TD AS TC TC AH")
    game = Game(RUBICON_RULES).dealt((*top, *without(RUBICON_RULES.played_as.pack, top)), 1)
    lines = score_text(Record(game), ["Ann", "Pip"], "").splitlines()
    assert [line.split()[-1] for line in lines if "Carte blanche 50" in line] == ["50-0", "50-50"]
    assert max(map(len, lines)) <= WIDTH
