"""Keys work on any layout, and only some of them repeat."""

import pygame
import pytest

from game.ui import keyboard
from game.ui.commands import Command
from game.ui.scenes.menus.menu import MenuScene
from tests.boards import open_board
from tests.player import key_fields

AZERTY = {"Q": "A", "W": "Z", "A": "Q", "S": "S", "Z": "W"}


def test_a_russian_keyboard(player):
    pygame.scrap.put_text("shakashaka/3/2/b.h")
    player.keys("Ctrl+м", place="V")
    player.keys("Right", "Right")
    player.keys("й", place="Q")
    assert player.game.marks == "#2?#??"
    player.keys("у", place="E")
    assert player.game.marks == "#.?#??"
    player.keys("Ctrl+я", place="Z")
    assert player.game.marks == "#2?#??"
    player.keys("ь", place="M")
    assert isinstance(player.scene, MenuScene)


def test_the_corner_keys_lie_in_one_place_on_azerty(player, written, monkeypatch):
    monkeypatch.setattr(keyboard, "signs_by_place", lambda: AZERTY)
    player.paste(open_board(4, 4))
    player.keys("Right")
    for place, mark in zip("QWAS", "2134"):
        player.keys(AZERTY[place], place=place)
        assert player.game.marks[0] == mark
    player.keys("Ctrl+Z", place="W")
    assert player.game.marks[0] == "3"
    player.press("Menu", "Help", "Controls")
    texts = written(player)
    assert "A Z Q S" in texts
    assert texts[texts.index("Undo") - 1] == "Ctrl+Z"


def test_the_layout_is_read_from_the_system(player):
    assert {place: keyboard.signs_by_place()[place] for place in "QWAS"} == dict(zip("QWAS", "QWAS"))


def hold(player, key, repeats=9):
    for _ in range(1 + repeats):
        player.send(pygame.KEYDOWN, **key_fields(key))
        player.wait_for(lambda: not player.session.is_thinking)
    player.send(pygame.KEYUP, **key_fields(key))


@pytest.mark.parametrize(("key", "moves"), [("W", 1), ("E", 1), ("Space", 1), ("H", 0)])
def test_a_held_key_acts_once(player, key, moves):
    player.paste("shakashaka/3/2/b.h")
    player.keys("Right", "Right")
    hold(player, key)
    assert (player.game.done, player.session.hint is not None) == (moves, key == "H")


def test_arrows_undo_redo_and_zoom_repeat(player):
    player.paste(open_board(30, 30))
    hold(player, "Right", 4)
    assert player.board.input.cursor == 4
    player.keys(*"EEEE")
    hold(player, "Z", 2)
    assert player.game.done == 1
    hold(player, "Shift+Z", 1)
    assert player.game.done == 3
    hold(player, "=", 1)
    assert player.viewport.zoom > 1.5
    assert {command.name for command in Command if command.value.repeats} == {
        "UP", "DOWN", "LEFT", "RIGHT", "UNDO", "REDO", "ZOOM_IN", "ZOOM_OUT",
        "SELECT_UP", "SELECT_DOWN", "SELECT_LEFT", "SELECT_RIGHT",
    }  # fmt: skip


def test_alt_with_a_letter_does_nothing(player):
    player.mark(*player.moves_left()[0])
    marks = player.game.marks
    player.keys("Alt+V", "Alt+V", "Alt+R", "Alt+E", "Alt+Q", "Alt+Q")
    assert (player.game.marks, player.session.offers_solution, player.game.saw_solution) == (marks, False, False)


@pytest.mark.parametrize("button", ["Hint", "Solution"])
def test_esc_closes_what_is_open_before_it_opens_the_menu(player, button):
    player.press(button)
    player.settle()
    player.keys("Esc")
    assert (player.session.hint, player.session.offers_solution, player.scene) == (None, False, player.board)
    player.keys("Esc")
    assert isinstance(player.scene, MenuScene)


def test_the_keyboard_wins_a_level_and_goes_on(player):
    player.keys("G", "2", "Enter", "E")
    cols = player.game.puzzle.cols
    left = player.moves_left()
    for cell, mark in left:
        while player.board.input.cursor != cell:
            player.keys("Right" if player.board.input.cursor % cols != cell % cols else "Down")
        player.keys("WQAS"[int(mark) - 1])
    assert player.game.is_won
    won = player.board.entry
    player.wait_for_win_panel()
    player.keys("Enter")
    assert player.board.entry.grade.difficulty > won.grade.difficulty


def test_tab_reaches_the_buttons(player):
    while player.app.controls.focus != player.control("Empty").id:
        player.keys("Tab")
    player.keys("Space", "Esc")
    cell = player.game.marks.index("?")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "."
