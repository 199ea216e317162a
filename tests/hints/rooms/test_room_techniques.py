from itertools import product
from random import Random

import pytest

from game.formats.record import read_record
from game.hints.choose import ChosenMove
from game.hints.explaining.figures import Hatch
from game.hints.ladder import board_for
from game.hints.rooms.white_loops import white_loops
from game.hints.wand import explain, hint_by, hint_for
from game.rules.grid import cells_in
from game.rules.marks import changed
from game.solve.solver import Verdict, solve
from tests.boards import flat, part_of, rooms
from tests.corpus import needs_corpus, records
from tests.guarantee import keeps_guarantee, moves_by, with_proofs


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


def test_a_white_loop_is_refused_where_the_budget_is_spent():
    """The 21 cells of this room float, which costs its one spare point."""
    puzzle = rooms(room_at(9, 9, 1, 1, 7, 7), (1, 1, 21), kind="heyawacky", line_rule="rooms")
    hint = hint_by("white-loops", puzzle, puzzle.blank, None)
    assert hint.moves == ((10, "#"),)
    assert str(hint.steps[0].text).endswith("64 dots: only 1 to spare.")
    assert [str(step.text) for step in hint.steps[-1].proof] == [
        "A dot that no shaded cell can touch is wasted.",
        "A chain that cannot reach the edge wastes a dot, as its first cell uses 4.",
    ]


def test_a_place_lost_on_the_edge_counts_against_the_budget():
    puzzle = rooms(room_at(7, 7, 0, 0, 7, 7), (0, 0, 17), kind="heyawacky")
    hint = hint_by("white-loops", puzzle, puzzle.blank, None)
    assert hint.moves == ((0, "#"),)
    assert [str(step.text) for step in hint.steps[-1].proof] == [
        "Fewer shaded cells fit along this edge, which wastes 2."
    ]
    roomy = rooms(room_at(7, 7, 0, 0, 7, 7), (0, 0, 16), kind="heyawacky")
    assert hint_by("white-loops", roomy, roomy.blank, None) is None


def crowded_room(random):
    """Returns a board whose one numbered room holds as many shaded cells as it can, and a solution."""
    rows = random.randint(5, 7)
    cols = random.randint(5, 7)
    height = random.randint(4, rows - 1)
    width = random.randint(4, cols - 1)
    top = random.randint(0, rows - height)
    left = random.randint(0, cols - width)
    layout = room_at(rows, cols, top, left, height, width)
    numbers = range(height * width * 9 // 20, 0, -1)
    puzzles = (rooms(layout, (top, left, number), kind="heyawacky", line_rule="rooms") for number in numbers)
    return next((puzzle, solution) for puzzle in puzzles if (solution := solve(puzzle).solution))


def test_every_move_by_the_budget_keeps_the_guarantee_and_shows_the_count():
    random = Random(1)
    checked = 0
    for _ in range(80):
        puzzle, solution = crowded_room(random)
        marks = part_of(random, puzzle, solution, random.random() / 3)
        for found in white_loops(board_for(puzzle, marks)):
            hint = ChosenMove(puzzle, found.worked_out(), near=0).hint
            assert keeps_guarantee(puzzle, marks, hint)
            assert any("to spare" in str(step.text) for step in with_proofs(hint.steps))
            checked += 1
    assert checked > 50


@needs_corpus
@pytest.mark.parametrize("name", ["unusual-6", "unusual-7"])
def test_published_crowded_rooms_are_solved_without_a_reveal(name):
    (record,) = (each for each in records("unusual") if each["id"] == name)
    techniques = {hint.technique for hint in explain(read_record(record), Verdict(1, "".join(record["solution"])))}
    assert "white-loops" in techniques
    assert "reveal" not in techniques


def test_a_fence_hatches_the_pocket_that_it_cuts_off():
    hint = hint_by("no-cutting", rooms("aaa/aaa/aaa"), flat("?#?/???/???"), None)
    (hatch,) = (figure for figure in hint.steps[0].shots[0].whole if isinstance(figure, Hatch))
    assert (hint.moves, list(cells_in(hatch.cells))) == (((3, "."),), [0])
