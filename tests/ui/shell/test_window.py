"""The window works at any size, and remembers its place."""

import pygame
import pytest

from game.content.packs import levels
from game.settings import Placement
from game.ui.commands import Command
from game.ui.graphics import lettering
from game.ui.shell import window
from game.ui.shell.window import _place_on_a_screen
from tests.boards import open_board
from tests.player import LEFT, Player


@pytest.mark.parametrize("scale", ["100%", "150%", "200%"])
def test_the_board_fits_and_corner_clicks_land_at_any_scale(player, scale):
    player.press("Menu", "Settings", scale, "Back")
    player.paste(open_board(12, 17))
    for size in ((1366, 768), (2560, 1440), (700, 900)):
        player.app.window.native.size = size
        player.send(pygame.WINDOWSIZECHANGED)
        board = player.viewport.board
        assert pygame.Rect((0, 0), size).contains(board)
        assert all(
            pygame.FRect((0, 0), size).contains([side * player.app.unit for side in each.rect])
            for each in player.app.controls.shown
        )
        for x in (board.left, board.right - 1):
            for y in (board.top, board.bottom - 1):
                player.click_at((x, y), LEFT)
        assert [player.game.marks[cell] for cell in (0, 16, 187, 203)] == ["2", "1", "3", "4"]
        player.press("Menu", "Restart")


@pytest.mark.parametrize("size", [(640, 100), (100, 480), (1, 1)])
def test_a_tiny_window_is_no_crash(player, size):
    player.app.window.native.minimum_size = (1, 1)  # As under a window manager that ignores the limit.
    places = ("Town", "Puzzles", "Album", "Workshop", "Help", "Settings", "Share")
    for presses in (
        *(("Menu", place) for place in places),
        ("Menu", "Home"),
        ("Album",),  # Esc on the title screen has opened the menu.
        ("Night run",),
        (Command.CHOOSE_NIGHT,),
        (Command.CHOOSE_DAILY,),
    ):
        player.press(*presses)
        for new_size in (size, (800, 600)):
            player.app.window.native.size = new_size
            player.send(pygame.WINDOWSIZECHANGED)
            assert player.app.window.native.get_surface().size == new_size
            assert player.screenshot().get_rect().contains(0, 0, 400, 300)  # It is cut off, not squeezed to nothing.
        player.keys("Esc")
    player.press(Command.PUZZLES)
    player.solve()
    assert player.game.is_won


def test_the_screen_saver_may_start(home):
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    Player(home).close()
    assert pygame.display.get_allow_screensaver()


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


def test_the_window_comes_back_where_it_was(home):
    assert moved_and_restarted(home, (33, 44)) == ((33, 44), (700, 500))


@pytest.mark.parametrize("position", [(-3000, 44), (33, 5000), (33, -200)])
def test_the_window_does_not_come_back_off_every_screen(home, position):
    (x, y), _ = moved_and_restarted(home, position)
    assert pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).collidepoint(x, y)


def test_the_window_comes_back_on_a_second_screen(home, monkeypatch):
    monkeypatch.setattr(window, "_screens", lambda _: [pygame.Rect(0, 0, 1024, 768), pygame.Rect(-1920, 0, 1920, 1080)])
    assert moved_and_restarted(home, (-1500, 44)) == ((-1500, 44), (700, 500))


@pytest.mark.parametrize("placement", [(500, 300, 1400, 760), (0, 40, 1920, 1040), (1200, 700, 800, 600)])
def test_a_window_from_a_larger_screen_comes_back_wholly_on_this_one(placement):
    screen = pygame.Rect(0, 0, 1366, 768)
    place = _place_on_a_screen(Placement(*placement), [screen])
    assert screen.contains(place) and place.top >= 24
    assert _place_on_a_screen(Placement(20, 50, 800, 600), [screen]) == (20, 50, 800, 600)


def test_on_a_tall_screen_the_board_fills_the_width_and_the_panel_goes_below(home):
    player = Player(home, (758, 1024))
    player.open_level("Shakashaka", next(each.number for each in levels("shakashaka") if each.puzzle.grid.size == 100))
    board = player.viewport.board
    assert board.w > 0.85 * 758
    assert player.board.panel.top * player.app.unit > board.bottom
    player.solve()
    assert player.board.panel.contains(player.control("Next").rect)
    player.close()


def test_at_twice_the_scale_a_laptop_s_text_is_twice_as_large(home, monkeypatch):
    player = Player(home, (1366, 768))
    sizes = []
    render = lettering.text

    def noting(words, size, *more, **options):
        if "few tiny boards" in words:
            sizes.append(size)
        return render(words, size, *more, **options)

    monkeypatch.setattr(lettering, "text", noting)
    shown = []
    for scale in (1.0, 2.0):
        player.app.store.change_settings(scale=scale)
        player.screenshot()
        shown.append(sizes[-1])
    player.close()
    assert shown[1] >= 1.8 * shown[0]
