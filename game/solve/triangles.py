"""Shakashaka: narrow each cell's options by the 2x2 patterns and the clues, then hand the solver what is left."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, compress

from game.rules.marks import SHADED
from game.rules.puzzle import Puzzle
from game.rules.triangles import ALL_SHAPES, corner_looks, corner_support
from game.solve.encoding import Encoding
from game.solve.program import Program

# A cell's options are one bit for each of `ALL_SHAPES`.
_EMPTY = 0b1
_TRIANGLE = 0b11110
_BLACK = 0b100000
_OPTIONS = [[at for at in range(6) if options >> at & 1] for options in range(64)]


@cache
def _narrowed(*block: int) -> tuple[int, ...]:
    support = corner_support()
    legal = support[0][block[0]] & support[1][block[1]] & support[2][block[2]] & support[3][block[3]]
    return tuple(
        options & sum(look for look in looks if fitting[look] & legal)
        for options, looks, fitting in zip(block, corner_looks(), support)
    )


@cache
def _corner_rules() -> list[list[tuple[int, int]]]:
    """The wedge rule as clauses over (position, options): one of these cells takes one of its options."""
    clauses = []
    for at in range(4):
        white, before, after, _ = zip(*(corner_looks()[(at + turn) % 4] for turn in range(4)))
        cell, ahead, across, behind = ((at + turn) % 4 for turn in range(4))
        # A slanted side that ends here turns into the next cell, or runs on past it.
        for own, beside, turn, straight in ((after, ahead, before, before), (before, behind, after, after)):
            side = (beside - at) % 4
            clauses.append([(cell, ~own[0]), (beside, turn[side]), (across, straight[2])])
            clauses.append([(cell, ~own[0]), (beside, turn[side] | white[side])])
        clauses.append([(cell, white[0]), (ahead, ~white[1]), (across, ~white[2]), (behind, ~white[3])])
    return clauses


@cache
def _bad_corners(*block: int) -> list[list[tuple[int, int, int]]]:
    """The ways to break the wedge rule that a block's options leave open, as (position, sign, mark index) literals."""
    bodies = []
    for rule in _corner_rules():
        if all(block[position] & ~options for position, options in rule):
            body = []
            for position, options in rule:
                inside = _OPTIONS[block[position] & options]
                outside = _OPTIONS[block[position] & ~options]
                if inside and len(outside) == 1:
                    body.append((position, 1, outside[0]))
                else:
                    body += [(position, -1, at) for at in inside]
            bodies.append(body)
    return bodies


class TriangleEncoding(Encoding):
    def __init__(self, puzzle: Puzzle, may_blacken: bool = False) -> None:
        """With `may_blacken`, which is for a board without numbers, a white cell may turn black too."""
        # A frame of black cells round the board makes the edge no special case.
        self._width = width = puzzle.cols + 2
        self._slots = [(cell // puzzle.cols + 1) * width + cell % puzzle.cols + 1 for cell in range(puzzle.grid.size)]
        self._options = [_BLACK] * (width * (puzzle.rows + 2))
        for slot, mark in zip(self._slots, puzzle.blank):
            if mark != SHADED:
                self._options[slot] = _EMPTY | _TRIANGLE | _BLACK * may_blacken
        self._clues = {self._slots[cell]: number for cell, number in puzzle.numbers}
        corners = [row * width + col for row in range(puzzle.rows + 1) for col in range(puzzle.cols + 1)]
        is_possible = self._narrow(set(corners))
        self._open = [slot for slot in self._slots if len(_OPTIONS[self._options[slot]]) > 1]
        self._first_atom = {slot: 1 + len(ALL_SHAPES) * at for at, slot in enumerate(self._open)}
        self.program = Program(len(ALL_SHAPES) * len(self._open))
        if is_possible:
            self._encode()
        else:
            self.program.forbid([()])

    def _narrow(self, corners: set[int]) -> bool:
        options = self._options
        width = self._width
        while True:
            for clue, number in self._clues.items():
                for slot in self._count(clue, number):
                    corners.update((slot, slot - 1, slot - width, slot - width - 1))
            if not corners:
                return True
            while corners:
                at = corners.pop()
                old = options[at], options[at + 1], options[at + width + 1], options[at + width]
                new = _narrowed(*old)
                if new != old:
                    if not new[0]:
                        return False
                    for slot, was, now in zip((at, at + 1, at + width + 1, at + width), old, new):
                        if was != now:
                            options[slot] = now
                            corners.update((slot, slot - 1, slot - width, slot - width - 1))
                    corners.discard(at)

    def _clue_state(self, clue: int, number: int) -> tuple[list[int], int]:
        """The cells beside a clue that could go either way, and how many triangles they owe it."""
        unsure = []
        for slot in (clue - self._width, clue - 1, clue + 1, clue + self._width):
            if self._options[slot] & _TRIANGLE:
                if self._options[slot] & _EMPTY:
                    unsure.append(slot)
                else:
                    number -= 1
        return unsure, number

    def _count(self, clue: int, number: int) -> list[int]:
        unsure, missing = self._clue_state(clue, number)
        if 0 < missing < len(unsure):
            return []
        for slot in unsure:
            self._options[slot] &= _TRIANGLE if missing > 0 else _EMPTY
        # A clue that cannot be met is left for the solver to refute.
        return unsure

    def _encode(self) -> None:
        options = self._options
        width = self._width
        first = self._first_atom
        program = self.program
        for slot in self._open:
            possible = [first[slot] + at for at in _OPTIONS[options[slot]]]
            program.choose(possible)
            program.forbid([[-atom for atom in possible], *combinations(possible, 2)])
        for at in sorted({slot - back for slot in self._open for back in (0, 1, width, width + 1)}):
            slots = at, at + 1, at + width + 1, at + width
            program.forbid(
                [sign * (first[slots[position]] + mark) for position, sign, mark in body]
                for body in _bad_corners(*[options[slot] for slot in slots])
            )
        for clue, number in self._clues.items():
            unsure, missing = self._clue_state(clue, number)
            if unsure or missing:
                program.exactly(missing, [-first[slot] for slot in unsure])

    def literal(self, cell: int, mark: str) -> int:
        slot = self._slots[cell]
        at = ALL_SHAPES.index(mark)
        if not self._options[slot] >> at & 1:
            return -self.program.true
        return self._first_atom[slot] + at if slot in self._first_atom else self.program.true

    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        choices = [(slot, at) for slot in self._open for at in _OPTIONS[self._options[slot]]]
        values = self.program.solve([self._first_atom[slot] + at for slot, at in choices], assumptions)
        if values is None:
            return None
        chosen = dict(compress(choices, values))
        return "".join(ALL_SHAPES[chosen.get(slot, self._options[slot].bit_length() - 1)] for slot in self._slots)
