"""puzz.link addresses. They are only read and written; nothing is fetched."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from urllib.parse import unquote

from game.formats.building import (
    check_size,
    neighbour_pairs,
    read_side,
    rooms_from_borders,
    triangle_cells,
    triangle_puzzle,
)
from game.formats.genres import Genre, as_genre, border_bits, genre_named, genre_of
from game.formats.opened import CutOffError, Opened
from game.formats.user_text import quoted
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import _

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_GAP = 20
_HEX_PREFIXES = {"-": 2, "+": 3}
_HOUSE_RULES = _("This puzzle has house rules that its link does not state, so it may play differently here.")
_NOT_A_PUZZLE = _("That is not a puzzle link: it should look like puzz.link/p?shakashaka/10/10/…")


def _puzzle_part(query: str, least_slashes: int) -> str:
    """Of a query's parameters, the one that is `NAME/…/BODY`."""
    for parameter in query.replace("&amp;", "&").split("&"):
        if re.match(r"[a-z][\w+-]*/", parameter, re.IGNORECASE) and parameter.count("/") >= least_slashes:
            return parameter.rstrip("=")
    return ""


def read_query(query: str) -> Opened:
    """What follows the `?` of an address."""
    if part := _puzzle_part(query, 1):
        return _read(part)
    genre_named(re.sub(r"_(edit|play)$", "", query))
    raise CutOffError(_("The link is cut off before the puzzle's size."))


def read_link(text: str) -> Opened:
    """An address with nothing round it but quotes, or its bare `NAME/…/BODY`."""
    if "penpa" in text.lower():
        raise CutOffError(_("That Penpa+ address holds no puzzle: it is cut off, or it is a shortened one."))
    query = re.sub(r"^.*/p(\.html)?\?", "", unquote(text).strip().strip("<>\"'`“”‘’")).partition("#")[0].strip()
    if part := _puzzle_part(query, 2):
        return _read(part)
    raise PuzzleError(_NOT_A_PUZZLE)


def _read(part: str) -> Opened:
    name, *parts = part.lower().split("/")
    name = re.sub(r"_(edit|play)$", "", name)
    genre = genre_named(name)
    flags = []
    while parts and (parts[0] == "x" or parts[0].startswith("v:")):
        flags.append(parts.pop(0))
    if len(parts) < 2 or not parts[1]:
        raise CutOffError(_("The link is cut off before the puzzle's size."))
    cols, rows = read_side(parts[0]), read_side(parts[1])
    check_size(rows, cols)
    body = parts[2] if len(parts) > 2 else ""
    puzzle = _read_rooms(genre, rows, cols, body, "x" in flags) if genre.has_rooms else _read_grid(rows, cols, body)
    return Opened(puzzle, puzzle.blank, _HOUSE_RULES if any(flag != "x" for flag in flags) else None)


def _bad_character(body: str, at: int) -> PuzzleError:
    return PuzzleError(
        _(
            "The character {sign} at place {place} of the link's body is not part of the format.",
            sign=quoted(body[at]),
            place=at + 1,
        )
    )


def _check_end(body: str, at: int) -> None:
    """A sentence's full stop or comma may follow an address; anything else means a wrong size."""
    if body[at:].strip(".,;:!?"):
        raise PuzzleError(
            _("The link's body goes on past the end of the board, from place {place}; is the size right?", place=at + 1)
        )


def _read_grid(rows: int, cols: int, body: str) -> Puzzle:
    cells = ""
    at = 0
    while len(cells) < rows * cols:
        if at == len(body):
            raise CutOffError(
                _(
                    "The link is cut off: its body covers {covered} of {cells} cells.",
                    covered=len(cells),
                    cells=rows * cols,
                )
            )
        value = _DIGITS.find(body[at])
        if body[at] == ".":
            cells += "#"
        elif 0 <= value < 15:
            cells += str(value % 5) + "." * (value // 5)
        elif value > 15:
            cells += "." * (value - 15)
        else:
            raise _bad_character(body, at)
        at += 1
    _check_end(body, at)
    return triangle_puzzle(rows, cols, cells[: rows * cols])


def _read_rooms(genre: Genre, rows: int, cols: int, body: str, has_flag: bool) -> Puzzle:
    borders: set[tuple[int, int]] = set()
    at = 0
    for pairs in neighbour_pairs(rows, cols):
        for start in range(0, len(pairs), 5):
            if at == len(body):
                raise CutOffError(_("The link is cut off inside the borders."))
            value = _DIGITS.find(body[at], 0, 32)
            if value < 0:
                raise _bad_character(body, at)
            borders.update(pair for bit, pair in enumerate(pairs[start : start + 5]) if value << bit & 16)
            at += 1
    puzzle = rooms_from_borders(genre.kind, rows, cols, borders)
    numbers = _read_numbers(body, at, len(puzzle.rooms))
    clues = [(room.clue_cell, number) for room, number in zip(puzzle.rooms, numbers) if number is not None]
    return as_genre(genre, replace(puzzle, numbers=tuple(clues)), has_flag)


def _read_numbers(body: str, at: int, count: int) -> list[int | None]:
    numbers: list[int | None] = []
    while len(numbers) < count:
        width = _HEX_PREFIXES.get(body[at : at + 1], 0)
        if at + width >= len(body):
            raise CutOffError(
                _(
                    "The link is cut off inside the numbers: it covers {covered} of {rooms} rooms.",
                    covered=len(numbers),
                    rooms=count,
                )
            )
        if body[at] == ".":
            numbers.append(None)
        elif _DIGITS.find(body[at]) > 15:
            numbers += [None] * (_DIGITS.find(body[at]) - 15)
        else:
            digits = range(at + 1, at + 1 + width) if width else range(at, at + 1)
            for place in digits:
                if body[place] not in _DIGITS[:16]:
                    raise _bad_character(body, place)
            numbers.append(int(body[digits.start : digits.stop], 16))
        at += 1 + width
    _check_end(body, at)
    return numbers


def _gap(length: int) -> str:
    whole, rest = divmod(length, _LONGEST_GAP)
    return "z" * whole + (_DIGITS[15 + rest] if rest else "")


def _grid_body(puzzle: Puzzle) -> Iterator[str]:
    for clue, whites in re.findall(r"(?!$)([0-4#]?)(\.*)", triangle_cells(puzzle)):
        taken = min(2, len(whites)) if clue.isdigit() else 0
        yield _DIGITS[int(clue) + 5 * taken] if clue.isdigit() else clue.replace("#", ".")
        yield _gap(len(whites) - taken)


def _room_body(puzzle: Puzzle) -> Iterator[str]:
    for bits in border_bits(puzzle):
        for start in range(0, len(bits), 5):
            yield _DIGITS[int(bits[start : start + 5].ljust(5, "0"), 2)]
    for number, rooms in groupby(room.number for room in puzzle.rooms):
        count = len(list(rooms))
        if number is None:
            yield _gap(count)
        elif number > 0xFFF:
            raise PuzzleError(_("A link cannot hold the number {number}; use the record instead.", number=number))
        else:
            yield count * (f"{number:x}" if number < 16 else f"-{number:02x}" if number < 256 else f"+{number:03x}")


def write_link(puzzle: Puzzle) -> str:
    genre = genre_of(puzzle, _("A puzz.link address"))
    body = "".join(_room_body(puzzle) if genre.has_rooms else _grid_body(puzzle))
    flag = "x/" if genre.has_flag and not puzzle.exact else ""
    # Chat programs drop a final full stop, so a slash guards it.
    return f"https://puzz.link/p?{genre.name}/{flag}{puzzle.cols}/{puzzle.rows}/{body}{'/' * body.endswith('.')}"
