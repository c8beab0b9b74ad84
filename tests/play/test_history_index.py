"""The history's list, kept through a cache that can be rebuilt."""

import shutil

import pytest

from game.modes.progress.drill_store import DrillStore
from game.modes.progress.grader import Grader
from game.play import history_index as module
from game.play.history_index import HistoryIndex
from game.rules.record import write_record
from game.store.folder import Folder
from game.store.history import CACHE, History
from game.store.listing import listing_of
from game.store.saves import history_name, with_notes
from tests.store.games import fill_disk, finished, hold, unfinished

GAMES = [finished(1), finished(2), unfinished(3)]


@pytest.fixture
def opened(saves, worker, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "BATCH", 2)
    for record in GAMES:
        saves.keep(record)
    return lambda: HistoryIndex(History(Folder(tmp_path)), worker)


def grader_of(index):
    return Grader(index, DrillStore(index.history.folder))


def read(history_index, worker):
    while history_index.unread:
        worker.work()
        history_index.read()
    return history_index.figures.games


def test_the_cache_spares_a_second_reading_and_can_be_rebuilt(opened, worker, tmp_path):
    expected = list(map(listing_of, GAMES))
    assert read(opened(), worker) == expected
    assert (opened().unread, opened().figures.games) == ([], expected)
    (tmp_path / CACHE).unlink()
    assert read(opened(), worker) == expected


def test_only_changed_files_are_read_again_and_removed_ones_go(opened, saves, worker, tmp_path):
    read(opened(), worker)
    saves.keep(finished(3))
    (tmp_path / history_name(finished(1))).unlink()
    history_index = opened()
    assert len(history_index.unread) == 1
    assert read(history_index, worker) == [listing_of(finished(2)), listing_of(finished(3))]


def test_one_damaged_file_costs_one_game(opened, worker, tmp_path):
    read(opened(), worker)
    (tmp_path / history_name(finished(1))).write_bytes(b"")
    (tmp_path / "history" / "._left-by-macos.json").write_bytes(b"\0\5")
    history_index = opened()
    assert read(history_index, worker) == list(map(listing_of, GAMES[1:]))
    assert list(map(str, history_index.history.damaged.values())) == ["it is empty"]


def test_a_game_continued_while_the_list_is_read_is_not_called_damaged(opened, saves, worker):
    history_index = opened()
    saves.begin(unfinished(3))
    saves.flush()
    assert (len(read(history_index, worker)), history_index.history.damaged) == (2, {})


def test_a_full_disk_costs_only_the_cache_and_only_until_it_has_room(opened, worker, monkeypatch):
    with monkeypatch.context() as patch:
        fill_disk(patch)
        history_index = opened()
        assert len(read(history_index, worker)) == len(opened().unread) == 3
    history_index.history.folder.save_pending()
    assert opened().unread == []


def test_a_games_accuracy_is_worked_out_once(saves, worker, tmp_path):
    for record in (with_notes(unfinished(1, 12), resigned_by=0), unfinished(2), with_notes(finished(3), imported=True)):
        saves.keep(record)
    grader = grader_of(HistoryIndex(History(Folder(tmp_path)), worker))
    read(grader.index, worker)
    assert not grader.grade(True)
    worker.work()
    assert grader.grade(True)
    grader.rest()
    again = grader_of(HistoryIndex(History(Folder(tmp_path)), worker))
    figures = again.index.figures
    assert ([bool(game.counted) for game in figures.games], again.ungraded(True)) == ([True, False, False], [])
    assert (figures.accuracy(False), len(again.ungraded(False))) == ([], 1)


def test_a_game_that_will_not_open_for_its_review_is_reviewed_another_time(opened, worker, monkeypatch):
    read(history_index := opened(), worker)
    grader = grader_of(history_index)
    with monkeypatch.context() as patch:
        hold(patch, ".json")
        for _ in range(4):
            grader.grade(True)
            worker.work()
        assert grader.ungraded(True) == history_index.figures.accuracy(True) == []
    assert len(grader_of(history_index).ungraded(True)) == 2


@pytest.mark.parametrize("name", ["{} - Copy.json", "{} (1).json", "Copy of {}.json"])
def test_a_copy_of_a_history_file_counts_once(opened, worker, tmp_path, name):
    stored = tmp_path / history_name(finished(1))
    shutil.copy(stored, stored.with_name(name.format(stored.stem)))
    stored.with_name("a.json").write_bytes(write_record(unfinished(1)))
    assert read(history_index := opened(), worker) == list(map(listing_of, GAMES))
    assert history_index.games[0][0] == stored.name


def test_the_list_is_made_only_a_few_times_however_long_the_history(worker, tmp_path, monkeypatch):
    (tmp_path / "history").mkdir()
    for number in range(400):
        (tmp_path / "history" / f"{number}.json").write_bytes(
            write_record(with_notes(unfinished(1, 0), id=str(number)))
        )
    monkeypatch.setattr(module, "BATCH", 2)
    history, listed = History(Folder(tmp_path)), []
    monkeypatch.setattr(history, "games", lambda: listed.append(History.games(history)) or listed[-1])
    assert len(read(HistoryIndex(history, worker), worker)) == 400
    assert sum(map(len, listed)) < 3 * 400
