"""The hint for a board, and all the hints of a puzzle."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from game.deadline import OutOfTimeError, time_limit
from game.hints.choose import easiest, easiest_by, towards_a_piece
from game.hints.engine.board import Board
from game.hints.engine.what_if import TO_THE_END, failed_way, supposing
from game.hints.explaining.figures import CellOutline, Cross, Ghost, Tone
from game.hints.explaining.pages import LEARNERS_PAGES, paged_mistake
from game.hints.hint import Hint, HintPage
from game.hints.ladder import board_for, further_rules
from game.rules.grid import cell_set, cells_in
from game.rules.judge import broken_rules, is_won
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, cells_with, changed, differences
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, MEDIUM
from game.solve.solver import Verdict, forced_cell, nearest_solution
from game.words import Words, _, ngettext

EVERY_TIER = EXPERT + 1
HINT_SECONDS = 20
_MOST_PAGES_OF_A_MISTAKE = 7


@lru_cache(maxsize=1)
def laid_out(puzzle: Puzzle) -> Puzzle:
    """The copy that came before, if it is equal. Each request brings a new one, whose layout costs more than a hint."""
    return puzzle


def marks_empties(puzzle: Puzzle, marks: str, own_empties: int | None = None) -> bool:
    """Whether this player seems to mark empty cells, and so wants hints about them."""
    pieces = (cells_with(marks, kind_of(puzzle).pieces) & ~puzzle.blocks).bit_count()
    return 2 * (marks.count(EMPTY) if own_empties is None else own_empties) > pieces


def _learners_hint(board: Board, near: int, with_empties: bool, top_tier: int) -> Hint | None:
    """A piece that is many pages away is too much at once, so an empty cell on the way comes first."""
    to_piece = None if with_empties else towards_a_piece(board, near, top_tier)
    return to_piece if to_piece and len(to_piece.pages) <= LEARNERS_PAGES else easiest(board, near, top_tier)


def reasoned_hint(
    puzzle: Puzzle, marks: str, guide: str | None, near: int, with_empties: bool,
    top_tier: int = EVERY_TIER, taught: Collection[str] = (),
) -> Hint | None:  # fmt: skip
    """The easiest explained move on a board that has no wrong mark; by a `taught` technique wherever one applies."""
    board = board_for(puzzle, marks, guide)
    if taught and (hint := _learners_hint(board.limited_to(taught), near, with_empties, top_tier)):
        return hint
    return easiest(board, near, top_tier) if with_empties else towards_a_piece(board, near, top_tier)


def hint_by(technique: str, puzzle: Puzzle, marks: str, guide: str | None) -> Hint | None:
    """The simplest move that one technique gives, even if easier ones apply."""
    return easiest_by(board_for(puzzle, marks, guide), technique)


def why_wrong(puzzle: Puzzle, marks: str, cell: int) -> Hint | None:
    """Follows the mark in a cell to a rule that it breaks. None if no short chain does; meant for small boards."""
    board = board_for(puzzle, changed(marks, [(cell, UNDECIDED)]))
    fills = ((1 << cell, marks[cell]),)
    starts = board, board.with_rules(*board.rules, *further_rules(kind_of(puzzle)))
    trials = (supposing(start, fills, TO_THE_END) for start in starts)
    hints = [paged_mistake(puzzle, cell, failed_way(fills, trial)) for trial in trials if trial.broken]
    return min(
        (hint for hint in hints if len(hint.pages) <= _MOST_PAGES_OF_A_MISTAKE),
        key=lambda hint: len(hint.pages),
        default=None,
    )


def _mistake(wrong: list[int]) -> Hint:
    text = ngettext(
        "This mark is not part of the solution, so nothing built on it can be trusted.",
        "These {count} marks are not part of the solution, so nothing built on them can be trusted.",
        len(wrong),
    )
    cells = cell_set(wrong)
    page = HintPage(text, cells, tuple(Cross(1 << cell, Tone.FAULT) for cell in wrong), cells)
    return Hint("mistake", tuple((cell, UNDECIDED) for cell in wrong), (page,), cells)


def _no_move(text: Words) -> Hint:
    return Hint("reveal", (), (HintPage(text, 0),))


def _reveal(cell: int, solution: str) -> Hint:
    text = _("No reason was found for any cell, so here is one from the solution.")
    page = HintPage(
        text, 1 << cell, (Ghost(1 << cell, Tone.RESULT, solution[cell]), CellOutline(1 << cell, Tone.RESULT))
    )
    return Hint("reveal", ((cell, solution[cell]),), (page,))


def _reveal_near(puzzle: Puzzle, marks: str, solution: str, near: int) -> Hint:
    undecided = cells_in(cells_with(marks, UNDECIDED))
    return _reveal(
        min(undecided, key=lambda cell: (solution[cell] == EMPTY, puzzle.grid.distance(cell, near))), solution
    )


def _out_of_time() -> Hint:
    return _no_move(
        _("No reason was found in {seconds} seconds, so it is not known whether there is one.", seconds=HINT_SECONDS)
    )


def _next_hint(
    puzzle: Puzzle, marks: str, verdict: Verdict, near: int, with_empties: bool, taught: Collection[str]
) -> Hint:
    if verdict.solutions == 0:
        return _no_move(_("No reason was found: this puzzle has no solution."))
    solution = nearest_solution(puzzle, verdict, marks)
    reason = partial(reasoned_hint, puzzle, marks, solution, near, with_empties, taught=taught)
    if solution is None:
        if broken_rules(puzzle, marks):
            return _no_move(_("No reason was found: a rule is broken on the board, so mend that first."))
        return reason(MEDIUM) or _no_move(
            _("No reason was found: this puzzle is too hard for the solver to show a cell.")
        )
    if wrong := differences(marks, solution):
        return _mistake(wrong)
    if UNDECIDED not in marks:
        return _no_move(_("No reason was found: this puzzle has no cell to fill."))
    if verdict.solutions == 1:
        return reason() or _reveal_near(puzzle, marks, solution, near)
    if plain := reason(EASY):
        return plain
    # Where nothing is forced every what-if would be tried in vain, and the solver tells that far sooner.
    if (forced := forced_cell(puzzle, marks, solution)) is not None:
        return reason() or _reveal(forced, solution)
    return _no_move(_("No reason was found: several solutions seem to fit from here, so the next move is yours."))


def hint_for(
    puzzle: Puzzle,
    marks: str,
    verdict: Verdict,
    near: int = 0,
    own_empties: int | None = None,
    taught: Collection[str] = (),
) -> Hint | None:
    """What the wand shows: a wrong mark, else the easiest reason, else one cell. None on a won board."""
    puzzle = laid_out(puzzle)
    if is_won(puzzle, marks):
        return None
    try:
        with time_limit(HINT_SECONDS):
            return _next_hint(puzzle, marks, verdict, near, marks_empties(puzzle, marks, own_empties), taught)
    except OutOfTimeError:
        if verdict.solutions == 1 and verdict.solution:
            return _reveal_near(puzzle, marks, verdict.solution, near)
        return _out_of_time()


def explain(puzzle: Puzzle, verdict: Verdict, taught: Collection[str] = ()) -> Iterator[Hint]:
    """Every hint from the empty board until each cell is decided, nothing more is forced, or one takes too long."""
    marks = puzzle.blank
    near = 0
    while UNDECIDED in marks:
        try:
            with time_limit(HINT_SECONDS):
                hint = _next_hint(puzzle, marks, verdict, near, with_empties=True, taught=taught)
        except OutOfTimeError:
            hint = _out_of_time()
        yield hint
        if not hint.moves:
            return
        marks = changed(marks, hint.moves)
        near = hint.moves[0][0]
