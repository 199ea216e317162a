"""The window works at any size, and remembers its place."""

import pygame
import pytest

from game.ui.shell import window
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
        player.press("Restart")


@pytest.mark.parametrize("size", [(640, 100), (100, 480), (1, 1)])
def test_a_tiny_window_is_no_crash(player, size):
    player.app.window.native.minimum_size = (1, 1)  # As under a window manager that ignores the limit.
    places = (
        "Journey",
        "Levels",
        "Daily",
        "Endless",
        "Rush",
        "My puzzles",
        "Share",
        "Settings",
        "Unfinished",
        "Drills",
    )
    for presses in (
        *(("Menu", place) for place in places),
        ("Rules",),
        ("Menu", "Home"),
        ("Statistics",),  # Esc on the title screen has opened the menu.
        ("Menu", "Rewards"),
        ("Menu", "Your sky"),
    ):
        player.press(*presses)
        for new_size in (size, (800, 600)):
            player.app.window.native.size = new_size
            player.send(pygame.WINDOWSIZECHANGED)
            assert player.app.window.native.get_surface().size == new_size
            assert player.screenshot().get_rect().contains(0, 0, 400, 300)  # It is cut off, not squeezed to nothing.
        player.keys("Esc")
    player.press("Lucky pick")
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
