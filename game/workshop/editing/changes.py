"""The changes to a draft that are worth trying as a suggestion, the likeliest first."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.rules import rooms
from game.rules.grid import CellSet, cell_set, cells_in, first_cell, has_cell
from game.rules.kinds import kind_of
from game.rules.marks import SHADED, TRIANGLES, cells_with
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle, Room, is_rectangle
from game.solve.triangles import TriangleEncoding
from game.workshop.editing.clues import Clue, with_only
from game.workshop.editing.edits import (
    Pair,
    borders_of,
    largest_number,
    with_black,
    with_borders,
    with_letter,
    with_number,
    with_room,
)
from game.workshop.editing.wishes import BLACK_CELL_NUMBERS, Wishes

_NUMBERS_TRIED_IN_A_CELL = 2


class Change(NamedTuple):
    puzzle: Puzzle  # The draft with the change.
    cells: CellSet  # Where it changes.


def with_clue(puzzle: Puzzle, clue: Clue) -> Puzzle:
    cell, sign = clue
    return with_letter(puzzle, cell, sign) if isinstance(sign, str) else with_number(puzzle, cell, sign)


def _unwritten_clues(puzzle: Puzzle, solution: str) -> Iterator[Clue]:
    """Yields what this solution would write into the black cells and rooms that have no clue."""
    kind = kind_of(puzzle)
    shaded = cells_with(solution, SHADED)
    for cell in cells_in(puzzle.blocks):
        if cell not in puzzle.number_at:
            yield cell, sum(solution[other] in TRIANGLES for other in puzzle.grid.neighbours[cell])
    for room in puzzle.rooms:
        if room.number is None:
            yield room.clue_cell, rooms.number_for(puzzle, room, shaded, kind.uses(rooms.room_counts))
        if room.letter is None and room.opposite_sum is not None and kind.uses(rooms.room_letters):
            yield room.clue_cell, rooms.letter_for(room, shaded)


def new_clues(puzzle: Puzzle, solutions: list[str], wishes: Wishes) -> Iterator[Change]:
    """Yields the clues that these solutions have, the rarest first, and then the other numbers that are wished for."""
    counts = Counter(clue for solution in solutions for clue in _unwritten_clues(puzzle, solution))
    unnumbered = dict.fromkeys(cell for cell, sign in counts if isinstance(sign, int))
    wished = [(cell, number) for cell in unnumbered for number in wishes.numbers]
    possible = [(cell, number) for cell, number in wished if number <= largest_number(puzzle, cell)]
    for cell, sign in dict.fromkeys([*sorted(counts, key=counts.__getitem__), *possible]):
        if wishes.allows(sign):
            yield Change(with_clue(puzzle, (cell, sign)), 1 << cell)


def new_black_cells(puzzle: Puzzle, among: CellSet, wishes: Wishes, mirror: Mirror) -> Iterator[Change]:
    """Where the numbers are held, a black cell without one keeps the theme too."""
    random = Random(puzzle.key)
    allowed = list(filter(wishes.allows, BLACK_CELL_NUMBERS))
    cells = [] if puzzle.rooms else list(cells_in(among))
    for cell in random.sample(cells, len(cells)):
        numbers = random.sample(allowed, min(len(allowed), _NUMBERS_TRIED_IN_A_CELL))
        for number in [*numbers, None] if wishes.numbers else numbers:
            changed = with_number(with_black(puzzle, 1 << cell, True, mirror), cell, number)
            yield Change(changed, changed.blocks ^ puzzle.blocks)


def _straight_cuts(puzzle: Puzzle, room: Room) -> Iterator[list[Pair]]:
    grid = puzzle.grid
    for lines, step in ((grid.column_masks, 1), (grid.row_masks, grid.cols)):
        for line in lines[:-1]:
            before = cells_in(room.cells & line)
            if cut := [(cell, cell + step) for cell in before if has_cell(room.cells, cell + step)]:
                yield cut


def _clue_cells_of_new_rooms(before: Puzzle, after: Puzzle) -> CellSet:
    old_rooms = {room.cells for room in before.rooms}
    return cell_set(room.clue_cell for room in after.rooms if room.cells not in old_rooms)


def new_rooms(puzzle: Puzzle, near: CellSet, wishes: Wishes, mirror: Mirror) -> Iterator[Change]:
    """Yields a room cut in two, with a wished number in either part or in neither.

    A theme of few numbers soon runs out of rooms that can take one, and then only a border can help.
    """
    random = Random(puzzle.key)
    borders = borders_of(puzzle)
    cuts = [cut for room in puzzle.rooms if room.cells & near for cut in _straight_cuts(puzzle, room)]
    for cut in random.sample(cuts, len(cuts)):
        if borders.issuperset(cut):
            continue
        divided = with_borders(puzzle, cut, True, mirror)
        parts = [divided.room_of(cell) for cell in cut[0]]
        cells = _clue_cells_of_new_rooms(puzzle, divided)
        for part in parts:
            fitting = [number for number in wishes.numbers if number <= part.cells.bit_count()]
            if part.number is None and fitting:
                yield Change(with_number(divided, part.clue_cell, random.choice(fitting)), cells)
        yield Change(divided, cells)


def joined_rooms(puzzle: Puzzle, mirror: Mirror) -> Iterator[Change]:
    """Yields two neighbouring rooms made one, where that has a shape that the kind allows."""
    grid = puzzle.grid
    for one, other in combinations(puzzle.rooms, 2):
        cells = one.cells | other.cells
        if grid.beside(one.cells) & other.cells and (kind_of(puzzle).odd_rooms or is_rectangle(grid, cells)):
            joined = with_room(puzzle, cells, mirror, is_box=False)
            yield Change(joined, _clue_cells_of_new_rooms(puzzle, joined))


def grown_rooms(puzzle: Puzzle, among: CellSet, mirror: Mirror) -> Iterator[Change]:
    """Yields a room that takes rows or columns from its neighbours, the fewest first."""
    grid = puzzle.grid
    for room in (room for room in puzzle.rooms if room.cells & among):
        boxes = {grid.box(*grid.bounds(room.cells | 1 << cell)) for cell in range(grid.size)} - {room.cells}
        for box in sorted(boxes, key=lambda box: (box.bit_count(), box)):
            grown = with_number(with_room(puzzle, box, mirror, is_box=True), room.clue_cell, room.number)
            yield Change(grown, _clue_cells_of_new_rooms(puzzle, grown))


def other_black_cells(puzzle: Puzzle, among: CellSet, mirror: Mirror) -> Iterator[Change]:
    """Yields a Shakashaka with one of these cells turned from white to black, or from black to white."""
    for cell in () if puzzle.rooms else cells_in(among):
        changed = with_black(puzzle, 1 << cell, not has_cell(puzzle.blocks, cell), mirror)
        yield Change(changed, changed.blocks ^ puzzle.blocks)


def fewest_black_cells(puzzle: Puzzle, mirror: Mirror) -> Change:
    """Adds as few black cells as give a Shakashaka board a solution, its numbers aside."""
    grid = puzzle.grid
    encoding = TriangleEncoding(with_only(puzzle, ()), may_blacken=True)
    black = {cell: encoding.literal(cell, SHADED) for cell in cells_in(grid.everything & ~puzzle.blocks)}
    images = {cell: first_cell(mirror.image(grid, 1 << cell)) for cell in black}
    encoding.program.forbid((black[cell], -black[image]) for cell, image in images.items() if image in black)
    encoding.program.prefer(-literal for literal in black.values())
    cells = cells_with(encoding.solve() or puzzle.blank, SHADED) & ~puzzle.blocks
    return Change(with_black(puzzle, cells, True, Mirror.NONE), cells)


def other_numbers(puzzle: Puzzle, clue: Clue, wishes: Wishes) -> Iterator[Change]:
    cell, sign = clue
    if isinstance(sign, int):
        for number in wishes.numbers or (sign - 1, sign + 1, sign - 2, sign + 2):
            if number != sign and 0 <= number <= largest_number(puzzle, cell):
                yield Change(with_number(puzzle, cell, number), 1 << cell)
