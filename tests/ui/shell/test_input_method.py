"""An input method takes every letter while text input is on, so that is on only in a text field."""

import pygame
import pytest

from game.ui.commands import Command
from game.ui.routes import Route


@pytest.fixture
def field(player):
    player.paste({"kind": "shakashaka", "grid": ["2..", "..."]})
    player.settle()
    player.app.context.go(Route.WORKSHOP)
    player.wait(0.5)
    return player.scene.text_fields[0]


@pytest.fixture
def takes_text(monkeypatch):
    """pygame cannot be asked, so its calls are followed. SDL starts with text input on."""
    states = [True]
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: states.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: states.append(False))
    return lambda: states[-1]


def compose(player, text):
    player.send(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_it_is_on_only_while_a_field_is_typed_in(takes_text, player, field, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", boxes.append)
    assert not takes_text()
    player.press(Command.SEARCH)
    assert takes_text()
    assert boxes == [pytest.approx([*player.control(Command.SEARCH).rect], abs=1)]
    player.keys("Enter")
    assert not takes_text()


def test_it_is_switched_off_again_when_the_window_gets_the_focus(takes_text, player):
    pygame.key.start_text_input()
    player.send(pygame.WINDOWFOCUSGAINED)
    assert not takes_text()


def test_a_composition_shows_at_the_caret_and_keeps_its_keys(player, field, written):
    player.press(Command.SEARCH)
    player.type("ab")
    player.keys("Left")
    compose(player, "へや")
    player.keys("Backspace", "Enter", "Esc")
    assert "aへやb" in written(player)
    assert (field.text, field.is_editing) == ("ab", True)
    player.send(pygame.TEXTINPUT, text="部屋")
    assert field.text == "a部屋b"
    player.keys("Backspace")
    assert field.text == "a部b"


def test_a_click_elsewhere_keeps_what_was_being_composed(takes_text, player, field):
    player.press(Command.SEARCH)
    compose(player, "まど")
    player.click_at((1, 599))
    assert (field.text, field.is_editing, takes_text()) == ("まど", False, False)


def test_the_keypad_and_digits_that_need_shift_are_read_without_text_input(player, monkeypatch):
    typed = []
    monkeypatch.setattr(player.scene, "on_digit", lambda digit: typed.append(digit) or True)
    player.send(pygame.KEYDOWN, key=ord("ě"), scancode=pygame.KSCAN_2, mod=pygame.KMOD_SHIFT, unicode="")
    player.send(pygame.KEYDOWN, key=pygame.K_KP7, scancode=pygame.KSCAN_KP_7, mod=pygame.KMOD_NUM, unicode="")
    assert typed == ["2", "7"]
