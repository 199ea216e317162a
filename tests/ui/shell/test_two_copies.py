"""Two copies of the game that share a folder keep each other's work."""

import pytest

from game.storage.store import Store
from tests.player import Player


@pytest.fixture
def second(player, home):
    """Another copy of the game, on the same board."""
    player.open_level("Shakashaka", 200)
    player.app.store.flush()
    second = Player(home)
    assert second.game.puzzle == player.game.puzzle
    yield second
    second.close()


def test_an_idle_copy_erases_neither_moves_nor_settings(player, second):
    for move in player.moves_left()[:5]:
        player.mark(*move)
    marks = player.game.marks
    key = player.game.puzzle.key
    player.press("Menu", "Settings", "Dark")
    player.close()
    second.wait(6)
    second.press("Menu", "Settings", "Hide the clock")
    second.reopen()
    settings = second.app.store.settings
    assert (second.game.marks, second.game.done, second.app.store.progress.unfinished) == (marks, 5, [key])
    assert (settings.theme, settings.hide_clock) == ("dark", True)


def test_an_idle_copy_does_not_take_a_win_back(player, second):
    key = player.game.puzzle.key
    player.solve()
    player.close()
    second.wait(6)
    second.close()
    assert Store(player.home).load_game(key).stars == 3


def test_the_moves_of_both_copies_stay(player, second):
    moves = player.moves_left()[:6]
    for at, move in enumerate(moves):
        copy = (player, second)[at % 2]
        copy.mark(*move)
        copy.app.store.flush()
    second.close()
    player.reopen()
    assert all(player.game.marks[cell] == mark for cell, mark in moves)
