"""The wheel, the keys and the input method, with the events that SDL sends on each system."""

import sys

import pygame
import pytest

from game.ui import keyboard
from game.ui.commands import Command
from game.ui.pointer import Scroll
from game.workshop.scenes.my_puzzles import MyPuzzlesScene


def test_twenty_notches_of_the_wheel_cost_one_frame(player, monkeypatch):
    frames = []
    draw = player.app.draw
    monkeypatch.setattr(player.app, "draw", lambda: frames.append(draw()) or frames[-1])
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 20
    notches = [pygame.Event(kind, pos=(300, 300), button=pygame.BUTTON_WHEELUP) for kind in kinds]
    player.step([*notches, pygame.Event(pygame.MOUSEWHEEL, x=0, y=20, precise_x=0.0, precise_y=20.0)], 0.01)
    assert len(frames) == 1


@pytest.mark.parametrize(("system", "precise", "notches"), [("darwin", 3.4, 0.3), ("darwin", 3, 3), ("linux", 3.4, 3)])
def test_a_macs_trackpad_takes_a_long_swipe_for_a_notch(player, monkeypatch, system, precise, notches):
    events = []
    monkeypatch.setattr(player.scene, "on_pointer", events.append)
    player.settle()
    with monkeypatch.context() as there:
        there.setattr(sys, "platform", system)
        player.send(pygame.MOUSEWHEEL, x=0, y=3, precise_x=0.0, precise_y=precise)
    assert [event.by for event in events if isinstance(event, Scroll)] == [(0, notches)]


def test_a_mac_is_shown_keys_that_its_system_leaves_alone_and_they_work(player, monkeypatch):
    with monkeypatch.context() as there:
        there.setattr(sys, "platform", "darwin")
        assert [*map(keyboard.key_for, (Command.BORDER_ABOVE, Command.FULL_SCREEN))] == ["Cmd+Up", "Option+Enter"]
    assert keyboard.commands_for(pygame.Event(pygame.KEYDOWN, key=pygame.K_UP, mod=pygame.KMOD_LGUI)) == [
        Command.BORDER_ABOVE
    ]
    player.keys("Alt+Enter")
    assert player.app.store.settings.full_screen


def test_the_input_methods_box_is_set_after_text_input_starts(player, monkeypatch):
    player.paste({"kind": "shakashaka", "grid": ["2..", "..."]})
    player.go(MyPuzzlesScene)
    player.wait(0.5)
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda box: calls.append("box"))
    player.press(Command.SEARCH)
    assert calls == ["start", "box"]
