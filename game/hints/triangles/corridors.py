"""A cell with no room for a triangle is empty: one between two black sides, or with black at all four corners."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Failure, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import GridPoint, Tone, Walls
from game.hints.explaining.wording import Case, Wording, word_step
from game.hints.triangles.bad_corners import Cramped, sharp_against
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import look_at
from game.hints.triangles.rectangles import white_corner
from game.rules.grid import Cell, cells_in, first_cell
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES, Change
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, STARTER
from game.rules.triangles import BLACK_SIDES, OPPOSITE
from game.words import _


@dataclass(slots=True)
class Corridor(Reason):
    walls: str  # Compass points.


def _black_sides_at(board: TriangleBoard, cell: Cell) -> dict[str, Cell]:
    """Returns the compass points at which a cell meets black, each with the cell that shows it."""
    bottom_right, _bottom_left, top_left, _top_right = board.points.of_cell[cell]
    _cell, east, _south_east, south = board.points.cells[bottom_right]
    _north_west, north, _cell, west = board.points.cells[top_left]
    beside = {"N": north, "E": east, "S": south, "W": west}
    return {side: other for side, other in beside.items() if OPPOSITE[side] in BLACK_SIDES.get(board.marks[other], "")}


def corridors(board: TriangleBoard) -> Iterator[Deduction]:
    grid = board.grid
    # Only a cell between two cells with some black, or the edge, needs a closer look.
    dark = board.puzzle.blocks | board.placed
    between = {
        "NS": (dark << grid.cols | grid.row_masks[0]) & (dark >> grid.cols | grid.row_masks[-1]),
        "EW": (dark << 1 | grid.column_masks[0]) & (dark >> 1 | grid.column_masks[-1]),
    }
    candidates = board.blank & (board.fresh | grid.beside(board.fresh))
    for walls, cells in between.items():
        for cell in cells_in(cells & candidates):
            black = _black_sides_at(board, cell)
            if all(side in black for side in walls):
                marks_used = board.citable([black[side] for side in walls])
                technique = BETWEEN_BLACK_SIDES if marks_used else CORRIDOR
                yield decide(technique.id, Corridor(walls), 1 << cell, EMPTY, marks_used)


@word_step.register
def _word_corridor(reason: Corridor, step: Deduction, puzzle: Puzzle) -> Wording:
    evidence = (Walls(step.cells, Tone.EVIDENCE, reason.walls),)
    cases = tuple(sharp_against(puzzle.grid, first_cell(step.cells), reason.walls))
    sentence = _("This gap is too narrow for a triangle, so {result}.")
    return Wording(sentence, evidence, _("no triangle fits the gap at {cells}"), cases, has_sample=True)


_SEARCHES = (Search(corridors, STARTER, effort=1),)
CORRIDOR = Technique(
    id=TechniqueId("corridor"),
    code="Alg_6",
    title=_("Corridor"),
    lesson=_(
        "A cell squeezed between two black cells, or between one and the edge, stays empty. Any triangle there would "
        "make too sharp a corner."
    ),
    rank=0,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
    is_obvious=True,
)
BETWEEN_BLACK_SIDES = Technique(
    id=TechniqueId("black-sides"),
    code="Alg_23",
    title=_("Between black sides"),
    lesson=_(
        "A triangle's black sides squeeze a cell just as black cells do. With black on two opposite sides, it stays "
        "empty."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
    is_obvious=True,
)


@dataclass(slots=True)
class BlackCorners(Reason):
    black: dict[GridPoint, Change]  # For each corner a cell that is black there, or that stands for the edge.
    in_view: str  # The player's marks.


def _few_covering(board: TriangleBoard, black_at_corners: Iterable[set[Cell]]) -> set[Cell]:
    """Picks a black neighbour for every corner. Black cells come first, as they need no citing."""
    uncovered = list(black_at_corners)

    def merit(cell: Cell) -> tuple[bool, int]:
        return not board.citable([cell]), len([black for black in uncovered if cell in black])

    chosen = set()
    while uncovered:
        best = max(sorted(set.union(*uncovered)), key=merit)
        chosen.add(best)
        uncovered = [black for black in uncovered if best not in black]
    return chosen


def _stays_empty(board: TriangleBoard, cell: Cell, black_positions: dict[int, tuple[int, ...]]) -> Deduction:
    black_at = {
        board.points.place(point): {board.points.cells[point][position] for position in positions}
        for point, positions in black_positions.items()
    }
    chosen = _few_covering(board, black_at.values())
    obstacles = {corner: min(black & chosen) for corner, black in black_at.items()}
    shown = {corner: (other, board.marks[other]) for corner, other in obstacles.items()}
    return decide(BLACK_CORNERS.id, BlackCorners(shown, board.first_marks), 1 << cell, EMPTY, board.citable(chosen))


def black_corners(board: TriangleBoard) -> Iterator[Deduction]:
    points = board.points
    for cell in cells_in(board.blank & board.grid.around(board.fresh & ~board.empty)):
        black_positions = {}
        for point in points.of_cell[cell]:
            positions = look_at(points.read_block[point](board.marks)).black
            if not positions:
                break
            black_positions[point] = positions
        else:
            yield deferred(BLACK_CORNERS.id, ((1 << cell, EMPTY),), partial(_stays_empty, board, cell, black_positions))


@word_step.register
def _word_black_corners(reason: BlackCorners, step: Deduction, puzzle: Puzzle) -> Wording:
    grid = puzzle.grid
    cell = first_cell(step.cells)
    sentence = _("Black or the edge at every corner leaves no room for a triangle, so {result}.")
    triangles = ((cell, mark) for mark in TRIANGLES)
    faults = {each: Cramped(each, reason.black[white_corner(grid, each)], reason.in_view) for each in triangles}
    cases = tuple(Case(Way(((step.cells, mark),), failure=Failure(fault))) for (_cell, mark), fault in faults.items())
    return Wording(sentence, (), _("no triangle fits {cells}"), cases, plays_cases=True)


BLACK_CORNERS = Technique(
    id=TechniqueId("black-corners"),
    code="Alg_24",
    title=_("Four black corners"),
    lesson=_(
        "Every cell of a tilted rectangle has a corner that lies inside the white. So where black or the edge touches "
        "all four corners of a cell, the cell stays empty."
    ),
    rank=2,
    searches=(Search(black_corners, EASY, effort=3),),
    family=Family.TRIANGLES,
)
