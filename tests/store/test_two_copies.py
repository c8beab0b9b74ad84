"""Two copies running at once spoil neither game, nor the history, nor the settings."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.errors import Refused
from game.store.folder import Folder
from game.store.lock import Lock
from game.store.saves import with_notes
from game.store.settings import SettingsFile
from tests.store.games import autosave, finished, forbid_writing, history, unfinished

COPY = """
import sys
from pathlib import Path
from game.store.folder import Folder
from game.store.saves import Saves
from tests.store.games import finished, unfinished

saves, first = Saves(Folder(Path(sys.argv[1]))), int(sys.argv[2])
saves.folder.writer.start_thread()
print("started", flush=True)
input()
for number in range(first, first + 3):
    saves.begin(unfinished(number, 0))
    for moves in range(1, 7):
        saves.save(unfinished(number, moves))
    if number == first:
        saves.save(finished(number))
print(saves.safe, len(saves.folder.notices), flush=True)
input()
"""


def test_a_second_copy_is_told_and_plays_in_the_history(start, tmp_path):
    first = start()
    first.begin(unfinished(1))
    first.flush()
    second = start()
    assert second.current is None and "another window" in second.folder.notices[0]()
    second.begin(unfinished(2))
    second.save(finished(2))
    second.begin(unfinished(3))
    second.flush()
    assert (autosave(tmp_path), history(tmp_path)) == (unfinished(1), [finished(2), unfinished(3)])


def test_one_game_is_played_in_one_window_at_a_time(start):
    first, second = start(), start()
    second.begin(unfinished(1))
    with pytest.raises(Refused, match="being played in another window"):
        first.begin(unfinished(1))
    second.save(unfinished(1, 9))
    second.close()
    assert first.begin(unfinished(1)) == unfinished(1, 9)


def test_a_game_cannot_be_shown_while_another_window_plays_it_and_is_then_unrated_as_it_stands(start, tmp_path):
    first, second = start(), start()
    second.begin(unfinished(1))
    with pytest.raises(Refused, match="being played in another window"):
        first.unrate(unfinished(1))
    second.save(unfinished(1, 9))
    second.close()
    assert (
        [first.unrate(unfinished(1))]
        == history(tmp_path)
        == [with_notes(unfinished(1, 9), foreseen=True, exported=True)]
    )
    assert first.begin(unfinished(1)).notes.foreseen


def test_a_game_shown_by_the_second_copy_is_unrated_in_the_first_ones_autosave_too(start):
    first, second = start(), start()
    first.begin(unfinished(1))
    first.close()
    second.unrate(unfinished(1))
    assert start().current.notes.foreseen


def test_neither_copy_replays_its_game_to_save_a_move(start, monkeypatch):
    copies, replays = (start(), start()), []
    monkeypatch.setattr("game.rules.record._with_hand", lambda *hand: replays.append(hand))
    for number, saves in enumerate(copies, 1):
        for moves in range(8):
            saves.save(unfinished(number, moves))
        assert saves.safe
    assert replays == []


def test_a_restart_does_not_offer_a_game_that_another_window_has(start, tmp_path):
    first, second = start(), start()
    first.begin(unfinished(1))
    first.close()
    second.begin(unfinished(1))
    second.flush()
    third = start()
    assert third.current is None
    second.save(unfinished(1, 9))
    second.flush()
    third.begin(unfinished(2))
    third.flush()
    assert history(tmp_path) == [unfinished(1, 9)]


def test_copies_that_could_take_no_lock_still_lose_no_game(start, tmp_path, monkeypatch):
    forbid_writing(monkeypatch)
    copies = start(), start()
    monkeypatch.undo()
    for moves in (4, 5, 6):
        for number, saves in enumerate(copies, 1):
            saves.save(unfinished(number, moves))
            saves.flush()
    assert (autosave(tmp_path), history(tmp_path)) == (unfinished(2, 6), [unfinished(1, 6)])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot remove an open file")
def test_a_lock_taken_just_as_another_is_released_still_keeps_a_third_out(tmp_path, monkeypatch):
    import fcntl

    def release_first(file, how, flock=fcntl.flock):
        monkeypatch.undo()
        leaving.release()
        flock(file, how)

    leaving = Lock(tmp_path / "lock")
    monkeypatch.setattr(fcntl, "flock", release_first)
    arriving = Lock(tmp_path / "lock")
    assert (arriving.held, Lock(tmp_path / "lock").held) == (True, False)
    arriving.release()


def test_each_copy_keeps_the_settings_that_the_other_changed(tmp_path):
    first, second = SettingsFile(Folder(tmp_path)), SettingsFile(Folder(tmp_path))
    first.change(music=0)
    second.change(speed="fast", music=second.now.music)
    stored = SettingsFile(Folder(tmp_path)).now
    assert (stored.music, stored.speed) == (0, "fast")


def test_two_real_processes_keep_all_their_games_and_a_kill_frees_the_locks(start, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": Path(__file__).parents[2]}
    with (
        subprocess.Popen([sys.executable, "-c", COPY, str(tmp_path), "1"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", COPY, str(tmp_path), "4"], **pipes) as two,
    ):
        assert [copy.stdout.readline() for copy in (one, two)] == ["started\n"] * 2
        for copy in (one, two):
            print(file=copy.stdin, flush=True)
        assert sorted(copy.stdout.readline() for copy in (one, two)) == ["True 0\n", "True 1\n"]
        for copy in (one, two):
            copy.kill()
    games = sorted([start().current, *history(tmp_path)], key=lambda record: record.notes.id)
    assert games == [finished(number) if number in (1, 4) else unfinished(number, 6) for number in range(1, 7)]
