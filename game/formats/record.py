"""The record: one JSON object that can hold any puzzle of ours."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from game.formats.building import (
    CellPair,
    check_size,
    rooms_from_labels,
    translated_marks,
    triangle_cells,
    triangle_puzzle,
    with_clues,
)
from game.formats.user_text import quoted, titled, where
from game.rules import rooms
from game.rules.grid import Cell
from game.rules.kinds import Family, Kind, kind_named, kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, Change, as_rows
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
    """The result is the count of rows, the count of columns, and the items in reading order."""
    table = record.get(key)
    if not isinstance(table, list) or not all(isinstance(row, row_type) for row in table):
        raise PuzzleError(_('The record needs "{key}": a list with one entry for each row.', key=key))
    rows = len(table)
    cols = len(table[0]) if table else 0
    check_size(rows, cols)
    for number, row in enumerate(record[key], 1):
        if len(row) != cols:
            words = _('Row {number} of "{key}" has {cells} cells, but the first has {cols}.')
            raise PuzzleError(words.filled(number=number, key=key, cells=len(row), cols=cols))
    return rows, cols, [item for row in record[key] for item in row]


def _read_grid(record: Mapping[str, Any]) -> Puzzle:
    rows, cols, signs = _table(record, "grid", str)
    for cell, sign in enumerate(signs):
        if sign not in ".#01234":
            words = _('The character {sign} at {place} does not belong in "grid".')
            raise PuzzleError(words.filled(sign=quoted(sign), place=where(cell, cols)))
    return triangle_puzzle(rows, cols, "".join(signs))


def _is_whole_number(value: object) -> bool:
    """JSON's true and false are none, though Python takes them for 1 and 0."""
    return type(value) is int


def _placed_items(record: Mapping[str, Any], key: str, puzzle: Puzzle, length: int) -> Iterator[tuple[Cell, list[Any]]]:
    """Each item of a list such as "clues" is given as its cell and what follows the cell."""
    items = record.get(key) or []
    if not isinstance(items, list):
        raise PuzzleError(_('"{key}" must be a list.', key=key))
    for item in items:
        if not (isinstance(item, list) and len(item) == length and all(map(_is_whole_number, item[:2]))):
            words = _('{entry} in "{key}" should be {length} items that start with row and column.')
            raise PuzzleError(words.filled(entry=quoted(item), key=key, length=length))
        row, col, *rest = item
        cell = puzzle.grid.cell_at(row, col)
        if cell is None:
            raise PuzzleError(_('{entry} in "{key}" lies outside the board.', entry=quoted(item), key=key))
        yield cell, rest


def _read_rooms(kind: Kind, record: Mapping[str, Any]) -> Puzzle:
    rows, cols, labels = _table(record, "rooms", list)
    for cell, label in enumerate(labels):
        if type(label) not in (int, str):
            raise PuzzleError(_("The room id at {place} is not a whole number.", place=where(cell, cols)))
    if not isinstance(record.get("clues"), list):
        raise PuzzleError(_('The record needs "clues": a list of [row, column, number], which may be empty.'))
    layout = rooms_from_labels(kind.name, rows, cols, labels)
    puzzle = with_clues(layout, _read_numbers(record, layout), _read_letters(record, layout))
    return replace(puzzle, walls=_read_walls(record, layout), **_options(kind, record))


def _read_numbers(record: Mapping[str, Any], puzzle: Puzzle) -> list[tuple[Cell, int]]:
    numbers = []
    for cell, (number,) in _placed_items(record, "clues", puzzle, 3):
        if not _is_whole_number(number) or not 0 <= number <= MAX_SIDE**2:
            words = _("The clue {clue} at {place} is no count of cells.")
            raise PuzzleError(words.filled(clue=quoted(number), place=where(cell, puzzle.cols)))
        numbers.append((cell, number))
    return numbers


def _read_letters(record: Mapping[str, Any], puzzle: Puzzle) -> list[tuple[Cell, str]]:
    letters = []
    for cell, (value,) in _placed_items(record, "symmetry", puzzle, 3):
        letter = str(value).upper()
        if letter not in ("S", "A"):
            words = _("The letter {letter} at {place} is neither S nor A.")
            raise PuzzleError(words.filled(letter=quoted(letter), place=where(cell, puzzle.cols)))
        letters.append((cell, letter))
    if letters and not kind_of(puzzle).uses(rooms.room_letters):
        raise PuzzleError(_('A {kind} puzzle takes no "symmetry" letters.', kind=puzzle.kind))
    return letters


def _read_walls(record: Mapping[str, Any], puzzle: Puzzle) -> tuple[CellPair, ...]:
    walls = set()
    for cell, (row, col) in _placed_items(record, "walls", puzzle, 4):
        other = puzzle.grid.cell_at(row, col) if _is_whole_number(row) and _is_whole_number(col) else None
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
        if not _is_whole_number(stars) or stars not in (1, 2):
            raise PuzzleError(_('The record needs "stars": 1 or 2 in each row and column.'))
    return {"line_rule": line_rule, "exact": exact and kind.uses(rooms.area_limits), "stars": stars}


def read_played(record: object, puzzle: Puzzle) -> tuple[Change, ...] | None:
    """The result is None for a record without the key."""
    if not isinstance(record, Mapping) or record.get("played") is None:
        return None
    if not isinstance(record["played"], list):
        raise PuzzleError(_('"{key}" must be a list.', key="played"))
    allowed = tuple(UNDECIDED + EMPTY + kind_of(puzzle).pieces)
    played = []
    for cell, (mark,) in _placed_items(record, "played", puzzle, 3):
        if mark not in allowed:
            words = _('The mark {sign} in "played" is unknown: it must be a text, and one of {marks}')
            raise PuzzleError(words.filled(sign=quoted(mark), marks=" ".join(allowed)))
        if puzzle.blank[cell] != UNDECIDED:
            words = _('A mark in "played" lies on the black cell at {place}.')
            raise PuzzleError(words.filled(place=where(cell, puzzle.cols)))
        played.append((cell, mark))
    return tuple(played)


def read_record_marks(record: object, puzzle: Puzzle) -> str:
    rows = record.get("marks") if isinstance(record, Mapping) else None
    if rows is None:
        return puzzle.blank
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise PuzzleError(_('The record needs "{key}": a list with one entry for each row.', key="marks"))
    return read_marks(puzzle, "/".join(rows))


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
    """`text` is the marks' rows, joined by `/`."""
    rows = [row.strip() for row in text.strip().strip("/").split("/")]
    if len(rows) != puzzle.rows or any(len(row) != puzzle.cols for row in rows):
        raise PuzzleError(
            _("The marks must be {rows} rows of {cols} characters, joined by '/'.", rows=puzzle.rows, cols=puzzle.cols)
        )
    signs = "".join(rows)
    allowed = UNDECIDED + EMPTY + kind_of(puzzle).pieces
    for cell, (sign, given) in enumerate(zip(signs, puzzle.blank)):
        allowed_here = SHADED + UNDECIDED if given == SHADED else allowed
        if sign not in allowed_here:
            raise PuzzleError(
                _("The mark {sign} cannot stand at {place}.", sign=quoted(sign), place=where(cell, puzzle.cols))
            )
    return translated_marks(puzzle, signs, {sign: sign for sign in allowed + SHADED})
