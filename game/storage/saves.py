"""One file for each puzzle that was played: the puzzle, the present attempt at it, and every win."""

import re
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.formats.reading import only, read_puzzles
from game.formats.record import read_marks, record_line
from game.hints.ladder import TIERS
from game.play.game import Game, Mode, Move
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, as_rows
from game.rules.puzzle import Puzzle, PuzzleError
from game.storage.fields import DamagedError, Table, checked, require
from game.storage.folder import FileType
from game.storage.progress import Result
from game.words import _

_HELPED = "auto "
_CHANGE = re.compile(r"([0-9]{1,3}),([0-9]{1,3})=(.)")
_LABELS = {Mode.LEVEL: "", Mode.IMPORTED: "", Mode.DAILY: "[0-9]{4}-[0-9]{2}-[0-9]{2}", Mode.ENDLESS: "|".join(TIERS)}


class Save(NamedTuple):
    game: Game
    wins: tuple[Result, ...]  # They outlast a replay, so that lost progress can be rebuilt.


@dataclass
class _WinTable:
    mode: str = ""
    label: str = ""
    stars: int = 0
    seconds: float = 0.0


@dataclass
class _GameTable:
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
    wins: list[_WinTable] = field(default_factory=list)


def game_file(key: str) -> str:
    return f"games/{key}.toml"


@lru_cache(maxsize=1)
def _record_line(puzzle: Puzzle, *_credits: str) -> str:
    """Each move saves the same puzzle again. Puzzles compare equal whatever their title, so that is named too."""
    return record_line(puzzle)


@lru_cache(maxsize=2048)
def _move_text(cols: int, move: Move) -> str:
    changes = " ".join([f"{cell // cols},{cell % cols}={mark}" for cell, mark in move.changes])
    return changes if move.by_hand else _HELPED + changes


def _read_move(puzzle: Puzzle, text: str) -> Move:
    changes, allowed = [], UNDECIDED + EMPTY + kind_of(puzzle).pieces
    for word in text.removeprefix(_HELPED).split(" "):
        match = _CHANGE.fullmatch(word)
        cell = puzzle.grid.cell_at(int(match[1]), int(match[2])) if match else None
        if match and cell is not None and puzzle.blank[cell] == UNDECIDED and match[3] in allowed:
            changes.append((cell, match[3]))
        else:
            require(moves=False)
    return Move(tuple(changes), not text.startswith(_HELPED))


def _game_table(save: Save) -> Table:
    game, puzzle = save.game, save.game.puzzle
    saved = _GameTable(
        _record_line(puzzle, puzzle.title, puzzle.author), str(game.mode), game.label,
        "/".join(as_rows(game.start, puzzle.cols)),
        round(game.seconds, 3), game.helped, game.saw_solution, game.is_won, game.stars or 0,
        game.trial_from is not None, game.trial_from or 0,
        game.done, [_move_text(puzzle.cols, move) for move in game.moves],
    )  # fmt: skip
    wins = [asdict(_WinTable(str(win.mode), win.label, win.stars, win.seconds)) for win in save.wins]
    return vars(saved) | {"wins": wins}


def _mode_of(saved: _GameTable | _WinTable) -> Mode:
    require(mode=saved.mode in _LABELS, stars=saved.stars <= 3)
    require(label=re.fullmatch(_LABELS[Mode(saved.mode)], saved.label))
    return Mode(saved.mode)


def _read_board(saved: _GameTable) -> tuple[Puzzle, str]:
    name = "puzzle"
    try:
        puzzle, name = only(read_puzzles(saved.puzzle)).puzzle, "start"
        return puzzle, read_marks(puzzle, saved.start)
    except PuzzleError as error:
        words = _("The field {name} cannot be read. {cause}", name=repr(name), cause=error.words)
        raise DamagedError(words) from None


def _read_save(table: Table, version: int) -> Save:
    saved = checked(_GameTable, table)
    require(done=saved.done <= len(saved.moves), trial_from=saved.trial_from <= saved.done)
    puzzle, start = _read_board(saved)
    game = Game(
        puzzle, _mode_of(saved), saved.label, start,
        [_read_move(puzzle, text) for text in saved.moves], saved.done,
        saved.seconds, saved.helped, saved.saw_solution,
        saved.stars if saved.won else None, saved.trial_from if saved.in_trial else None,
    )  # fmt: skip
    if version == 1:  # It knew of no win but the present attempt's.
        return Save(game, (Result.of(game),) if game.is_won else ())
    wins = (Result(puzzle.key, puzzle.kind, _mode_of(win), win.label, win.stars, win.seconds) for win in saved.wins)
    return Save(game, tuple(wins))


def save_type(key: str) -> FileType[Save]:
    def read(table: Table, version: int) -> Save:
        save = _read_save(table, version)
        require(puzzle=save.game.puzzle.key == key)
        return save

    return FileType(read, _game_table)
