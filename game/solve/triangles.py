"""A Shakashaka's cells are narrowed by the 2x2 patterns and the clues, and the solver gets what is left."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, compress
from typing import NamedTuple, TypeAlias

from game.rules.grid import Cell, cells_in
from game.rules.marks import EMPTY, SHADED, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import (
    ALL_SHAPES,
    FILLINGS,
    SHAPE_SET_COUNT,
    ShapeSet,
    corner_looks,
    corner_support,
    shape_set,
)
from game.solve.program import Encoding, Program

# A frame of black cells round the board makes the edge no special case. A slot is a cell's index on that larger board,
# and a 2x2 block goes by its top left slot.
Slot: TypeAlias = int

_EMPTY = shape_set(EMPTY)
_SOME_TRIANGLE = shape_set(TRIANGLES)
_BLACK = shape_set(SHADED)
# For each set of shapes, their indices in `ALL_SHAPES`.
_INDICES = [list(cells_in(shapes)) for shapes in range(SHAPE_SET_COUNT)]


class _Literal(NamedTuple):
    """This says that the cell at a position of a block has a shape, or with the sign -1 that it has not."""

    position: int
    sign: int
    shape: int


@cache
def _narrowed(block: tuple[ShapeSet, ...]) -> tuple[ShapeSet, ...]:
    """Returns the four cells' options without those that are part of no legal corner."""
    support = corner_support()
    legal = support[0][block[0]] & support[1][block[1]] & support[2][block[2]] & support[3][block[3]]
    return tuple(
        options & sum(look for look in looks if corners_with[look] & legal)
        for options, looks, corners_with in zip(block, corner_looks(), support)
    )


@cache
def _corner_clauses() -> list[list[tuple[int, ShapeSet]]]:
    """Returns the wedge rule as clauses, each of which says that the cell at one of its positions has such a shape."""
    looks = corner_looks()
    white = [look.white for look in looks]
    first_black = [look.first_black for look in looks]
    second_black = [look.second_black for look in looks]
    clauses = []
    for here in range(4):
        ahead, across, behind = ((here + turn) % 4 for turn in (1, 2, 3))
        # A slanted side that ends here turns into the next cell, or runs on past it.
        for own, beside, onward in ((first_black, ahead, second_black), (second_black, behind, first_black)):
            clauses.append([(here, ~own[here]), (beside, onward[beside]), (across, onward[across])])
            clauses.append([(here, ~own[here]), (beside, onward[beside] | white[beside])])
        # Three white quarters make the fourth white too.
        clauses.append([(here, white[here]), *((other, ~white[other]) for other in (ahead, across, behind))])
    return clauses


@cache
def _bad_corners(block: tuple[ShapeSet, ...]) -> list[list[_Literal]]:
    """Returns the ways to break the wedge rule that a block's options leave open."""
    ways = []
    for clause in _corner_clauses():
        if not all(block[position] & ~shapes for position, shapes in clause):
            continue  # The clause holds anyway.
        literals = []
        for position, shapes in clause:
            keeping = _INDICES[block[position] & shapes]
            breaking = _INDICES[block[position] & ~shapes]
            if keeping and len(breaking) == 1:
                literals.append(_Literal(position, 1, breaking[0]))
            else:
                literals += [_Literal(position, -1, shape) for shape in keeping]
        ways.append(literals)
    return ways


class TriangleEncoding(Encoding):
    """Each cell that narrowing leaves open has one atom for each shape. The first says that it is empty."""

    def __init__(self, puzzle: Puzzle, may_blacken: bool = False) -> None:
        """With `may_blacken`, which is for a board without numbers, a white cell may turn black too."""
        width = puzzle.cols + 2
        self._width = width
        self._slots: list[Slot] = [
            (row + 1) * width + col + 1 for row in range(puzzle.rows) for col in range(puzzle.cols)
        ]
        self._options: list[ShapeSet] = [_BLACK] * (width * (puzzle.rows + 2))
        white_options = shape_set(ALL_SHAPES if may_blacken else FILLINGS)
        for slot, mark in zip(self._slots, puzzle.blank):
            if mark != SHADED:
                self._options[slot] = white_options
        self._numbers = {self._slots[cell]: number for cell, number in puzzle.numbers}
        all_blocks = {row * width + col for row in range(puzzle.rows + 1) for col in range(puzzle.cols + 1)}
        is_possible = self._narrow(all_blocks)
        open_slots = [slot for slot in self._slots if self._options[slot].bit_count() > 1]
        self._first_atom = {slot: 1 + len(ALL_SHAPES) * index for index, slot in enumerate(open_slots)}
        self.program = Program(len(ALL_SHAPES) * len(open_slots))
        if is_possible:
            self._encode()
        else:
            self.program.forbid([()])

    def _slots_of(self, block: Slot) -> tuple[Slot, Slot, Slot, Slot]:
        """The slots run clockwise from the top left."""
        return block, block + 1, block + self._width + 1, block + self._width

    def _blocks_with(self, slot: Slot) -> tuple[Slot, Slot, Slot, Slot]:
        return slot, slot - 1, slot - self._width, slot - self._width - 1

    def _narrow(self, unchecked: set[Slot]) -> bool:
        """Narrows the options until nothing changes, and tells whether every cell has one left."""
        options = self._options
        while True:
            for clue, number in self._numbers.items():
                for slot in self._narrow_by_number(clue, number):
                    unchecked.update(self._blocks_with(slot))
            if not unchecked:
                return True
            while unchecked:
                block = unchecked.pop()
                first, second, third, fourth = slots = self._slots_of(block)
                old = options[first], options[second], options[third], options[fourth]
                new = _narrowed(old)
                if new == old:
                    continue
                if not all(new):
                    return False
                for slot, narrowed in zip(slots, new):
                    if narrowed != options[slot]:
                        options[slot] = narrowed
                        unchecked.update(self._blocks_with(slot))
                unchecked.discard(block)

    def _unsure_and_missing(self, clue: Slot, number: int) -> tuple[list[Slot], int]:
        """Returns the cells beside a clue that could go either way, and how many triangles they owe it."""
        unsure = []
        missing = number
        for slot in (clue - self._width, clue - 1, clue + 1, clue + self._width):
            if self._options[slot] & _SOME_TRIANGLE:
                if self._options[slot] & _EMPTY:
                    unsure.append(slot)
                else:
                    missing -= 1
        return unsure, missing

    def _narrow_by_number(self, clue: Slot, number: int) -> list[Slot]:
        """Returns the slots that it narrows. A clue that cannot be met is left for the solver to refute."""
        unsure, missing = self._unsure_and_missing(clue, number)
        if 0 < missing < len(unsure):
            return []
        for slot in unsure:
            self._options[slot] &= _SOME_TRIANGLE if missing > 0 else _EMPTY
        return unsure

    def _encode(self) -> None:
        first_atom = self._first_atom
        for slot in first_atom:
            atoms = [first_atom[slot] + shape for shape in _INDICES[self._options[slot]]]
            self.program.choose(atoms)
            none_of_them = [-atom for atom in atoms]
            self.program.forbid([none_of_them, *combinations(atoms, 2)])
        for block in sorted({block for slot in first_atom for block in self._blocks_with(slot)}):
            slots = self._slots_of(block)
            self.program.forbid(
                [sign * (first_atom[slots[position]] + shape) for position, sign, shape in way]
                for way in _bad_corners(tuple([self._options[slot] for slot in slots]))
            )
        for clue, number in self._numbers.items():
            unsure, missing = self._unsure_and_missing(clue, number)
            if unsure or missing != 0:
                self.program.exactly(missing, [-first_atom[slot] for slot in unsure])

    def literal(self, cell: Cell, mark: str) -> int:
        slot = self._slots[cell]
        shape = ALL_SHAPES.index(mark)
        if not self._options[slot] >> shape & 1:
            return -self.program.true
        return self._first_atom[slot] + shape if slot in self._first_atom else self.program.true

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        choices = [(slot, shape) for slot in self._first_atom for shape in _INDICES[self._options[slot]]]
        values = self.program.solve([self._first_atom[slot] + shape for slot, shape in choices], assumptions)
        if values is None:
            return None
        chosen = dict(compress(choices, values))
        shapes = (chosen[slot] if slot in chosen else _INDICES[self._options[slot]][0] for slot in self._slots)
        return "".join(ALL_SHAPES[shape] for shape in shapes)
