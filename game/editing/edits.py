"""Each change to a draft, as a function from one puzzle to the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from game.formats.building import neighbour_pairs, rooms_from_borders
from game.rules import rooms
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.kinds import Family, Kind, kind_of
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle, Room

Pair = tuple[int, int]  # Two cells that share a side, the earlier one first.
Sign = TypeVar("Sign", bound=int | str)
_SIDES_OF_A_CELL = 4


def blank_puzzle(kind: Kind, cols: int, rows: int) -> Puzzle:
    one_room = (0,) * (rows * cols * (kind.family is Family.ROOMS))
    return Puzzle(kind.name, rows, cols, room_ids=one_room, stars=int(kind.uses(rooms.stars_per_line)))


def borders_of(puzzle: Puzzle) -> set[Pair]:
    ids = puzzle.room_ids
    pairs = neighbour_pairs(puzzle.rows, puzzle.cols)
    return {pair for pair in (*pairs[0], *pairs[1]) if ids and ids[pair[0]] != ids[pair[1]]} | set(puzzle.walls)


def _changed_clues(
    clues: Iterable[tuple[int, Sign]], cells: int, added: Iterable[tuple[int, Sign]] = ()
) -> tuple[tuple[int, Sign], ...]:
    return tuple(sorted([*(clue for clue in clues if not cells >> clue[0] & 1), *added]))


def _with_borders(puzzle: Puzzle, borders: set[Pair], earlier: list[Room]) -> Puzzle:
    """The clues of each earlier room go to the room that has most of its cells."""
    layout = rooms_from_borders(puzzle.kind, puzzle.rows, puzzle.cols, borders)
    heirs = []
    for old in earlier:
        if old.cells and (old.number is not None or old.letter):
            heir = max(map(layout.room_of, cells_in(old.cells)), key=lambda new: (new.cells & old.cells).bit_count())
            heirs.append(((heir.cells & old.cells).bit_count(), old, heir))
    heirs.sort(key=lambda each: each[0])
    numbers = {heir.clue_cell: old.number for _, old, heir in heirs if old.number is not None}
    letters = {heir.clue_cell: old.letter for _, old, heir in heirs if old.letter and heir.opposite_sum is not None}
    clues = tuple(sorted(numbers.items())), tuple(sorted(letters.items()))
    return replace(puzzle, room_ids=layout.room_ids, walls=layout.walls, numbers=clues[0], letters=clues[1])


def with_room(puzzle: Puzzle, cells: int, mirror: Mirror, is_box: bool) -> Puzzle:
    """These cells as a room, and their image as another. If the two overlap, they make one."""
    grid = puzzle.grid
    image = mirror.image(puzzle.grid, cells)
    borders = borders_of(puzzle)
    both = grid.box(*grid.bounds(cells | image)) if is_box else cells | image
    for room in (both,) if cells & image else (cells, image):
        for cell in cells_in(room):
            for other in grid.neighbours[cell]:
                (borders.discard if room >> other & 1 else borders.add)((min(cell, other), max(cell, other)))
    return _with_borders(puzzle, borders, puzzle.rooms)


def with_borders(puzzle: Puzzle, pairs: Iterable[Pair], is_on: bool, mirror: Mirror) -> Puzzle:
    changed = set(pairs)
    for pair in changed.copy():
        one, other = cells_in(mirror.image(puzzle.grid, cell_set(pair)))
        changed.add((one, other))
    return _with_borders(puzzle, borders_of(puzzle) | changed if is_on else borders_of(puzzle) - changed, puzzle.rooms)


def with_black(puzzle: Puzzle, cells: int, is_black: bool, mirror: Mirror) -> Puzzle:
    cells |= mirror.image(puzzle.grid, cells)
    if is_black:
        return replace(puzzle, blocks=puzzle.blocks | cells)
    return replace(puzzle, blocks=puzzle.blocks & ~cells, numbers=_changed_clues(puzzle.numbers, cells))


def clue_cell(puzzle: Puzzle, cell: int) -> int:
    """Where the clue for this cell is written."""
    return puzzle.room_of(cell).clue_cell if puzzle.rooms else cell


def largest_number(puzzle: Puzzle, cell: int) -> int:
    return puzzle.room_of(cell).cells.bit_count() if puzzle.rooms else _SIDES_OF_A_CELL


def with_number(puzzle: Puzzle, cell: int, number: int | None, mirror: Mirror = Mirror.NONE) -> Puzzle:
    if not puzzle.rooms and number is not None:
        puzzle = with_black(puzzle, 1 << cell, True, mirror)
    cell = clue_cell(puzzle, cell)
    return replace(
        puzzle, numbers=_changed_clues(puzzle.numbers, 1 << cell, [] if number is None else [(cell, number)])
    )


def with_letter(puzzle: Puzzle, cell: int, letter: str | None) -> Puzzle:
    cell = clue_cell(puzzle, cell)
    return replace(puzzle, letters=_changed_clues(puzzle.letters, 1 << cell, [(cell, letter)] if letter else []))


def erased(puzzle: Puzzle, cells: int, mirror: Mirror) -> Puzzle:
    """Without the black cells there, or the clues of the rooms there."""
    if not puzzle.rooms:
        return with_black(puzzle, cells, False, mirror)
    cells = cell_set(clue_cell(puzzle, cell) for cell in cells_in(cells))
    return replace(puzzle, numbers=_changed_clues(puzzle.numbers, cells), letters=_changed_clues(puzzle.letters, cells))


def resized(puzzle: Puzzle, cols: int, rows: int) -> Puzzle:
    """The top left stays. Rooms on the edge grow with the board."""
    grid = grid_of(rows, cols)
    old = puzzle.grid
    moved = {cell: new for cell in range(old.size) if (new := grid.cell_at(*old.place(cell))) is not None}

    def kept(cells: int) -> int:
        return cell_set(moved[cell] for cell in cells_in(cells) if cell in moved)

    if not puzzle.rooms:
        numbers = tuple((moved[cell], number) for cell, number in puzzle.numbers if cell in moved)
        return replace(puzzle, rows=rows, cols=cols, blocks=kept(puzzle.blocks), numbers=numbers)
    source = [min(row, old.rows - 1) * old.cols + min(col, old.cols - 1) for row in range(rows) for col in range(cols)]
    earlier = borders_of(puzzle)
    across, down = neighbour_pairs(rows, cols)
    borders = {(one, other) for one, other in across + down if (source[one], source[other]) in earlier}
    cut_rooms = [replace(room, cells=kept(room.cells)) for room in puzzle.rooms]
    return _with_borders(replace(puzzle, rows=rows, cols=cols), borders, cut_rooms)


def as_kind(puzzle: Puzzle, kind: Kind) -> Puzzle:
    """Rooms and their numbers stay, as far as the new kind has them."""
    blank = replace(blank_puzzle(kind, puzzle.cols, puzzle.rows), title=puzzle.title, author=puzzle.author)
    if kind is kind_of(puzzle):
        return puzzle
    if kind.family is not kind_of(puzzle).family:
        return blank
    return replace(blank, room_ids=puzzle.room_ids, walls=puzzle.walls, numbers=puzzle.numbers)
