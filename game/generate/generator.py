"""Reworks a draft until the tier's techniques finish it, then takes clues away while they still do.

All budgets count steps, never seconds, so that a seed gives the same puzzle on any machine.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from game.generate.draft import Draft, Drafter
from game.generate.goal import Goal, TierGoal
from game.generate.rooms import RoomDrafter
from game.generate.themes import THEME_NAMES, Theme, themes_for, themes_of
from game.generate.triangles import TriangleDrafter
from game.hints.difficulty import Grade, grade
from game.hints.ladder import EASY, TIERS, board_for
from game.rules import rooms
from game.rules.grid import bits
from game.rules.kinds import Family, Kind, kind_of
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.tiers import TIER_NAMES
from game.words import _

SMALLEST_SIDE = 4
_REWORKS = 12_000
_PATIENCE, _SIDESTEP_EVERY = 200, 12
# The flaws allowed for each cell. Starter techniques finish few boards, so theirs may look plainer,
# and a plainer puzzle beats none: the allowance grows as the budget is spent.
_FLAWS, _STARTER_FLAWS, _LAST_FLAWS = 0.02, 0.1, 0.8
_FLAWS_A_STALL = 1 / 60  # On the whole board, for each rework in a row that gains nothing.

_DRAFTERS: dict[Family, Callable[[str, int, int, Random], Drafter]] = {
    Family.TRIANGLES: TriangleDrafter,
    Family.ROOMS: RoomDrafter,
}
Report = Callable[[float], None]


@dataclass(frozen=True)
class Level:
    puzzle: Puzzle
    solution: str
    grade: Grade


def check_request(kind: Kind, rows: int, cols: int) -> None:
    largest = kind.largest_side
    if not SMALLEST_SIDE <= min(rows, cols) <= max(rows, cols) <= largest:
        words = _("{kind} is generated with sides from {smallest} to {largest} cells.")
        raise PuzzleError(words.filled(kind=kind.title, smallest=SMALLEST_SIDE, largest=largest))
    if kind.uses(rooms.stars_per_line) and rows != cols:
        raise PuzzleError(
            _("{kind} needs a square board, as rows and columns hold equally many stars.", kind=kind.title)
        )


def _left_open(draft: Draft, goal: Goal, enough: int = -1, known: int = 0) -> int:
    """The cells that a goal's techniques leave undecided. They stop once the cells `enough` are decided.

    The cells `known` are taken as decided, but for the reworked ones: a quick guess.
    """
    puzzle, solution, reworked = draft
    board = board_for(puzzle, puzzle.blank, solution)
    if known:
        for mark in EMPTY + kind_of(puzzle).pieces:
            board.play(cells_with(solution, mark) & known & ~reworked & board.undecided, mark)
        board.fresh = reworked | puzzle.grid.around(reworked)
    for _sweep in goal.play(board):
        if not board.undecided & enough:
            return 0
    return board.undecided


class _Attempt:
    """One draft, taken as far as it goes."""

    def __init__(self, drafter: Drafter, random: Random, most_flaws: float, report: Report) -> None:
        self._drafter, self._random, self._report = drafter, random, report
        self._most_flaws, self.spent = most_flaws, 1

    def _reworked(self, draft: Draft, cells: int, most_flaws: float) -> Draft | None:
        self.spent += 1
        return self._drafter.rework(draft, self._random.choice(list(bits(cells))), most_flaws)

    def polish(self) -> Draft | None:
        """A draft that looks right. Looks cost far less to judge than logic, so they come first."""
        best = self._drafter.start()
        if best is None:
            return None
        grid, flaws, stalled = best.puzzle.grid, self._drafter.flaws(best), 0
        while flaws > self._most_flaws:
            if (stalled := stalled + 1) > _PATIENCE:
                return None
            if draft := self._reworked(best, grid.everything, flaws):
                draft_flaws = self._drafter.flaws(draft)
                best, flaws, stalled = draft, draft_flaws, stalled * (draft_flaws == flaws)
        return best

    def make_solvable(self, best: Draft, goal: Goal) -> Draft | None:
        """Rework the draft where the techniques stall, keeping each change that leaves no more open."""
        grid, left, stalled = best.puzzle.grid, _left_open(best, goal), 0
        guess = goal if goal.tier <= EASY else TierGoal(EASY)
        while left:
            if (stalled := stalled + 1) > _PATIENCE:
                return None
            decided = grid.everything & ~left
            frontier = left & grid.beside(decided)
            near = frontier if frontier and self._random.random() < 0.7 else left
            draft = self._reworked(best, near, self._most_flaws + stalled * _FLAWS_A_STALL)
            if draft is None:
                continue
            # Most changes fail a guess by the easy techniques, which costs far less than a full solve.
            # Now and then one that is merely no worse gets through, which leads out of a dead end.
            # Stars reach along whole lines, so there no guess is cheap.
            enough = left.bit_count() + (stalled % _SIDESTEP_EVERY == 0)
            if not draft.puzzle.stars and _left_open(draft, guess, known=decided).bit_count() >= enough:
                continue
            draft_left = _left_open(draft, goal)
            if (gain := left.bit_count() - draft_left.bit_count()) >= 0:
                best, left, stalled = draft, draft_left, stalled * (not gain)
                self._report(0.6 * (1 - left.bit_count() / grid.size))
        return best

    def thin(self, draft: Draft, goal: Goal) -> Level | None:
        puzzle, solution = draft.puzzle, draft.solution
        fewest, is_needed = self._drafter.fewest_numbers(puzzle), None
        spare = list(self._drafter.spare_clues(puzzle))
        for tried, (field, cell) in enumerate(spare):
            self._report(0.6 + 0.4 * tried / len(spare))
            if field == "numbers" and len(puzzle.numbers) <= fewest:
                is_needed = goal.is_needed(puzzle, solution) if is_needed is None else is_needed
                if is_needed or len(puzzle.numbers) == 1:
                    continue
            kept: dict[str, Any] = {field: tuple(clue for clue in getattr(puzzle, field) if clue[0] != cell)}
            fewer = replace(puzzle, **kept)
            # Once the cells that a clue speaks of are known, the rest follows as it did with the clue.
            spoken_of = puzzle.room_of(cell).cells if puzzle.rooms else puzzle.grid.beside(1 << cell)
            self.spent += 1 + 2 * goal.tier
            if not _left_open(Draft(fewer, solution), goal, spoken_of):
                puzzle, is_needed = fewer, None
        # The what-if rungs look only so far ahead, so the shortcut above is checked in full.
        if not (is_needed or goal.is_needed(puzzle, solution)) or _left_open(Draft(puzzle, solution), goal):
            return None
        return Level(puzzle, solution, grade(puzzle, solution)) if self._drafter.is_worthy(puzzle) else None


def make(
    kind: Kind, rows: int, cols: int, goal: Goal, random: Random,
    theme: Theme | None = None, report: Report = lambda _: None, budget: int = _REWORKS,
) -> Level | None:  # fmt: skip
    """A puzzle that the goal's techniques finish and that needs them, unless the budget of steps runs out."""
    spent = 0
    while spent < budget:
        drafter = _DRAFTERS[kind.family](kind.name, rows, cols, random)
        flaws = (_FLAWS if goal.tier else _STARTER_FLAWS) + _LAST_FLAWS * (spent / budget) ** 1.5
        attempt = _Attempt(drafter, random, flaws * rows * cols, report)
        draft = attempt.polish()
        draft = draft and attempt.make_solvable(draft, goal)
        level = draft and attempt.thin(draft, goal)
        if level and (theme is None or theme in themes_of(level.puzzle, level.solution)):
            return level
        spent += attempt.spent
    return None


def generate(
    kind: Kind, rows: int, cols: int, tier: str, seed: str, report: Report = lambda _: None, theme: Theme | None = None
) -> Level:
    check_request(kind, rows, cols)
    if theme and theme not in themes_for(kind):
        raise PuzzleError(
            _("{kind} is not generated with the theme {theme}.", kind=kind.title, theme=THEME_NAMES[theme])
        )
    random = Random(f"{kind.name} {cols}x{rows} {tier} {seed}")
    if level := make(kind, rows, cols, TierGoal(TIERS.index(tier)), random, theme, report):
        return level
    words = _("No {tier} {kind} of {cols}x{rows} was found; try another size or tier.")
    raise PuzzleError(words.filled(tier=TIER_NAMES[tier], kind=kind.title, cols=cols, rows=rows))
