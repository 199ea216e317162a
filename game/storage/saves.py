"""One file for each puzzle that was played: the puzzle, its moves, its time and its result."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from game.formats.reading import only, read_puzzles
from game.formats.record import read_marks, record_line
from game.play.game import Game, Mode, Move
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, as_rows
from game.rules.puzzle import Puzzle
from game.storage.fields import checked
from game.storage.folder import DamagedError, Table

_HELPED = "auto "
_CHANGE = re.compile(r"([0-9]{1,3}),([0-9]{1,3})=(.)")


@dataclass
class _SavedGame:
    puzzle: str = ""
    mode: str = ""
    label: str = ""
    start: str = ""
    seconds: float = 0.0
    helped: bool = False
    saw_solution: bool = False
    won: bool = False
    stars: int = 0
    in_trial: bool = False
    trial_from: int = 0
    done: int = 0
    moves: list[str] = field(default_factory=list)


def game_file(key: str) -> str:
    return f"games/{key}.toml"


_record_line = lru_cache(maxsize=1)(record_line)  # Each move saves the same puzzle again.


@lru_cache(maxsize=2048)
def _move_text(cols: int, move: Move) -> str:
    changes = " ".join([f"{cell // cols},{cell % cols}={mark}" for cell, mark in move.changes])
    return changes if move.by_hand else _HELPED + changes


def _read_move(puzzle: Puzzle, text: str) -> Move:
    changes, allowed = [], UNDECIDED + EMPTY + kind_of(puzzle).pieces
    for word in text.removeprefix(_HELPED).split(" "):
        match = _CHANGE.fullmatch(word)
        cell = puzzle.grid.cell_at(int(match[1]), int(match[2])) if match else None
        if match is None or cell is None or puzzle.blank[cell] != UNDECIDED or match[3] not in allowed:
            raise DamagedError
        changes.append((cell, match[3]))
    return Move(tuple(changes), not text.startswith(_HELPED))


def game_table(game: Game) -> Table:
    puzzle = game.puzzle
    saved = _SavedGame(
        _record_line(puzzle), str(game.mode), game.label, "/".join(as_rows(game.start, puzzle.cols)),
        round(game.seconds, 3), game.helped, game.saw_solution, game.is_won, game.stars or 0,
        game.trial_from is not None, game.trial_from or 0,
        game.done, [_move_text(puzzle.cols, move) for move in game.moves],
    )  # fmt: skip
    return vars(saved)


def read_game(table: Table) -> Game:
    saved = checked(_SavedGame, table)
    if saved.mode not in list(Mode) or saved.stars > 3 or not saved.trial_from <= saved.done <= len(saved.moves):
        raise DamagedError
    puzzle = only(read_puzzles(saved.puzzle)).puzzle
    return Game(
        puzzle, Mode(saved.mode), saved.label, read_marks(puzzle, saved.start),
        [_read_move(puzzle, text) for text in saved.moves], saved.done,
        saved.seconds, saved.helped, saved.saw_solution,
        saved.stars if saved.won else None, saved.trial_from if saved.in_trial else None,
    )  # fmt: skip
