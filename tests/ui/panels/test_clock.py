"""The clock beside a board."""

import pygame
import pytest

from game.ui.panels.toolbar import FLASH_SECONDS


def test_the_clock_steps_by_five_and_stops_when_paused_or_unfocused(player, written, heard):
    for _ in range(7):
        player.wait(1)
    assert "0:05" in written(player)
    assert (player.game.seconds, heard) == (7.5, ["tick"])
    player.press("Clock")
    player.wait(60)
    player.press("Play on")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(60)
    player.send(pygame.WINDOWFOCUSGAINED)
    player.wait(1)
    assert player.game.seconds == pytest.approx(8.5, abs=0.1)


def test_the_clock_flashes_slowly_at_the_win(player):
    player.solve()
    rect = player.control("Clock").rect
    colours = []
    for _ in range(60):
        player.wait(0.05)
        colours.append(tuple(player.app.window.surface.get_at((rect.x + 6, rect.centery))))
    flashes = sum(one != other for one, other in zip(colours, colours[1:])) / 2  # noqa: RUF007
    assert flashes == pytest.approx(3 / FLASH_SECONDS, abs=1)
    assert flashes / 3 < 3


def test_with_reduced_motion_the_clock_lights_up_and_stays_still(player):
    player.app.store.change_settings(reduced_motion=True)
    player.solve()
    rect = player.control("Clock").rect
    colours = {tuple(player.screenshot().get_at((rect.x + 6, rect.centery))[:3]) for _ in range(4)}
    assert colours == {tuple(player.app.draw().theme.star)}


@pytest.mark.parametrize("at_night", [False, True])
def test_a_timed_board_is_hidden_whenever_its_clock_stands(player, at_night):
    def is_hidden():
        return player.screenshot().get_at(player.point(0))[:3] == player.app.draw().theme.night

    if at_night:
        player.start_night()
        player.play_the_night(1)
    assert not is_hidden()
    player.send(pygame.WINDOWFOCUSLOST)
    assert is_hidden()
    player.send(pygame.WINDOWFOCUSGAINED)
    assert not is_hidden()


def test_the_menu_is_no_free_thinking_time(player):
    corner = player.viewport.board.inflate(-4, -4).bottomleft
    player.press("Menu")
    assert sum(player.screenshot().get_at(corner)[:3]) < sum(player.app.draw().theme.night)
