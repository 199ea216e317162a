"""Suggestions work round the numbers and rooms that the setter has locked."""

import pytest

from game.formats.record import read_record
from game.solve.solver import solve
from game.ui.commands import Command
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_saving import load_drafts
from game.workshop.scenes.editor import EditorScene

# No room of 3x3 can hold the 7.
YEAR = read_record(
    {
        "kind": "heyawake",
        "rooms": [[0] * 2 + [1] * 2 + [2] * 2 + [3] * 3] * 3 + [[4] * 6 + [5] * 3] * 3 + [[6] * 9],
        "clues": [[0, 0, 2], [0, 2, 0], [0, 4, 2], [0, 6, 7]],
    }
)
ASKING = (Command.SUGGEST, Command.SUGGEST_FIX)


def lock(player, puzzle, *cells):
    player.go(EditorScene, Draft.of(puzzle))
    player.press("Lock")
    for cell in cells:
        player.click_at(player.scene.input.viewport.rect(cell).center)


def take_suggestions(player, most):
    for _ in range(most):
        player.settle()
        if asking := next(filter(player.can_press, ASKING), None):
            player.press(asking)
            player.settle()
            player.press("Use it")
    return player.scene.draft.puzzle


def test_a_year_keeps_its_numbers_and_a_locked_room_its_shape(player):
    lock(player, YEAR, 0, 0, 2, 4, 6)
    puzzle = take_suggestions(player, 4)
    assert [puzzle.room_of(cell).number for cell in (0, 2, 4, 6)] == [2, 0, 2, 7]
    assert puzzle.room_of(0).cells == YEAR.room_of(0).cells
    assert solve(puzzle).solutions


def test_a_black_cell_gives_way_to_a_locked_number(player):
    puzzle = read_record({"kind": "shakashaka", "grid": [".....", ".....", ".#4..", ".....", "....."]})
    lock(player, puzzle, 12)
    mended = take_suggestions(player, 1)
    assert (mended.number_at[12], mended.blocks) == (4, 1 << 12)


def test_nothing_is_suggested_where_all_is_locked(player, written):
    lock(player, YEAR, 6, 6)
    player.settle()
    player.press(Command.SUGGEST_FIX)
    player.settle()
    assert "Nothing was found that keeps to your idea." in written(player)


@pytest.mark.parametrize(("clicks", "locks"), [(1, (1 << 6, 0)), (2, (1 << 6, 1 << 6)), (3, (0, 0))])
def test_clicks_go_from_the_number_to_the_room_and_are_saved(player, clicks, locks):
    lock(player, YEAR, *[16] * clicks)
    player.reopen()
    (draft,) = load_drafts(player.app.store)
    assert (draft.wishes.locked_numbers, draft.wishes.locked_shapes) == locks


def test_a_lock_moves_with_its_cell_when_the_board_grows_and_on_undo(player):
    lock(player, YEAR)
    player.keys("Right", "K")
    player.press("Size", (Command.GROW, (0, -1)))
    assert player.scene.draft.wishes.locked_numbers == 1 << YEAR.cols
    player.press("Undo")
    assert player.scene.draft.wishes.locked_numbers == 1
