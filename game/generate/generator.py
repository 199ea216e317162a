"""Has a drafter set a puzzle that the goal's techniques finish, then takes clues away until it needs them.

All budgets count steps, never seconds, so that a seed gives the same puzzle on any machine.
"""

from dataclasses import replace
from random import Random

from game.generate.drafter import Candidate, Drafter, Order
from game.generate.drafter import Report as Report
from game.generate.goal import Goal, TierGoal, graded, is_grind, left_open, with_leeway
from game.generate.rooms.clue_setter import ClueSetter
from game.generate.rooms.reshader import Reshader
from game.generate.stars.drafter import StarDrafter
from game.generate.themes import THEME_NAMES, PuzzleTheme, has_space_for, themes_for, themes_of
from game.generate.triangles.drafter import TriangleDrafter
from game.rules import rooms
from game.rules.grid import grid_of
from game.rules.kinds import Family, Kind
from game.rules.level import Level
from game.rules.marks import cells_with
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.tiers import EXPERT, HARD, MEDIUM, TIER_NAMES, TIERS
from game.words import _

SMALLEST_SIDE = 4
_BUDGET, _BUDGET_A_CELL = 8_000, 40  # In boards tried.
_STARTER_PLAINNESS = 0.12  # Starter techniques finish few boards, so theirs may look plainer.
# Up to so many cells, a puzzle that is set clue by clue has too few clues to be thinned to the tier.
_CRAMPED = {MEDIUM: 16, HARD: 64, EXPERT: 81}
_MOST_LEEWAY = 20  # Further hard steps that a board may take at the end of the budget.
_DRAFTING = 0.7  # Its share of the work.


def check_request(kind: Kind, rows: int, cols: int, theme: PuzzleTheme | None = None) -> None:
    largest = kind.largest_side
    if not SMALLEST_SIDE <= min(rows, cols) <= max(rows, cols) <= largest:
        words = _("{kind} is generated with sides from {smallest} to {largest} cells.")
        raise PuzzleError(words.filled(kind=kind.title, smallest=SMALLEST_SIDE, largest=largest))
    if kind.uses(rooms.stars_per_line) and rows != cols:
        raise PuzzleError(
            _("{kind} needs a square board, as rows and columns hold equally many stars.", kind=kind.title)
        )
    if theme and theme not in themes_for(kind):
        words = _("{kind} is not generated with the theme “{theme}”.")
        raise PuzzleError(words.filled(kind=kind.title, theme=THEME_NAMES[theme]))
    if theme and not has_space_for(theme, kind, rows, cols):
        words = _("A {kind} of {cols}x{rows} is too small for the theme “{theme}”.")
        raise PuzzleError(words.filled(kind=kind.title, cols=cols, rows=rows, theme=THEME_NAMES[theme]))


def _drafter_for(order: Order) -> type[Drafter]:
    if order.kind.family is Family.TRIANGLES:
        return TriangleDrafter
    if order.kind.uses(rooms.stars_per_line):
        return StarDrafter
    is_cramped = order.grid.size <= _CRAMPED.get(order.goal.tier, 0) and order.theme is not PuzzleTheme.ONE_NUMBER
    return Reshader if is_cramped else ClueSetter


def _thinned(drafter: Drafter, draft: Candidate, leeway: int, report: Report) -> Puzzle | None:
    puzzle, solution = draft
    goal = drafter.goal
    enough = drafter.enough_numbers(puzzle)
    is_needed = None
    spare = drafter.spare_clues(puzzle)
    for tried, cell in enumerate(spare):
        report(tried / len(spare))
        if len(puzzle.numbers) <= enough:
            is_needed = goal.is_needed(puzzle, solution) if is_needed is None else is_needed
            if is_needed or len(puzzle.numbers) == 1:
                break
        fewer = replace(puzzle, numbers=tuple(clue for clue in puzzle.numbers if clue[0] != cell))
        # Once the cells that a clue speaks of are known, the rest follows as it did with the clue.
        spoken_of = puzzle.room_of(cell).cells if puzzle.rooms else puzzle.grid.beside(1 << cell)
        drafter.spent += 1 + 2 * goal.tier
        if not left_open(fewer, solution, goal, spoken_of):
            puzzle = fewer
            is_needed = None
    # The what-if rungs look only so far ahead, and only so often, so the shortcut above is checked in full.
    if not (is_needed or goal.is_needed(puzzle, solution)) or left_open(puzzle, solution, goal):
        return None
    return None if goal.tier >= HARD and is_grind(puzzle, solution, leeway) else puzzle


def _is_as_ordered(puzzle: Puzzle, solution: str, order: Order) -> bool:
    """Tells whether a board has its theme, and a piece for the player to place."""
    pieces = cells_with(solution, order.kind.pieces) & ~puzzle.blocks
    return pieces != 0 and order.theme in (None, *themes_of(puzzle, solution))


def make(
    kind: Kind, rows: int, cols: int, goal: Goal, random: Random,
    theme: PuzzleTheme | None = None, report: Report = lambda _: None, budget: int | None = None,
) -> Level | None:  # fmt: skip
    """A puzzle that the goal's techniques finish and that needs them, unless the budget of steps runs out."""
    check_request(kind, rows, cols, theme)
    spent = 0
    budget = budget or _BUDGET + _BUDGET_A_CELL * rows * cols
    while spent < budget:
        # A plainer puzzle beats none.
        plainness = min(1, (0 if goal.tier else _STARTER_PLAINNESS) + (spent / budget) ** 1.5)
        leeway = _MOST_LEEWAY * spent // budget
        order = Order(kind, grid_of(rows, cols), with_leeway(goal, leeway), theme)
        drafter = _drafter_for(order)(order, random, plainness)
        draft = drafter.draft(lambda share: report(_DRAFTING * share))
        puzzle = draft and _thinned(drafter, draft, leeway, lambda share: report(_DRAFTING + (1 - _DRAFTING) * share))
        if draft and puzzle and _is_as_ordered(puzzle, draft.solution, order) and drafter.is_worthy(puzzle):
            return Level(puzzle, draft.solution, graded(puzzle, draft.solution))
        spent += drafter.spent
    return None


def generate(
    kind: Kind,
    rows: int,
    cols: int,
    tier: str,
    seed: str,
    report: Report = lambda _: None,
    theme: PuzzleTheme | None = None,
) -> Level:
    random = Random(f"{kind.name} {cols}x{rows} {tier} {seed}")
    if level := make(kind, rows, cols, TierGoal(TIERS.index(tier)), random, theme, report):
        return level
    words = (
        _("No {tier} {kind} of {cols}x{rows} was found with that theme; try another size, tier or theme.")
        if theme
        else _("No {tier} {kind} of {cols}x{rows} was found; try another size or tier.")
    )
    raise PuzzleError(words.filled(tier=TIER_NAMES[tier], kind=kind.title, cols=cols, rows=rows))
