"""Nothing that was earned is taken away, and nothing is given for work that was not done."""

import pytest

from game.content.packs import levels
from game.formats.pzprv3 import write_pzprv3
from game.modes.puzzles import levels_of
from game.progression.badges import earned_badges
from game.rules.marks import EMPTY, UNDECIDED, changed
from game.ui.commands import Command
from game.ui.routes import Route
from game.workshop.scenes.editor import EditorScene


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
    progress = player.progress
    assert player.game.stars == 0
    assert not (progress.best_seconds or earned_badges(progress))
    player.press("Play again")
    player.solve()
    assert player.game.stars == 3


def test_a_few_pasted_marks_count_as_help(player):
    level = levels("heyawake")[50].level
    player.paste(write_pzprv3(level.puzzle, changed(level.puzzle.blank, [(level.solution.index("#"), "#")])))
    player.solve()
    assert player.game.stars == 2


def test_pasting_one_s_own_board_back_costs_nothing(player):
    player.go(Route.BOARD, levels("heyawake")[50])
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


def see_the_solution_and_enter_it(player):
    player.press("Solution", "Show it", "Solution")
    player.solve()
    player.press("Play again")


def take_hints_quit_and_restart(player):
    for _ in range(2):
        player.hint()
        player.press("Hint")
    player.reopen()
    player.press("Menu", "Restart")


def win_with_a_hint(player):
    player.hint()
    player.press("Hint")
    player.solve()
    player.reopen(Route.HOME)
    player.go(Route.SAVED_GAME, player.progress.current)
    player.press("Play again")


@pytest.mark.parametrize("learn", [see_the_solution_and_enter_it, take_hints_quit_and_restart, win_with_a_hint])
def test_starting_again_after_help_earns_no_record_no_badge_and_no_next_tier(player, learn):
    for entry in levels_of("shakashaka", "medium")[:3]:
        player.go(Route.BOARD, entry)
        player.wait(20)
        learn(player)
        before = player.progress
        player.solve()
        assert player.game.stars
        assert player.progress.best_seconds == before.best_seconds
        assert earned_badges(player.progress) == earned_badges(before)
        assert not player.can_press(Command.STEP_UP)


def test_three_clean_wins_suggest_the_next_tier_and_a_replay_does_not(player):
    for way_on in ("Play again", "Play again", "Next board", "Next board"):
        player.solve()
        assert not player.can_press(Command.STEP_UP)
        player.press(way_on)
    player.solve()
    player.press("Ready for easy?")
    assert (player.board.entry.tier, player.app.store.settings.tiers) == ("easy", {"shakashaka": "easy"})
