"""The player, on SDL's dummy driver and on its disk driver, which records what would have been heard."""

import itertools
import os
import shutil
import subprocess
import sys
import textwrap
import threading
import time
import weakref
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.resources import SOUNDS
from game.ui.audio import Audio, device, player
from game.ui.audio.cues import CUES, LOOPS, ROOMS, files
from game.ui.audio.device import CHANNELS, FANFARE_CHANNELS, MUSIC_CHANNELS
from game.ui.audio.loops import join_ends, load_loop
from game.ui.audio.probe import RATE, device_is_running

needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Start a player on some of the sounds. A short effect stands in for the music, which is slow to decode."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(player, "monotonic", itertools.count().__next__)
    pygame.mixer.quit()
    audio = Audio(tmp_path)

    def start(*names, music=False, muted=False):
        audio.set_volumes(0.8, 0.5, muted)
        for name in names:
            for file in files(name):
                shutil.copy(SOUNDS / file, tmp_path)
        if music:
            shutil.copy(SOUNDS / "hint.ogg", tmp_path / LOOPS[""])
            shutil.copy(SOUNDS / "warn.ogg", tmp_path / LOOPS["club"])
            shutil.copy(SOUNDS / "refuse.ogg", tmp_path / LOOPS["master"])
        audio.start()
        assert audio._device.wait_until_settled(20)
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
    return pygame.mixer.Channel(MUSIC_CHANNELS[0]).get_sound().get_volume()


def holds_device(audio):
    assert audio._device.wait_until_settled(20)
    assert device_is_running() == bool(pygame.mixer.get_init())
    return device_is_running()


def run_script(script, **variables):
    """In a process of its own, where a hang or a crash is a failure. Gives what it wrote to standard error."""
    imports = "import sys, time, pygame\nfrom game.ui.audio import Audio, device\n"
    command = [sys.executable, "-c", imports + textwrap.dedent(script)]
    env = os.environ | variables
    done = subprocess.run(command, env=env, cwd=Path(__file__).parents[2], timeout=30, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


def use_everything(audio):
    audio.set_volumes(1, 1, False)
    for name in CUES:
        audio.play(name, 3, -0.5)
    for room in LOOPS:
        audio.enter(room)
    audio.update(0.1)
    audio.hush()
    audio.set_focused(False)
    audio.set_focused(True)
    with pytest.raises(KeyError):
        audio.play("kazoo")


def test_the_shipped_files_are_exactly_those_named_and_fit_the_budget():
    shipped = list(SOUNDS.glob("*.ogg"))
    assert {path.name for path in shipped} == {*LOOPS.values(), *(file for name in CUES for file in files(name))}
    assert sum(path.stat().st_size for path in shipped) < 4_800_000


def test_every_cue_plays_with_headroom(start):
    audio = start(*CUES)
    for name in CUES:
        assert 300 < np.abs(pygame.sndarray.array(played(audio, name))).max() < 24000, name


@pytest.mark.parametrize("file", LOOPS.values())
def test_a_loop_is_not_decoded_by_the_mixer_and_ends_where_it_begins(start, monkeypatch, file):
    start()
    whole, sound = pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / file)), pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda *, buffer: sound(buffer=buffer))  # a file would take the lock
    music = pygame.sndarray.array(load_loop(SOUNDS / file))
    assert np.abs(music - join_ends(whole)).max() <= 2  # decoders round differently
    assert 50 * RATE <= len(music) <= 80 * RATE
    kinks = np.abs(np.diff(np.concatenate([music[-882:], music[:882]]).astype(int), 2, axis=0)).max(axis=1)
    assert kinks.argmax() not in (880, 881)


def enter(audio, room):
    audio.enter(room)
    assert audio._device.wait_until_settled(20)


def is_loop(sound, folder, room):
    return sound.get_raw() == load_loop(folder / LOOPS[room]).get_raw()


def test_a_room_fades_across_and_the_old_loop_is_freed(start, tmp_path):
    audio = start(music=True)
    audio.set_volumes(1, 1, False)
    run(audio, 2)
    title = weakref.ref(sounding()[0])
    enter(audio, "club")
    run(audio, 0.4)
    assert [0.2 < sound.get_volume() < 0.7 for sound in sounding()] == [True, True]
    run(audio, 1)
    (club,) = sounding()
    assert is_loop(club, tmp_path, "club")
    assert club.get_volume() == 1
    assert title() is None
    enter(audio, "club")
    run(audio, 0.1)
    assert sounding() == [club]
    assert club.get_volume() == 1


def test_hurrying_through_rooms_ends_in_the_last(start, tmp_path):
    audio = start(music=True)
    run(audio, 2)
    for room in ("club", "", "master", "club", "master"):
        enter(audio, room)
        run(audio, 0.1)
    run(audio, 3)
    (sound,) = sounding()
    assert is_loop(sound, tmp_path, "master")


@pytest.mark.parametrize("volumes", [(1, 1, True), (1, 0, False)], ids=["muted", "music off"])
def test_a_room_entered_in_silence_is_all_that_is_heard_afterwards(start, tmp_path, volumes):
    audio = start(music=True)
    run(audio, 2)
    audio.set_volumes(*volumes)
    enter(audio, "club")
    run(audio, 0.1)
    assert holds_device(audio) != volumes[2]
    audio.set_volumes(1, 1, False)
    assert holds_device(audio)
    run(audio, 0.1)
    (sound,) = sounding()
    assert is_loop(sound, tmp_path, "club")


@pytest.mark.parametrize("damage", [b"", b"OggS, but no more", b"OggS" * 500], ids=["empty", "short", "long"])
def test_a_room_whose_file_is_damaged_keeps_the_music_before(start, tmp_path, damage):
    (tmp_path / LOOPS[ROOMS[0]]).write_bytes(damage)
    audio = start(music=True)
    run(audio, 2)
    before = sounding()
    enter(audio, ROOMS[0])
    run(audio, 2)
    assert sounding() == before


@pytest.mark.parametrize("length", [100, 3000, 4500])
def test_a_loop_that_is_cut_short_is_refused(tmp_path, length):
    (tmp_path / "cut.ogg").write_bytes((SOUNDS / LOOPS[""]).read_bytes()[:length])
    with pytest.raises(OSError):
        load_loop(tmp_path / "cut.ogg")


def test_calls_before_start_and_after_close_do_nothing(start):
    use_everything(Audio())
    assert not pygame.mixer.get_init()
    audio = start("snap", music=True)
    audio.close()
    wait_for(lambda: not pygame.mixer.get_init())
    use_everything(audio)
    audio.start()
    audio.close()
    assert not pygame.mixer.get_init()


def test_closing_shuts_the_mixer_even_while_a_loop_is_slow_to_decode(start, monkeypatch):
    audio, decoding = start("snap", music=True), threading.Event()
    monkeypatch.setattr("game.ui.audio.loops.load_loop", lambda path: decoding.set() or time.sleep(0.8))
    audio._device.want_loop(LOOPS["master"])
    assert decoding.wait(5)
    audio.close()
    assert not pygame.mixer.get_init()


def test_no_device_means_silence(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    use_everything(start("snap", music=True))
    assert not pygame.mixer.get_init()


def test_a_mixer_that_goes_away_means_silence(start, monkeypatch):
    audio = start("snap", "win", music=True)
    run(audio, 0.1)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    pygame.mixer.quit()
    use_everything(audio)
    assert not holds_device(audio)
    assert not pygame.mixer.get_busy()


def test_a_game_that_starts_muted_never_asks_for_the_device(start, recording, tmp_path):
    audio = start("snap", music=True, muted=True)
    audio.play("snap")
    run(audio, 1)
    assert not holds_device(audio)
    assert not (tmp_path / "heard.raw").exists()
    audio.set_volumes(1, 1, False)
    assert holds_device(audio)
    assert played(audio, "snap").get_length() > 0


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda audio: audio.set_volumes(1, 1, True), lambda audio: audio.set_volumes(1, 1, False)),
        (lambda audio: audio.set_volumes(0, 0, False), lambda audio: audio.set_volumes(0, 1, False)),
        (lambda audio: audio.set_focused(False), lambda audio: audio.set_focused(True)),
        (lambda audio: (audio.set_focused(False), audio.update(3600)), lambda audio: audio.set_focused(True)),
        (lambda audio: audio.update(player.IDLE + player.IDLE_FADE), lambda audio: (audio.stir(), audio.update(0))),
    ],
    ids=["muted", "volumes at 0", "minimised", "minimised for an hour", "idle"],
)
def test_the_device_is_let_go_and_the_same_music_comes_back(start, recording, leave, come_back):
    audio = start(music=True)
    run(audio, 2)
    before = sounding()
    leave(audio)
    assert not holds_device(audio)
    come_back(audio)
    assert holds_device(audio)
    run(audio, 0.1)
    assert 0 < music_volume() < 0.1
    run(audio, 2)
    assert sounding() == before  # not decoded again
    wait_for(lambda: recording().any())  # each opening starts the recording anew


def test_input_keeps_the_device_and_without_it_the_music_fades_first(start):
    audio = start(music=True)
    audio.set_volumes(1, 1, False)
    for _ in range(3):
        audio.stir()
        audio.update(4.5 * 60)
        assert holds_device(audio)
        assert music_volume() == 1
    volumes = []
    while holds_device(audio) and len(volumes) < 60 * 60:
        volumes.append(music_volume())
        audio.update(1 / 60)
    assert not holds_device(audio)
    assert volumes[-1] < 0.02
    assert all(0 <= louder - softer < 0.02 for louder, softer in itertools.pairwise(volumes))


def test_a_device_that_appears_later_is_taken_up(start, monkeypatch):
    monkeypatch.setattr(device, "RETRY", 0.01)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    audio = start(music=True)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    def playing():
        audio.update(0.1)
        with audio._device.sounds() as sounds:  # asking a mixer that is half open crashes it
            return bool(sounds) and pygame.mixer.get_busy()

    wait_for(playing)
    assert music_volume() > 0


@needs_pipes
def test_a_device_that_is_unplugged_is_replaced(start, recording, monkeypatch, tmp_path):
    monkeypatch.setattr(device, "RETRY", 0.01)
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "pipe"))
    audio = start(music=True)
    run(audio, 2)
    (tmp_path / "heard.raw").touch()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    os.close(reader)  # SDL takes a failed write for a device that has gone
    wait_for(lambda: audio.update(0.1) or recording().any())
    assert music_volume() > 0


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA")
def test_looking_for_a_device_prints_nothing():
    script = (
        "device.RETRY = 0.01; audio = Audio(); audio.start(); audio._device.wait_until_settled(20); time.sleep(0.1)"
    )
    assert run_script(script + "; audio.close()", SDL_AUDIODRIVER="alsa", AUDIODEV="absent") == ""


def test_the_mixer_is_left_alone_while_it_closes(start, monkeypatch):
    audio = start("win", music=True)
    closing, may_close, quit_mixer = threading.Event(), threading.Event(), pygame.mixer.quit
    monkeypatch.setattr(pygame.mixer, "quit", lambda: (closing.set(), may_close.wait(20), quit_mixer()))
    audio.set_focused(False)
    assert closing.wait(20)
    use_everything(audio)
    assert sounding() == []
    may_close.set()
    assert holds_device(audio)
    assert played(audio, "win").get_length() > 4


def test_the_mixer_stays_open_while_it_is_in_use(start):
    audio = start("win")
    with audio._device.sounds():
        audio.set_focused(False)
        time.sleep(0.1)
        assert device_is_running()
    assert not holds_device(audio)


def test_missing_and_damaged_files_spare_the_others(start, tmp_path):
    (tmp_path / "refuse.ogg").write_bytes(b"OggS, but no more")
    audio = start("win")
    use_everything(audio)
    assert played(audio, "win").get_length() > 4


@needs_pipes
@pytest.mark.parametrize("probe", ["device.device_may_open", "lambda: True"], ids=["the probe", "the mixer"])
def test_a_device_that_never_opens_holds_up_neither_play_nor_exit(tmp_path, probe):
    os.mkfifo(tmp_path / "pipe")  # nobody reads it, so the disk driver waits for ever inside SDL
    script = f"""
        device.device_may_open = {probe}
        audio = Audio()
        audio.start()
        time.sleep(0.2)
        assert not audio._device.wait_until_settled(0)
        audio.play("snap")
        audio.set_focused(False)
        audio.update(0.1)
        audio.close()
        pygame.quit()
        print("ended", file=sys.stderr)
    """
    assert "ended" in run_script(script, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tmp_path / "pipe"))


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


@pytest.mark.parametrize("step", range(5))
def test_the_opponents_strike_is_lower(start, step):
    audio = start("strike", "strike_cold")
    takes = [pygame.sndarray.array(played(audio, name, step))[:, 0] for name in ("strike_cold", "strike")]
    cold, warm = (np.abs(np.fft.rfft(take, RATE)).argmax() for take in takes)
    assert cold < warm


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


def test_music_turned_off_stops_without_another_step_and_resumes(start, recording):
    def record_more():
        enough = len(recording()) + RATE // 2
        wait_for(lambda: len(recording()) > enough)
        return recording()[-RATE // 4 :]

    audio = start(music=True)
    run(audio, 2)
    assert record_more().any()
    audio.set_volumes(1, 0, False)
    assert not record_more().any()
    audio.set_volumes(1, 1, False)
    run(audio, 2)
    assert record_more().any()
