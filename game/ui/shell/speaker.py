"""Plays the files in `sounds/`. Without a sound device it stays silent."""

from functools import cached_property

import pygame

from game.data import SOUNDS


class Speaker:
    @cached_property
    def _sounds(self) -> dict[str, pygame.mixer.Sound]:
        try:
            pygame.mixer.init(buffer=512)
            return {path.stem: pygame.mixer.Sound(path) for path in SOUNDS.glob("*.wav")}
        except (pygame.error, NotImplementedError):
            return {}

    def warm_up(self) -> None:
        _ = self._sounds

    def play(self, name: str, volume: float) -> None:
        if volume and (sound := self._sounds.get(name)):
            sound.set_volume(volume)
            sound.play()
