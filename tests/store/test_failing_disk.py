"""A full disk or an unwritable folder: play goes on, the player is told once, and saving resumes."""

import os
import sys
from types import SimpleNamespace

import pytest

from game.modes.friends.store import Friend, Route, Tables
from game.store.disk import write_atomically
from game.store.folder import Folder
from game.store.settings import SettingsFile
from tests.store.games import autosave, fill_disk, finished, forbid_writing, history, hold, set_aside, unfinished

either = pytest.mark.parametrize("fail", [fill_disk, forbid_writing])


@pytest.fixture
def saves(start):
    saves = start()
    saves.begin(unfinished(1))
    saves.flush()
    return saves


@either
def test_the_player_is_told_once_and_the_old_save_is_intact(saves, tmp_path, monkeypatch, fail):
    fail(monkeypatch)
    for moves in (5, 6, 7):
        saves.save(unfinished(1, moves))
    SettingsFile(saves.folder).change(muted=True)
    assert not saves.safe
    [notice] = map(str, saves.folder.notices)
    assert "cannot save" in notice and str(tmp_path) in notice
    assert (saves.current, autosave(tmp_path)) == (unfinished(1, 7), unfinished(1))
    assert not list(tmp_path.rglob("*.partial"))


@either
def test_every_game_played_meanwhile_is_saved_when_the_disk_comes_back(saves, tmp_path, monkeypatch, fail):
    fail(monkeypatch)
    saves.save(finished(1))
    saves.begin(unfinished(2))
    saves.begin(unfinished(3))
    saves.flush()
    monkeypatch.undo()
    saves.save(unfinished(3, 5))
    assert saves.safe
    assert (autosave(tmp_path), history(tmp_path)) == (unfinished(3, 5), [finished(1), unfinished(2)])


@either
@pytest.mark.parametrize("last", [unfinished(1, 5), finished(1)], ids=["unfinished", "finished"])
def test_quitting_tries_once_more(saves, tmp_path, monkeypatch, fail, last):
    fail(monkeypatch)
    saves.save(last)
    saves.flush()
    monkeypatch.undo()
    saves.close()
    assert [record for record in (autosave(tmp_path), *history(tmp_path)) if record] == [last]


def test_a_game_is_not_displaced_until_the_history_can_take_it(saves, tmp_path):
    (tmp_path / "history").touch()
    saves.begin(unfinished(2))
    assert (saves.safe, autosave(tmp_path)) == (False, unfinished(1))


def test_a_result_outlasts_a_history_that_cannot_take_it(saves, start, tmp_path):
    (tmp_path / "history").touch()
    saves.save(finished(1))
    saves.close()
    (tmp_path / "history").unlink()
    start().close()
    assert (autosave(tmp_path), history(tmp_path)) == (None, [finished(1)])


def test_an_import_that_cannot_be_kept_does_not_stop_the_autosave(saves, tmp_path):
    (tmp_path / "history").touch()
    saves.keep(finished(2))
    saves.save(unfinished(1, 5))
    assert (saves.safe, autosave(tmp_path)) == (False, unfinished(1, 5))


def test_a_damaged_save_that_cannot_be_moved_is_spared_until_it_can(start, tmp_path):
    (tmp_path / "game.json").write_bytes(b"{precious")
    (tmp_path / "unreadable").touch()
    saves = start()
    saves.begin(unfinished(1))
    assert (saves.safe, (tmp_path / "game.json").read_bytes()) == (False, b"{precious")
    (tmp_path / "unreadable").unlink()
    saves.save(unfinished(1, 5))
    assert (saves.safe, set_aside(tmp_path), autosave(tmp_path)) == (True, [b"{precious"], unfinished(1, 5))


@either
def test_settings_hold_for_the_run_and_are_written_later(tmp_path, monkeypatch, fail):
    settings = SettingsFile(Folder(tmp_path))
    fail(monkeypatch)
    settings.change(music=0)
    monkeypatch.undo()
    assert (settings.now.music, SettingsFile(Folder(tmp_path)).now.music) == (0, 4)
    settings.change()
    assert SettingsFile(Folder(tmp_path)).now.music == 0


def test_a_file_held_for_a_moment_opens_with_no_word_said(saves, start, monkeypatch):
    saves.close()
    hold(monkeypatch, "game.json", times=1)
    again = start()
    assert (again.current, list(again.folder.notices)) == (unfinished(1), [])


def test_a_game_that_will_not_open_stays_in_its_place_and_is_offered_when_it_does(saves, start, tmp_path, monkeypatch):
    saves.close()
    with monkeypatch.context() as patch:
        hold(patch, "game.json")
        again = start()
        assert (again.current, again.retry_reading(), set_aside(tmp_path)) == (None, False, [])
        [notice] = map(str, again.folder.notices)
        assert "left as it is" in notice
    assert again.retry_reading() and again.current == unfinished(1)


def test_a_new_game_never_replaces_one_that_would_not_open(saves, start, tmp_path, monkeypatch):
    saves.close()
    with monkeypatch.context() as patch:
        hold(patch, "game.json")
        again = start()
        again.begin(unfinished(2))
        assert not again.safe
    again.close()
    assert (autosave(tmp_path), history(tmp_path)) == (unfinished(2), [unfinished(1)])


def test_settings_that_would_not_open_are_taken_up_later_with_their_progress(tmp_path, monkeypatch):
    SettingsFile(Folder(tmp_path)).change(lessons_done=("tricks",), puzzles_solved=40, level="master")
    with monkeypatch.context() as patch:
        hold(patch, "settings.json")
        settings = SettingsFile(Folder(tmp_path))
        settings.change(lessons_done=("melds",), puzzles_solved=1)
    assert settings.retry_reading()
    settings.change()
    for now in (settings.now, SettingsFile(Folder(tmp_path)).now):
        assert (now.lessons_done, now.puzzles_solved, now.level) == (("tricks", "melds"), 40, "master")


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_is_asked_to_empty_the_drives_own_cache_before_the_file_is_replaced(tmp_path, monkeypatch, supported):
    asked, path = [], tmp_path / "game.json"

    def control(file, command):
        asked.append((command, os.fstat(file).st_size, path.exists()))
        if not supported:
            raise OSError("operation not supported")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
    write_atomically(path, b"new")
    assert (asked, path.read_bytes()) == ([(51, 3, False)], b"new")


def test_a_friend_whom_the_disk_refused_is_written_before_the_next_move_and_a_forgotten_one_never(saves, monkeypatch):
    tables = Tables(saves.folder)
    friends = [Friend(bytes([n]) * 32, True, Route("relay"), "Ada", "poet", met=str(n)) for n in (1, 2)]
    with monkeypatch.context() as patch:
        fill_disk(patch)
        for friend in friends:
            tables.keep_friend(friend)
        assert Tables(saves.folder).friends() == friends[::-1]
        tables.forget_friend(friends[0])
    saves.save(unfinished(1, 5))
    saves.flush()
    assert Tables(Folder(saves.folder.path)).friends() == friends[1:]


def test_a_game_that_is_only_opened_needs_no_saving(saves, start, monkeypatch):
    saves.close()
    fill_disk(monkeypatch)
    again = start()
    assert (again.safe, list(again.folder.notices)) == (True, [])
