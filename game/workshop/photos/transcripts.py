"""Looks at a straightened board and writes down what it shows, as a Shakashaka or as rooms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.formats.building import neighbour_pairs, rooms_from_borders, triangle_puzzle
from game.rules.grid import Cell, CellSet, cell_set, cells_in, union
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle, is_rectangle
from game.workshop.photos.borders import Borders, borders_of
from game.workshop.photos.fills import Fills, fills_of
from game.workshop.photos.glyphs import CellInks, inks_of, peaks_of
from game.workshop.photos.lattice import CELL
from game.workshop.photos.numbers import NO_NUMBER, Writing, writings_of
from game.workshop.photos.pyramid import Flags, Floats
from game.workshop.photos.shaded_sides import with_shaded_sides
from game.workshop.photos.triangles import lift_triangles

# A cost is the natural logarithm of how much less likely an option is than the best one.
RULED_OUT = 9.0
CLOSE = 4.0  # A reading that costs less than this beyond the best is a rival to it.
_FAINTEST_TINT = 4  # This and the next three are grey levels.
_GRAINY = 1
_LEGIBLE = 20
_DARK_PAPER = 100
_A_GUESS = 0.5  # As evidence.
_DEEPEST_SHADOW = 0.6  # This and the next are depths of `Fills`.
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
    strange: CellSet  # These cells hold what is neither a clue nor a mark, such as a scribble.
    marks: dict[Cell, str]  # The player's pieces and signs. Tints are told later, by the solution.

    @property
    def is_clear(self) -> bool:
        return not self.strange and all(unknown.margin > CLOSE for unknown in self.unknowns)


@dataclass(frozen=True)
class BoardScan:
    """What is on a board, before its kind is known."""

    rows: int
    cols: int
    board: Floats  # Straightened, without triangles, and with light paper.
    inks: CellInks
    fills: Fills
    borders: list[Borders]
    writings: list[Writing]
    signs: list[Cell]
    triangles: dict[Cell, str]

    @property
    def shaded(self) -> Flags:
        """The filled cells, in rows, if they are dark enough to hide a line."""
        return (self.fills.evidence > 0).reshape(self.rows, self.cols) & (self.fills.depth > _DEEP)

    @property
    def is_photo(self) -> bool:
        """In a photo, the tone of a cell may be that of the light."""
        return bool(np.quantile(self.inks.grain, 0.3) > _GRAINY)

    @cached_property
    def numbered(self) -> CellSet:
        return cell_set(writing.cell for writing in self.writings if writing.is_number)

    @property
    def filled(self) -> CellSet:
        return cell_set(np.flatnonzero(self.fills.evidence > 0).tolist())


def scan_of(board: Floats) -> BoardScan:
    shape = board.shape[0] // CELL, board.shape[1] // CELL
    triangles, board = lift_triangles(board)
    darkest, paper, lightest = np.quantile(board[::3, ::3], [0.005, 0.5, 0.995])
    if paper < min(_DARK_PAPER, (darkest + lightest) / 2):
        board = 255 - board
    inks = inks_of(board)
    fills = fills_of(board, inks.tones.reshape(shape))
    filled = fills.evidence > 0
    if (is_mixed := filled & (inks.grain > _LEGIBLE)).any():  # A number may leave little of a small inset square.
        inks = inks_of(board, np.where(is_mixed, np.median(inks.tones[filled]), inks.tones))
    borders = borders_of(board, fills.light.reshape(shape), filled.reshape(shape) & (fills.depth > _DEEP))
    writings, signs = writings_of(inks, fills.light, filled, float(lightest - darkest))
    return BoardScan(*shape, board, inks, fills, borders, writings, signs, triangles)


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
    return Transcript(unknowns, build, cell_set(strange), dict.fromkeys(scan.signs, EMPTY) | scan.triangles)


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
    sides = with_shaded_sides(seen.evidence, scan.board, scan.inks.tones.reshape(scan.rows, scan.cols), scan.shaded)
    # A cursor's frame looks like a border, and hides whether there is one.
    unknowns = [
        yes_or_no(pair, min(evidence, _A_GUESS) if cursor in pair else evidence)
        for pair, evidence in zip(pairs, sides.tolist())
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
    marks = dict.fromkeys(scan.signs, EMPTY)
    shaded = np.flatnonzero(scan.shaded).tolist()
    if scan.is_photo and scan.fills.depth < _DEEPEST_SHADOW:
        strange |= cell_set(shaded)
    else:
        marks |= dict.fromkeys(shaded, SHADED)
    return Transcript(unknowns, build, strange | cell_set(scan.triangles), marks)


def transcripts_of(scan: BoardScan) -> list[Transcript]:
    """The likeliest comes first, and a bare grid has none.

    Black cells make a Shakashaka, unless numbers or rooms lie among the white ones: then they are a player's.
    """
    on_black = (scan.numbered & scan.filled).bit_count()
    on_white = (scan.numbered & ~scan.filled).bit_count()
    if len(scan.triangles) > on_white:
        return [_as_triangles(scan)]
    has_rooms = scan.borders[0].make_rooms
    as_rooms = [_as_rooms(scan, borders) for borders in scan.borders] if on_white or has_rooms else []
    if not scan.filled or on_white > on_black:
        return as_rooms
    return [*as_rooms, _as_triangles(scan)] if has_rooms or 4 * on_white > on_black else [_as_triangles(scan)]


def hiding_places(scan: BoardScan, puzzle: Puzzle, is_unique: bool) -> CellSet:
    """The shaded cells that may hide a number. There are none if the shading is seen to let numbers through."""
    shaded = cell_set(np.flatnonzero(scan.shaded).tolist())
    if not puzzle.rooms or not shaded or shaded & scan.numbered:
        return 0
    bare = [room for room in puzzle.rooms if room.number is None]
    stand_first = not scan.numbered & ~cell_set(room.clue_cell for room in puzzle.rooms)
    places = shaded & union(1 << room.clue_cell if stand_first else room.cells for room in bare)
    # A number in its usual ink would show on shading of another tone, unless it was painted over.
    shade, paper = (np.median(scan.inks.tones[cells.ravel()]) for cells in (scan.shaded, ~scan.shaded))
    inks = peaks_of(scan.inks.ink)[list(cells_in(scan.numbered))]
    would_show = len(inks) > 0 and abs(abs(paper - shade) - inks.max()) > _LEGIBLE
    # How likely it is that none of these rooms had a number anyway.
    by_chance = (len(bare) / len(puzzle.rooms)) ** places.bit_count() if stand_first else 1
    return 0 if is_unique and would_show and by_chance > 0.03 else places
