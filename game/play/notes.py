"""Notes are pencil marks that no rule reads. A cell's note is a text with one sign for each thing noted there."""

from collections.abc import Iterator, Mapping

from game.rules.grid import Cell, Grid
from game.rules.kinds import kind_of
from game.rules.marks import TRIANGLES
from game.rules.puzzle import Puzzle

SOME_PIECE = "t"  # Some triangle goes here. In the room kinds, perhaps the piece does.
# In the room kinds a link says "one of these two". The earlier cell holds it, as the rows and columns to the later.
_LINKS = {"a": (0, 1), "b": (1, -1), "c": (1, 0), "d": (1, 1)}

Note = tuple[Cell, str]  # An empty text takes the cell's note away.
Notes = Mapping[Cell, str]


def _linked_cell(grid: Grid, cell: Cell, sign: str) -> Cell | None:
    row, col = grid.place(cell)
    down, right = _LINKS[sign]
    return grid.cell_at(row + down, col + right)


def is_possible(puzzle: Puzzle, cell: Cell, note: str) -> bool:
    if kind_of(puzzle).piece.has_corners:
        signs = SOME_PIECE if note == SOME_PIECE else TRIANGLES
    else:
        signs = SOME_PIECE + "".join(sign for sign in _LINKS if _linked_cell(puzzle.grid, cell, sign) is not None)
    return note == "".join(sorted(set(note) & set(signs)))


def toggled(notes: Notes, cell: Cell, sign: str) -> Note:
    """Several triangles can be noted in one cell, but not beside the sign for some triangle."""
    signs = set(notes.get(cell, "")) ^ {sign}
    if sign == SOME_PIECE:
        signs -= set(TRIANGLES)
    elif sign in TRIANGLES:
        signs.discard(SOME_PIECE)
    return cell, "".join(sorted(signs))


def toggled_link(grid: Grid, notes: Notes, one: Cell, other: Cell) -> Note:
    """The two cells must touch at a side or a corner."""
    earlier, later = sorted((one, other))
    (sign,) = (sign for sign in _LINKS if _linked_cell(grid, earlier, sign) == later)
    return toggled(notes, earlier, sign)


def links(grid: Grid, notes: Notes) -> Iterator[tuple[Cell, Cell]]:
    for cell, note in notes.items():
        for sign in note:
            if sign in _LINKS and (later := _linked_cell(grid, cell, sign)) is not None:
                yield cell, later


def erased(grid: Grid, notes: Notes, cell: Cell) -> list[Note]:
    """Returns the changes that take away a cell's note and the links to it."""
    own = [(cell, "")] if cell in notes else []
    return own + [toggled_link(grid, notes, earlier, cell) for earlier, later in links(grid, notes) if later == cell]
