"""The record: one JSON object that can hold any puzzle of ours."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from game.formats.building import (
    check_size,
    quoted,
    rooms_from_labels,
    translated_marks,
    triangle_cells,
    triangle_puzzle,
    where,
    with_clues,
)
from game.rules import rooms
from game.rules.kinds import Family, Kind, kind_named, kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, as_rows
from game.rules.puzzle import MAX_SIDE, Puzzle, PuzzleError

Record = dict[str, Any]


def read_record(record: object) -> Puzzle:
    if not isinstance(record, Mapping):
        raise PuzzleError("A record must be a JSON object.")
    if not isinstance(record.get("kind"), str):
        raise PuzzleError('The record has no "kind".')
    kind = kind_named(record["kind"])
    return _read_grid(record) if kind.family is Family.TRIANGLES else _read_rooms(kind, record)


def _table(record: Mapping[str, Any], key: str, row_type: type) -> tuple[int, int, list[Any]]:
    table = record.get(key)
    if not isinstance(table, list) or not all(isinstance(row, row_type) for row in table):
        raise PuzzleError(f'The record needs "{key}": a list with one entry for each row.')
    rows, cols = len(table), len(table[0]) if table else 0
    check_size(rows, cols)
    for number, row in enumerate(record[key], 1):
        if len(row) != cols:
            raise PuzzleError(f'Row {number} of "{key}" has {len(row)} cells, but the first has {cols}.')
    return rows, cols, [item for row in record[key] for item in row]


def _read_grid(record: Mapping[str, Any]) -> Puzzle:
    rows, cols, cells = _table(record, "grid", str)
    for cell, sign in enumerate(cells):
        if sign not in ".#01234":
            raise PuzzleError(f'The character {quoted(sign)} at {where(cell, cols)} does not belong in "grid".')
    return triangle_puzzle(rows, cols, "".join(cells))


def _entries(record: Mapping[str, Any], key: str, puzzle: Puzzle, length: int) -> Iterator[tuple[int, list[Any]]]:
    """The entries of a list such as "clues", each as its cell and what follows the cell."""
    entries = record.get(key) or []
    if not isinstance(entries, list):
        raise PuzzleError(f'"{key}" must be a list.')
    for entry in entries:
        if not (isinstance(entry, list) and len(entry) == length and type(entry[0]) is type(entry[1]) is int):
            raise PuzzleError(f'{quoted(entry)} in "{key}" should be {length} items that start with row and column.')
        cell = puzzle.grid.cell_at(entry[0], entry[1])
        if cell is None:
            raise PuzzleError(f'{quoted(entry)} in "{key}" lies outside the board.')
        yield cell, entry[2:]


def _read_rooms(kind: Kind, record: Mapping[str, Any]) -> Puzzle:
    rows, cols, labels = _table(record, "rooms", list)
    for cell, label in enumerate(labels):
        if type(label) not in (int, str):
            raise PuzzleError(f"The room id at {where(cell, cols)} is not a whole number.")
    if not isinstance(record.get("clues"), list):
        raise PuzzleError('The record needs "clues": a list of [row, column, number], which may be empty.')
    puzzle = rooms_from_labels(kind.name, rows, cols, labels)
    numbers = [(cell, number) for cell, (number,) in _entries(record, "clues", puzzle, 3)]
    for cell, number in numbers:
        if type(number) is not int or not 0 <= number <= MAX_SIDE**2:
            raise PuzzleError(f"The clue {quoted(number)} at {where(cell, cols)} is no count of cells.")
    letters = [(cell, str(letter).upper()) for cell, (letter,) in _entries(record, "symmetry", puzzle, 3)]
    for cell, letter in letters:
        if letter not in ("S", "A"):
            raise PuzzleError(f"The letter {quoted(letter)} at {where(cell, cols)} is neither S nor A.")
    if letters and not kind.uses(rooms.room_letters):
        raise PuzzleError(f'A {kind.name} puzzle takes no "symmetry" letters.')
    return replace(with_clues(puzzle, numbers, letters), walls=_read_walls(record, puzzle), **_options(kind, record))


def _read_walls(record: Mapping[str, Any], puzzle: Puzzle) -> tuple[tuple[int, int], ...]:
    walls = set()
    for cell, (row, col) in _entries(record, "walls", puzzle, 4):
        other = puzzle.grid.cell_at(row, col) if type(row) is type(col) is int else None
        if other is None or other not in puzzle.grid.neighbours[cell]:
            raise PuzzleError(f"The wall at {where(cell, puzzle.cols)} does not lie between two neighbours.")
        if puzzle.room_ids[cell] == puzzle.room_ids[other]:
            walls.add((min(cell, other), max(cell, other)))
    return tuple(sorted(walls))


def _options(kind: Kind, record: Mapping[str, Any]) -> dict[str, Any]:
    line_rule, exact, stars = str(record.get("line_rule", "borders")).lower(), record.get("exact", False), 0
    if line_rule not in ("borders", "rooms"):
        raise PuzzleError(f'"line_rule" must be "borders" or "rooms", not {quoted(line_rule)}.')
    if not isinstance(exact, bool):
        raise PuzzleError('"exact" must be true or false.')
    if kind.uses(rooms.stars_per_line):
        stars = record.get("stars", 0)
        if type(stars) is not int or stars not in (1, 2):
            raise PuzzleError('The record needs "stars": 1 or 2 in each row and column.')
    return {"line_rule": line_rule, "exact": exact and kind.uses(rooms.area_limits), "stars": stars}


def write_record(puzzle: Puzzle) -> Record:
    kind, place, cols = kind_of(puzzle), puzzle.grid.place, puzzle.cols
    if kind.family is Family.TRIANGLES:
        return {"kind": kind.name, "grid": as_rows(triangle_cells(puzzle), cols)}
    optional = {
        "symmetry": [[*place(cell), letter] for cell, letter in puzzle.letters],
        "walls": [[*place(cell), *place(other)] for cell, other in puzzle.walls],
        "line_rule": puzzle.line_rule if puzzle.line_rule != "borders" else None,
        "exact": puzzle.exact,
        "stars": puzzle.stars,
    }
    return {
        "kind": kind.name,
        "rooms": [list(puzzle.room_ids[start : start + cols]) for start in range(0, puzzle.grid.size, cols)],
        "clues": [[*place(cell), number] for cell, number in puzzle.numbers],
        **{key: value for key, value in optional.items() if value},
    }


def record_line(puzzle: Puzzle) -> str:
    return json.dumps(write_record(puzzle))


def read_marks(puzzle: Puzzle, text: str) -> str:
    """Marks from their rows, joined by `/`."""
    rows = [row.strip() for row in text.strip().strip("/").split("/")]
    if len(rows) != puzzle.rows or any(len(row) != puzzle.cols for row in rows):
        raise PuzzleError(f"The marks must be {puzzle.rows} rows of {puzzle.cols} characters, joined by '/'.")
    signs = "".join(rows)
    allowed = UNDECIDED + EMPTY + kind_of(puzzle).pieces
    for cell, (sign, given) in enumerate(zip(signs, puzzle.blank)):
        if sign not in (SHADED + UNDECIDED if given == SHADED else allowed):
            raise PuzzleError(f"The mark {quoted(sign)} cannot stand at {where(cell, puzzle.cols)}.")
    return translated_marks(puzzle, signs, {sign: sign for sign in allowed + SHADED})
