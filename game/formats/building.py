"""What every reader needs to turn checked parts into a puzzle."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from game.formats.user_text import quoted, where
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.puzzle import MAX_SIDE, Puzzle, PuzzleError, in_reading_order
from game.words import Words, _

Clue = TypeVar("Clue", int, str)


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise PuzzleError(_("The puzzle has a size of zero; it needs at least one row and one column."))
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise PuzzleError(_("The puzzle is too large: the limit is {side}x{side} cells.", side=MAX_SIDE))


def read_side(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise PuzzleError(_("The puzzle's size {text} is not a number.", text=quoted(text)))
    return int(text.lstrip("0")[:9] or "0")


def triangle_puzzle(rows: int, cols: int, cells: str) -> Puzzle:
    """From one character a cell: `.` white, `#` black, or a clue."""
    numbers = tuple((cell, int(sign)) for cell, sign in enumerate(cells) if sign.isdigit())
    blocks = cell_set(cell for cell, sign in enumerate(cells) if sign != ".")
    return Puzzle("shakashaka", rows, cols, numbers, blocks)


def triangle_cells(puzzle: Puzzle) -> str:
    return "".join(str(puzzle.number_at.get(cell, mark)).replace("?", ".") for cell, mark in enumerate(puzzle.blank))


def neighbour_pairs(rows: int, cols: int) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """The pairs of cells side by side, and those one above the other, in reading order."""
    size = rows * cols
    return [(at, at + 1) for at in range(size) if (at + 1) % cols], [(at, at + cols) for at in range(size - cols)]


def _flooded_ids(rows: int, cols: int, borders: set[tuple[int, int]]) -> tuple[int, ...]:
    neighbours = grid_of(rows, cols).neighbours
    labels = [-1] * (rows * cols)
    for start in range(rows * cols):
        if labels[start] < 0:
            labels[start] = start
            room = [start]
            for cell in room:
                for other in neighbours[cell]:
                    if labels[other] < 0 and (min(cell, other), max(cell, other)) not in borders:
                        labels[other] = start
                        room.append(other)
    return in_reading_order(labels)


def rooms_from_borders(kind: str, rows: int, cols: int, borders: set[tuple[int, int]]) -> Puzzle:
    ids = _flooded_ids(rows, cols, borders)
    walls = tuple(sorted(pair for pair in borders if ids[pair[0]] == ids[pair[1]]))
    return Puzzle(kind, rows, cols, room_ids=ids, walls=walls)


def rooms_from_labels(kind: str, rows: int, cols: int, labels: Sequence[Hashable]) -> Puzzle:
    ids = in_reading_order(labels)
    borders = {(a, b) for pairs in neighbour_pairs(rows, cols) for a, b in pairs if ids[a] != ids[b]}
    for cell, (named, found) in enumerate(zip(ids, _flooded_ids(rows, cols, borders))):
        if named != found:
            raise PuzzleError(
                _(
                    "Room {room} is in two pieces; one starts at {place}.",
                    room=quoted(labels[cell]),
                    place=where(cell, cols),
                )
            )
    return Puzzle(kind, rows, cols, room_ids=ids)


def _by_room(puzzle: Puzzle, clues: Iterable[tuple[int, Clue]], clash: Words) -> tuple[tuple[int, Clue], ...]:
    placed: dict[int, Clue] = {}
    for cell, clue in clues:
        if placed.setdefault(puzzle.room_of(cell).clue_cell, clue) != clue:
            raise PuzzleError(clash.filled(place=where(cell, puzzle.cols)))
    return tuple(sorted(placed.items()))


def with_clues(puzzle: Puzzle, numbers: Iterable[tuple[int, int]], letters: Iterable[tuple[int, str]] = ()) -> Puzzle:
    """The puzzle with clues that may be given in any cell of their room."""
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
    """Marks from one sign a cell. A black cell stays black whatever its sign says."""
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
