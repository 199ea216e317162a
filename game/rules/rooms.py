"""The rules of the room kinds."""

from collections.abc import Callable, Iterator

from game.rules.broken import Broken
from game.rules.grid import bits
from game.rules.marks import EMPTY, SHADED, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle, Room


def _touching_pairs(rule: str, shaded: int, reach: Callable[[int], int]) -> Iterator[Broken]:
    for cell in bits(shaded & reach(shaded)):
        for other in bits(shaded & reach(1 << cell)):
            if other > cell:
                yield Broken(rule, 1 << cell | 1 << other)


def no_touching(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    return _touching_pairs("touching", cells_with(marks, SHADED), puzzle.grid.beside)


def stars_apart(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    return _touching_pairs("stars-touching", cells_with(marks, SHADED), puzzle.grid.around)


def whites_connect(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    areas = sorted(puzzle.grid.areas(cells_with(marks, EMPTY + UNDECIDED)), key=int.bit_count)
    for pocket in areas[:-1]:
        yield Broken("cut-off", pocket)


def line_rule(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    white = cells_with(marks, EMPTY)
    for run in puzzle.run_masks:
        if run & white == run:
            yield Broken("long-run", run)


def _miscounts(name: str, groups: list[tuple[int, int]], marks: str) -> Iterator[Broken]:
    shaded, possible = cells_with(marks, SHADED), cells_with(marks, SHADED + UNDECIDED)
    for cells, count in groups:
        if (cells & shaded).bit_count() > count:
            yield Broken(f"{name}-over", cells)
        elif (cells & possible).bit_count() < count:
            yield Broken(f"{name}-short", cells)


def room_counts(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    return _miscounts("room", [(r.cells, r.number) for r in puzzle.rooms if r.number is not None], marks)


def stars_per_line(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    lines = puzzle.grid.row_masks + puzzle.grid.column_masks
    return _miscounts("line", [(line, puzzle.stars) for line in lines], marks)


def largest_area(puzzle: Puzzle, cells: int) -> int:
    return max((area.bit_count() for area in puzzle.grid.areas(cells)), default=0)


def area_limits(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    white, shaded = cells_with(marks, EMPTY), cells_with(marks, SHADED)
    for room in puzzle.rooms:
        if room.number is not None:
            for area in puzzle.grid.areas(room.cells & white):
                if area.bit_count() > room.number:
                    yield Broken("area-large", area)
            if puzzle.exact and largest_area(puzzle, room.cells & ~shaded) < room.number:
                yield Broken("area-small", room.cells)


def paired_cells(room: Room) -> int:
    """The room's cells but for the one that a half turn leaves in place."""
    assert room.turn is not None
    return room.cells & ~(1 << room.turn // 2) if room.cells.bit_count() % 2 else room.cells


def room_letters(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    white, shaded = cells_with(marks, EMPTY), cells_with(marks, SHADED)
    for room in puzzle.rooms:
        if room.letter is not None:
            unmatched = room.turned(room.cells & shaded) & white
            if room.letter == "S":
                for cell in bits(unmatched):
                    yield Broken("mirror", 1 << cell | room.turned(1 << cell))
            elif not unmatched and not paired_cells(room) & ~(white | shaded):
                yield Broken("symmetric", room.cells)


def finished_rooms(puzzle: Puzzle, marks: str, counts: bool) -> list[int]:
    """The rooms that are fully decided, or (if numbers are counts) hold their number."""
    shaded, undecided = cells_with(marks, SHADED), cells_with(marks, UNDECIDED)
    return [
        room.cells
        for room in puzzle.rooms
        if not room.cells & undecided or (counts and room.number and (room.cells & shaded).bit_count() == room.number)
    ]
