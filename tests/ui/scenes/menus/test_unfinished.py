"""Every unfinished board can be found again."""

import shutil

from game.ui.commands import Command
from game.ui.scenes.play.play import PlayScene
from tests.paths import FIXTURES
from tests.player import Player


def test_every_unfinished_board_can_be_reached_after_a_restart(player):
    left = {}
    player.open_endless("6×6")
    for go_on in (("New",), ("Menu", "Levels", "Heyawake", "Next"), ("New",)):
        player.mark(*player.moves_left()[0])
        left[player.game.puzzle.key] = player.game.marks
        player.press(*go_on)
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.reopen()
    for key, marks in left.items():
        player.press("Menu", "Unfinished", (Command.OPEN_SAVED, key))
        assert player.game.marks == marks
        player.solve()
    assert not player.app.store.progress.unfinished


def test_the_unfinished_boards_of_version_1_are_listed(home):
    shutil.copytree(FIXTURES / "version-1", home)
    player = Player(home)
    key = player.game.puzzle.key
    assert player.app.store.progress.unfinished == [key]
    player.close()
