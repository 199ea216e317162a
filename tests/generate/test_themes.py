import pytest

from game.generate.themes import PuzzleTheme, themes_of
from game.generate.triangles.tilted import tilted_at, tilted_rectangles
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from tests.boards import rooms, triangles


def themes_of_blank(puzzle):
    return themes_of(puzzle, puzzle.blank.replace("?", "."))


@pytest.mark.parametrize(
    ("rows", "is_symmetric"),
    [("aab/cdb/cee", True), ("aaa/bcd/bcd", True), ("abb/acc/add", True), ("aab/aab/cdd", False)],
)
def test_rooms_are_symmetric_after_a_half_turn_or_in_a_mirror(rows, is_symmetric):
    assert (PuzzleTheme.SYMMETRIC in themes_of_blank(rooms(rows))) is is_symmetric


def test_black_cells_are_symmetric_whatever_their_numbers():
    assert themes_of_blank(triangles("1.../..../...2")) == (PuzzleTheme.SYMMETRIC,)
    assert themes_of_blank(triangles("1.../..../..2.")) == ()


def test_one_number_takes_several_that_are_all_alike():
    assert themes_of_blank(triangles("2.../#.../..2.")) == (PuzzleTheme.ONE_NUMBER,)
    assert themes_of_blank(triangles("2.../#.../..#.")) == ()


def test_a_room_is_grand_from_a_side_of_seven():
    assert themes_of_blank(rooms("aaaaaaab/ccddddde")) == (PuzzleTheme.GRAND,)
    assert themes_of_blank(rooms("aaaaaabb/cdddddee")) == ()


@pytest.mark.parametrize(("sides", "is_grand"), [((5, 1), True), ((2, 5), True), ((4, 4), False)])
def test_a_tilted_rectangle_is_grand_from_a_side_of_five(sides, is_grand):
    puzzle = Puzzle("shakashaka", 10, 10, blocks=1)
    shape = tilted_at(puzzle.grid, 4, sides)
    solution = changed("#" + "." * 99, shape.marks(puzzle.grid))
    assert list(tilted_rectangles(puzzle.grid, solution)) == [shape]
    assert (PuzzleTheme.GRAND in themes_of(puzzle, solution)) is is_grand
