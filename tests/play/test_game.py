"""An attempt's moves, without a window."""

from game.modes.puzzles import PracticeMode
from game.play.game import Game
from tests.boards import triangles


def test_undoing_past_the_start_of_a_trial_takes_its_start_along():
    game = Game(triangles("../.."), PracticeMode())
    game.play([(0, "2")])
    game.trials = (game.done,)
    game.go_to(0)
    game.play([(1, "1")])
    assert game.trial_cells() == (1 << 1,)
