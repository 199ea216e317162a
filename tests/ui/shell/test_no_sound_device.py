"""The game can be played on a computer without sound."""

import os

import pygame

from tests.player import Player


def test_without_a_sound_device_the_game_is_silent(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setitem(os.environ, "SDL_AUDIODRIVER", "no such device")
    player = Player(home)
    player.solve()
    assert player.game.is_won
    assert pygame.mixer.get_init() is None
    player.close()
