"""Looks at a straightened board and writes down what it shows, as a Shakashaka or as rooms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.formats.building import neighbour_pairs, rooms_from_borders, triangle_puzzle
from game.rules.grid import Cell, CellSet, cell_set
from game.rules.puzzle import Puzzle, is_rectangle
from game.workshop.photos.borders import Borders, borders_of
from game.workshop.photos.fills import Fills, fills_of
from game.workshop.photos.glyphs import CellInks, inks_of
from game.workshop.photos.lattice import CELL
from game.workshop.photos.numbers import NO_NUMBER, Writing, writings_of
from game.workshop.photos.pyramid import Floats

# A cost is the natural logarithm of how much less likely an option is than the best one.
RULED_OUT = 9.0
_FAINTEST_TINT = 4  # In grey levels.
_A_GUESS = 0.5  # As evidence.
_DEEP = 0.3  # A paler fill in a room may be a tint or a cursor, and hides nothing.


@dataclass(frozen=True)
class Unknown:
    """One thing to decide: whether a cell is black, whether a side is a border, or what is written in a cell."""

    cells: tuple[Cell, ...]
    options: tuple[tuple[int | None, float], ...]  # Each value with its cost, the best first.

    @property
    def best(self) -> int | None:
        return self.options[0][0]

    @property
    def margin(self) -> float:
        return self.options[1][1] if len(self.options) > 1 else RULED_OUT


def unknown_of(cells: tuple[Cell, ...], costs: Mapping[int | None, float]) -> Unknown:
    least = min(costs.values())
    ranked = sorted(costs.items(), key=lambda option: option[1])
    return Unknown(cells, tuple((value, cost - least) for value, cost in ranked if cost - least < RULED_OUT))


def yes_or_no(cells: tuple[Cell, ...], evidence: float) -> Unknown:
    """Evidence above 0 speaks for yes, which is the value 1."""
    return unknown_of(cells, {1: -evidence, 0: 0})


@dataclass(frozen=True)
class Transcript:
    """All that was seen on a board, taken as one family of puzzles."""

    unknowns: Sequence[Unknown]
    # From a value for each unknown to a puzzle, and the cells whose numbers found no place in it.
    build: Callable[[Sequence[int | None]], tuple[Puzzle, CellSet]]
    strange: CellSet  # These cells hold what no unsolved puzzle has, such as a player's marks.


@dataclass(frozen=True)
class BoardScan:
    """What is on a board, before its kind is known."""

    rows: int
    cols: int
    inks: CellInks
    fills: Fills
    borders: list[Borders]
    writings: list[Writing]

    @property
    def filled(self) -> CellSet:
        return cell_set(np.flatnonzero(self.fills.evidence > 0).tolist())


def scan_of(board: Floats) -> BoardScan:
    shape = board.shape[0] // CELL, board.shape[1] // CELL
    inks = inks_of(board)
    fills = fills_of(board, inks.tones.reshape(shape))
    filled = fills.evidence > 0
    borders = borders_of(board, fills.light.reshape(shape), filled.reshape(shape) & (fills.depth > _DEEP))
    darkest, lightest = np.quantile(board[::3, ::3], [0.005, 0.995])
    return BoardScan(*shape, inks, fills, borders, writings_of(inks, fills.light, filled, float(lightest - darkest)))


def _as_triangles(scan: BoardScan) -> Transcript:
    size = scan.rows * scan.cols
    writings = [writing for writing in scan.writings if scan.fills.evidence[writing.cell] > -3]
    unknowns = [yes_or_no((cell,), evidence) for cell, evidence in enumerate(scan.fills.evidence.tolist())]
    unknowns += [unknown_of((writing.cell,), writing.costs(largest=4)) for writing in writings]

    def build(values: Sequence[int | None]) -> tuple[Puzzle, CellSet]:
        signs = ["#" if is_black else "." for is_black in values[:size]]
        numbers = {writing.cell: number for writing, number in zip(writings, values[size:]) if number is not None}
        homeless = cell_set(cell for cell in numbers if not values[cell])
        for cell, number in numbers.items():
            if values[cell]:
                signs[cell] = str(number)
        return triangle_puzzle(scan.rows, scan.cols, "".join(signs)), homeless

    strange = [
        writing.cell
        for writing in scan.writings
        if writing.is_strange or (writing.is_number and (writing not in writings or writing.chances[:5].sum() < 0.01))
    ]
    return Transcript(unknowns, build, cell_set(strange))


def _cursor_in(scan: BoardScan) -> Cell | None:
    """An app's cursor tints one cell and no other."""
    tones = scan.inks.tones.reshape(scan.rows, scan.cols)
    nearby = np.median(sliding_window_view(np.pad(tones, 1, mode="reflect"), (3, 3)), axis=(2, 3))
    tints = np.abs(tones - nearby).ravel()
    second, first = np.argsort(tints)[-2:]
    return int(first) if tints[first] > _FAINTEST_TINT + 3 * tints[second] else None


def _as_rooms(scan: BoardScan, seen: Borders) -> Transcript:
    pairs = [pair for pairs in neighbour_pairs(scan.rows, scan.cols) for pair in pairs]
    cursor = _cursor_in(scan)
    # A cursor's frame looks like a border, and hides whether there is one.
    unknowns = [
        yes_or_no(pair, min(evidence, _A_GUESS) if cursor in pair else evidence)
        for pair, evidence in zip(pairs, seen.evidence.tolist())
    ]
    unknowns += [unknown_of((writing.cell,), writing.costs(largest=NO_NUMBER - 1)) for writing in scan.writings]

    def build(values: Sequence[int | None]) -> tuple[Puzzle, CellSet]:
        borders = {pair for pair, is_border in zip(pairs, values) if is_border}
        puzzle = rooms_from_borders("heyawake", scan.rows, scan.cols, borders)
        numbers: dict[Cell, int] = {}
        homeless = 0
        for writing, number in zip(scan.writings, values[len(pairs) :]):
            if number is not None:
                first = puzzle.room_of(writing.cell).clue_cell
                if first in numbers:
                    homeless |= 1 << writing.cell
                numbers.setdefault(first, number)
        is_plain = not puzzle.walls and all(is_rectangle(puzzle.grid, room.cells) for room in puzzle.rooms)
        kind = "heyawake" if is_plain else "heyawacky"
        return replace(puzzle, kind=kind, numbers=tuple(sorted(numbers.items()))), homeless

    strange = cell_set(writing.cell for writing in scan.writings if writing.is_strange)
    return Transcript(unknowns, build, strange | (scan.filled if scan.fills.depth > _DEEP else 0))


def transcripts_of(scan: BoardScan) -> list[Transcript]:
    """The likeliest comes first, and a bare grid has none.

    Black cells make a Shakashaka, unless numbers or rooms lie among the white ones: then they are a solution's.
    """
    numbers = cell_set(writing.cell for writing in scan.writings if writing.is_number)
    on_black = (numbers & scan.filled).bit_count()
    on_white = (numbers & ~scan.filled).bit_count()
    has_rooms = scan.borders[0].make_rooms
    as_rooms = [_as_rooms(scan, borders) for borders in scan.borders] if on_white or has_rooms else []
    if not scan.filled or on_white > on_black:
        return as_rooms
    return [*as_rooms, _as_triangles(scan)] if has_rooms else [_as_triangles(scan)]
