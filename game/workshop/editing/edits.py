"""Each change to a draft, as a function from one puzzle to the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from game.formats.building import neighbour_pairs, rooms_from_borders
from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in, grid_of, has_cell
from game.rules.kinds import Family, Kind, kind_of
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle, Room

Pair = tuple[Cell, Cell]  # Two cells that share a side, the earlier one first.
Shift = tuple[int, int]  # So many cells to the right and down.
Sign = TypeVar("Sign", bound=int | str)
_SIDES_OF_A_CELL = 4


def blank_puzzle(kind: Kind, cols: int, rows: int) -> Puzzle:
    one_room = (0,) * (rows * cols) if kind.family is Family.ROOMS else ()
    stars = 1 if kind.uses(rooms.stars_per_line) else 0
    return Puzzle(kind.name, rows, cols, room_ids=one_room, stars=stars)


def _all_pairs(rows: int, cols: int) -> list[Pair]:
    side_by_side, one_above_the_other = neighbour_pairs(rows, cols)
    return side_by_side + one_above_the_other


def borders_of(puzzle: Puzzle) -> set[Pair]:
    ids = puzzle.room_ids
    pairs = _all_pairs(puzzle.rows, puzzle.cols) if ids else []
    return {(one, other) for one, other in pairs if ids[one] != ids[other]} | set(puzzle.walls)


def _changed_clues(
    clues: Iterable[tuple[Cell, Sign]], cleared: CellSet, added: Iterable[tuple[Cell, Sign]] = ()
) -> tuple[tuple[Cell, Sign], ...]:
    kept = [(cell, sign) for cell, sign in clues if not has_cell(cleared, cell)]
    return tuple(sorted([*kept, *added]))


class _Inheritance(NamedTuple):
    old: Room
    heir: Room

    @property
    def shared_cells(self) -> int:
        return (self.old.cells & self.heir.cells).bit_count()


def _inheritance(old: Room, layout: Puzzle) -> _Inheritance:
    claims = (_Inheritance(old, layout.room_of(cell)) for cell in cells_in(old.cells))
    return max(claims, key=lambda claim: claim.shared_cells)


def _with_layout(puzzle: Puzzle, borders: set[Pair], earlier: list[Room]) -> Puzzle:
    """The clues of each earlier room go to the room that has most of its cells."""
    layout = rooms_from_borders(puzzle.kind, puzzle.rows, puzzle.cols, borders)
    with_clues = [old for old in earlier if old.cells and (old.number is not None or old.letter)]
    # Where two rooms have one heir, the clue of the larger share comes last, and stays.
    inherited = sorted((_inheritance(old, layout) for old in with_clues), key=lambda each: each.shared_cells)
    numbers = {heir.clue_cell: old.number for old, heir in inherited if old.number is not None}
    letters = {heir.clue_cell: old.letter for old, heir in inherited if old.letter and heir.opposite_sum is not None}
    return replace(
        puzzle,
        room_ids=layout.room_ids,
        walls=layout.walls,
        numbers=tuple(sorted(numbers.items())),
        letters=tuple(sorted(letters.items())),
    )


def with_room(puzzle: Puzzle, cells: CellSet, mirror: Mirror, is_box: bool) -> Puzzle:
    """Makes a room of these cells, and another of their image. If the two overlap, they make one."""
    grid = puzzle.grid
    image = mirror.image(grid, cells)
    new_rooms = [cells, image]
    if cells & image:
        new_rooms = [grid.box(*grid.bounds(cells | image)) if is_box else cells | image]
    borders = borders_of(puzzle)
    for room in new_rooms:
        for cell in cells_in(room):
            for other in grid.neighbours[cell]:
                pair = min(cell, other), max(cell, other)
                if has_cell(room, other):
                    borders.discard(pair)
                else:
                    borders.add(pair)
    return _with_layout(puzzle, borders, puzzle.rooms)


def with_borders(puzzle: Puzzle, pairs: Iterable[Pair], is_on: bool, mirror: Mirror) -> Puzzle:
    changed = set(pairs)
    for pair in changed.copy():
        one, other = cells_in(mirror.image(puzzle.grid, cell_set(pair)))
        changed.add((one, other))
    borders = borders_of(puzzle) | changed if is_on else borders_of(puzzle) - changed
    return _with_layout(puzzle, borders, puzzle.rooms)


def with_black(puzzle: Puzzle, cells: CellSet, is_black: bool, mirror: Mirror) -> Puzzle:
    cells = mirror.with_image(puzzle.grid, cells)
    if is_black:
        return replace(puzzle, blocks=puzzle.blocks | cells)
    return replace(puzzle, blocks=puzzle.blocks & ~cells, numbers=_changed_clues(puzzle.numbers, cells))


def clue_cell(puzzle: Puzzle, cell: Cell) -> Cell:
    """Returns where the clue for this cell is written."""
    return puzzle.room_of(cell).clue_cell if puzzle.rooms else cell


def largest_number(puzzle: Puzzle, cell: Cell) -> int:
    return puzzle.room_of(cell).cells.bit_count() if puzzle.rooms else _SIDES_OF_A_CELL


def with_number(puzzle: Puzzle, cell: Cell, number: int | None, mirror: Mirror = Mirror.NONE) -> Puzzle:
    if not puzzle.rooms and number is not None:
        puzzle = with_black(puzzle, 1 << cell, True, mirror)
    cell = clue_cell(puzzle, cell)
    added = [] if number is None else [(cell, number)]
    return replace(puzzle, numbers=_changed_clues(puzzle.numbers, 1 << cell, added))


def with_letter(puzzle: Puzzle, cell: Cell, letter: str | None) -> Puzzle:
    cell = clue_cell(puzzle, cell)
    added = [(cell, letter)] if letter else []
    return replace(puzzle, letters=_changed_clues(puzzle.letters, 1 << cell, added))


def erased(puzzle: Puzzle, cells: CellSet, mirror: Mirror) -> Puzzle:
    """Takes away the black cells there, or the clues of the rooms there."""
    if not puzzle.rooms:
        return with_black(puzzle, cells, False, mirror)
    cells = cell_set(clue_cell(puzzle, cell) for cell in cells_in(cells))
    return replace(puzzle, numbers=_changed_clues(puzzle.numbers, cells), letters=_changed_clues(puzzle.letters, cells))


def moved_cells(old_grid: Grid, new_grid: Grid, shift: Shift) -> dict[Cell, Cell]:
    """Says where each cell comes to lie, unless it is cut off."""
    right, down = shift
    moved = {}
    for cell in range(old_grid.size):
        row, col = old_grid.place(cell)
        if (new_cell := new_grid.cell_at(row + down, col + right)) is not None:
            moved[cell] = new_cell
    return moved


def resized(puzzle: Puzzle, cols: int, rows: int, shift: Shift = (0, 0)) -> Puzzle:
    """What is drawn moves by the shift. Rooms on the edge grow with the board."""
    right, down = shift
    old_grid = puzzle.grid
    new_grid = grid_of(rows, cols)
    moved = moved_cells(old_grid, new_grid, shift)

    def kept(cells: CellSet) -> CellSet:
        return cell_set(moved[cell] for cell in cells_in(cells) if cell in moved)

    def nearest_old_cell(cell: Cell) -> Cell:
        row, col = new_grid.place(cell)
        old_row = max(0, min(row - down, old_grid.rows - 1))
        old_col = max(0, min(col - right, old_grid.cols - 1))
        return old_row * old_grid.cols + old_col

    if not puzzle.rooms:
        numbers = tuple((moved[cell], number) for cell, number in puzzle.numbers if cell in moved)
        return replace(puzzle, rows=rows, cols=cols, blocks=kept(puzzle.blocks), numbers=numbers)
    old_borders = borders_of(puzzle)
    borders = {pair for pair in _all_pairs(rows, cols) if tuple(map(nearest_old_cell, pair)) in old_borders}
    cut_rooms = [replace(room, cells=kept(room.cells)) for room in puzzle.rooms]
    return _with_layout(replace(puzzle, rows=rows, cols=cols), borders, cut_rooms)


def with_side_moved(puzzle: Puzzle, side: Shift, by: int) -> tuple[Puzzle, Shift]:
    """Adds lines on the side that lies this way from the centre, or takes them off if `by` is negative.

    Also returns how far that moves what is drawn.
    """
    x, y = side
    shift = (by if x < 0 else 0, by if y < 0 else 0)
    return resized(puzzle, puzzle.cols + abs(x) * by, puzzle.rows + abs(y) * by, shift), shift


def as_kind(puzzle: Puzzle, kind: Kind) -> Puzzle:
    """Rooms and their numbers stay, as far as the new kind has them."""
    if kind is kind_of(puzzle):
        return puzzle
    blank = replace(blank_puzzle(kind, puzzle.cols, puzzle.rows), title=puzzle.title, author=puzzle.author)
    if kind.family is not kind_of(puzzle).family:
        return blank
    return replace(blank, room_ids=puzzle.room_ids, walls=puzzle.walls, numbers=puzzle.numbers)
