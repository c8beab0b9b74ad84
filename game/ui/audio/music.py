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
        self.presence = 1.0  # falls to 0 when nobody is listening
        self._paused = False
        self._fade = 0.0
        self._duck = 1.0
        self._duck_left = 0.0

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
        channel = pygame.mixer.Channel(MUSIC_CHANNEL)
        if not (self.presence and self.gain):
            channel.pause()
            self._paused, self._fade = True, 0.0
            return
        begun = channel.get_busy()  # a mixer that has been closed has lost its place
        fade = self._fade if begun else 0.0
        self._fade = min(max(min(self._duck, self.presence), fade - dt / _FALL), fade + dt / _RISE)
        sound.set_volume(self.gain * self._fade)
        if not begun:
            channel.play(sound, loops=-1)
        elif self._paused:
            channel.unpause()
        self._paused = False
