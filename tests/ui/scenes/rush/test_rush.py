"""Rush."""

from game.modes.rush import START_SECONDS
from game.ui.routes import Route
from game.ui.scenes.rush.run import RushScene
from game.ui.scenes.rush.start import RushStartScene


def next_rush_board(player, game):
    player.wait(1)
    player.wait_for(lambda: player.game is not game)


def test_rush_counts_down_with_its_board_covered_and_its_clock_still(player, heard):
    player.press("Menu", "Home", "Rush", "Start")
    player.wait_for(lambda: isinstance(player.scene, RushScene))
    for _ in range(3):
        player.mark(*player.moves_left()[0])
        assert player.screenshot().get_at(player.point(0))[:3] == player.app.draw().theme.night
        player.wait(0.42)
    player.wait(0.1)
    assert not player.game.moves
    assert player.scene.rush.seconds_left > START_SECONDS - 0.5
    assert [name for name in heard if name != "button"] == ["count", "count", "count", "go"]


def test_rush_adds_time_carries_the_combo_and_keeps_the_score(player, written, tunes):
    player.start_rush()
    rush = player.scene.rush
    for _ in range(2):
        game = player.game
        before = (rush.seconds_left, rush.points)
        for move in player.moves_left(with_empties=True):
            player.mark(*move)
        assert rush.seconds_left > before[0]
        assert rush.points > before[1]
        combo = rush.combo
        next_rush_board(player, game)
        assert rush.combo == combo
    assert rush.combo
    player.wait(rush.seconds_left - 9)
    player.wait(10)
    player.wait(3)
    assert tunes[-3:] == ["rush", "rush-finale", "shakashaka"]
    assert {"2 boards", "New record!", f"{rush.points:,}"} <= set(written(player))
    player.reopen()
    player.go(Route.RUSH, "shakashaka")
    assert f"{rush.points:,}" in written(player)


def test_clicking_on_as_rush_ends_leaves_the_result(player):
    player.start_rush()
    points = [player.point(cell, mark) for cell in range(25) for mark in "1234"]
    player.wait(START_SECONDS + 1)
    result = player.scene
    assert isinstance(result, RushStartScene)
    for point in points[::4]:
        player.click_at(point)
        player.keys("Enter", "Space")
        assert player.scene is result
    player.wait(1)
    player.press("Go again")
    player.wait_for(lambda: isinstance(player.scene, RushScene))


def test_boards_grow_only_with_solves_and_a_wrong_piece_pays_nothing(player):
    player.start_rush()
    sides = []
    for step in range(13):
        game = player.game
        sides.append(game.puzzle.rows)
        if step < 8:
            player.err()
            player.press("Skip")
            assert player.scene.rush.points == 0
            player.scene.rush.seconds_left = START_SECONDS
        else:
            player.solve()
        next_rush_board(player, game)
    assert sides == [5] * 12 + [6]
