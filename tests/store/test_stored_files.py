"""Each stored format: version 1 opens whole for ever, and a file that cannot be read is never overwritten."""

import json
import random
import shutil
from dataclasses import asdict, fields, replace
from pathlib import Path

import pytest

from game.rules.record import Notes, record_data
from game.store import statistics
from game.store.folder import Folder
from game.store.history import CACHE, History
from game.store.listing import list_files
from game.store.saves import read_file
from game.store.settings import Settings, SettingsFile
from tests.rules.spoiled import spoiled
from tests.store.games import finished, set_aside, unfinished

V1 = Path(__file__).parents[1] / "fixtures" / "v1"
PAST = "history/20260101-120000-00000001.json"


def stored(name):
    return json.loads((V1 / name).read_bytes())


def current_cache():
    row = list_files([V1 / PAST])[0].with_review(True, 120, 301.5)
    return json.loads(json.dumps({"version": 6, "games": {"a.json": ["1/2", row]}}))


@pytest.fixture
def home(tmp_path):
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True)
    return tmp_path


def read_history(folder):
    history = History(folder)
    for name in history.scan():
        history.note(name, *list_files([history.path(name)]))
    history.save_cache()
    return history


def test_the_autosave_of_version_1_opens_whole(home, start):
    record = start().current
    assert record.notes == Notes(
        "20260102-120000-00000002", "expert", 2, "2026-01-02T12:00:00+01:00", 3, 1, None, True, True
    )
    assert (record.game.state.scores, record.game.state.turn, len(record.game.hands)) == ((60, 290), 1, 2)
    assert stored("game.json").items() <= record_data(record).items()


def test_a_finished_game_of_version_1_opens_whole():
    record = read_file(V1 / PAST)
    assert (record.game.state.scores, record.winner, len(record.game.hands)) == ((500, 440), 0, 4)
    assert stored(PAST).items() <= record_data(record).items()


def test_the_settings_of_version_1_open_whole(home):
    settings, defaults = asdict(SettingsFile(Folder(home)).now), asdict(Settings())
    for name in stored("settings.json").keys() - {"format", "version"}:
        assert json.loads(json.dumps(settings[name])) == stored("settings.json")[name]
        assert settings[name] != defaults[name]


def test_the_cache_of_version_1_is_rebuilt_without_a_word(home):
    data, status = stored(CACHE), (home / PAST).stat()
    data["games"][Path(PAST).name][0] = f"{status.st_mtime_ns}/{status.st_size}"
    (home / CACHE).write_text(json.dumps(data))
    history, [fresh] = History(folder := Folder(home)), list_files([V1 / PAST])
    assert history.scan() == [Path(PAST).name]
    assert (read_history(folder).games(), History(folder).scan()) == ([(Path(PAST).name, fresh)], [])
    assert not folder.notices


def with_settings(home, **keys):
    (home / "settings.json").write_text(json.dumps(stored("settings.json") | keys))
    return SettingsFile(folder := Folder(home)), [*map(str, folder.notices)]


@pytest.mark.parametrize("name", [field.name for field in fields(Settings)])
@pytest.mark.parametrize("bad", ["tartan", 120_000_000_000, None, {"a": 1}, 1.5])
def test_a_bad_setting_costs_only_itself(home, name, bad):
    bad = [bad] if name in ("name", "friend", "player", "board", "experience", "language") else bad  # any text will do
    good = SettingsFile(Folder(home)).now
    settings, [notice] = with_settings(home, **{name: bad})
    assert settings.now == replace(good, **{name: getattr(Settings(), name)})
    assert f"{name} cannot be" in notice and not set_aside(home)


def test_a_settings_name_is_read_in_any_case_and_unknown_keys_are_kept(home):
    settings, notices = with_settings(home, felt=" Green", lessons_done=["tricks", 3], from_a_later_release=[1])
    assert (settings.now.felt, settings.now.lessons_done, list(notices)) == ("green", ("tricks",), [])
    settings.change(music=1)
    assert json.loads((home / "settings.json").read_text())["from_a_later_release"] == [1]


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: json.dumps(data).encode()[:90],
    "zeroed": lambda data: bytes(500),
    "a list": lambda data: b"[1]",
    "wrong types": lambda data: json.dumps(data | {"hands": 7, "games": 7, "format": 7}).encode(),
    "newer": lambda data: json.dumps(data | {"version": 99}).encode(),
    "nested": lambda data: b"[" * 100_000,
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["game.json", "settings.json", CACHE, PAST])
def test_a_damaged_file_is_reported_and_kept_and_costs_only_itself(home, start, name, damage):
    raw = DAMAGE[damage](current_cache() if name == CACHE else stored(name))
    (home / name).write_bytes(raw)
    saves = start()
    settings = SettingsFile(saves.folder)
    assert (saves.current is None, settings.now == Settings()) == (name == "game.json", name == "settings.json")
    saves.begin(unfinished(3))
    saves.save(finished(3))
    settings.change(music=1)
    assert saves.folder.safe
    assert len(read_history(saves.folder).games()) == (2 if name in ("game.json", PAST) else 3)
    [kept] = [home / PAST] if name == PAST else home.glob("unreadable/*")
    [notice] = map(str, saves.folder.notices)
    assert kept.read_bytes() == raw
    assert "could not be read" in notice and str(kept) in notice and ("newer" in notice) == (damage == "newer")


@pytest.mark.parametrize("name", ["game.json", "settings.json", PAST])
def test_a_file_that_a_newer_copy_writes_during_the_run_is_kept_too(home, start, name):
    saves, raw = start(), DAMAGE["newer"](stored(name))
    settings = SettingsFile(saves.folder)
    (home / name).write_bytes(raw)
    saves.save(finished(1))
    settings.change(music=1)
    assert (saves.folder.safe, set_aside(home)) == (True, [raw])


def test_a_cache_that_cannot_be_read_or_moved_is_not_overwritten(home):
    (home / CACHE).write_bytes(b"{precious")
    (home / "unreadable").touch()
    assert len(read_history(Folder(home)).games()) == 1
    assert (home / CACHE).read_bytes() == b"{precious"


@pytest.mark.parametrize("version", [5, 6])
def test_no_value_in_a_damaged_cache_reaches_the_statistics(tmp_path, version):
    chance, taken, data = random.Random(1), 0, current_cache() | {"version": version}
    for _ in range(400):
        (tmp_path / CACHE).write_bytes(spoiled(data, chance))
        games = [summary for _, summary in History(Folder(tmp_path)).games()]
        taken += len(games)
        figures = (*map(statistics.arcade_score, statistics.high_scores(games, 1)), *statistics.accuracy(games, True))
        assert all(0 <= figure < 1e12 for figure in figures)
        assert all(game.hands > 0 and game.result in ("won", "lost") for game in games)
    assert taken
