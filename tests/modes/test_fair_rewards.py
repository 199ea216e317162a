"""Nothing that was earned is taken away, and nothing is given for work that was not done."""

import pytest

from game.content.packs import levels
from game.formats.pzprv3 import write_pzprv3
from game.progression.rewards import earned_rewards
from game.rules.marks import EMPTY, UNDECIDED, changed
from game.storage.store import Store
from game.ui.routes import PackLevel
from game.ui.scenes.play.play import PlayScene
from game.workshop.scenes.editor import EditorScene


def next_endless(player, *presses):
    before = player.game
    player.press(*presses)
    player.wait_for(lambda: isinstance(player.scene, PlayScene) and player.game is not before)


@pytest.mark.parametrize("presses", [("New",), ("Menu", "Endless", "Next")], ids=["New", "a new start"])
def test_an_endless_run_goes_on_past_a_board_that_is_kept(player, presses):
    player.open_endless("6×6")
    player.solve()
    next_endless(player, "Next")
    player.mark(*player.moves_left()[0])
    next_endless(player, *presses)
    player.solve()
    assert player.app.store.progress.endless_run == 2


def test_replaying_an_endless_board_makes_no_run(player):
    player.open_endless("5×5")
    for _ in range(11):
        player.solve()
        player.press("Play again")
    progress = player.app.store.progress
    assert (progress.endless_run, progress.totals["endless_run"]) == (1, 1)
    assert "badge endless" not in [reward.name for reward in earned_rewards(progress)]


def test_a_rush_score_is_on_the_disk_while_the_run_goes_on(player, home):
    def saved_runs():
        player.app.store.flush()
        return Store(home).progress.rush_runs["shakashaka"]

    player.start_rush()
    player.solve()
    (first,) = saved_runs()
    assert (first.points, first.boards) == (player.scene.rush.points, 1)
    player.wait(1)
    player.wait_for(lambda: not player.game.is_won)
    player.solve()
    (second,) = saved_runs()
    assert (second.points, second.boards) == (player.scene.rush.points, 2)
    player.press("Give up")
    assert saved_runs() == [second]


def only_one_piece_missing(level):
    return changed(level.solution, [(level.solution.index("#"), UNDECIDED)]).replace(EMPTY, UNDECIDED)


def only_the_empty_cells(level):
    return level.solution.replace("#", UNDECIDED)


@pytest.mark.parametrize("marks_of", [only_one_piece_missing, only_the_empty_cells])
def test_a_board_that_was_pasted_nearly_solved_earns_nothing(player, marks_of):
    level = levels("heyawake")[299].level
    player.paste(write_pzprv3(level.puzzle, marks_of(level)))
    player.reopen()
    player.solve()
    progress = player.app.store.progress
    assert player.game.stars == 0
    assert not (progress.best_seconds or progress.best_scores or progress.weeks or earned_rewards(progress))
    player.press("Play again")
    player.solve()
    assert player.game.stars == 3


def test_a_few_pasted_marks_count_as_help(player):
    level = levels("heyawake")[50].level
    player.paste(write_pzprv3(level.puzzle, changed(level.puzzle.blank, [(level.solution.index("#"), "#")])))
    player.solve()
    assert player.game.stars == 2


def test_pasting_one_s_own_board_back_costs_nothing(player):
    player.go(PackLevel(levels("heyawake")[50]))
    moves = player.moves_left()
    for move in moves[:-2]:
        player.mark(*move)
    exported = write_pzprv3(player.game.puzzle, player.game.marks)
    player.mark(*moves[-2])
    player.paste(exported)
    player.solve()
    assert player.game.stars == 3


@pytest.mark.parametrize(("choice", "stars"), [(("Not now",), 3), (("Edit it anyway", "Back"), 0)])
def test_the_editor_shows_an_unsolved_level_s_solution_only_at_its_price(player, choice, stars):
    player.press("Menu", "Share", "Edit a copy")
    assert not isinstance(player.scene, EditorScene)
    player.press(*choice)
    player.reopen()
    player.solve()
    assert player.game.stars == stars


def test_a_solved_level_opens_in_the_editor_at_once(player):
    player.solve()
    player.press("Menu", "Share", "Edit a copy")
    assert isinstance(player.scene, EditorScene)
