"""A mark is wrong if white loops and lost places on the edge then waste more than a crowded room's budget."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Failure, Reason, WhatIf, decide, deferred, deferred_failure
from game.hints.engine.technique import BEYOND_EXPERT, Search, Technique
from game.hints.engine.what_if import TO_THE_END, deepen, refuted, supposing
from game.hints.explaining.explainer import ExplainedFailure, ExplainedStep, explain_failure, explain_step
from game.hints.explaining.figures import CellOutline, Dots, Ghost, Tone, Wiped
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import SmallBoard
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.count_points import (
    MOST_EDGE_CELLS,
    NEW_POINTS,
    Budget,
    Waste,
    best_on_edge,
    budget_of,
    edge_page,
    is_worth_counting,
    middle_of,
    most_saved,
    new_points_page,
)
from game.hints.rooms.room_ways import room_patterns
from game.hints.rooms.short_trials import OTHER_MARK, suppositions
from game.rules import rooms
from game.rules.grid import Cell, CellSet, Grid, cells_in, first_cell, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.technique_id import TechniqueId
from game.words import Words, _, ngettext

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


def _loop_boards(grid: Grid, middle: CellSet) -> tuple[SmallBoard, ...]:
    """Shows the two sorts of white loop."""
    row, col = grid.place(first_cell(middle))
    block = grid.box(row - 1, col - 1, 2, 2)
    ring = grid.around(middle) & ~middle
    wiped = Wiped(grid.everything, Tone.EVIDENCE)
    bare = wiped, Ghost(block, Tone.SUPPOSED, EMPTY), _dots(grid, middle, Tone.FAULT)
    floating = wiped, Ghost(ring, Tone.SUPPOSED, EMPTY), Ghost(middle, Tone.SUPPOSED, SHADED)
    return (
        SmallBoard(bare, caption=_("round an untouched point")),
        SmallBoard(
            (*floating, CellOutline(middle, Tone.FAULT)), caption=_("round a floating chain, whose first cell takes 4")
        ),
    )


def _frame_sentence(budget: Budget) -> Words:
    if budget.chained:
        return _(
            "The frames hold this room's {total} shaded cells and {more} more, and touch {points} points off the edge.",
            more=budget.chained.bit_count(),
        )
    return _("This room's {total} shaded cells lie in the frame, which touches {points} grid points off the edge.")


def _counting(budget: Budget) -> tuple[ExplainedStep, ...]:
    """Returns the pages that work out a budget. A hint shows them once."""
    grid = budget.grid
    points = budget.points.bit_count()
    opening = _frame_sentence(budget).filled(total=budget.group.total, points=points)
    dots = CellOutline(budget.places, Tone.EVIDENCE), _dots(grid, budget.points, Tone.EVIDENCE)
    pages = [
        ExplainedStep(opening, (*dots, Ghost(budget.chained, Tone.EVIDENCE, SHADED))),
        new_points_page(grid, budget.group, dots),
    ]
    needed = f"{NEW_POINTS}×{budget.shaded_count}"
    if budget.saved:
        pages.append(edge_page(grid, best_on_edge(grid, budget.places & grid.rim), dots))
        needed += f"−{budget.saved}"
    needed += f"={points - budget.spare_points}"
    sentence = _(
        "They need {needed} of the {points} points, leaving a budget of {spare}; each white loop wastes 1.",
        needed=needed,
        points=points,
        spare=budget.spare_points,
    )
    pages.append(ExplainedStep(sentence, dots, small_boards=_loop_boards(grid, middle_of(grid, budget.group))))
    return tuple(page._replace(is_shown_once=True) for page in pages)


def _untouched_points(grid: Grid, points: CellSet) -> SmallBoard:
    places = tuple(map(grid.place, cells_in(points)))
    round_them = union(grid.box(row - 1, col - 1, 2, 2) for row, col in places)
    caption = ngettext("no framed cell takes this point", "no framed cell takes these {count} points", len(places))
    return SmallBoard((Dots(round_them, Tone.FAULT, places),), caption=caption, about=round_them)


def _floating_parts(islands: tuple[CellSet, ...]) -> SmallBoard:
    caption = ngettext("{count} floating part", "{count} floating parts", len(islands))
    outlines = tuple(CellOutline(island, Tone.FAULT) for island in islands)
    return SmallBoard(outlines, caption=caption, about=union(islands))


def _spoilt_edge(budget: Budget, empty: CellSet) -> SmallBoard:
    """Shows each stretch of the edge that has lost a place, with the best that it can still hold."""
    grid = budget.grid
    stretches = grid.areas(budget.places & grid.rim)
    spoilt = union(each for each in stretches if most_saved(grid, each & ~empty) < most_saved(grid, each))
    figures = CellOutline(spoilt, Tone.FAULT), Ghost(best_on_edge(grid, spoilt & ~empty), Tone.EVIDENCE, SHADED)
    caption = _(
        "this edge saves {now}, not {before}", now=most_saved(grid, spoilt & ~empty), before=most_saved(grid, spoilt)
    )
    return SmallBoard(figures, caption=caption, about=spoilt)


def _waste_boards(reason: Overspent, waste: Waste) -> Iterator[SmallBoard]:
    """Yields one small board for each sort of waste."""
    if waste.bare_points:
        yield _untouched_points(reason.budget.grid, waste.bare_points)
    if waste.islands:
        yield _floating_parts(waste.islands)
    if waste.on_edge:
        yield _spoilt_edge(reason.budget, reason.empty)


@explain_failure.register
def _explain_overspent(reason: Overspent, namer: CellNamer) -> ExplainedFailure:
    waste = reason.budget.waste(reason.empty)
    boards = tuple(replace(board, is_crossed=True) for board in _waste_boards(reason, waste))
    faults = (figure for board in boards for figure in board.figures if figure.tone is Tone.FAULT)
    blanks = {"waste": waste.total, "spare": reason.budget.spare_points}
    return ExplainedFailure(
        _("But that wastes {waste}, more than the budget of {spare}, so {cells} is {mark}.", **blanks),
        _("That fails, as it wastes {waste}, more than the budget of {spare}.", **blanks),
        _("wastes {waste}, more than {spare}", **blanks),
        (CellOutline(reason.budget.places, Tone.EVIDENCE), *faults),
        boards,
        lead_in=_counting(reason.budget),
    )


@explain_step.register
def _explain_would_overspend(reason: WouldOverspend, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    budget = reason.otherwise.budget
    empty = reason.otherwise.empty
    failure = _explain_overspent(reason.otherwise, namer)
    yield from failure.lead_in
    if reason.other_mark == EMPTY:
        tried = [Ghost(step.cells, Tone.EVIDENCE, EMPTY)]
    else:
        beside = budget.grid.beside(step.cells) & empty
        tried = [Ghost(step.cells, Tone.EVIDENCE, SHADED), Ghost(beside, Tone.EVIDENCE, EMPTY)]
    sentence = _("The other mark would waste {waste}, more than the budget of {spare}, so {cells} is {mark}.")
    yield ExplainedStep(
        sentence.filled(waste=budget.waste(empty).total, spare=budget.spare_points),
        (CellOutline(budget.places, Tone.EVIDENCE),),
        small_boards=tuple(
            replace(board, figures=(*tried, *board.figures), about=board.about | step.cells)
            for board in failure.small_boards
        ),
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
