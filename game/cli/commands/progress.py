"""`shakawake progress`"""

from argparse import ArgumentParser, Namespace
from functools import partial

from game.cli.output import answer, emit, warn
from game.content import packs
from game.formats.record import write_record
from game.rules.marks import as_rows
from game.storage.folder import Folder
from game.storage.scan import StoredPuzzle, stored_puzzles
from game.ui.shell.home import player_folder
from game.words import clock_text

SUMMARY = "list every stored puzzle with its marks and its result"


def add_arguments(parser: ArgumentParser) -> None:
    """This command has only the options that all share."""


def run(options: Namespace) -> None:
    folder = player_folder()
    is_empty = True
    for stored in stored_puzzles(Folder(folder), warn):
        answer(options, _stored_data(stored), partial(_stored_text, stored))
        is_empty = False
    if is_empty and not options.json:
        emit(f"No puzzle is stored in {folder}")


def _stored_data(stored: StoredPuzzle) -> dict[str, object]:
    game = stored.game
    return {
        **write_record(game.puzzle),
        **({"stars_per_line": game.puzzle.stars} if game.puzzle.stars else {}),
        "key": game.puzzle.key,
        "marks": as_rows(game.marks, game.puzzle.cols),
        "moves": game.done,
        "stars": stored.stars,
        "best_seconds": stored.best_seconds,
    }


def _stored_text(stored: StoredPuzzle) -> str:
    game = stored.game
    puzzle = game.puzzle
    entry = packs.level_of(puzzle)
    name = entry.address if entry else f"{puzzle.kind}, {game.mode.name} {game.mode.label}".strip()
    state = "solved" if game.is_won else f"{game.done} moves" if game.done != 1 else "1 move"
    stars = "" if stored.stars is None else f", {stored.stars} of 3 stars"
    best = "" if stored.best_seconds is None else f", best time {clock_text(stored.best_seconds)}"
    return f"{puzzle.key}  {name:28} {f'{puzzle.cols}x{puzzle.rows}':8}{state}{stars}{best}"
