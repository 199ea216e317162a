"""How a puzzle that was played is written in `games/KEY.toml`."""

import re
from dataclasses import dataclass, field
from functools import partial

from game.formats.record import read_marks, record_line
from game.modes.puzzles import LevelMode
from game.modes.registry import SAVED_MODES, mode_of_puzzle
from game.play.game import Game, Move
from game.play.mode import Mode
from game.play.notes import Note, is_possible
from game.progression.wins import MOST_STARS, Credit, Win, Wins
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, as_rows
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.storage.attempts import SavedPuzzle
from game.storage.fields import (
    Rows,
    Table,
    bad_field,
    checked,
    is_time,
    read_puzzle_field,
    reading,
    require,
    require_known,
    rows_in,
    taken,
)
from game.storage.progress_file import read_wins, win_rows
from game.storage.save_file import SaveFile

GAMES_FOLDER = "games"
_NOT_BY_HAND = "auto "
_UNDONE = "undone "
_MOVE = re.compile(
    rf"(?:{_UNDONE})?(?P<auto>{_NOT_BY_HAND})?(?P<words>.*?)(?: @(?P<seconds>[0-9]{{1,9}}\.[0-9]))?", re.DOTALL
)
_CHANGE = re.compile(r"(?P<row>[0-9]{1,3}),(?P<col>[0-9]{1,3})(?:=(?P<mark>.)|~(?P<note>[1-4a-z]*))")


@dataclass
class _OlderWinTable:
    """Versions 2 and 3 listed a puzzle's wins beside its one attempt."""

    mode: str = ""
    label: str = ""
    stars: int = 0
    seconds: float = 0.0
    own_work: bool = True
    score: int = 0
    combo: int = 0
    day: str = ""
    par: int = 0
    unaided: bool = False
    difficulty: float = 0.0


@dataclass
class _AttemptTable:
    id: str = ""
    changed_at: str = ""
    mode: str = ""
    label: str = ""
    start: str = ""
    given: str = ""
    seconds: float = 0.0
    helped: bool = False
    saw_solution: bool = False
    was_told: bool = False
    won: bool = False
    stars: int = 0
    tier: str = ""
    trials: list[int] = field(default_factory=list)
    done: int = 0
    moves: list[str] = field(default_factory=list)
    hinted: list[int] = field(default_factory=list)


@dataclass
class _OlderTable:
    """Versions 1 to 3 had these beside the fields of their one attempt."""

    wins: list[_OlderWinTable] = field(default_factory=list)
    score: int = 0
    rates: str = ""
    combo: int = 0
    longest_combo: int = 0
    in_trial: bool = False
    trial_from: int = 0


def _move_row(cols: int, move: Move) -> str:
    words = [f"{cell // cols},{cell % cols}={mark}" for cell, mark in move.changes]
    words += [f"{cell // cols},{cell % cols}~{note}" for cell, note in move.notes]
    if move.seconds is not None:
        words.append(f"@{move.seconds:.1f}")
    undone = "".join(_UNDONE + _move_row(cols, each) for each in move.undone)
    return undone + ("" if move.by_hand else _NOT_BY_HAND) + " ".join(words) + "\n"


def _attempt_table(game: Game) -> Table:
    cols = game.puzzle.cols
    table = _AttemptTable(
        id=game.id,
        changed_at=game.changed_at,
        mode=game.mode.name,
        label=game.mode.label,
        start="/".join(as_rows(game.start, cols)),
        given="/".join(as_rows(game.given, cols)),
        seconds=round(game.seconds, 3),
        helped=game.helped,
        saw_solution=game.saw_solution,
        was_told=game.was_told,
        won=game.is_won,
        stars=game.stars or 0,
        tier=game.tier,
        trials=list(game.trials),
        done=game.done,
        hinted=list(cells_in(game.hinted)),
    )
    return vars(table) | {"moves": Rows("".join(_move_row(cols, move) for move in game.moves))}


def _puzzle_table(save: SavedPuzzle) -> Table:
    return {
        "older_wins": win_rows(save.older_wins),
        "puzzle": record_line(save.latest.puzzle),
        "attempts": tuple(map(_attempt_table, save.attempts)),
    }


def _read_move(puzzle: Puzzle, row: str) -> Move:
    changes: list[Change] = []
    notes: list[Note] = []
    piece = kind_of(puzzle).piece
    parts = _MOVE.fullmatch(row)
    assert parts, "Any text matches."
    for word in parts["words"].split(" "):
        match = _CHANGE.fullmatch(word)
        cell = puzzle.grid.cell_at(int(match["row"]), int(match["col"])) if match else None
        if match is None or cell is None or puzzle.blank[cell] != UNDECIDED:
            raise bad_field("moves")
        if match["mark"]:
            require(moves=match["mark"] in UNDECIDED + EMPTY + piece.marks)
            changes.append((cell, match["mark"]))
        else:
            require(moves=is_possible(puzzle, cell, match["note"]))
            notes.append((cell, match["note"]))
    seconds = float(parts["seconds"]) if parts["seconds"] else None
    return Move(tuple(changes), not parts["auto"], tuple(notes), seconds)


def _read_moves(puzzle: Puzzle, rows: list[str]) -> list[Move]:
    moves = []
    undone = []
    for row in rows:
        move = _read_move(puzzle, row)
        if row.startswith(_UNDONE):
            undone.append(move)
        else:
            moves.append(move._replace(undone=tuple(undone)))
            undone = []
    return moves


def _read_mode(table: _AttemptTable | _OlderWinTable, puzzle: Puzzle) -> Mode:
    if (table.mode, table.label) == (LevelMode.name, ""):  # Up to version 2, the Journey's boards were levels too.
        return mode_of_puzzle(puzzle)
    require(mode=table.mode in SAVED_MODES)
    with reading("label"):
        return SAVED_MODES[table.mode].from_label(table.label, puzzle)


def _read_older_win(table: _OlderWinTable, puzzle: Puzzle) -> Win:
    """Version 2 tells only by a win's stars whether it had help."""
    require(stars=table.stars <= MOST_STARS)
    is_clean = table.unaided or table.stars == MOST_STARS or (table.stars == 2 and 0 < table.par < table.seconds)
    credit = (Credit.CLEAN if is_clean else Credit.OWN_WORK) if table.own_work and table.stars else Credit.NONE
    win = Win("", puzzle.key, table.seconds, stars=table.stars, credit=credit, kind=puzzle.kind, score=table.score)
    return _read_mode(table, puzzle).described(win)


def _read_attempt(fields: Table, puzzle: Puzzle) -> Game:
    rows = rows_in(fields, "moves", ".+") if isinstance(fields.get("moves"), str) else []
    table = checked(_AttemptTable, fields)
    moves = _read_moves(puzzle, table.moves + rows)
    trials_then_now = [*table.trials, table.done]
    require(
        changed_at=is_time(table.changed_at),
        done=table.done <= len(moves),
        trials=trials_then_now == sorted(trials_then_now),
        hinted=max(table.hinted, default=0) < puzzle.grid.size,
        stars=table.stars <= MOST_STARS,
        tier=table.tier in ("", *TIERS),
    )
    with reading("start"):
        start = read_marks(puzzle, table.start)
    with reading("given"):
        given = table.given and read_marks(puzzle, table.given)
    return Game(
        puzzle,
        _read_mode(table, puzzle),
        start=start,
        given=given,
        moves=moves,
        done=table.done,
        seconds=table.seconds,
        helped=table.helped,
        saw_solution=table.saw_solution,
        was_told=table.was_told,
        trials=tuple(table.trials),
        hinted=cell_set(table.hinted),
        id=table.id,
        changed_at=table.changed_at,
        stars=table.stars if table.won else None,
        tier=table.tier,
    )


def _read_older_save(table: Table, puzzle: Puzzle) -> SavedPuzzle:
    older = checked(_OlderTable, taken(table, _OlderTable))
    if older.in_trial:  # Version 1 had one trial at most.
        table["trials"] = [older.trial_from]
    game = _read_attempt(table, puzzle)
    wins = [_read_older_win(win, puzzle) for win in older.wins]
    return SavedPuzzle((game,), Wins([*wins, game.win._replace(score=older.score)] if game.is_won else wins))


def _read_save(key: str, table: Table, version: int) -> SavedPuzzle:
    record = table.pop("puzzle", None)
    require(puzzle=isinstance(record, str))
    puzzle = read_puzzle_field("puzzle", record)
    require(puzzle=puzzle.key == key)
    if version < 4:
        return _read_older_save(table, puzzle)
    wins = read_wins(table, "older_wins")
    attempts = table.pop("attempts", None)
    require(attempts=attempts and isinstance(attempts, list) and all(isinstance(each, dict) for each in attempts))
    require_known(table)
    return SavedPuzzle.of([_read_attempt(each, puzzle) for each in attempts], Wins(wins))


def game_file(key: str) -> SaveFile[SavedPuzzle]:
    return SaveFile(f"{GAMES_FOLDER}/{key}.toml", partial(_read_save, key), _puzzle_table, SavedPuzzle.merged)
