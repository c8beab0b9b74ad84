"""The player, on SDL's dummy driver and on its disk driver, which records what would have been heard."""

import itertools
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.resources import SOUNDS
from game.ui.audio import Audio, player
from game.ui.audio.cues import CUES, MUSIC_FILE, files
from game.ui.audio.device import CHANNELS, FANFARE_CHANNELS, MUSIC_CHANNEL, RATE


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Start a player on some of the sounds. A short effect stands in for the music, which is slow to decode."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(player, "monotonic", itertools.count().__next__)
    pygame.mixer.quit()
    audio = Audio(tmp_path)

    def start(*names, music=False):
        for name in names:
            for file in files(name):
                shutil.copy(SOUNDS / file, tmp_path)
        if music:
            shutil.copy(SOUNDS / "hint.ogg", tmp_path / MUSIC_FILE)
        audio.start()
        assert audio.wait_until_loaded(20)
        return audio

    yield start
    audio.close()


@pytest.fixture
def recording(monkeypatch, tmp_path, start):
    """Call the result after closing the player, for everything that it put out."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    return lambda: np.fromfile(tmp_path / "heard.raw", np.int16).reshape(-1, 2).astype(float)


def sounding():
    channels = map(pygame.mixer.Channel, range(CHANNELS))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def wait_for(condition, seconds=5.0):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def played(audio, name, step=0):
    pygame.mixer.stop()
    audio.play(name, step)
    (sound,) = sounding()
    return sound


def run(audio, seconds):
    for _ in range(round(seconds * 60)):
        audio.update(1 / 60)


def music_volume():
    return pygame.mixer.Channel(MUSIC_CHANNEL).get_sound().get_volume()


def use_everything(audio):
    audio.set_volumes(1, 1, False)
    for name in CUES:
        audio.play(name, 3, -0.5)
    audio.update(0.1)
    audio.hush()
    audio.set_focused(False)
    audio.set_focused(True)
    with pytest.raises(KeyError):
        audio.play("kazoo")


def test_the_shipped_files_are_exactly_those_named_and_fit_the_budget():
    shipped = list(SOUNDS.glob("*.ogg"))
    assert {path.name for path in shipped} == {MUSIC_FILE, *(file for name in CUES for file in files(name))}
    assert sum(path.stat().st_size for path in shipped) < 2_000_000


def test_every_cue_plays_with_headroom(start):
    audio = start(*CUES)
    for name in CUES:
        assert 300 < np.abs(pygame.sndarray.array(played(audio, name))).max() < 24000, name


def test_the_music_ends_where_it_begins_as_pygame_decodes_it(start):
    start()
    music = pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / MUSIC_FILE))
    assert len(music) == 80 * RATE
    kinks = np.abs(np.diff(np.concatenate([music[-882:], music[:882]]).astype(int), 2, axis=0)).max(axis=1)
    assert kinks.argmax() not in (880, 881)


def test_calls_before_start_and_after_close_do_nothing(start):
    use_everything(Audio())
    assert not pygame.mixer.get_init()
    audio = start("snap", music=True)
    audio.close()
    wait_for(lambda: not pygame.mixer.get_init())
    use_everything(audio)
    audio.start()
    audio.close()


def test_no_device_means_silence(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    use_everything(start("snap", music=True))
    assert not pygame.mixer.get_init()


def test_a_mixer_that_goes_away_means_silence(start):
    audio = start("snap", "win", music=True)
    run(audio, 0.1)
    pygame.mixer.quit()
    use_everything(audio)


def test_missing_and_damaged_files_spare_the_others(start, tmp_path):
    (tmp_path / "refuse.ogg").write_bytes(b"OggS, but no more")
    audio = start("win")
    use_everything(audio)
    assert played(audio, "win").get_length() > 4


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_device_that_never_opens_holds_up_neither_play_nor_exit(tmp_path):
    os.mkfifo(tmp_path / "pipe")  # nobody reads it, so the disk driver waits for ever inside SDL
    script = (
        "import time, pygame; from game.ui.audio import Audio; audio = Audio(); audio.start(); time.sleep(0.2);"
        "assert not audio.wait_until_loaded(0); audio.play('snap'); audio.update(0.1); audio.close(); pygame.quit()"
    )
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "pipe")}
    subprocess.run([sys.executable, "-c", script], env=env, cwd=Path(__file__).parents[2], timeout=20, check=True)


def test_takes_vary_and_never_repeat(start):
    audio = start("shuffle")
    takes = [played(audio, "shuffle") for _ in range(60)]
    assert len(set(takes)) == 3
    assert all(first is not second for first, second in itertools.pairwise(takes))


def test_the_count_rises_and_is_clamped(start):
    audio = start("count")
    takes = [played(audio, "count", step) for step in range(-1, 18)]
    hertz = [np.abs(np.fft.rfft(pygame.sndarray.array(take)[:, 0], RATE)).argmax() for take in takes]
    assert takes[0] is takes[1]
    assert takes[-1] is takes[-2]
    assert all(low < high for low, high in itertools.pairwise(hertz[1:-1]))


def test_a_burst_of_one_cue_sounds_once(start, monkeypatch):
    audio = start("gather")
    monkeypatch.setattr(player, "monotonic", lambda: 0.0)
    for _ in range(16):
        audio.play("gather")
    assert len(sounding()) == 1


def test_volume_and_mute_reach_a_sound_already_playing(start):
    audio = start("win")
    audio.set_volumes(7, 0, False)
    sound = played(audio, "win")
    assert sound.get_volume() == 1
    audio.set_volumes(0.5, 0, False)
    assert 0.25 < sound.get_volume() < 0.35
    audio.set_volumes(0.01, 0, False)
    assert sound.get_volume() > 0
    audio.set_volumes(1, 1, True)
    assert sound.get_volume() == 0


def test_music_ducks_under_a_fanfare_and_returns(start):
    audio = start("win", music=True)
    audio.set_volumes(1, 1, False)
    run(audio, 2)
    assert music_volume() == 1
    audio.play("win")
    run(audio, 0.3)
    assert music_volume() < 0.2
    run(audio, 5)
    assert music_volume() == 1


def test_hush_ends_the_fanfare_and_the_ducking(start):
    audio = start("win", music=True)
    audio.set_volumes(1, 1, False)
    audio.play("win")
    audio.hush()
    run(audio, 1.5)
    assert music_volume() == 1
    wait_for(lambda: not any(pygame.mixer.Channel(index).get_busy() for index in FANFARE_CHANNELS), 3)


def test_pan_favours_one_side(start, recording):
    audio = start("refuse")
    audio.play("refuse", pan=-1)
    wait_for(lambda: not sounding())
    audio.close()
    left, right = recording().std(axis=0)
    assert left > 1.5 * right > 0


@pytest.mark.parametrize(
    "stop",
    [
        lambda audio: audio.set_focused(False),
        lambda audio: audio.set_volumes(1, 0, False),
        lambda audio: audio.set_volumes(1, 1, True),
    ],
    ids=["minimised", "off", "muted"],
)
def test_music_stops_without_another_step_and_resumes(start, recording, stop):
    def record_more():
        enough = len(recording()) + RATE // 2
        wait_for(lambda: len(recording()) > enough)
        return recording()[-RATE // 4 :]

    audio = start(music=True)
    run(audio, 2)
    assert record_more().any()
    stop(audio)
    assert not record_more().any()
    audio.set_focused(True)
    audio.set_volumes(1, 1, False)
    run(audio, 2)
    assert record_more().any()
