"""Endless and Rush."""

import pytest

from game.generate.themes import themes_of
from game.modes.rush import START_SECONDS
from game.rules.marks import EMPTY
from game.ui.commands import Command
from game.ui.scenes.arcade.making import MakingScene
from game.ui.scenes.arcade.rush_result import RushResultScene
from game.ui.scenes.arcade.rush_run import RushScene
from game.ui.scenes.play.play import PlayScene


def wait_for_a_board(player):
    player.wait_for(lambda: isinstance(player.scene, PlayScene))


def next_rush_board(player, game):
    player.wait(1)
    player.wait_for(lambda: player.game is not game)


def test_endless_has_the_next_puzzle_ready_counts_its_run_and_offers_a_step_up(player, written):
    player.open_endless("Heyawake", "6×6", "Starter")
    puzzles = set()
    for run in range(1, 4):
        player.settle()
        puzzles.add(player.game.puzzle)
        player.solve()
        player.wait(3)
        assert f"Run: {run} in a row" in written(player)
        assert player.can_press(Command.OTHER_WAY) == (run == 3)
        player.press(Command.OTHER_WAY if run == 3 else "Next")
        assert isinstance(player.scene, PlayScene) or run == 3
    wait_for_a_board(player)
    progress = player.app.store.progress
    assert (len(puzzles), player.game.mode.name, player.game.mode.label, progress.endless_run) == (
        3,
        "endless",
        "easy",
        3,
    )
    player.press("New")
    player.wait_for(lambda: isinstance(player.scene, PlayScene) and not player.game.is_won)
    player.app.store.change_settings(whole_toolbar=True)
    player.screenshot()
    player.press("Solution", "Show it", "Solution")
    player.solve()
    assert (progress.endless_run, progress.totals["endless_run"]) == (0, 3)


def test_endless_keeps_to_its_theme(player):
    player.open_endless("Shakashaka", "10×10", "Easy", "Symmetric")
    for _ in range(2):
        wait_for_a_board(player)
        assert "symmetric" in themes_of(player.game.puzzle, player.session.solution)
        player.press("New")


def test_making_a_puzzle_can_be_cancelled(player):
    game = player.game
    player.press("Menu", "Endless", "Choose my own", "16×16", "Expert", "Next")
    assert isinstance(player.scene, MakingScene)
    player.press("Cancel", "Back")
    assert not player.app.jobs.is_busy
    assert player.game is game


def test_rush_counts_down_with_its_board_covered_and_its_clock_still(player, heard):
    player.press("Menu", "Rush", "Next")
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
        next_rush_board(player, game)
        assert player.game.ledger.combo == game.ledger.combo
    assert player.game.ledger.combo.length
    player.wait(rush.seconds_left - 9)
    player.wait(10)
    player.wait(3)
    assert tunes[-3:] == ["rush", "rush-finale", "title"]
    assert {"2 boards solved", "New record!", f"{rush.points:,}"} <= set(written(player))
    player.reopen()
    player.start_rush()
    assert f"Best score {rush.points:,}" in written(player)


def test_scores_from_before_there_were_points_stay_in_view(player, written):
    player.app.store.progress.rush["shakashaka"] = {"2026-12-01T10:00:00": 9, "2026-12-02T10:00:00": 4}
    player.press("Menu", "Rush")
    assert "Earlier runs, in boards solved: 9 · 4" in written(player)


def test_clicking_on_as_rush_ends_leaves_the_result(player):
    player.start_rush()
    points = [player.point(cell, mark) for cell in range(25) for mark in "1234"]
    player.wait(START_SECONDS + 1)
    result = player.scene
    assert isinstance(result, RushResultScene)
    for point in points:
        player.click_at(point)
        player.keys("Enter", "Space")
        player.wait(0.05)
        assert player.scene is result
    player.press("Go again")
    player.wait_for(lambda: isinstance(player.scene, RushScene))


def test_boards_grow_only_with_solves_and_a_skipped_board_pays_nothing(player):
    player.start_rush()
    sides = []
    for step in range(13):
        game = player.game
        sides.append(game.puzzle.rows)
        if step < 8:
            for cell, mark in player.moves_left(with_empties=True):
                if mark == EMPTY:
                    player.mark(cell, mark)
            player.press("Skip")
            assert player.scene.rush.points == 0
            player.scene.rush.seconds_left = START_SECONDS
        else:
            player.solve()
        next_rush_board(player, game)
    assert sides == [5] * 12 + [6]


@pytest.mark.parametrize("is_calm", [False, True])
def test_rush_has_a_medal_to_chase_and_an_urgent_end_unless_it_is_calm(player, written, is_calm):
    player.app.store.change_settings(calm=is_calm)
    player.start_rush()
    assert any("Bronze" in text for text in written(player))
    player.wait(player.scene.rush.seconds_left - 6.5)
    assert ("7" in written(player)) != is_calm
