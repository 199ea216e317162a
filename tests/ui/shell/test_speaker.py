import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.ui.shell import speaker as speaker_module
from game.ui.shell.speaker import Speaker
from tools.make_sounds import encoded

music = pygame.mixer.music


class Loop:
    def __init__(self):
        self.now = 0.0
        self.speaker = Speaker(lambda: self.now)

    def run(self, name, seconds, volume=0.8):
        """The mixer's volume after each turn."""
        levels = []
        for _ in range(max(1, round(seconds * 60))):
            self.now += 1 / 60
            self.speaker.play_music(name, volume)
            levels.append(music.get_volume())
        return levels


@pytest.fixture
def loaded(monkeypatch):
    names = []
    load = music.load
    monkeypatch.setattr(music, "load", lambda path: names.append(path.stem) or load(path))
    return names


@pytest.fixture
def loop():
    loop = Loop()
    loop.speaker.warm_up()
    yield loop
    pygame.mixer.quit()


def test_a_tune_fades_in_and_is_loaded_once(loop, loaded):
    levels = loop.run("title", 2)
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0, pytest.approx(0.8, abs=0.01))
    assert music.get_busy()
    assert loaded == ["title"]
    assert loop.run("title", 0, volume=0.25) == [0.25]


def test_the_next_tune_starts_once_the_last_has_faded(loop, loaded):
    loop.run("title", 1)
    levels = loop.run("night", 2)
    assert min(levels) == 0
    assert max(abs(after - before) for before, after in pairwise(levels)) < 0.06
    assert loaded == ["title", "night"]


def test_a_tune_that_is_wanted_again_while_it_fades_plays_on(loop, loaded):
    loop.run("title", 1)
    loop.run("heyawake", 0.2)
    assert loop.run("title", 1)[-1] > 0.79
    assert loaded == ["title"]


def test_the_finale_is_cut_to_at_once(loop, loaded):
    loop.run("night", 1)
    assert loop.run("night-boss", 0)[0] > 0.79
    assert loaded == ["night", "night-boss"]


@pytest.mark.parametrize(("name", "volume", "seconds"), [(None, 0.8, 0.6), ("title", 0, 0), ("no such tune", 0.8, 1)])
def test_the_music_stops_and_can_come_back(loop, loaded, name, volume, seconds):
    loop.run("title", 1)
    loop.run(name, seconds, volume)
    assert not music.get_busy()
    assert len(loaded) <= 2  # An unknown name is not looked for on every turn.
    loop.run("title", 1)
    assert music.get_busy()


def test_a_tune_goes_round_and_a_damaged_one_is_silent(loop, tmp_path, monkeypatch):
    (tmp_path / "music").mkdir()
    (tmp_path / "music" / "short.ogg").write_bytes(encoded(np.zeros((2, 500))))
    (tmp_path / "music" / "damaged.ogg").write_bytes(b"OggS and no more")
    monkeypatch.setattr(speaker_module, "SOUNDS", tmp_path)
    loop.run("short", 0)
    time.sleep(0.2)
    assert music.get_busy()
    loop.run("damaged", 1)
    assert not music.get_busy()


def test_without_a_device_all_is_silent(monkeypatch, loaded):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker = Speaker()
    speaker.play("win", 1)
    speaker.play_music("title", 1)
    assert not pygame.mixer.get_init()
    assert not loaded


def test_the_music_pauses_while_another_window_is_in_front(player):
    player.app.speaker.warm_up()
    player.wait_for(music.get_busy)
    player.send(pygame.WINDOWFOCUSLOST)
    assert not music.get_busy()
    player.send(pygame.WINDOWFOCUSGAINED)
    assert music.get_busy()
