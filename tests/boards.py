"""Small boards for tests, written out or random."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from game.content.packs import levels
from game.formats.building import neighbour_pairs, rooms_from_borders, with_clues
from game.formats.record import read_record, write_record
from game.rules.judge import meets_rules
from game.rules.kinds import KINDS, kind_of
from game.rules.marks import EMPTY, UNDECIDED
from game.solve.solver import Verdict
from tests.paths import FIXTURES

ROOM_KINDS = [name for name in KINDS if name != "shakashaka"]


def flat(rows):
    return rows.replace("/", "")


def triangles(rows):
    return read_record({"kind": "shakashaka", "grid": rows.split("/")})


def room_record(rows, *clues, kind="heyawake", **more):
    return {
        "kind": kind,
        "rooms": [[ord(room) for room in row] for row in rows.split("/")],
        "clues": [list(clue) for clue in clues],
        **more,
    }


def open_board(rows, cols):
    """With a number that keeps it from being won by accident."""
    return {"kind": "shakashaka", "grid": ["." * cols] * (rows - 1) + ["." * (cols - 2) + "1."]}


def rooms(rows, *clues, **more):
    return read_record(room_record(rows, *clues, **more))


def verdict_of(level):
    return Verdict(1, level.solution)


@cache
def released_levels(kind):
    """The levels in their order of the first two releases, for a test that needs one particular board."""
    by_key = {entry.key: entry for entry in levels(kind)}
    keys = (FIXTURES / "released-levels.txt").read_text(encoding="utf-8").split()
    return [by_key[key] for key in keys if key in by_key]


@cache
def small_levels(kind):
    return [entry.level for entry in levels(kind) if entry.puzzle.grid.size <= 81]


def fillings(puzzle):
    options = EMPTY + kind_of(puzzle).pieces
    return map("".join, product(*(options if mark == UNDECIDED else mark for mark in puzzle.blank)))


def brute_force(puzzle):
    return [marks for marks in fillings(puzzle) if meets_rules(puzzle, marks)]


def part_of(random, puzzle, solution, share):
    return "".join(mark if random.random() < share else blank for mark, blank in zip(solution, puzzle.blank))


@st.composite
def tiny_triangles(draw, most_white=6):
    rows, cols = draw(st.integers(1, 3)), draw(st.integers(2, 4))
    random = draw(st.randoms(use_true_random=True))
    white = set(random.sample(range(rows * cols), min(rows * cols - random.randint(0, 1), most_white)))
    if rows > 1 and random.random() < 0.6:  # Room for a diamond, or few boards would have a triangle.
        white = {0, 1, cols, cols + 1} | set(sorted(white)[: most_white - 4])
    cells = "".join("." if cell in white else random.choice("#####0112") for cell in range(rows * cols))
    return triangles("/".join(cells[start : start + cols] for start in range(0, len(cells), cols)))


@st.composite
def tiny_rooms(draw, kind):
    rows, cols = (4, 4) if kind == "starwacky" else (draw(st.integers(1, 3)), draw(st.integers(2, 4)))
    random = draw(st.randoms(use_true_random=True))
    share = random.uniform(0.1, 0.7)
    borders = {pair for pairs in neighbour_pairs(rows, cols) for pair in pairs if random.random() < share}
    puzzle = rooms_from_borders(kind, rows, cols, borders)
    most = 4 if kind == "akichiwake" else 2
    numbers = [
        (room.clue_cell, random.randint(0, min(most, room.cells.bit_count())))
        for room in puzzle.rooms
        if random.random() < 0.4
    ]
    can_turn = [room for room in puzzle.rooms if kind == "symmetry" and room.opposite_sum is not None]
    letters = [(room.clue_cell, random.choice("SSA")) for room in can_turn if random.random() < 0.5]
    options = {"line_rule": random.choice(KINDS[kind].line_rules), "exact": random.random() < 0.5, "stars": 1}
    return read_record(write_record(with_clues(puzzle, numbers, letters)) | options)


OPEN_SHAKASHAKA = {"kind": "shakashaka", "grid": ["....."] * 4 + ["...1."]}
ONE_ROOM = room_record("aaaaa/aaaaa/aaaaa/aaaaa", (0, 0, 5))
