"""`shakawake review`"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence

from game.cli.descriptions import cell_names
from game.cli.options import add_puzzle
from game.cli.output import answer, show_progress, warn
from game.cli.sources import answer_each
from game.deadline import OutOfTimeError, check_time, time_limit
from game.formats.opened import Opened
from game.hints.move_verdicts import MoveVerdict, ReviewedMove, reviewed_moves
from game.hints.techniques import TECHNIQUES
from game.rules.marks import Change, changed
from game.rules.puzzle import Puzzle, PuzzleError
from game.solve import solver
from game.storage.folder import Folder
from game.storage.game_file import game_file
from game.ui.shell.home import player_folder
from game.words import _

SUMMARY = "name the reason for each move of a solve"
MOST_MOVES = 20_000
_REVIEW_SECONDS = 45


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)


def run(options: Namespace) -> int:
    return answer_each(options, _review)


def _solve_of(opened: Opened) -> tuple[str, Sequence[Change]]:
    """Returns the marks at the start, and those that were played."""
    if opened.played is not None:
        return opened.puzzle.blank, opened.played
    save = Folder(player_folder()).peek(game_file(opened.puzzle.key), warn).content
    if save is None:
        raise PuzzleError(_('There is nothing to review: no "played" list is given, and no game of it is stored.'))
    game = save.best_win or save.latest
    return game.start, [change for move in game.moves[: game.done] for change in move.changes]


def _solution_for(puzzle: Puzzle, last_marks: str) -> str:
    """Of several solutions, the one nearest to where the solve ended counts."""
    verdict = solver.solve(puzzle)
    if verdict.solutions == 0:
        raise PuzzleError(_("There is nothing to review: this puzzle has no solution."))
    solution = solver.nearest_solution(puzzle, verdict, last_marks)
    if solution is None:
        raise PuzzleError(_("There is nothing to review: the solver found no solution in time."))
    return solution


def _move_text(puzzle: Puzzle, move: ReviewedMove) -> str:
    text = f"{cell_names(puzzle, 1 << move.cell)} {move.mark} {move.verdict}"
    if move.technique is None:
        return text
    technique = TECHNIQUES[move.technique]
    return f"{text} by {technique.code} ({technique.title})"


def _review(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    start, played = _solve_of(opened)
    if len(played) > MOST_MOVES:
        raise PuzzleError(_("That solve is too long to review: the limit is {count} moves.", count=MOST_MOVES))
    solution = _solution_for(puzzle, changed(start, played))
    moves: list[ReviewedMove] = []
    try:
        with time_limit(_REVIEW_SECONDS):
            for move in reviewed_moves(puzzle, solution, played, start):
                check_time()
                moves.append(move)
                show_progress(len(moves) / len(played))
    except OutOfTimeError:
        raise PuzzleError(_("The review did not end within {seconds} seconds.", seconds=_REVIEW_SECONDS)) from None

    def text() -> str:
        lines = [f"{number}. {_move_text(puzzle, move)}" for number, move in enumerate(moves, 1)]
        counts = Counter(move.verdict for move in moves)
        return "\n".join([*lines, ", ".join(f"{verdict}: {counts[verdict]}" for verdict in MoveVerdict)])

    data = [
        {"move": [*puzzle.grid.place(move.cell), move.mark], "verdict": move.verdict, "technique": move.technique}
        for move in moves
    ]
    answer(options, {"moves": data}, text)
