"""Drafts of the kinds with stars: a few large rooms, stars that fit them, and then the numbers that those give."""

from dataclasses import asdict, replace
from functools import reduce
from operator import or_
from random import Random
from statistics import mode

from game.generate.drafter import Candidate, Order, Report
from game.generate.goal import graded, left_open
from game.generate.mirrors import mirrors_of
from game.generate.reworker import Reworker, random_shading
from game.generate.rooms import layouts
from game.generate.themes import PuzzleTheme
from game.rules.judge import broken_rules
from game.rules.marks import SHADED, cells_with
from game.rules.puzzle import Puzzle
from game.rules.tiers import EXPERT
from game.solve.solver import has_several_solutions

# For each tier, the patience and how often a change that gains nothing is tried. Stars reach along whole lines, so a
# new start mostly does better than a long repair; but few boards are easy enough, or hard enough, by chance.
_SEARCH = ((200, 3), (200, 3), (25, 26), (25, 26), (60, 1))
_ROOMS = {1: (4, 7), 2: (5, 8)}  # The fewest and the most, by the stars in a line.
_HARDENING_TRIES = 80
_LARGEST_ROOM = 0.47  # Of the board.


class _WithoutRuns(Puzzle):
    """A puzzle to which the line rule does not apply."""

    def has_border(self, cell: int, later: int) -> bool:
        return False


class StarDrafter(Reworker):
    def __init__(self, order: Order, random: Random, plainness: float) -> None:
        super().__init__(order, random, plainness)
        grid = self.grid
        self.patience, self.sidestep_every = _SEARCH[self.goal.tier]
        if grid.rows > 10:  # There few starts have any solution.
            self.patience = max(self.patience, 150)
        self._mirror = mirrors_of(grid)[0] if self.theme is PuzzleTheme.SYMMETRIC else None
        self._fewest = 3 if self.theme is PuzzleTheme.ONE_NUMBER else 1
        stars = 2 if grid.rows >= 9 and random.random() < 0.8 else 1
        self._plain = Puzzle(
            self.kind.name, grid.rows, grid.cols, line_rule=random.choice(self.kind.line_rules), stars=stars
        )

    def draft(self, report: Report) -> Candidate | None:
        draft = super().draft(report)
        return self._hardened(draft) if draft and self.goal.tier == EXPERT and self.grid.rows <= 8 else draft

    def _hardened(self, best: Candidate) -> Candidate:
        """Hardly one small draft in a hundred is expert by chance, so borders move while that makes it harder."""
        grid = self.grid
        score = graded(*best).difficulty
        for _ in range(_HARDENING_TRIES):
            old = [room.cells for room in best.puzzle.rooms]
            masks = layouts.nudged(grid, old, self.random.randrange(grid.size), self.random, self._mirror)
            if masks and (draft := self._drafted(masks, best.solution)):
                self.spent += EXPERT
                if not left_open(*draft, self.goal) and (difficulty := graded(*draft).difficulty) >= score:
                    best = draft
                    score = difficulty
                    if self.goal.is_needed(*best):
                        break
        return best

    def start(self) -> Candidate | None:
        masks = layouts.grown(self.grid, self.random.randint(*_ROOMS[self._plain.stars]), self.random, self._mirror)
        return self._drafted(masks, None)

    def rework(self, draft: Candidate, cell: int, stalls: int) -> tuple[Candidate, int] | None:
        old = [room.cells for room in draft.puzzle.rooms]
        masks = layouts.nudged(self.grid, old, cell, self.random, self._mirror)
        if not masks or not (reworked := self._drafted(masks, draft.solution)):
            return None
        # Each run that needs a star helps the solver.
        if len(reworked.puzzle.runs) < len(draft.puzzle.runs):
            return None
        moved = sum(new & ~before for new, before in zip(masks, old))
        return reworked, reduce(or_, (line for line in self.grid.row_masks + self.grid.column_masks if line & moved))

    def _drafted(self, masks: list[int], solution: str | None) -> Candidate | None:
        if max(mask.bit_count() for mask in masks) > (_LARGEST_ROOM + self.plainness) * self.grid.size:
            return None
        puzzle = layouts.with_rooms(self._plain, masks)
        solution = solution or random_shading(puzzle, puzzle.blank, self.random)
        if solution is None or broken_rules(puzzle, solution):
            return None
        stars = cells_with(solution, SHADED)
        numbers = [(room.clue_cell, (room.cells & stars).bit_count()) for room in puzzle.rooms]
        if self.theme is PuzzleTheme.ONE_NUMBER:
            only = mode(number for _, number in numbers)
            numbers = [clue for clue in numbers if clue[1] == only]
        return Candidate(replace(puzzle, numbers=tuple(numbers)), solution) if len(numbers) >= self._fewest else None

    def spare_clues(self, puzzle: Puzzle) -> list[int]:
        return self.random.sample(list(puzzle.number_at), len(puzzle.numbers))

    def enough_numbers(self, puzzle: Puzzle) -> int:
        return max(self._fewest, len(puzzle.rooms) // 3)

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """The line rule must matter."""
        return has_several_solutions(_WithoutRuns(**asdict(puzzle)))
