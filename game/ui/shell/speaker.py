"""Plays the files in `sounds/`. Without a sound device it stays silent."""

import time
from collections.abc import Callable
from functools import cached_property

import pygame

from game.data import SOUNDS
from game.ui.sounds import SAMPLES_A_SECOND, Tune

_VOICES = 16  # A tally's blips must leave room for the fanfare.
_FADE_OUT_SECONDS = 0.5
_FADE_IN_SECONDS = 0.8
_LONGEST_STEP = 0.1  # After a stall, a fade goes on from where it was.
_STARTED_WITHOUT_A_FADE = {Tune.NIGHT_BOSS}


class Speaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last_turn = 0.0
        self._is_open = False
        self._is_held = False
        self._tune: str | None = None
        self._fade = 0.0  # From silent to full at 1.
        self._volume = 0.0

    @cached_property
    def _sounds(self) -> dict[str, pygame.mixer.Sound]:
        try:
            # At the tunes' own rate, whatever the device's: resampling a tune would restart at each loop.
            pygame.mixer.init(SAMPLES_A_SECOND, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_VOICES)
            sounds = {path.stem: pygame.mixer.Sound(path) for path in SOUNDS.glob("*.wav")}
        except (pygame.error, NotImplementedError):
            return {}
        self._is_open = True
        return sounds

    def warm_up(self) -> None:
        _ = self._sounds

    def play(self, name: str, volume: float) -> None:
        if volume and (sound := self._sounds.get(name)):
            sound.set_volume(volume)
            sound.play()

    def play_music(self, name: str | None, volume: float) -> None:
        """The loop calls this on every turn, which drives the fades: SDL's own would block the next tune.

        It is silent until `warm_up` or the first effect has opened the device, so the first frame never waits for it.
        """
        if not self._is_open:
            return
        wanted = name if volume > 0 else None
        now = self._clock()
        seconds = min(_LONGEST_STEP, now - self._last_turn)
        self._last_turn = now
        if wanted == self._tune:
            self._fade = min(1.0, self._fade + seconds / _FADE_IN_SECONDS)
        elif self._tune and self._fade > 0 and volume > 0 and wanted not in _STARTED_WITHOUT_A_FADE:
            self._fade = max(0.0, self._fade - seconds / _FADE_OUT_SECONDS)
        else:
            self._tune = wanted
            self._fade = 1.0 if wanted in _STARTED_WITHOUT_A_FADE else 0.0
            self._start(wanted, volume * self._fade)
        level = volume * self._fade**2
        if self._tune and level != self._volume:
            self._set_volume(level)

    def hold_music(self, is_held: bool) -> None:
        """The tune waits, and later goes on from where it was."""
        if self._is_open and is_held:  # This is said on every turn, as a new tune may have started.
            pygame.mixer.music.pause()
        elif self._is_open and self._is_held:
            pygame.mixer.music.unpause()
        self._is_held = is_held

    def _set_volume(self, level: float) -> None:
        self._volume = level
        pygame.mixer.music.set_volume(level)

    def _start(self, name: str | None, level: float) -> None:
        pygame.mixer.music.stop()
        self._set_volume(level)
        if name:
            try:
                pygame.mixer.music.load(SOUNDS / "music" / f"{name}.ogg")
            except (pygame.error, OSError):
                return
            pygame.mixer.music.play(loops=-1)
