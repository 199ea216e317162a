"""A mark is wrong if white loops and lost places on the edge then waste more than a crowded room's budget."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Failure, Reason, WhatIf, decide, deferred, deferred_failure
from game.hints.engine.technique import BEYOND_EXPERT, Search, Technique
from game.hints.engine.what_if import TO_THE_END, deepen, refuted, supposing
from game.hints.explaining.figures import CellOutline, Dots, Tone
from game.hints.explaining.wording import Aside, FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.count_points import (
    MOST_EDGE_CELLS,
    Budget,
    best_on_edge,
    budget_of,
    cost_in_points,
    is_worth_counting,
    most_saved,
)
from game.hints.rooms.room_ways import room_patterns
from game.hints.rooms.short_trials import OTHER_MARK, suppositions
from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, cells_in, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.words import _

_FEWEST_FREE_CELLS = 12  # A room with fewer is better gone through way by way.
_MOST_LEFT = 1  # A budget with more left is hardly ever broken.
_CELLS_TRIED_IN_A_TRIAL = 2_000


@dataclass(slots=True)
class Overspent(Reason):
    budget: Budget
    empty: CellSet  # These cells make the waste.


@dataclass(slots=True)
class WouldOverspend(Reason):
    otherwise: Overspent  # If the cell had the other mark.
    other_mark: str

    @property
    def length(self) -> int:
        """A shaded cell wastes points only through the empty cells beside it."""
        return 2 if self.other_mark == SHADED else 1


def _tight_budgets(board: RoomBoard) -> Iterator[Budget]:
    grid = board.grid
    for group in board.layout.groups:
        free_cells = (group.cells & board.undecided).bit_count()
        if free_cells < _FEWEST_FREE_CELLS or not is_worth_counting(board, group):
            continue
        if (group.cells & grid.rim).bit_count() <= MOST_EDGE_CELLS:
            budget = budget_of(grid, group, board.shaded, board.empty)
            if 0 <= budget.left_after(0) <= _MOST_LEFT:
                yield budget


def _overspent(budget: Budget, empty: CellSet) -> Failure:
    needed = budget.overspending(empty)
    return Failure(Overspent(budget, needed), budget.marks_used | needed, budget.group.clue)


def _broken_budget(budget: Budget, board: RoomBoard) -> Iterator[Failure]:
    if board.fresh & board.empty & budget.places and budget.left_after(board.empty) < 0:
        yield deferred_failure(partial(_overspent, budget, board.empty))


def _would_overspend(budget: Budget, empty: CellSet, cell: Cell, mark: str, emptied: CellSet) -> Deduction:
    needed = budget.overspending(empty & ~emptied, emptied)
    reason = WouldOverspend(Overspent(budget, needed | emptied), OTHER_MARK[mark])
    return decide(WHITE_LOOPS.id, reason, 1 << cell, mark, budget.marks_used | needed, budget.group.clue)


def _steps_within(budget: Budget, board: RoomBoard, cells: CellSet) -> list[Deduction]:
    """A cell is shaded if leaving it empty wastes too much, and empty if the empty cells beside it would."""
    check_time()
    steps = []
    for cell in cells_in(cells & board.undecided):
        for mark, emptied in ((SHADED, 1 << cell), (EMPTY, board.grid.beside(1 << cell))):
            emptied &= budget.places & board.undecided
            if emptied and budget.left_after(board.empty | emptied) < 0:
                work_out = partial(_would_overspend, budget, board.empty, cell, mark, emptied)
                steps.append(deferred(WHITE_LOOPS.id, ((1 << cell, mark),), work_out))
                break
    return steps


def _rests_on_the_budget(found: Deduction) -> bool:
    assert isinstance(found.reason, WhatIf)
    way = found.reason.way
    return any(isinstance(part.reason, Overspent | WouldOverspend) for part in (*way.steps, way.failure) if part)


def _refutations(budget: Budget, board: RoomBoard, cells: CellSet, goes_deep: bool) -> Iterator[Deduction]:
    """Follows marks until the budget or a rule breaks. With `goes_deep`, the budget also forces marks on the way."""
    start = board.with_more_finders(room_patterns, partial(_broken_budget, budget))
    for cell, mark in suppositions(board, cells):
        trial = supposing(start, ((1 << cell, mark),), TO_THE_END)
        if goes_deep:
            deepen(trial, 1 << cell, partial(_steps_within, budget), _CELLS_TRIED_IN_A_TRIAL)
        if trial.broken:
            found = refuted(WHITE_LOOPS.id, cell, mark, OTHER_MARK[mark], trial)
            if _rests_on_the_budget(found):
                yield found


def white_loops(board: RoomBoard) -> Iterator[Deduction]:
    """A room has hardly a point to spare, and a mark would waste too many: at once, or else after some steps."""
    for budget in _tight_budgets(board):
        cells = board.near_fresh & (budget.places | board.grid.beside(budget.places))
        yield from (
            _steps_within(budget, board, cells)
            or list(_refutations(budget, board, cells, goes_deep=False))
            or _refutations(budget, board, cells, goes_deep=True)
        )


def _dots(grid: Grid, points: CellSet, tone: Tone) -> Dots:
    """A point lies at the top left corner of the cell that has its bit."""
    return Dots(points, tone, tuple(map(grid.place, cells_in(points))))


def _counting(budget: Budget) -> tuple[Aside, ...]:
    """Works out a budget."""
    grid = budget.grid
    points = budget.points.bit_count()
    dots = CellOutline(budget.places, Tone.EVIDENCE), _dots(grid, budget.points, Tone.EVIDENCE)
    aim = _("The {total} shaded cells in this frame need nearly all its {points} dots: only {spare} to spare.")
    aim = aim.filled(total=budget.shaded_count, points=points, spare=budget.spare_points)
    on_edge = best_on_edge(grid, budget.places & grid.rim)
    return Aside(aim, (dots,)), *cost_in_points(grid, budget.group, on_edge, dots)


def _wasted(reason: Overspent) -> Iterator[Aside]:
    """Shows each sort of waste."""
    budget = reason.budget
    grid = budget.grid
    waste = budget.waste(reason.empty)
    if waste.bare_points:
        sentence = _("A dot that no shaded cell can touch is wasted.")
        yield Aside(sentence, ((_dots(grid, waste.bare_points, Tone.FAULT),),))
    if waste.islands:
        sentence = _("A chain that cannot reach the edge wastes a dot, as its first cell uses 4.")
        yield Aside(sentence, (tuple(CellOutline(island, Tone.FAULT) for island in waste.islands),))
    if waste.on_edge:
        stretches = grid.areas(budget.places & grid.rim)
        spoilt = union(each for each in stretches if most_saved(grid, each & ~reason.empty) < most_saved(grid, each))
        sentence = _("Fewer shaded cells fit along this edge, which wastes {waste}.", waste=waste.on_edge)
        yield Aside(sentence, ((CellOutline(spoilt, Tone.FAULT),),))


@word_failure.register
def _word_overspent(reason: Overspent, puzzle: Puzzle) -> FailureWording:
    budget = reason.budget
    wasted = tuple(_wasted(reason))
    waste = budget.waste(reason.empty).total
    return FailureWording(
        _("waste space that this crowded room needs"),
        _("the room wastes {waste}, with {spare} to spare", waste=waste, spare=budget.spare_points),
        (CellOutline(budget.places, Tone.EVIDENCE), *(each for aside in wasted for each in aside.pictures[0])),
        proof=_counting(budget) + wasted,
    )


@word_step.register
def _word_would_overspend(reason: WouldOverspend, step: Deduction, puzzle: Puzzle) -> Wording:
    budget = reason.otherwise.budget
    failure = _word_overspent(reason.otherwise, puzzle)
    if reason.other_mark == EMPTY:
        sentence = _("Leaving {cells} empty would waste {waste}, which is too many, so it is shaded.")
    else:
        sentence = _("Shading {cells} would empty its neighbours and waste {waste}, which is too many, so it is empty.")
    return Wording(
        sentence.filled(waste=budget.waste(reason.otherwise.empty).total),
        failure.evidence,
        _("{result}, or this crowded room wastes space"),
        lead_in=_counting(budget),
        proof=tuple(_wasted(reason.otherwise)),
    )


WHITE_LOOPS = Technique(
    id=TechniqueId("white-loops"),
    code="Room_21",
    title=_("Loop budget"),
    lesson=_(
        "Count the points that a crowded room has to spare. Each white loop wastes one, and so does each place lost "
        "on the edge. A mark that wastes too many is wrong."
    ),
    rank=4,
    searches=(Search(white_loops, BEYOND_EXPERT, effort=60),),
    family=Family.ROOMS,
    needs=(rooms.no_touching, rooms.whites_connect, rooms.room_counts),
)
