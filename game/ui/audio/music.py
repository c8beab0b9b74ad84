"""The music's loop: fading, ducking and pausing.

It is a decoded Sound on a channel, not a stream: for 14 MB it loops to the sample and never waits on a disk.
"""

import pygame

from game.ui.audio.device import MUSIC_CHANNEL

_FALL = 0.15  # seconds to fade across the whole range
_RISE = 1.2


class Music:
    def __init__(self) -> None:
        self.gain = 0.0  # the player's setting
        self.focused = True
        self._sound: pygame.mixer.Sound | None = None
        self._playing = False
        self._fade = 0.0
        self._duck = 1.0
        self._duck_left = 0.0
        self._volume = -1.0

    def duck(self, depth: float, seconds: float) -> None:
        self._duck = min(depth, self._duck)
        self._duck_left = max(seconds, self._duck_left)

    def release(self) -> None:
        self._duck, self._duck_left = 1.0, 0.0

    def update(self, dt: float, sound: pygame.mixer.Sound | None) -> None:
        self._duck_left -= dt
        if self._duck_left <= 0:
            self.release()
        if sound is None:
            return
        if not (self.focused and self.gain > 0):
            if self._playing:
                pygame.mixer.Channel(MUSIC_CHANNEL).pause()
                self._playing, self._fade = False, 0.0
            return
        self._fade = min(max(self._duck, self._fade - dt / _FALL), self._fade + dt / _RISE)
        volume = self.gain * self._fade
        if volume != self._volume:
            sound.set_volume(volume)
            self._volume = volume
        if not self._playing:
            channel = pygame.mixer.Channel(MUSIC_CHANNEL)
            if self._sound is None:
                channel.play(sound, loops=-1)
            else:
                channel.unpause()
            self._sound, self._playing = sound, True
