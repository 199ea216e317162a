"""The wand gives the hint for a board, or all the hints of a puzzle."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from game.deadline import OutOfTimeError, time_limit
from game.hints.choose import ChosenMove, easiest, easiest_by, towards_a_piece
from game.hints.engine.board import Board
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.explaining.figures import CellOutline, Ghost, Tone
from game.hints.explaining.folding import is_brief
from game.hints.explaining.picture import HintStep, Shot
from game.hints.hint import HINT_SECONDS, Hint
from game.hints.ladder import board_for
from game.hints.mistakes import mistake_hint
from game.hints.techniques import TECHNIQUES
from game.rules.grid import Cell, cells_in
from game.rules.judge import broken_rules, is_won
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, cells_with, changed, differences
from game.rules.puzzle import Puzzle
from game.rules.technique_id import REVEAL
from game.rules.tiers import EASY, MEDIUM
from game.solve.solver import Verdict, forced_cell, nearest_solution
from game.words import Words, _


@lru_cache(maxsize=1)
def with_cached_layout(puzzle: Puzzle) -> Puzzle:
    """Returns the copy that came before, if it is equal. Each request brings a new one, whose layout is costly."""
    return puzzle


def marks_empties(puzzle: Puzzle, marks: str, own_empties: int | None = None) -> bool:
    """Tells whether this player seems to mark empty cells, and so wants hints about them."""
    pieces = cells_with(marks, kind_of(puzzle).pieces) & ~puzzle.blocks
    empties = marks.count(EMPTY) if own_empties is None else own_empties
    return 2 * empties > pieces.bit_count()


def _learners_choice(board: Board, near: Cell, with_empties: bool, top_tier: int) -> ChosenMove | None:
    """A piece that cannot be told briefly is too much at once, so an empty cell on the way comes first."""
    if not with_empties:
        to_piece = towards_a_piece(board, near, top_tier)
        if to_piece and to_piece.telling.is_plain and is_brief(to_piece.telling.steps):
            return to_piece
    return easiest(board, near, top_tier)


def reasoned_choice(
    puzzle: Puzzle,
    marks: str,
    known_solution: str | None,
    near: Cell,
    with_empties: bool,
    top_tier: int = BEYOND_EXPERT,
    taught: Collection[str] = (),
) -> ChosenMove | None:
    """Picks the easiest move on a board that has no wrong mark, by a `taught` technique wherever one applies."""
    board = board_for(puzzle, marks, known_solution)
    if taught and (choice := _learners_choice(board.limited_to(taught), near, with_empties, top_tier)):
        return choice
    return easiest(board, near, top_tier) if with_empties else towards_a_piece(board, near, top_tier)


def reasoned_hint(
    puzzle: Puzzle,
    marks: str,
    known_solution: str | None,
    near: Cell,
    with_empties: bool,
    top_tier: int = BEYOND_EXPERT,
    taught: Collection[str] = (),
) -> Hint | None:
    choice = reasoned_choice(puzzle, marks, known_solution, near, with_empties, top_tier, taught)
    return choice.hint if choice else None


def hint_by(technique: str, puzzle: Puzzle, marks: str, known_solution: str | None) -> Hint | None:
    """Returns the simplest move that one technique gives, even if easier ones apply."""
    choice = easiest_by(board_for(puzzle, marks, known_solution), TECHNIQUES[technique])
    return choice.hint if choice else None


def no_move(text: Words) -> Hint:
    return Hint(REVEAL, moves=(), steps=(HintStep(text, cells=0),))


def revealed(cell: Cell, solution: str, text: Words) -> Hint:
    shown = Ghost(1 << cell, Tone.RESULT, solution[cell]), CellOutline(1 << cell, Tone.RESULT)
    return Hint(REVEAL, ((cell, solution[cell]),), (HintStep(text, 1 << cell, (Shot((), (shown,)),)),))


def _reveal(cell: Cell, solution: str) -> Hint:
    return revealed(cell, solution, _("No reason was found for any cell, so here is one from the solution."))


def _reveal_near(puzzle: Puzzle, marks: str, solution: str, near: Cell) -> Hint:
    """Reveals the nearest piece, or an empty cell if no piece is left."""
    undecided = cells_in(cells_with(marks, UNDECIDED))
    nearest = min(undecided, key=lambda cell: (solution[cell] == EMPTY, puzzle.grid.distance(cell, near)))
    return _reveal(nearest, solution)


def no_solution() -> Hint:
    return no_move(_("No reason was found: this puzzle has no solution."))


def out_of_time() -> Hint:
    return no_move(
        _("No reason was found in {seconds} seconds, so it is not known whether there is one.", seconds=HINT_SECONDS)
    )


def _next_hint(
    puzzle: Puzzle, marks: str, verdict: Verdict, near: Cell, with_empties: bool, taught: Collection[str]
) -> Hint:
    if verdict.solutions == 0:
        return no_solution()
    solution = nearest_solution(puzzle, verdict, marks)

    def hint_up_to(top_tier: int) -> Hint | None:
        return reasoned_hint(puzzle, marks, solution, near, with_empties, top_tier, taught)

    if solution is None:
        if broken_rules(puzzle, marks):
            return no_move(_("No reason was found: a rule is broken on the board, so mend that first."))
        too_hard = _("No reason was found: this puzzle is too hard for the solver to show a cell.")
        return hint_up_to(MEDIUM) or no_move(too_hard)
    if differences(marks, solution):
        return mistake_hint(puzzle, marks, solution, near)
    if UNDECIDED not in marks:
        return no_move(_("No reason was found: this puzzle has no cell to fill."))
    if verdict.solutions == 1:
        return hint_up_to(BEYOND_EXPERT) or _reveal_near(puzzle, marks, solution, near)
    if plain := hint_up_to(EASY):
        return plain
    # Where nothing is forced every what-if would be tried in vain, and the solver tells that far sooner.
    forced = forced_cell(puzzle, marks, solution)
    if forced is not None:
        return hint_up_to(BEYOND_EXPERT) or _reveal(forced, solution)
    return no_move(_("No reason was found: several solutions seem to fit from here, so the next move is yours."))


def hint_for(
    puzzle: Puzzle,
    marks: str,
    verdict: Verdict,
    near: Cell = 0,
    own_empties: int | None = None,
    taught: Collection[str] = (),
) -> Hint | None:
    """Returns a wrong mark, else the easiest reason, else one cell of the solution. A won board gets no hint."""
    puzzle = with_cached_layout(puzzle)
    if is_won(puzzle, marks):
        return None
    try:
        with time_limit(HINT_SECONDS):
            return _next_hint(puzzle, marks, verdict, near, marks_empties(puzzle, marks, own_empties), taught)
    except OutOfTimeError:
        if verdict.solutions == 1 and verdict.solution:
            return _reveal_near(puzzle, marks, verdict.solution, near)
        return out_of_time()


def explain(puzzle: Puzzle, verdict: Verdict, taught: Collection[str] = (), start: str | None = None) -> Iterator[Hint]:
    """Yields every hint from the start until the board is full, nothing more is forced, or one takes too long."""
    marks = start or puzzle.blank
    near: Cell = 0
    while UNDECIDED in marks or (marks == start and not is_won(puzzle, marks)):
        try:
            with time_limit(HINT_SECONDS):
                hint = _next_hint(puzzle, marks, verdict, near, with_empties=True, taught=taught)
        except OutOfTimeError:
            hint = out_of_time()
        yield hint
        if not hint.moves:
            return
        marks = changed(marks, hint.moves)
        near, _mark = hint.moves[0]
