"""One file for each puzzle that was played: the puzzle, the present attempt at it, and every win."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.formats.record import read_marks, record_line
from game.play.game import Game, Mode, Move
from game.play.ledger import TOP_RATE, UNRATED, Combo, Ledger
from game.progression.progress import Result
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, as_rows
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.tiers import TIERS
from game.storage.fields import DamagedError, Rows, Table, checked, require, rows_in
from game.storage.folder import FileType
from game.words import _

_HELPED = "auto "
_CHANGE = re.compile(r"([0-9]{1,3}),([0-9]{1,3})(?:=(.)|~(t|1?2?3?4?))")  # A mark, or a note.
_RATES = re.compile(f"[{UNRATED}0-{TOP_RATE}]*")
_LABELS = {
    Mode.LEVEL: "",
    Mode.IMPORTED: "",
    Mode.DAILY: "[0-9]{4}-[0-9]{2}-[0-9]{2}( easy)?",
    Mode.ENDLESS: "|".join(TIERS),
}


class Save(NamedTuple):
    game: Game
    wins: tuple[Result, ...]  # They outlast a replay, so that lost progress can be rebuilt.


@dataclass
class _WinTable:
    mode: str = ""
    label: str = ""
    stars: int = 0
    seconds: float = 0.0
    own_work: bool = True
    score: int = 0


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
    trials: list[int] = field(default_factory=list)
    done: int = 0
    moves: list[str] = field(default_factory=list)
    hinted: list[int] = field(default_factory=list)
    rates: str = ""
    combo: int = 0
    longest_combo: int = 0
    score: int = 0
    wins: list[_WinTable] = field(default_factory=list)


def game_file(key: str) -> str:
    return f"games/{key}.toml"


@lru_cache(maxsize=1)
def _record_line(puzzle: Puzzle, *_credits: str) -> str:
    """Each move saves the same puzzle again. Puzzles compare equal whatever their title, so that is named too."""
    return record_line(puzzle)


def _move_text(cols: int, move: Move) -> str:
    words = [f"{cell // cols},{cell % cols}={mark}" for cell, mark in move.changes]
    words += [f"{cell // cols},{cell % cols}~{note}" for cell, note in move.notes]
    return ("" if move.by_hand else _HELPED) + " ".join(words)


class _MoveRows:
    """Each move saves all the earlier ones again, so their rows are kept from one save to the next."""

    def __init__(self) -> None:
        self._last: tuple[int, list[Move], list[str]] = 0, [], []

    def of(self, game: Game) -> Rows:
        cols, known, rows = self._last
        moves = game.moves
        same = min(len(known), len(moves)) * (cols == game.puzzle.cols)
        while known[:same] != moves[:same]:  # Moves were undone and replaced, as a rule only a few.
            same = max(0, 2 * same - len(known) - 1)
        rows = rows[:same] + [_move_text(game.puzzle.cols, move) + "\n" for move in moves[same:]]
        self._last = game.puzzle.cols, moves.copy(), rows
        return Rows("".join(rows))


_MOVE_ROWS = _MoveRows()


def _read_move(puzzle: Puzzle, text: str) -> Move:
    changes = []
    notes = []
    piece = kind_of(puzzle).piece
    for word in text.removeprefix(_HELPED).split(" "):
        match = _CHANGE.fullmatch(word)
        cell = puzzle.grid.cell_at(int(match[1]), int(match[2])) if match else None
        if match is None or cell is None or puzzle.blank[cell] != UNDECIDED:
            require(moves=False)
        elif match[3]:
            require(moves=match[3] in UNDECIDED + EMPTY + piece.marks)
            changes.append((cell, match[3]))
        else:
            require(moves=piece.has_corners)
            notes.append((cell, match[4]))
    return Move(tuple(changes), not text.startswith(_HELPED), tuple(notes))


def _game_table(save: Save) -> Table:
    game = save.game
    puzzle = save.game.puzzle
    saved = _GameTable(
        _record_line(puzzle, puzzle.title, puzzle.author), str(game.mode), game.label,
        "/".join(as_rows(game.start, puzzle.cols)),
        round(game.seconds, 3), game.helped, game.saw_solution, game.is_won, game.stars or 0,
        list(game.trials),
        game.done, [],
        list(cells_in(game.hinted)), game.ledger.rates, *game.ledger.combo, game.score,
    )  # fmt: skip
    wins = [
        asdict(_WinTable(str(win.mode), win.label, win.stars, win.seconds, win.is_own_work, win.score))
        for win in save.wins
    ]
    return vars(saved) | {"wins": wins, "moves": _MOVE_ROWS.of(game) or []}


def _mode_of(saved: _GameTable | _WinTable) -> Mode:
    require(mode=saved.mode in _LABELS, stars=saved.stars <= 3)
    require(label=re.fullmatch(_LABELS[Mode(saved.mode)], saved.label))
    return Mode(saved.mode)


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        words = _("The field {name} cannot be read. {cause}", name=repr(name), cause=error.words)
        raise DamagedError(words) from None


def read_puzzle_field(name: str, line: str) -> Puzzle:
    from game.formats.reading import only, read_puzzles  # The title screen may need no reader at all.

    with _field(name):
        return only(read_puzzles(line)).puzzle


def _read_save(table: Table, version: int) -> Save:
    if version == 1:  # It had one trial at most.
        in_trial = table.pop("in_trial", False)
        start = table.pop("trial_from", 0)
        require(in_trial=isinstance(in_trial, bool))
        table["trials"] = [start] * in_trial
    rows = rows_in(table, "moves", ".+") if isinstance(table.get("moves"), str) else []
    saved = checked(_GameTable, table)
    saved.moves += rows
    require(
        done=saved.done <= len(saved.moves), trials=[*saved.trials, saved.done] == sorted([*saved.trials, saved.done])
    )
    puzzle = read_puzzle_field("puzzle", saved.puzzle)
    with _field("start"):
        marks = read_marks(puzzle, saved.start)
    require(
        hinted=max(saved.hinted, default=0) < len(marks),
        rates=len(saved.rates) in (0, len(marks)) and _RATES.fullmatch(saved.rates),
    )
    game = Game(
        puzzle, _mode_of(saved), saved.label, marks,
        [_read_move(puzzle, text) for text in saved.moves], saved.done,
        saved.seconds, saved.helped, saved.saw_solution,
        saved.stars if saved.won else None, tuple(saved.trials),
        cell_set(saved.hinted), Ledger(saved.rates, Combo(saved.combo, saved.longest_combo)), saved.score,
    )  # fmt: skip
    if version == 1:  # It knew of no win but the present attempt's.
        return Save(game, (Result.of(game),) if game.is_won else ())
    wins = (
        Result(puzzle.key, puzzle.kind, _mode_of(win), win.label, win.stars, win.seconds, win.own_work, win.score)
        for win in saved.wins
    )
    return Save(game, tuple(wins))


def save_type(key: str) -> FileType[Save]:
    def read(table: Table, version: int) -> Save:
        save = _read_save(table, version)
        require(puzzle=save.game.puzzle.key == key)
        return save

    return FileType(read, _game_table)
