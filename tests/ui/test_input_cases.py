"""Keyboards, trackpads and a window that remembers, each through real events. Numbered as the players' cases."""

import pygame
import pytest

from game.ui import keyboard
from game.ui.commands import Command
from game.ui.scenes.menus.menu import MenuScene
from game.ui.shell import window
from tests.boards import flat, open_board
from tests.player import RIGHT, Player, holding, key_fields

AZERTY = {"Q": "A", "W": "Z", "A": "Q", "S": "S", "Z": "W"}


def test_19_a_russian_keyboard(player):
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


def test_20_the_corner_keys_lie_in_one_place_on_azerty(player, written, monkeypatch):
    monkeypatch.setattr(keyboard, "signs_by_place", lambda: AZERTY)
    player.paste(open_board(4, 4))
    player.keys("Right")
    for place, mark in zip("QWAS", "2134"):
        player.keys(AZERTY[place], place=place)
        assert player.game.marks[0] == mark
    player.keys("Ctrl+Z", place="W")
    assert player.game.marks[0] == "3"
    player.press("Rules", "Controls")
    texts = written(player)
    assert "A Z Q S" in texts
    assert texts[texts.index("Undo") - 1] == "Ctrl+Z"


def test_20_the_layout_is_read_from_the_system(player):
    assert {place: keyboard.signs_by_place()[place] for place in "QWAS"} == dict(zip("QWAS", "QWAS"))


def hold(player, key, repeats=9):
    for _ in range(1 + repeats):
        player.send(pygame.KEYDOWN, **key_fields(key))
        player.wait_for(lambda: not player.session.is_thinking)
    player.send(pygame.KEYUP, **key_fields(key))


@pytest.mark.parametrize(("key", "moves"), [("W", 1), ("E", 1), ("Space", 1), ("H", 0)])
def test_21_a_held_key_acts_once(player, key, moves):
    player.paste("shakashaka/3/2/b.h")
    player.keys("Right", "Right")
    hold(player, key)
    assert (player.game.done, player.session.hint is not None) == (moves, key == "H")


def test_21_arrows_undo_redo_and_zoom_repeat(player):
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


@pytest.mark.parametrize("ask", [lambda player: player.press("Solution"), lambda player: player.keys("V")])
def test_22_the_sad_face_first_says_what_it_costs(player, written, ask):
    ask(player)
    assert any("earns no stars" in text for text in written(player))
    assert not (player.session.shows_solution or player.game.saw_solution)
    player.press("Not now")
    ask(player)
    assert not player.game.saw_solution
    ask(player)
    assert player.session.shows_solution


def test_22_alt_with_a_letter_does_nothing(player):
    player.mark(*player.moves_left()[0])
    marks = player.game.marks
    player.keys("Alt+V", "Alt+V", "Alt+R", "Alt+E", "Alt+Q", "Alt+Q")
    assert (player.game.marks, player.session.offers_solution, player.game.saw_solution) == (marks, False, False)


def test_23_the_screen_saver_may_start(home):
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    Player(home).close()
    assert pygame.display.get_allow_screensaver()


def test_24_endless_remembers_size_and_tier(player):
    player.press("Menu", "Endless", "6×6", "Medium", "Back")
    player.reopen()
    player.press("Menu", "Endless", "Next")
    player.wait_for(lambda: player.game.label)
    assert (player.game.puzzle.rows, player.game.label) == (6, "medium")


def moved_and_restarted(home, position):
    player = Player(home, None)
    native = player.app.window.native
    native.size = (700, 500)
    native.position = position
    player.send(pygame.WINDOWMOVED)
    player.reopen()
    native = player.app.window.native
    found = native.position, native.size
    player.close()
    return found


def test_25_the_window_comes_back_where_it_was(home):
    assert moved_and_restarted(home, (33, 44)) == ((33, 44), (700, 500))


@pytest.mark.parametrize("position", [(-3000, 44), (33, 5000), (33, -200)])
def test_25_but_not_off_every_screen(home, position):
    (x, y), _ = moved_and_restarted(home, position)
    assert pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).collidepoint(x, y)


def test_25_also_on_a_second_screen(home, monkeypatch):
    monkeypatch.setattr(window, "_screens", lambda _: [pygame.Rect(0, 0, 1024, 768), pygame.Rect(-1920, 0, 1920, 1080)])
    assert moved_and_restarted(home, (-1500, 44)) == ((-1500, 44), (700, 500))


def test_26_ctrl_click_marks_a_cell_empty(player):
    player.paste(open_board(4, 4))
    with holding(pygame.KMOD_CTRL):
        player.click_at(player.point(5, "2"))
    assert player.game.marks[5] == "."


def test_26_two_fingers_pan_a_zoomed_board(player):
    player.paste(open_board(40, 40))
    player.press(*["Zoom in"] * 4)
    viewport = player.viewport
    size = viewport.size
    left, top = viewport.board.topleft
    player.send(pygame.MOUSEMOTION, pos=viewport.area.center, buttons=(0, 0, 0))
    for _ in range(5):
        player.send(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.3, precise_y=-0.4)
    assert viewport.size == size
    assert viewport.board.left < left - size
    assert viewport.board.top < top - size


@pytest.mark.parametrize("first_dip", [0.6, 2.5])
def test_27_a_drag_that_dips_into_the_next_row_marks_only_its_own(player, first_dip):
    player.paste(open_board(4, 8))
    board = player.viewport.board
    size = player.viewport.size
    path = [(0.5, 0.9), (first_dip, 1.1), (4.5, 1.2), (5.5, 0.8), (7.5, 1.1)]
    player.drag([(board.x + x * size, board.y + y * size) for x, y in path], RIGHT)
    assert player.game.marks.startswith("." * 8 + "?" * 8)


def test_27_a_drag_can_still_turn_a_corner(player):
    player.paste(open_board(4, 4))
    player.drag([player.point(cell) for cell in (0, 2, 10, 8)], RIGHT)
    assert player.game.marks.startswith(flat("...?/??.?/...?"))


@pytest.mark.parametrize("button", ["Hint", "Solution"])
def test_45_esc_closes_what_is_open_before_it_opens_the_menu(player, button):
    player.press(button)
    player.settle()
    player.keys("Esc")
    assert (player.session.hint, player.session.offers_solution, player.scene) == (None, False, player.board)
    player.keys("Esc")
    assert isinstance(player.scene, MenuScene)


def test_45_a_notice_goes_with_its_puzzle(player):
    for paste, words in (("shakashaka/2/2/j", "several"), ("shakashaka/3/2/4k", "no solution"), ("?", "not a puzzle")):
        player.paste(paste)
        player.settle()
        (notice,) = player.app.notices.shown
        assert words in str(notice.words)
