"""Every unfinished board can be found again."""

import shutil

from game.modes.puzzles import NewBoardMode
from game.play.mode import GeneratedBoard
from game.play.puzzle_pool import PuzzleSpec
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene
from tests.paths import FIXTURES
from tests.player import Player


def test_every_unfinished_board_can_be_reached_after_a_restart(player):
    left = {}
    player.go(Route.BOARD, GeneratedBoard(NewBoardMode("easy"), PuzzleSpec("shakashaka", 6, 6, "easy")))
    player.wait_for(lambda: isinstance(player.scene, PlayScene))
    for go_on in (("New",), ("Menu", "Puzzles", "Heyawake", "Play"), ("New",)):
        player.mark(*player.moves_left()[0])
        left[player.game.puzzle.key] = player.game.marks
        player.press(*go_on)
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.reopen()
    for key, marks in left.items():
        player.press("Menu", "Puzzles", "Unfinished", (Command.OPEN_SAVED, key))
        assert player.game.marks == marks
        player.solve()
    assert not player.progress.unfinished


def test_the_unfinished_boards_of_version_1_are_listed(home):
    shutil.copytree(FIXTURES / "version-1", home)
    player = Player(home)
    key = player.game.puzzle.key
    assert player.progress.unfinished == [key]
    player.close()
