"""The generator has a drafter set a puzzle that the goal's techniques finish, and takes clues away until it needs them.

All budgets count steps, never seconds, so that a seed gives the same puzzle on any machine.
"""

from functools import cache, partial
from random import Random

from game.generate.drafter import Candidate, Drafter, Order, ProgressReport, Rework, within_two_steps
from game.generate.goal import Goal, TierGoal, cached_grade, is_grind
from game.generate.hardening import hardened
from game.generate.rooms.clue_setter import ClueSetter
from game.generate.rooms.drafter import Reshader
from game.generate.stars import StarDrafter
from game.generate.themes import THEME_NAMES, PuzzleTheme, has_space_for, themes_for, themes_of
from game.generate.triangles.drafter import TriangleDrafter
from game.rules import rooms
from game.rules.grid import grid_of
from game.rules.kinds import Family, Kind
from game.rules.level import Level
from game.rules.marks import cells_with
from game.rules.puzzle import PuzzleError
from game.rules.tiers import EXPERT, HARD, MEDIUM, STARTER, TIER_NAMES, TIERS
from game.words import _

SMALLEST_SIDE = 4
# The budget counts boards tried.
_BUDGET = 8_000
_BUDGET_A_CELL = 40
_STARTER_PLAINNESS = 0.12  # Starter techniques finish few boards, so theirs may look plainer.
# Up to so many cells, a puzzle that is set clue by clue has too few clues to be thinned to the tier.
_CRAMPED_UP_TO = {MEDIUM: 16, HARD: 100, EXPERT: 81}
_MOST_LEEWAY = 20  # Further hard steps that a board may take at the end of the budget.
_DRAFTING_SHARE = 0.7  # Of the work, for the progress bar.


def _no_report(share: float) -> None:
    pass


def check_request(kind: Kind, rows: int, cols: int, theme: PuzzleTheme | None = None) -> None:
    largest = kind.largest_side
    if min(rows, cols) < SMALLEST_SIDE or max(rows, cols) > largest:
        words = _("{kind} is generated with sides from {smallest} to {largest} cells.")
        raise PuzzleError(words.filled(kind=kind.title, smallest=SMALLEST_SIDE, largest=largest))
    if kind.uses(rooms.stars_per_line) and rows != cols:
        words = _("{kind} needs a square board, as rows and columns hold equally many stars.")
        raise PuzzleError(words.filled(kind=kind.title))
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
    if order.theme is PuzzleTheme.ONE_NUMBER:
        return ClueSetter
    is_cramped = order.grid.size <= _CRAMPED_UP_TO.get(order.goal.tier, 0)
    # Set clue by clue, a large board of plain rooms meets its first hard step late. An expert one loses so many
    # numbers that it stalls early anyway.
    has_plain_rooms = order.kind.uses(rooms.room_counts) and not order.kind.odd_rooms
    return Reshader if is_cramped or (order.goal.tier == HARD and has_plain_rooms) else ClueSetter


def _thinned(drafter: Drafter, candidate: Candidate, report: ProgressReport) -> Candidate:
    """Takes numbers away until few enough are left and the puzzle is hard enough, or until all are needed."""
    puzzle, solution = candidate
    goal = drafter.goal
    is_ready = cache(lambda version: drafter.opens_well(version, solution) and goal.is_hard_enough(version, solution))
    enough = drafter.enough_numbers(puzzle)
    cells = drafter.numbers_to_try_without(puzzle)
    for tried, cell in enumerate(cells):
        report(tried / len(cells))
        if len(puzzle.numbers) <= enough and (is_ready(puzzle) or len(puzzle.numbers) == 1):
            break
        fewer = puzzle.with_clues((clue for clue in puzzle.numbers if clue[0] != cell), puzzle.letters)
        # Once the cells that a clue speaks of are known, the rest follows as it did with the clue.
        spoken_of = puzzle.room_of(cell).cells if puzzle.rooms else puzzle.grid.beside(1 << cell)
        drafter.spent += 1 + 2 * goal.tier
        # Most numbers that are needed are needed even if all the rest of the board is solved, which is soon seen.
        if Rework(Candidate(fewer, solution), within_two_steps(puzzle.grid, spoken_of)).left_open(goal):
            continue
        if not goal.left_open(fewer, solution, stop_at=spoken_of):
            puzzle = fewer
    return Candidate(puzzle, solution)


def _is_fit(drafter: Drafter, leeway: int, candidate: Candidate) -> bool:
    """Tells whether a board has a piece for the player to place, its theme and its tier, and is no grind."""
    puzzle, solution = candidate
    pieces = cells_with(solution, drafter.kind.pieces) & ~puzzle.blocks
    return (
        pieces != 0
        and drafter.theme in (None, *themes_of(puzzle, solution))
        and drafter.goal.is_hard_enough(puzzle, solution)
        and drafter.is_worthy(puzzle)
        and not (drafter.goal.tier >= HARD and is_grind(puzzle, solution, leeway))
    )


def attempt(drafter: Drafter, order: Order, leeway: int, report: ProgressReport = _no_report) -> Level | None:
    """Has a drafter set one board, thins its numbers and hardens it. Returns None if that is not as ordered."""
    candidate = drafter.draft(lambda share: report(_DRAFTING_SHARE * share))
    if candidate is None:
        return None
    thin = _thinned(drafter, candidate, lambda share: report(_DRAFTING_SHARE + (1 - _DRAFTING_SHARE) * share))
    is_fit = cache(partial(_is_fit, drafter, leeway))
    # The what-if rungs look only so far ahead, and only so often, so either way the thin board is solved in full.
    if order.goal.tier >= HARD:
        finished = hardened(drafter, thin, is_fit)
    else:
        finished = thin if is_fit(thin) and not order.goal.left_open(*thin) else None
    return Level(*finished, cached_grade(*finished)) if finished else None


def make(
    kind: Kind,
    rows: int,
    cols: int,
    goal: Goal,
    random: Random,
    theme: PuzzleTheme | None = None,
    report: ProgressReport = _no_report,
    budget: int | None = None,
) -> Level | None:
    """Makes a puzzle that the goal's techniques finish and that needs them, unless the budget of steps runs out."""
    check_request(kind, rows, cols, theme)
    budget = budget or _BUDGET + _BUDGET_A_CELL * rows * cols
    least_plainness = _STARTER_PLAINNESS if goal.tier == STARTER else 0
    spent = 0
    while spent < budget:
        # A plainer puzzle beats none, so the demands fall as the budget is spent.
        plainness = min(1, least_plainness + (spent / budget) ** 1.5)
        leeway = _MOST_LEEWAY * spent // budget
        order = Order(kind, grid_of(rows, cols), goal.with_leeway(leeway), theme)
        drafter = _drafter_for(order)(order, random, plainness)
        if level := attempt(drafter, order, leeway, report):
            return level
        spent += drafter.spent
    return None


def generate(
    kind: Kind,
    rows: int,
    cols: int,
    tier: str,
    seed: str,
    report: ProgressReport = _no_report,
    theme: PuzzleTheme | None = None,
) -> Level:
    random = Random(f"{kind.name} {cols}x{rows} {tier} {seed}")
    if level := make(kind, rows, cols, TierGoal(TIERS.index(tier)), random, theme, report):
        return level
    if theme:
        words = _("No {tier} {kind} of {cols}x{rows} was found with that theme; try another size, tier or theme.")
    else:
        words = _("No {tier} {kind} of {cols}x{rows} was found; try another size or tier.")
    raise PuzzleError(words.filled(tier=TIER_NAMES[tier], kind=kind.title, cols=cols, rows=rows))
