"""The Shakashaka techniques that chain steps or start from a supposition."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations, product

from game.hints.engine.board import Board
from game.hints.engine.deduction import (
    SOME_TRIANGLE,
    Cases,
    Deduction,
    Failure,
    Fills,
    Way,
    decide,
    promise,
    resting_on,
)
from game.hints.engine.what_if import TO_THE_END, attempt_on, by_cases, deepen, failed_way, refuted, supposing
from game.hints.triangles import basics, looks, outlines
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.outlines import Attempt
from game.hints.triangles.reasons import CellWays, ClueMet, ClueWays, PairTakesIt
from game.rules.grid import cell_set, cells_in
from game.rules.marks import EMPTY

_WHAT_IF = "what-if-triangle"
_KNOCK_ON_WAVES = 2
_SHORT_WAVES = 3
_INNER_WAVES = 8
_FEW_OPTIONS = 3
_TRIALS_KEPT = 64  # Each is a whole board, so all those of a giant puzzle would fill the memory.
# Counted in cells tried, not seconds, so that a board gets the same hint on any machine.
_NESTED_BUDGET = 20_000
_BUDGET_FOR_ONE = 5_000
_CLOSER_RULES = (looks.side_ways, looks.only_fit)
FURTHER_RULES = (*_CLOSER_RULES, outlines.rectangles_left)


def _knowing(board: TriangleBoard) -> TriangleBoard:
    """The board with the cells noted in which a number needs some triangle."""
    known = board.copy()
    known.fresh = board.undecided
    for step in list(basics.counts(known)):
        if isinstance(step, Deduction) and step.pieces:
            known.apply(step.only(step.cells & ~step.decided))
    known.fresh = board.fresh
    return known


def _shown(technique: str, trail: list[Deduction], found: Deduction) -> Deduction:
    def refine() -> Deduction:
        whole = resting_on(trail, found)
        return replace(whole, technique=technique) if technique else whole

    decided = found.decided
    return promise(technique or found.technique, found.fills, refine).only(decided)


def _knock_ons(known: TriangleBoard, lesson: Deduction, waves: int) -> Iterator[Deduction]:
    """The first marks that follow once a cell is known to hold some triangle."""
    ahead = known.copy()
    ahead.trail = known.trail.copy()
    ahead.fresh = 0
    ahead.apply(lesson)
    for _ in range(waves):
        trail = ahead.trail.copy()
        ahead.follow(1)
        if found := [step for step in ahead.trail[len(trail) :] if step.decided]:
            yield from (_shown(lesson.technique, trail, step) for step in found)
            return


def _moves(known: TriangleBoard, lessons: Iterable[Deduction], waves: int = _KNOCK_ON_WAVES) -> Iterator[Deduction]:
    for lesson in lessons:
        if lesson.decided:
            yield _shown("", known.trail, lesson)
        else:
            yield from _knock_ons(known, lesson, waves)


def either_or(board: TriangleBoard) -> Iterator[Deduction]:
    """A number lacks one triangle, and one of its blank sides cannot stay empty."""
    for clue, triangles, blank, missing in basics.fresh_clues(board, board.near_fresh):
        for cell in cells_in(blank if missing == 1 < blank.bit_count() else 0):
            if (trial := attempt_on(board.with_rules(basics.angles), 1, ((1 << cell, EMPTY),))) and trial.broken:
                lesson = refuted("either-or", cell, EMPTY, SOME_TRIANGLE, trial)
                taken = triangles | 1 << cell
                met = decide("either-or", ClueMet(clue, taken), blank ^ 1 << cell, EMPTY, taken, 1 << clue)
                yield resting_on([lesson], met)


def _pair_takes_it(clue: int, triangles: int, others: int, fills: Fills, trial: TriangleBoard) -> Deduction:
    way = failed_way(fills, trial)
    name = "general-one-trick" if way.steps else "one-trick"
    return decide(name, PairTakesIt(way, clue), others, EMPTY, triangles | way.uses, 1 << clue | way.clues)


def _one_tricks(known: TriangleBoard, waves: int) -> Iterator[Deduction]:
    grid = known.grid
    start = known.with_rules(basics.angles, _other_clues_break)
    for clue, triangles, blank, missing in basics.fresh_clues(known, known.near_fresh):
        for one, other in combinations(cells_in(blank), 2) if missing == 1 and blank.bit_count() > 2 else ():
            fills = ((1 << one | 1 << other, EMPTY),)
            if grid.diagonal(1 << one) >> other & 1 and (trial := attempt_on(start, waves, fills)) and trial.broken:
                others = blank ^ fills[0][0]
                refine = partial(_pair_takes_it, clue, triangles, others, fills, trial)
                yield promise("general-one-trick", ((others, EMPTY),), refine)


def _other_clues_break(board: TriangleBoard) -> Iterator[Failure]:
    return (found for found in basics.counts(board) if isinstance(found, Failure))


def one_trick(board: TriangleBoard) -> Iterator[Deduction]:
    """Two adjacent sides of a number cannot both be empty, so they take its last triangle."""
    known = _knowing(board)
    return _moves(known, _one_tricks(known, 1))


def _clue_framing(board: TriangleBoard, clue: int, blank: int, ways: tuple[Way, ...]) -> tuple[Cases, int, int]:
    uses = board.grid.beside(1 << clue) & ~board.puzzle.blocks & ~blank
    return ClueWays(ways, clue), uses, 1 << clue


def _round_numbers(technique: str, known: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    for clue, _, blank, missing in basics.fresh_clues(known, known.near_fresh):
        if 0 < missing < blank.bit_count():
            chosen = map(cell_set, combinations(cells_in(blank), missing))
            cases = [((cells, SOME_TRIANGLE), (blank ^ cells, EMPTY)) for cells in chosen]
            yield from by_cases(technique, cases, attempt, partial(_clue_framing, known, clue, blank))


def round_a_number(board: TriangleBoard) -> Iterator[Deduction]:
    """Of the ways to put a number's triangles round it, those that do not fail within a step agree."""
    known = _knowing(board)
    return _moves(known, _round_numbers("round-a-number", known, partial(attempt_on, known, 1)))


def _rectangles(technique: str, known: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    yield from outlines.along_sides(technique, known, attempt)
    yield from outlines.through_cells(technique, known, attempt)


def whole_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    """The few tilted rectangles that still fit along a side or through a cell agree."""
    known = _knowing(board)
    plain = known.with_rules(basics.angles, basics.counts)
    return _moves(known, _rectangles("whole-rectangles", known, partial(attempt_on, plain, 0)))


def crossed_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    """They agree once those are crossed out that leave a neighbour no rectangle."""
    known = _knowing(board)
    return _moves(known, _rectangles("crossed-rectangles", known, partial(attempt_on, known, 1)))


def _cell_framing(cell: int, own: int, ways: tuple[Way, ...]) -> tuple[Cases, int, int]:
    return CellWays(ways, cell), own, 0


def _cell_what_ifs(known: TriangleBoard, cells: int, attempt: Attempt, name: str = _WHAT_IF) -> Iterator[Deduction]:
    for cell in cells_in(cells & known.undecided):
        own = known.triangles & 1 << cell
        for mark, instead in () if own else ((EMPTY, SOME_TRIANGLE), (SOME_TRIANGLE, EMPTY)):
            if (trial := attempt(((1 << cell, mark),))) and trial.broken:
                yield promise(name, ((1 << cell, instead),), partial(refuted, name, cell, mark, instead, trial))
                if instead == EMPTY:
                    break
        else:
            if len(known.options(cell) - {EMPTY}) > 1:
                cases = [((1 << cell, mark),) for mark in known.conceivable(cell)]
                yield from by_cases(name, cases, attempt, partial(_cell_framing, cell, own))


def _named_by_its_steps(found: Deduction) -> Deduction:
    """It is a knock-on where one cell, known only not to be empty, narrows another."""
    found = found.exact()
    return replace(found, technique="knock-on") if any(step.cells & ~found.cells for step in found.after) else found


def dead_ends(board: TriangleBoard) -> Iterator[Deduction]:
    """Of the few marks that fit a cell, all but one force a neighbour into a wrong corner."""
    known = _knowing(board.with_rules(basics.angles, basics.corridors, basics.black_corners, looks.only_triangle))

    def attempt(fills: Fills) -> Board | None:
        # Some triangle first has to become the one that fits.
        return attempt_on(known, 2 if fills[0][1] == SOME_TRIANGLE else 1, fills)

    grid = board.grid
    near = known.undecided & known.near_fresh & (grid.around(known.empty | known.triangles) | known.triangles)
    cells = cell_set(cell for cell in cells_in(near) if len(known.options(cell)) <= _FEW_OPTIONS)
    for found in _moves(known, _cell_what_ifs(known, cells, attempt, "dead-end"), waves=1):
        yield promise("dead-end", found.fills, partial(_named_by_its_steps, found)).only(found.cells)


def _lessons(known: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    @lru_cache(_TRIALS_KEPT)
    def once(fills: Fills) -> Board | None:
        trial = attempt(fills)
        return trial if trial and trial.broken else None

    # A mark far from everything leads nowhere.
    hemmed = known.grid.rim | known.grid.around(known.grid.everything & ~known.blank)
    yield from _cell_what_ifs(known, known.near_fresh & hemmed, once)
    yield from outlines.along_sides(_WHAT_IF, known, once)
    yield from _round_numbers(_WHAT_IF, known, once)


def short_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    known = _knowing(board)
    return _moves(known, _lessons(known, partial(attempt_on, known, _SHORT_WAVES)))


def close_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    """As short, but with a closer look at each step."""
    return short_what_if(board.with_rules(*board.rules, *_CLOSER_RULES))


def what_if_with_rectangles(board: TriangleBoard) -> Iterator[Deduction]:
    return short_what_if(board.with_rules(*board.rules, *FURTHER_RULES))


def _having_learnt(known: TriangleBoard, lessons: Iterable[Deduction]) -> TriangleBoard:
    wiser = known.copy()
    wiser.trail = known.trail.copy()
    for lesson in sorted((lesson.exact() for lesson in lessons), key=lambda lesson: lesson.length):
        wiser.apply(lesson)
    return wiser


def _until_a_move(board: TriangleBoard) -> tuple[TriangleBoard, list[Deduction]]:
    """A what-if may only show that a cell holds some triangle, so it can take several to decide one."""
    known = _knowing(board.with_rules(*board.rules, *FURTHER_RULES))
    while lessons := list(_lessons(known, partial(attempt_on, known, TO_THE_END))):
        if found := list(_moves(known, lessons)):
            return known, found
        known = _having_learnt(known, lessons)
    return known, []


def long_what_if(board: TriangleBoard) -> list[Deduction]:
    return _until_a_move(board)[1]


def _inner_lessons(trial: TriangleBoard, cells: int) -> list[Deduction]:
    start = trial.with_rules(*(rule for rule in trial.rules if rule is not outlines.rectangles_left))
    return list(_cell_what_ifs(start, cells, partial(supposing, start, waves=_INNER_WAVES)))


def _thorough_lessons(trial: TriangleBoard, cells: int) -> list[Deduction]:
    start = trial.copy()
    start.fresh = cells & ~trial.grid.around(trial.undecided & ~cells)
    return _inner_lessons(trial, cells) or list(_lessons(start, partial(supposing, start, waves=TO_THE_END)))


def _each_mark(known: TriangleBoard, cell: int) -> dict[Fills, TriangleBoard]:
    cases = (((1 << cell, mark),) for mark in known.conceivable(cell))
    return {fills: supposing(known, fills, TO_THE_END) for fills in cases}


def _last_doubts(known: TriangleBoard) -> list[int]:
    """The cells with just two marks that do not fail, the most far-reaching first."""
    doubts = {}
    for cell in cells_in(known.undecided & known.grid.around(known.grid.everything & ~known.undecided)):
        if len(reach := [len(trial.trail) for trial in _each_mark(known, cell).values() if not trial.broken]) == 2:
            doubts[cell] = sum(reach)
    return sorted(doubts, key=lambda cell: -doubts[cell])


def nested_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    """Suppositions that fail once further what-ifs are tried inside them."""
    known = _until_a_move(board)[0]
    budget = _NESTED_BUDGET
    in_vain = set()  # Many suppositions lead to the same board.
    deep_failures: dict[Fills, TriangleBoard] = {}
    for lessons, cell in product((_inner_lessons, _thorough_lessons), _last_doubts(known)):
        trials = _each_mark(known, cell)
        for fills, trial in trials.items():
            is_open = not (trial.broken or fills in deep_failures or known.fits_guide(fills))
            if is_open and (attempt := (lessons, "".join(trial.marks))) not in in_vain:
                budget -= deepen(trial, 1 << cell, lessons, _BUDGET_FOR_ONE)
                if trial.broken:
                    deep_failures[fills] = trial
                else:
                    in_vain.add(attempt)
        failed = deep_failures | {fills: trial for fills, trial in trials.items() if trial.broken}
        framing = partial(_cell_framing, cell, known.triangles & 1 << cell)
        if found := list(_moves(known, by_cases(_WHAT_IF, list(trials), failed.get, framing))):
            yield from found
            return
        if budget <= 0:
            return
