"""How a puzzle that was played is written in `games/KEY.toml`."""

import re
from dataclasses import dataclass, field
from functools import lru_cache, partial

from game.formats.record import record_line
from game.modes.level import LevelMode
from game.modes.registry import mode_of_puzzle, saved_mode_named
from game.play.game import Game, Move
from game.play.ledger import TOP_RATE, UNRATED, Combo, Ledger
from game.play.mode import Mode
from game.play.notes import Note, is_possible
from game.progression.progress import MOST_STARS, Result
from game.progression.streak import is_date
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, as_rows
from game.rules.puzzle import Puzzle
from game.storage.fields import Rows, Table, bad_field, checked, require, rows_in
from game.storage.puzzle_fields import read_marks_field, read_puzzle_field
from game.storage.save_file import SaveFile
from game.storage.saved_game import SavedGame, Win, merged_saves

GAMES_FOLDER = "games"
_NOT_BY_HAND = "auto "
_UNDONE = "undone "
_MOVE = re.compile(
    rf"(?:{_UNDONE})?(?P<auto>{_NOT_BY_HAND})?(?P<words>.*?)(?: @(?P<seconds>[0-9]{{1,9}}\.[0-9]))?", re.DOTALL
)
_CHANGE = re.compile(r"(?P<row>[0-9]{1,3}),(?P<col>[0-9]{1,3})(?:=(?P<mark>.)|~(?P<note>[1-4a-z]*))")
_RATES = re.compile(f"[{UNRATED}0-{TOP_RATE}]*")
_MOVES_A_STRETCH = 500


@dataclass
class _WinTable:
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
class _GameTable:
    puzzle: str = ""
    mode: str = ""
    label: str = ""
    start: str = ""
    given: str = ""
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


def _move_row(cols: int, move: Move) -> str:
    words = [f"{cell // cols},{cell % cols}={mark}" for cell, mark in move.changes]
    words += [f"{cell // cols},{cell % cols}~{note}" for cell, note in move.notes]
    if move.seconds is not None:
        words.append(f"@{move.seconds:.1f}")
    undone = "".join(_UNDONE + _move_row(cols, each) for each in move.undone)
    return undone + ("" if move.by_hand else _NOT_BY_HAND) + " ".join(words) + "\n"


@lru_cache
def _stretch_rows(cols: int, stretch: tuple[Move, ...]) -> str:
    return "".join(_move_row(cols, move) for move in stretch)


def _move_rows(cols: int, moves: list[Move]) -> Rows:
    """Each move saves all the earlier ones again, so they are written in stretches that are remembered."""
    stretches = (tuple(moves[start : start + _MOVES_A_STRETCH]) for start in range(0, len(moves), _MOVES_A_STRETCH))
    return Rows("".join(_stretch_rows(cols, stretch) for stretch in stretches))


def _win_table(win: Win) -> Table:
    result = win.result
    table = _WinTable(
        mode=win.mode.name,
        label=win.mode.label,
        stars=result.stars,
        seconds=result.seconds,
        own_work=result.is_own_work,
        score=result.score,
        combo=result.combo,
        day=result.day,
        par=result.par,
        unaided=result.is_unaided,
        difficulty=result.difficulty,
    )
    return vars(table)


def _game_table(save: SavedGame) -> Table:
    game = save.game
    cols = game.puzzle.cols
    table = _GameTable(
        puzzle=record_line(game.puzzle),
        mode=game.mode.name,
        label=game.mode.label,
        start="/".join(as_rows(game.start, cols)),
        given="/".join(as_rows(game.given, cols)),
        seconds=round(game.seconds, 3),
        helped=game.helped,
        saw_solution=game.saw_solution,
        won=game.is_won,
        stars=game.stars or 0,
        trials=list(game.trials),
        done=game.done,
        hinted=list(cells_in(game.hinted)),
        rates=game.ledger.rates,
        combo=game.ledger.combo.length,
        longest_combo=game.ledger.combo.longest,
        score=game.score,
    )
    return vars(table) | {"wins": list(map(_win_table, save.wins)), "moves": _move_rows(cols, game.moves) or []}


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


def _read_mode(table: _GameTable | _WinTable, puzzle: Puzzle) -> Mode:
    if (table.mode, table.label) == (LevelMode.name, ""):  # Up to version 2, the Journey's boards were levels too.
        return mode_of_puzzle(puzzle)
    mode = saved_mode_named(table.mode)
    if mode is None:
        raise bad_field("mode")
    try:
        return mode.from_label(table.label, puzzle)
    except ValueError:
        raise bad_field("label") from None


def _read_win(table: _WinTable, puzzle: Puzzle) -> Win:
    require(stars=table.stars <= MOST_STARS, day=not table.day or is_date(table.day))
    result = Result(
        key=puzzle.key,
        kind=puzzle.kind,
        stars=table.stars,
        seconds=table.seconds,
        is_own_work=table.own_work,
        score=table.score,
        combo=table.combo,
        day=table.day,
        par=table.par,
        is_unaided=table.unaided,
        difficulty=table.difficulty,
    )
    return Win(_read_mode(table, puzzle), result)


def _read_game(table: _GameTable) -> Game:
    puzzle = read_puzzle_field("puzzle", table.puzzle)
    moves = _read_moves(puzzle, table.moves)
    trials_then_now = [*table.trials, table.done]
    require(
        done=table.done <= len(moves),
        trials=trials_then_now == sorted(trials_then_now),
        hinted=max(table.hinted, default=0) < puzzle.grid.size,
        rates=len(table.rates) in (0, puzzle.grid.size) and _RATES.fullmatch(table.rates),
        stars=table.stars <= MOST_STARS,
    )
    return Game(
        puzzle,
        _read_mode(table, puzzle),
        start=read_marks_field("start", puzzle, table.start),
        given=read_marks_field("given", puzzle, table.given) if table.given else "",
        moves=moves,
        done=table.done,
        seconds=table.seconds,
        helped=table.helped,
        saw_solution=table.saw_solution,
        trials=tuple(table.trials),
        hinted=cell_set(table.hinted),
        ledger=Ledger(table.rates, Combo(table.combo, table.longest_combo)),
        stars=table.stars if table.won else None,
        score=table.score,
    )


def _read_save(key: str, table: Table, version: int) -> SavedGame:
    if version == 1:  # It had one trial at most.
        in_trial = table.pop("in_trial", False)
        trial_from = table.pop("trial_from", 0)
        require(in_trial=isinstance(in_trial, bool))
        table["trials"] = [trial_from] if in_trial else []
    rows = rows_in(table, "moves", ".+") if isinstance(table.get("moves"), str) else []
    fields = checked(_GameTable, table)
    fields.moves += rows
    game = _read_game(fields)
    require(puzzle=game.puzzle.key == key)
    if version < 3:  # Its wins tell only by their stars whether they had help.
        for win in fields.wins:
            win.unaided = win.stars == MOST_STARS or (win.stars == 2 and 0 < win.par < win.seconds)
    save = SavedGame(game, tuple(_read_win(win, game.puzzle) for win in fields.wins))
    # Version 1 listed no wins, and version 2 kept the longest combo only with the present attempt.
    return save.with_win_of(game) if version < 3 else save


def game_file(key: str) -> SaveFile[SavedGame]:
    return SaveFile(f"{GAMES_FOLDER}/{key}.toml", partial(_read_save, key), _game_table, merged_saves)
