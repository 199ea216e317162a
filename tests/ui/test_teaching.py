"""Help that is free, and help in steps."""

import pytest

from game.rules.judge import finished_areas, obstacles
from game.rules.rule import Fault
from tests.boards import flat, rooms, triangles


def leave_one_run_unbroken(player):
    """Returns the move that is missing."""
    player.open_level("Heyawake", 2)
    moves, puzzle = player.moves_left(), player.game.puzzle
    missing = next(move for move in moves if puzzle.room_of(move[0]).number is None)
    for move in moves:
        if move != missing:
            player.mark(*move)
    return missing


@pytest.mark.parametrize("live_errors", [True, False])
def test_43_a_board_that_looks_finished_says_why_it_is_not_for_free(player, written, live_errors):
    player.app.store.change_settings(live_errors=live_errors)
    missing = leave_one_run_unbroken(player)
    assert player.board.obstacle.cells >> missing[0] & 1
    assert any(str(Fault.LONG_RUN.complaint) in text for text in written(player))
    player.mark(*missing)
    assert (player.game.stars, player.board.obstacle) == (3, None)


def test_43_the_thumb_does_not_call_that_good(player, written):
    leave_one_run_unbroken(player)
    player.press("Check")
    player.settle()
    texts = written(player)
    assert {"No wrong marks", "Not finished yet"} <= set(texts)
    assert "So far, so good." not in texts


@pytest.mark.parametrize(
    ("puzzle", "marks", "faults"),
    [
        (rooms("abc/abc/abc", (0, 0, 1)), "???/???/???", set()),
        (rooms("abc/abc/abc", (0, 0, 2)), "#??/???/???", set()),
        (rooms("abc/abc/abc", (0, 0, 1)), "#??/???/???", {"long-run"}),
        (rooms("abc/abc/abc", (0, 0, 2)), "#../.../...", {"long-run", "room-short"}),
        (triangles("1..../#...#/....."), "#2???/#???#/?????", set()),
        (triangles("1..../#...#/....."), "#21??/#34?#/?????", {"angle"}),
    ],
)
def test_only_a_board_that_looks_finished_has_obstacles(puzzle, marks, faults):
    marks = flat(marks)
    assert {each.rule for each in obstacles(puzzle, marks, finished_areas(puzzle, marks))} == faults
