"""The thread that opens the mixer, decodes the files and closes the mixer again."""

import threading
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.audio.cues import CUES, MUSIC_FILE, files
from game.ui.audio.probe import device_may_open

RATE = 44100
BUFFER = 1024  # 23 ms: too short to hear as lag, and half the idle cost of a shorter one
CHANNELS = 24
MUSIC_CHANNEL = 0
FANFARE_CHANNELS = (1, 2)  # two, so that one fanfare can fade while the next begins
EFFECT_CHANNELS = range(3, CHANNELS)
_CLOSE_WAIT = 0.5

# pygame raises NotImplementedError when it was built without a mixer.
FAILURES = (pygame.error, OSError, NotImplementedError)


class Device:
    def __init__(self, folder: Path) -> None:
        self.sounds: dict[str, pygame.mixer.Sound] = {}  # by file name; fills while the game runs
        self.settled = threading.Event()  # everything that will load has loaded
        self._folder = folder
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)

    def open(self) -> None:
        if self._thread.ident is None and not self._closing.is_set():
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self.sounds = {}
        if self._thread.is_alive():
            self._thread.join(_CLOSE_WAIT)

    def _run(self) -> None:
        with suppress(*FAILURES):
            if self._open_mixer():
                self._load()
                self.settled.set()
                # Windows ties a device to the thread that opened it, so this one stays to close it.
                self._closing.wait()
                pygame.mixer.quit()
        self.settled.set()

    def _open_mixer(self) -> bool:
        if not pygame.mixer.get_init():
            if not device_may_open(RATE, BUFFER) or self._closing.is_set():
                return False
            # With no changes allowed SDL resamples after mixing, which leaves the loop's ends intact.
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)
        return True

    def _load(self) -> None:
        sounds = self.sounds
        for file in [*(file for name in CUES for file in files(name)), MUSIC_FILE]:
            if self._closing.is_set():
                return
            with suppress(*FAILURES):
                sounds[file] = pygame.mixer.Sound(self._folder / file)
