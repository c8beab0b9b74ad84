"""The history's list, kept through a cache that can be rebuilt."""

import pytest

from game.play import archivist as module
from game.play.archivist import Archivist
from game.store.folder import Folder
from game.store.history import CACHE, History
from game.store.saves import history_name, noted
from game.store.summary import summarise
from tests.store.games import fill_disk, finished, unfinished

GAMES = [finished(1), finished(2), unfinished(3)]


@pytest.fixture
def opened(saves, thinker, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "BATCH", 2)
    for record in GAMES:
        saves.keep(record)
    return lambda: Archivist(History(Folder(tmp_path)), thinker)


def read(archivist, thinker):
    while archivist.unread:
        thinker.work()
        archivist.read()
    return archivist.summaries


def test_the_cache_spares_a_second_reading_and_can_be_rebuilt(opened, thinker, tmp_path):
    expected = list(map(summarise, GAMES))
    assert read(opened(), thinker) == expected
    assert (opened().unread, opened().summaries) == ([], expected)
    (tmp_path / CACHE).unlink()
    assert read(opened(), thinker) == expected


def test_only_changed_files_are_read_again_and_removed_ones_go(opened, saves, thinker, tmp_path):
    read(opened(), thinker)
    saves.keep(finished(3))
    (tmp_path / history_name(finished(1))).unlink()
    archivist = opened()
    assert len(archivist.unread) == 1
    assert read(archivist, thinker) == [summarise(finished(2)), summarise(finished(3))]


def test_one_damaged_file_costs_one_game(opened, thinker, tmp_path):
    read(opened(), thinker)
    (tmp_path / history_name(finished(1))).write_bytes(b"")
    (tmp_path / "history" / "._left-by-macos.json").write_bytes(b"\0\5")
    archivist = opened()
    assert read(archivist, thinker) == list(map(summarise, GAMES[1:]))
    assert list(archivist.history.damaged.values()) == ["it is empty"]


def test_a_game_continued_while_the_list_is_read_is_not_called_damaged(opened, saves, thinker):
    archivist = opened()
    saves.begin(unfinished(3))
    saves.flush()
    assert (len(read(archivist, thinker)), archivist.history.damaged) == (2, {})


def test_a_full_disk_costs_only_the_cache_and_only_until_it_has_room(opened, thinker, monkeypatch):
    with monkeypatch.context() as patch:
        fill_disk(patch)
        archivist = opened()
        assert len(read(archivist, thinker)) == len(opened().unread) == 3
    archivist.rest()
    assert opened().unread == []


def test_a_games_accuracy_is_worked_out_once(saves, thinker, tmp_path):
    for record in (noted(unfinished(1, 12), resigned=True), unfinished(2), noted(finished(3), imported=True)):
        saves.keep(record)
    archivist = Archivist(History(Folder(tmp_path)), thinker)
    read(archivist, thinker)
    assert not archivist.grade(True)
    thinker.work()
    assert archivist.grade(True)
    archivist.rest()
    again = Archivist(History(Folder(tmp_path)), thinker)
    assert ([game.decisions > 0 for game in again.summaries], again.ungraded) == ([True, False, False], [])
