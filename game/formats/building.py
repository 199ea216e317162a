"""What every reader needs to turn checked parts into a puzzle."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from game.formats.user_text import quoted, where
from game.rules.grid import Cell, cell_set, cells_in, grid_of
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, changed
from game.rules.puzzle import MAX_SIDE, Puzzle, PuzzleError, in_reading_order
from game.words import Words, _

CellPair = tuple[Cell, Cell]  # Two cells that share a side, the earlier one first.
Sign = TypeVar("Sign", int, str)  # A room's number or its letter.
_MOST_DIGITS = 9  # This is enough to tell that a side is too long.


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise PuzzleError(_("The puzzle has a size of zero; it needs at least one row and one column."))
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise PuzzleError(_("The puzzle is too large: the limit is {side}x{side} cells.", side=MAX_SIDE))


def read_side(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise PuzzleError(_("The puzzle's size {text} is not a number.", text=quoted(text)))
    return int(text.lstrip("0")[:_MOST_DIGITS] or "0")


def triangle_puzzle(rows: int, cols: int, cells: str) -> Puzzle:
    """`cells` has one sign a cell: `.` for white, `#` for black, or a clue."""
    numbers = tuple((cell, int(sign)) for cell, sign in enumerate(cells) if sign.isdigit())
    blocks = cell_set(cell for cell, sign in enumerate(cells) if sign != ".")
    return Puzzle("shakashaka", rows, cols, numbers, blocks)


def triangle_cells(puzzle: Puzzle) -> str:
    """This is the reverse of `triangle_puzzle`."""
    signs = list(puzzle.blank.replace(UNDECIDED, "."))
    for cell, number in puzzle.numbers:
        signs[cell] = str(number)
    return "".join(signs)


def neighbour_pairs(rows: int, cols: int) -> tuple[list[CellPair], list[CellPair]]:
    """The result is the pairs of cells side by side, and those one above the other, each in reading order."""
    size = rows * cols
    across = [(cell, cell + 1) for cell in range(size) if cell % cols < cols - 1]
    down = [(cell, cell + cols) for cell in range(size - cols)]
    return across, down


def borders_between(rows: int, cols: int, labels: Sequence[Hashable]) -> set[CellPair]:
    across, down = neighbour_pairs(rows, cols)
    return {(one, other) for one, other in across + down if labels[one] != labels[other]}


def _room_ids_within(rows: int, cols: int, borders: set[CellPair]) -> tuple[int, ...]:
    neighbours = grid_of(rows, cols).neighbours
    first_cell_of_room: list[Cell | None] = [None] * (rows * cols)
    for first in range(rows * cols):
        if first_cell_of_room[first] is not None:
            continue
        first_cell_of_room[first] = first
        room = [first]
        for cell in room:  # The list grows as the room is flooded.
            for other in neighbours[cell]:
                if first_cell_of_room[other] is None and (min(cell, other), max(cell, other)) not in borders:
                    first_cell_of_room[other] = first
                    room.append(other)
    return in_reading_order(first_cell_of_room)


def rooms_from_borders(kind: str, rows: int, cols: int, borders: set[CellPair]) -> Puzzle:
    room_ids = _room_ids_within(rows, cols, borders)
    walls = sorted((one, other) for one, other in borders if room_ids[one] == room_ids[other])
    return Puzzle(kind, rows, cols, room_ids=room_ids, walls=tuple(walls))


def rooms_from_labels(kind: str, rows: int, cols: int, labels: Sequence[Hashable]) -> Puzzle:
    """Each label must name one room, which is in one piece."""
    labelled = in_reading_order(labels)
    connected = _room_ids_within(rows, cols, borders_between(rows, cols, labelled))
    for cell, label in enumerate(labels):
        if labelled[cell] != connected[cell]:
            words = _("Room {room} is in two pieces; one starts at {place}.")
            raise PuzzleError(words.filled(room=quoted(label), place=where(cell, cols)))
    return Puzzle(kind, rows, cols, room_ids=labelled)


def _by_room(puzzle: Puzzle, clues: Iterable[tuple[Cell, Sign]], clash: Words) -> tuple[tuple[Cell, Sign], ...]:
    placed: dict[Cell, Sign] = {}
    for cell, clue in clues:
        if placed.setdefault(puzzle.room_of(cell).clue_cell, clue) != clue:
            raise PuzzleError(clash.filled(place=where(cell, puzzle.cols)))
    return tuple(sorted(placed.items()))


def with_clues(puzzle: Puzzle, numbers: Iterable[tuple[Cell, int]], letters: Iterable[tuple[Cell, str]] = ()) -> Puzzle:
    """A clue may be given in any cell of its room."""
    lettered = _by_room(puzzle, letters, _("The room at {place} has two different letters."))
    for cell in dict(lettered):
        if puzzle.room_of(cell).opposite_sum is None:
            raise PuzzleError(
                _(
                    "The room at {place} cannot be symmetric or take a letter, as a half turn changes its shape.",
                    place=where(cell, puzzle.cols),
                )
            )
    numbered = _by_room(puzzle, numbers, _("The room at {place} has two different numbers."))
    return replace(puzzle, numbers=numbered, letters=lettered)


def translated_marks(puzzle: Puzzle, signs: Sequence[str], meanings: Mapping[str, str]) -> str:
    """There is one sign a cell. A black cell stays black whatever its sign says."""
    marks = []
    for cell, sign in enumerate(signs):
        if sign not in meanings:
            raise PuzzleError(
                _("{sign} at {place} is no mark of this puzzle.", sign=quoted(sign), place=where(cell, puzzle.cols))
            )
        marks.append(meanings[sign])
    for cell in cells_in(puzzle.blocks):
        marks[cell] = puzzle.blank[cell]
    return "".join(marks)


def fitting_marks(puzzle: Puzzle, marks: Iterable[Change]) -> str:
    """Leaves out the marks that this puzzle has no place for."""
    allowed = EMPTY + kind_of(puzzle).pieces
    fitting = [(cell, mark) for cell, mark in marks if mark in allowed and puzzle.blank[cell] == UNDECIDED]
    return changed(puzzle.blank, fitting)
