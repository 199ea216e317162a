"""Marks are supposed and followed until a rule breaks: one cell further, or as far as it takes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from game.hints.engine.board import Board
from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Fills, Way, deferred
from game.hints.engine.technique import BEYOND_EXPERT, Search, Technique
from game.hints.engine.what_if import TO_THE_END, Attempt, ListedCases, attempt_on, by_cases, deepen, refuted, supposing
from game.hints.triangles.bad_corners import CellWays
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corridors import black_corners, corridors
from game.hints.triangles.only_fit import only_fit, only_triangle
from game.hints.triangles.plain_steps import corner_steps, moves_from, with_needed_triangles
from game.hints.triangles.round_a_number import cases_round_numbers
from game.hints.triangles.sides import side_ways
from game.hints.triangles.whole_rectangles import cases_along_sides, rectangle_steps
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EXPERT, MEDIUM
from game.words import _

_FEW_OPTIONS = 3


def make_cell_reason(board: TriangleBoard, cell: Cell, ways: tuple[Way, ...]) -> ListedCases:
    """A cell that is known to hold some triangle is cited itself."""
    return ListedCases(CellWays(ways, cell), board.triangles & 1 << cell, clues_used=0)


def cell_what_ifs(technique: Technique, board: TriangleBoard, cells: CellSet, attempt: Attempt) -> Iterator[Deduction]:
    """Tries each cell empty and with some triangle, and unless that shows it to be empty, with each triangle."""
    for cell in cells_in(cells & board.undecided):
        is_empty = False
        if board.blank >> cell & 1:
            for mark, instead in ((EMPTY, SOME_TRIANGLE), (SOME_TRIANGLE, EMPTY)):
                trial = attempt(((1 << cell, mark),))
                if trial and trial.broken:
                    work_out = partial(refuted, technique.id, cell, mark, instead, trial)
                    yield deferred(technique.id, ((1 << cell, instead),), work_out)
                    is_empty = instead == EMPTY
        if not is_empty and len(board.options(cell) - {EMPTY}) > 1:
            cases = [((1 << cell, mark),) for mark in board.conceivable(cell)]
            yield from by_cases(technique.id, cases, attempt, partial(make_cell_reason, board, cell))


def _named_by_its_steps(found: Deduction) -> Deduction:
    """It is a knock-on where one cell, known only not to be empty, narrows another."""
    found = found.worked_out()
    if any(step.cells & ~found.cells for step in found.earlier_steps):
        return replace(found, technique=KNOCK_ON.id)
    return found


def dead_ends(board: TriangleBoard) -> Iterator[Deduction]:
    """Of the few marks that fit a cell, all but one force a neighbour into a wrong corner."""
    board = with_needed_triangles(board.with_finders(corner_steps, corridors, black_corners, only_triangle))

    def attempt(fills: Fills) -> Board | None:
        ((_cell, mark),) = fills
        # Some triangle first has to become the one that fits.
        return attempt_on(board, 2 if mark == SOME_TRIANGLE else 1, fills)

    near_marks = board.grid.around(board.empty | board.triangles) | board.triangles
    candidates = cells_in(board.undecided & board.near_fresh & near_marks)
    hemmed_in = cell_set(cell for cell in candidates if len(board.options(cell)) <= _FEW_OPTIONS)
    for found in moves_from(board, cell_what_ifs(DEAD_END, board, hemmed_in, attempt), waves=1):
        yield deferred(DEAD_END.id, found.fills, partial(_named_by_its_steps, found)).only(found.cells)


_SEARCHES = (Search(dead_ends, MEDIUM, effort=7),)
DEAD_END = Technique(
    id=TechniqueId("dead-end"),
    code="Alg_25",
    title=_("Dead end"),
    lesson=_(
        "Look one cell further. A mark is wrong if what it forces right next to it makes a corner which no rectangle "
        "has."
    ),
    rank=3,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
KNOCK_ON = Technique(
    id=TechniqueId("knock-on"),
    code="Alg_8",
    title=_("Knock-on"),
    lesson=_(
        "You may not know a cell yet, but know what it cannot be. That narrows the next cell, until one has a single "
        "choice left."
    ),
    rank=3,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)


_SHORT_WAVES = 3
_INNER_WAVES = 8
_TRIALS_KEPT = 64  # Each is a whole board, so all those of a giant puzzle would fill the memory.
# Budgets count cells tried, not seconds, so that a board gets the same hint on any machine.
_NESTED_BUDGET = 20_000
_BUDGET_FOR_ONE = 5_000
_CLOSER_FINDERS = (side_ways, only_fit)
FURTHER_FINDERS = (*_CLOSER_FINDERS, rectangle_steps)


def _conclusions(board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    """Tries the marks of cells, the rectangles along sides, and the triangles round numbers."""

    @lru_cache(_TRIALS_KEPT)
    def attempt_once(fills: Fills) -> Board | None:
        trial = attempt(fills)
        return trial if trial and trial.broken else None

    # A mark far from everything leads nowhere.
    near_something = board.grid.rim | board.grid.around(board.grid.everything & ~board.blank)
    yield from cell_what_ifs(TRIANGLE_WHAT_IF, board, board.near_fresh & near_something, attempt_once)
    yield from cases_along_sides(TRIANGLE_WHAT_IF, board, attempt_once)
    yield from cases_round_numbers(TRIANGLE_WHAT_IF, board, attempt_once)


def short_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    board = with_needed_triangles(board)
    return moves_from(board, _conclusions(board, partial(attempt_on, board, _SHORT_WAVES)))


def close_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    """This is as short, but takes a closer look at each step."""
    return short_what_if(board.with_more_finders(*_CLOSER_FINDERS))


def what_if_with_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    return short_what_if(board.with_more_finders(*FURTHER_FINDERS))


def _with_conclusions(board: TriangleBoard, conclusions: Iterable[Deduction]) -> TriangleBoard:
    wiser = board.copy()
    wiser.trail = board.trail.copy()
    for conclusion in sorted((each.worked_out() for each in conclusions), key=lambda each: each.length):
        wiser.apply(conclusion)
    return wiser


def _until_a_move(board: TriangleBoard) -> tuple[TriangleBoard, list[Deduction]]:
    """A what-if may only show that a cell holds some triangle, so it can take several to decide one."""
    board = with_needed_triangles(board.with_more_finders(*FURTHER_FINDERS))
    while conclusions := list(_conclusions(board, partial(attempt_on, board, TO_THE_END))):
        if moves := list(moves_from(board, conclusions)):
            return board, moves
        board = _with_conclusions(board, conclusions)
    return board, []


def long_what_if(board: TriangleBoard) -> list[Deduction]:
    _board, moves = _until_a_move(board)
    return moves


def _quick_inner_what_ifs(trial: TriangleBoard, cells: CellSet) -> list[Deduction]:
    start = trial.with_finders(*(find for find in trial.finders if find is not rectangle_steps))
    return list(cell_what_ifs(TRIANGLE_WHAT_IF, start, cells, partial(supposing, start, waves=_INNER_WAVES)))


def _thorough_inner_what_ifs(trial: TriangleBoard, cells: CellSet) -> list[Deduction]:
    if quick := _quick_inner_what_ifs(trial, cells):
        return quick
    start = trial.copy()
    start.fresh = cells & ~trial.grid.around(trial.undecided & ~cells)
    return list(_conclusions(start, partial(supposing, start, waves=TO_THE_END)))


def _trials_in(board: TriangleBoard, cell: Cell) -> dict[Fills, TriangleBoard]:
    cases = (((1 << cell, mark),) for mark in board.conceivable(cell))
    return {fills: supposing(board, fills, TO_THE_END) for fills in cases}


def _last_doubts(board: TriangleBoard) -> list[Cell]:
    """Returns the cells with just two marks that do not fail, the most far-reaching first."""
    reach = {}
    for cell in cells_in(board.undecided & board.grid.around(board.grid.everything & ~board.undecided)):
        unbroken = [trial for trial in _trials_in(board, cell).values() if not trial.broken]
        if len(unbroken) == 2:
            reach[cell] = sum(len(trial.trail) for trial in unbroken)
    return sorted(reach, key=lambda cell: -reach[cell])


def nested_what_if(board: TriangleBoard) -> list[Deduction]:
    """A supposition fails once further what-ifs are tried inside it."""
    board, _moves = _until_a_move(board)
    budget = _NESTED_BUDGET
    tried_in_vain = set()  # Many suppositions lead to the same board.
    deep_failures: dict[Fills, TriangleBoard] = {}
    for inner_what_ifs, cell in product((_quick_inner_what_ifs, _thorough_inner_what_ifs), _last_doubts(board)):
        trials = _trials_in(board, cell)
        for fills, trial in trials.items():
            search = inner_what_ifs, "".join(trial.marks)
            if trial.broken or fills in deep_failures or board.fits_known_solution(fills) or search in tried_in_vain:
                continue
            budget -= deepen(trial, 1 << cell, inner_what_ifs, _BUDGET_FOR_ONE)
            if trial.broken:
                deep_failures[fills] = trial
            else:
                tried_in_vain.add(search)
        failed = deep_failures | {fills: trial for fills, trial in trials.items() if trial.broken}
        conclusions = by_cases(TRIANGLE_WHAT_IF.id, list(trials), failed.get, partial(make_cell_reason, board, cell))
        if moves := list(moves_from(board, conclusions)):
            return moves
        if budget <= 0:
            break
    return []


TRIANGLE_WHAT_IF = Technique(
    id=TechniqueId("what-if-triangle"),
    code="Alg_16",
    title=_("What if"),
    lesson=_(
        "When nothing else helps, suppose a mark and follow it a few steps. If a rule breaks, that mark is ruled out."
    ),
    rank=4,
    searches=(
        Search(short_what_if, EXPERT, effort=24),
        Search(close_what_if, BEYOND_EXPERT, effort=30),
        Search(what_if_with_rectangles, BEYOND_EXPERT, effort=40),
        Search(long_what_if, BEYOND_EXPERT, effort=45),
        Search(nested_what_if, BEYOND_EXPERT, effort=80),
    ),
    family=Family.TRIANGLES,
    is_what_if=True,
)
