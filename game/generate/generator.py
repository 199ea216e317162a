"""Reworks a draft until the tier's techniques finish it, then takes clues away while they still do.

All budgets count steps, never seconds, so that a seed gives the same puzzle on any machine.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from game.generate.draft import Draft, Workshop
from game.generate.rooms import RoomWorkshop
from game.generate.triangles import TriangleWorkshop
from game.hints.difficulty import Grade, grade, sweeps
from game.hints.ladder import EASY, STARTER, TIERS, board_for
from game.rules import rooms
from game.rules.grid import bits
from game.rules.kinds import Family, Kind, kind_of
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle, PuzzleError

SMALLEST_SIDE, LARGEST_SIDE = 4, 20
LARGEST_STAR_SIDE = 12
_REWORKS = 12_000
_PATIENCE = 200

_WORKSHOPS: dict[Family, Callable[[str, int, int, Random], Workshop]] = {
    Family.TRIANGLES: TriangleWorkshop,
    Family.ROOMS: RoomWorkshop,
}
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Level:
    puzzle: Puzzle
    solution: str
    grade: Grade


def check_request(kind: Kind, rows: int, cols: int) -> None:
    largest = LARGEST_STAR_SIDE if kind.uses(rooms.stars_per_line) else LARGEST_SIDE
    if not SMALLEST_SIDE <= min(rows, cols) <= max(rows, cols) <= largest:
        raise PuzzleError(f"{kind.title} is generated with sides from {SMALLEST_SIDE} to {largest} cells.")
    if kind.uses(rooms.stars_per_line) and rows != cols:
        raise PuzzleError(f"{kind.title} needs a square board, as rows and columns hold equally many stars.")


def _left_open(draft: Draft, tier: int, enough: int = -1, known: int = 0) -> int:
    """The cells that a tier's techniques leave undecided. They stop once the cells `enough` are decided.

    The cells `known` are taken as decided, but for the reworked ones: a quick guess, on the hopeful side.
    """
    puzzle, solution, reworked = draft
    board = board_for(puzzle, puzzle.blank, solution)
    if known:
        for mark in EMPTY + kind_of(puzzle).pieces:
            board.play(cells_with(solution, mark) & known & ~reworked & board.undecided, mark)
        board.fresh = reworked | puzzle.grid.around(reworked)
    for _ in sweeps(board, tier, hasty=True):
        if not board.undecided & enough:
            return 0
    if tier == STARTER and not board.undecided & ~cells_with(solution, EMPTY):
        board.fresh = puzzle.grid.everything
        for _ in sweeps(board, EASY):
            pass
    return board.undecided


class _Attempt:
    """One draft, taken as far as it goes."""

    def __init__(self, workshop: Workshop, random: Random, report: Progress) -> None:
        self._workshop, self._random, self._report = workshop, random, report
        self.spent = 1

    def climb(self, tier: int) -> Draft | None:
        """Rework the draft where the techniques stall, keeping each change that leaves no more open."""
        best = self._workshop.start()
        if best is None:
            return None
        grid, stalled = best.puzzle.grid, 0
        left = _left_open(best, tier)
        cost = left.bit_count() + self._workshop.flaws(best)
        while (left or cost > grid.size / 50) and stalled < _PATIENCE:
            self.spent, stalled = self.spent + 1, stalled + 1
            frontier = left & grid.beside(grid.everything & ~left) if self._random.random() < 0.7 else left
            draft = self._workshop.rework(best, self._random.choice(list(bits(frontier or grid.everything))))
            if draft is None or (flaws := self._workshop.flaws(draft)) > cost:
                continue
            # Most changes fail even the hopeful guess, which costs far less than a full solve.
            if left and _left_open(draft, tier, known=grid.everything & ~left).bit_count() + flaws >= cost + (stalled % 4 == 3):
                continue
            draft_left = _left_open(draft, tier)
            if (draft_cost := draft_left.bit_count() + flaws) <= cost:
                stalled *= draft_cost == cost
                best, left, cost = draft, draft_left, draft_cost
                self._report(0.6 * (1 - left.bit_count() / grid.size))
        return None if left or cost > grid.size / 50 else best

    def thin(self, draft: Draft, tier: int) -> Level | None:
        puzzle, solution, _ = draft
        fewest, found = self._workshop.fewest_numbers(puzzle), None
        spare = list(self._workshop.spare_clues(puzzle))
        for tried, (field, cell) in enumerate(spare):
            self._report(0.6 + 0.4 * tried / len(spare))
            if field == "numbers" and len(puzzle.numbers) <= fewest:
                found = found or grade(puzzle, solution)
                if found.tier == TIERS[tier] or len(puzzle.numbers) == 1:
                    continue
            fewer = replace(puzzle, **{field: tuple(clue for clue in getattr(puzzle, field) if clue[0] != cell)})
            # Once the cells that a clue speaks of are known, the rest follows as it did with the clue.
            spoken_of = puzzle.room_of(cell).cells if puzzle.rooms else puzzle.grid.beside(1 << cell)
            self.spent += 1 + 2 * tier
            if not _left_open(Draft(fewer, solution), tier, spoken_of):
                puzzle, found = fewer, None
        found = found or grade(puzzle, solution)
        # The what-if rungs look only so far ahead, so the shortcut above is checked in full.
        if found.tier != TIERS[tier] or _left_open(Draft(puzzle, solution), tier):
            return None
        return Level(puzzle, solution, found) if self._workshop.is_worthy(puzzle) else None


def generate(kind: Kind, rows: int, cols: int, tier: str, seed: str, report: Progress = lambda _: None) -> Level:
    check_request(kind, rows, cols)
    random, wanted, spent = Random(f"{kind.name} {cols}x{rows} {tier} {seed}"), TIERS.index(tier), 0
    while spent < _REWORKS:
        attempt = _Attempt(_WORKSHOPS[kind.family](kind.name, rows, cols, random), random, report)
        draft = attempt.climb(wanted)
        if draft and (level := attempt.thin(draft, wanted)):
            return level
        spent += attempt.spent
    raise PuzzleError(f"No {tier} {kind.title} of {cols}x{rows} was found; try another size or tier.")
