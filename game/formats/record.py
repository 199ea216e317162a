"""The record: one JSON object that can hold any puzzle of ours."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from game.formats.building import (
    check_size,
    rooms_from_labels,
    translated_marks,
    triangle_cells,
    triangle_puzzle,
    with_clues,
)
from game.formats.user_text import quoted, titled, where
from game.rules import rooms
from game.rules.kinds import Family, Kind, kind_named, kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, as_rows
from game.rules.puzzle import MAX_SIDE, Puzzle, PuzzleError
from game.words import _

Record = dict[str, Any]


def read_record(record: object) -> Puzzle:
    if not isinstance(record, Mapping):
        raise PuzzleError(_("A record must be a JSON object."))
    if not isinstance(record.get("kind"), str):
        raise PuzzleError(_('The record has no "kind".'))
    kind = kind_named(record["kind"])
    puzzle = _read_grid(record) if kind.family is Family.TRIANGLES else _read_rooms(kind, record)
    return titled(puzzle, record.get("title"), record.get("author"))


def _table(record: Mapping[str, Any], key: str, row_type: type) -> tuple[int, int, list[Any]]:
    table = record.get(key)
    if not isinstance(table, list) or not all(isinstance(row, row_type) for row in table):
        raise PuzzleError(_('The record needs "{key}": a list with one entry for each row.', key=key))
    rows, cols = len(table), len(table[0]) if table else 0
    check_size(rows, cols)
    for number, row in enumerate(record[key], 1):
        if len(row) != cols:
            raise PuzzleError(
                _(
                    'Row {number} of "{key}" has {cells} cells, but the first has {cols}.',
                    number=number,
                    key=key,
                    cells=len(row),
                    cols=cols,
                )
            )
    return rows, cols, [item for row in record[key] for item in row]


def _read_grid(record: Mapping[str, Any]) -> Puzzle:
    rows, cols, cells = _table(record, "grid", str)
    for cell, sign in enumerate(cells):
        if sign not in ".#01234":
            raise PuzzleError(
                _(
                    'The character {sign} at {place} does not belong in "grid".',
                    sign=quoted(sign),
                    place=where(cell, cols),
                )
            )
    return triangle_puzzle(rows, cols, "".join(cells))


def _entries(record: Mapping[str, Any], key: str, puzzle: Puzzle, length: int) -> Iterator[tuple[int, list[Any]]]:
    """The entries of a list such as "clues", each as its cell and what follows the cell."""
    entries = record.get(key) or []
    if not isinstance(entries, list):
        raise PuzzleError(_('"{key}" must be a list.', key=key))
    for entry in entries:
        if not (isinstance(entry, list) and len(entry) == length and type(entry[0]) is type(entry[1]) is int):
            raise PuzzleError(
                _(
                    '{entry} in "{key}" should be {length} items that start with row and column.',
                    entry=quoted(entry),
                    key=key,
                    length=length,
                )
            )
        cell = puzzle.grid.cell_at(entry[0], entry[1])
        if cell is None:
            raise PuzzleError(_('{entry} in "{key}" lies outside the board.', entry=quoted(entry), key=key))
        yield cell, entry[2:]


def _read_rooms(kind: Kind, record: Mapping[str, Any]) -> Puzzle:
    rows, cols, labels = _table(record, "rooms", list)
    for cell, label in enumerate(labels):
        if type(label) not in (int, str):
            raise PuzzleError(_("The room id at {place} is not a whole number.", place=where(cell, cols)))
    if not isinstance(record.get("clues"), list):
        raise PuzzleError(_('The record needs "clues": a list of [row, column, number], which may be empty.'))
    puzzle = rooms_from_labels(kind.name, rows, cols, labels)
    numbers = [(cell, number) for cell, (number,) in _entries(record, "clues", puzzle, 3)]
    for cell, number in numbers:
        if type(number) is not int or not 0 <= number <= MAX_SIDE**2:
            raise PuzzleError(
                _("The clue {clue} at {place} is no count of cells.", clue=quoted(number), place=where(cell, cols))
            )
    letters = [(cell, str(letter).upper()) for cell, (letter,) in _entries(record, "symmetry", puzzle, 3)]
    for cell, letter in letters:
        if letter not in ("S", "A"):
            raise PuzzleError(
                _("The letter {letter} at {place} is neither S nor A.", letter=quoted(letter), place=where(cell, cols))
            )
    if letters and not kind.uses(rooms.room_letters):
        raise PuzzleError(_('A {kind} puzzle takes no "symmetry" letters.', kind=kind.name))
    return replace(with_clues(puzzle, numbers, letters), walls=_read_walls(record, puzzle), **_options(kind, record))


def _read_walls(record: Mapping[str, Any], puzzle: Puzzle) -> tuple[tuple[int, int], ...]:
    walls = set()
    for cell, (row, col) in _entries(record, "walls", puzzle, 4):
        other = puzzle.grid.cell_at(row, col) if type(row) is type(col) is int else None
        if other is None or other not in puzzle.grid.neighbours[cell]:
            raise PuzzleError(
                _("The wall at {place} does not lie between two neighbours.", place=where(cell, puzzle.cols))
            )
        if puzzle.room_ids[cell] == puzzle.room_ids[other]:
            walls.add((min(cell, other), max(cell, other)))
    return tuple(sorted(walls))


def _options(kind: Kind, record: Mapping[str, Any]) -> dict[str, Any]:
    line_rule = str(record.get("line_rule", "borders")).lower()
    exact = record.get("exact", False)
    stars = 0
    if line_rule not in ("borders", "rooms"):
        raise PuzzleError(_('"line_rule" must be "borders" or "rooms", not {value}.', value=quoted(line_rule)))
    if not isinstance(exact, bool):
        raise PuzzleError(_('"exact" must be true or false.'))
    if kind.uses(rooms.stars_per_line):
        # A line of `shakawake progress` has the stars that were earned under "stars".
        stars = record.get("stars_per_line", record.get("stars", 0))
        if type(stars) is not int or stars not in (1, 2):
            raise PuzzleError(_('The record needs "stars": 1 or 2 in each row and column.'))
    return {"line_rule": line_rule, "exact": exact and kind.uses(rooms.area_limits), "stars": stars}


def write_record(puzzle: Puzzle) -> Record:
    credits = {"title": puzzle.title, "author": puzzle.author}
    return _write_board(puzzle) | {key: text for key, text in credits.items() if text}


def _write_board(puzzle: Puzzle) -> Record:
    kind = kind_of(puzzle)
    place = puzzle.grid.place
    cols = puzzle.cols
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
        raise PuzzleError(
            _("The marks must be {rows} rows of {cols} characters, joined by '/'.", rows=puzzle.rows, cols=puzzle.cols)
        )
    signs = "".join(rows)
    allowed = UNDECIDED + EMPTY + kind_of(puzzle).pieces
    for cell, (sign, given) in enumerate(zip(signs, puzzle.blank)):
        if sign not in (SHADED + UNDECIDED if given == SHADED else allowed):
            raise PuzzleError(
                _("The mark {sign} cannot stand at {place}.", sign=quoted(sign), place=where(cell, puzzle.cols))
            )
    return translated_marks(puzzle, signs, {sign: sign for sign in allowed + SHADED})
