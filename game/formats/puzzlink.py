"""puzz.link addresses. They are only read and written; nothing is fetched."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from game.formats.building import (
    CellPair,
    check_size,
    neighbour_pairs,
    read_side,
    rooms_from_borders,
    triangle_cells,
    triangle_puzzle,
)
from game.formats.genres import GENRE_NAMES, Genre, another_genre, as_genre, border_bits, genre_named, genre_of
from game.formats.opened import CutOffError, Opened
from game.formats.user_text import quoted
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import _

HOUSE_RULES = _("This puzzle has house rules that its link does not state, so it may play differently here.")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_HEX_DIGITS = _DIGITS[:16]
_BORDER_DIGITS = _DIGITS[:32]
_BORDERS_A_DIGIT = 5
_GAPS = _DIGITS[16:]  # These stand for 1 to 20 white cells, or as many rooms without a number.
_GRID_CLUES = _DIGITS[:15]  # These stand for a clue from 0 to 4, and then none, one or two white cells.
_CLUE_VALUES = 5
_MOST_WHITES_WITH_A_CLUE = 2
_HEX_WIDTHS = {"-": 2, "+": 3}  # These come before a room's number of two or three digits.
_CUT_BEFORE_THE_SIZE = _("The link is cut off before the puzzle's size.")


def puzzle_part(query: str) -> str:
    """Of a query's parameters, this finds the one that is `NAME/…/BODY`."""
    for parameter in query.replace("&amp;", "&").split("&"):
        if re.match(r"[a-z][\w+-]*/", parameter, re.IGNORECASE):
            return parameter.rstrip("=")
    return ""


def _without_mode(name: str) -> str:
    return re.sub(r"_(edit|play)$", "", name.lower())


def read_query(query: str) -> Opened:
    """`query` is what follows the `?` of an address."""
    part = puzzle_part(query)
    if not part:
        name = _without_mode(query)
        if name.isalnum() and not any(known.startswith(name) for known in GENRE_NAMES):
            raise another_genre(name)
        raise CutOffError(_CUT_BEFORE_THE_SIZE)
    name, *fields = part.lower().split("/")
    genre = genre_named(_without_mode(name))
    flags = list(takewhile(lambda field: field == "x" or field.startswith("v:"), fields))
    cols_text, rows_text, body, *_rest = [*fields[len(flags) :], "", "", ""]
    if not rows_text:
        raise CutOffError(_CUT_BEFORE_THE_SIZE)
    cols = read_side(cols_text)
    rows = read_side(rows_text)
    check_size(rows, cols)
    if genre.has_rooms:
        puzzle = as_genre(genre, _read_rooms(genre, rows, cols, body), has_flag="x" in flags)
    else:
        puzzle = _read_grid(rows, cols, body)
    has_house_rules = any(flag != "x" for flag in flags)
    return Opened(puzzle, puzzle.blank, HOUSE_RULES if has_house_rules else None)


def _bad_character(body: str, at: int) -> PuzzleError:
    words = _("The character {sign} at place {place} of the link's body is not part of the format.")
    return PuzzleError(words.filled(sign=quoted(body[at]), place=at + 1))


def _check_end(body: str, at: int) -> None:
    """A sentence's full stop or comma may follow an address; anything else means a wrong size."""
    if body[at:].strip(".,;:!?"):
        words = _("The link's body goes on past the end of the board, from place {place}; is the size right?")
        raise PuzzleError(words.filled(place=at + 1))


def _read_grid(rows: int, cols: int, body: str) -> Puzzle:
    size = rows * cols
    cells = ""
    at = 0
    while len(cells) < size:
        if at == len(body):
            words = _("The link is cut off: its body covers {covered} of {cells} cells.")
            raise CutOffError(words.filled(covered=len(cells), cells=size))
        sign = body[at]
        if sign == ".":
            cells += "#"
        elif sign in _GRID_CLUES:
            whites, clue = divmod(_GRID_CLUES.index(sign), _CLUE_VALUES)
            cells += str(clue) + "." * whites
        elif sign in _GAPS:
            cells += "." * _gap_length(sign)
        else:
            raise _bad_character(body, at)
        at += 1
    _check_end(body, at)
    return triangle_puzzle(rows, cols, cells[:size])


def _read_rooms(genre: Genre, rows: int, cols: int, body: str) -> Puzzle:
    borders: set[CellPair] = set()
    at = 0
    for pairs in neighbour_pairs(rows, cols):
        for start in range(0, len(pairs), _BORDERS_A_DIGIT):
            if at == len(body):
                raise CutOffError(_("The link is cut off inside the borders."))
            if body[at] not in _BORDER_DIGITS:
                raise _bad_character(body, at)
            bits = f"{_BORDER_DIGITS.index(body[at]):0{_BORDERS_A_DIGIT}b}"
            borders.update(pair for pair, bit in zip(pairs[start : start + _BORDERS_A_DIGIT], bits) if bit == "1")
            at += 1
    puzzle = rooms_from_borders(genre.kind, rows, cols, borders)
    numbers = _read_numbers(body, at, len(puzzle.rooms))
    clues = [(room.clue_cell, number) for room, number in zip(puzzle.rooms, numbers) if number is not None]
    return replace(puzzle, numbers=tuple(clues))


def _read_numbers(body: str, at: int, rooms: int) -> list[int | None]:
    numbers: list[int | None] = []
    while len(numbers) < rooms:
        sign = body[at : at + 1]
        end = at + 1 + _HEX_WIDTHS.get(sign, 0)
        if end > len(body):
            words = _("The link is cut off inside the numbers: it covers {covered} of {rooms} rooms.")
            raise CutOffError(words.filled(covered=len(numbers), rooms=rooms))
        if sign == ".":  # This is a "?" clue, which says nothing.
            numbers.append(None)
        elif sign in _GAPS:
            numbers += [None] * _gap_length(sign)
        else:
            numbers.append(_hex_number(body, at + 1 if sign in _HEX_WIDTHS else at, end))
        at = end
    _check_end(body, at)
    return numbers


def _hex_number(body: str, start: int, end: int) -> int:
    for at in range(start, end):
        if body[at] not in _HEX_DIGITS:
            raise _bad_character(body, at)
    return int(body[start:end], 16)


def _gap_length(sign: str) -> int:
    return _GAPS.index(sign) + 1


def _gap(length: int) -> str:
    longest, rest = divmod(length, len(_GAPS))
    return _GAPS[-1] * longest + (_GAPS[rest - 1] if rest else "")


def _grid_body(puzzle: Puzzle) -> Iterator[str]:
    for black, whites in re.findall(r"([0-4#]?)(\.*)", triangle_cells(puzzle)):
        gap = len(whites)
        if black.isdigit():
            with_the_clue = min(_MOST_WHITES_WITH_A_CLUE, gap)
            yield _GRID_CLUES[int(black) + _CLUE_VALUES * with_the_clue]
            gap -= with_the_clue
        elif black:
            yield "."
        yield _gap(gap)


def _number_text(number: int) -> str:
    digits = f"{number:x}"
    prefixes = {1: ""} | {width: prefix for prefix, width in _HEX_WIDTHS.items()}
    if len(digits) not in prefixes:
        raise PuzzleError(_("A link cannot hold the number {number}; use the record instead.", number=number))
    return prefixes[len(digits)] + digits


def _room_body(puzzle: Puzzle) -> Iterator[str]:
    for bits in border_bits(puzzle):
        for start in range(0, len(bits), _BORDERS_A_DIGIT):
            some_bits = bits[start : start + _BORDERS_A_DIGIT].ljust(_BORDERS_A_DIGIT, "0")
            yield _BORDER_DIGITS[int(some_bits, 2)]
    for number, alike in groupby(room.number for room in puzzle.rooms):
        count = len(list(alike))
        yield _gap(count) if number is None else _number_text(number) * count


def write_link(puzzle: Puzzle) -> str:
    genre = genre_of(puzzle, _("A puzz.link address"))
    body = "".join(_room_body(puzzle) if genre.has_rooms else _grid_body(puzzle))
    if body.endswith("."):  # Chat programs drop a final full stop, so a slash guards it.
        body += "/"
    flag = "x/" if genre.takes_flag and not puzzle.exact else ""
    return f"https://puzz.link/p?{genre.name}/{flag}{puzzle.cols}/{puzzle.rows}/{body}"
