from itertools import product

import pytest

from game.hints.explaining.figures import Hatch
from game.hints.wand import hint_by, hint_for
from game.rules.grid import cells_in
from game.rules.marks import changed
from game.solve.solver import solve
from tests.boards import flat, rooms
from tests.guarantee import keeps_guarantee, moves_by


@pytest.mark.parametrize(
    ("technique", "layout", "clue", "shaded"),
    [
        ("strip", "bbbbb/baaab/bbbbb", (1, 1, 2), [6, 8]),
        ("corner-square", "aabb/aabb/bbbb", (0, 0, 2), [0, 5]),
        ("edge-block", "baaab/baaab/bbbbb", (0, 1, 3), [2, 6, 8]),
        ("three-by-three", "bbbbb/baaab/baaab/baaab/bbbbb", (1, 1, 5), [6, 8, 12, 16, 18]),
    ],
)
def test_a_room_pattern_has_its_name(technique, layout, clue, shaded):
    puzzle = rooms(layout, clue, kind="heyawacky")
    hint = hint_for(puzzle, puzzle.blank, solve(puzzle))
    assert (hint.technique, sorted(hint.moves)) == (technique, [(cell, "#") for cell in shaded])


def test_a_room_without_a_point_to_spare_has_its_corners_shaded():
    """21 shaded cells take 1 + 3 * 21 grid points, and a 7x7 room has just 64."""
    layout = "/".join(["b" * 9, *["b" + "a" * 7 + "b"] * 7, "b" * 9])
    blank = "?" * 81
    assert moves_by("count-points", rooms(layout, (1, 1, 21), kind="heyawacky"), blank) == {(1, 1, "#")}
    assert hint_by("count-points", rooms(layout, (1, 1, 20), kind="heyawacky"), blank, None) is None


def room_at(rows, cols, top, left, height, width):
    """Returns the layout of a board with this room, in which every other cell belongs to the rooms round it."""
    cells = [["b"] * cols for _ in range(rows)]
    for row, col in product(range(top, top + height), range(left, left + width)):
        cells[row][col] = "a"
    return "/".join(map("".join, cells))


@pytest.mark.parametrize(
    ("board", "room", "number"),
    [
        pytest.param((3, 3), (0, 0, 3, 3), 4, id="whole 3x3"),
        pytest.param((3, 7), (0, 0, 3, 7), 8, id="whole 3x7"),
        pytest.param((5, 5), (1, 1, 3, 3), 5, id="middle 3x3"),
        pytest.param((9, 9), (1, 1, 7, 7), 21, id="middle 7x7"),
    ],
)
def test_counting_points_is_right_with_and_without_the_edge(board, room, number):
    """Each number needs all the points of its room. The board has a solution, as otherwise any move is forced."""
    top, left, _height, _width = room
    puzzle = rooms(room_at(*board, *room), (top, left, number), kind="heyawacky", line_rule="rooms")
    marks = solve(puzzle).solution.replace("#", "?")
    hint = hint_by("count-points", puzzle, marks, None)
    ((cell, _mark),) = hint.moves
    assert not hint.marks & ~puzzle.grid.around(1 << cell)
    assert keeps_guarantee(puzzle, marks, hint)


@pytest.mark.parametrize(("room", "number"), [((0, 0, 3, 7), 8), ((0, 2, 4, 3), 5), ((0, 2, 3, 5), 6)])
def test_counting_points_gives_nothing_at_the_edge_while_a_point_is_spare(room, number):
    top, left, _height, _width = room
    puzzle = rooms(room_at(6, 9, *room), (top, left, number), kind="heyawacky", line_rule="rooms")
    assert solve(puzzle).solutions == 2
    assert hint_by("count-points", puzzle, puzzle.blank, None) is None


def test_counting_points_cites_the_empty_cells_at_the_point():
    puzzle = rooms(room_at(9, 9, 1, 1, 7, 7), (1, 1, 21), kind="heyawacky", line_rule="rooms")
    # The room's corners are shaded, so the next point along its top side has two cells, of which one is empty.
    marks = changed(puzzle.blank, [(10, "#"), (16, "#"), (64, "#"), (70, "#"), (12, ".")])
    hint = hint_by("count-points", puzzle, marks, None)
    assert list(cells_in(hint.marks)) == [12]


def test_a_fence_hatches_the_pocket_that_it_cuts_off():
    hint = hint_by("no-cutting", rooms("aaa/aaa/aaa"), flat("?#?/???/???"), None)
    (hatch,) = (figure for figure in hint.pages[0].figures if isinstance(figure, Hatch))
    assert (hint.moves, list(cells_in(hatch.cells))) == (((3, "."),), [0])
