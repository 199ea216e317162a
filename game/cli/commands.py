"""One function for each command. They call the same code as the game."""

import json
import random
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from game.cli.drawing import board_text, show_progress
from game.cli.output import emit, warn
from game.cli.sources import puzzles_named
from game.content import packs
from game.content.chapters import chapter_of, taught_for
from game.deadline import OutOfTimeError, time_limit
from game.formats.opened import Opened
from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.reading import only
from game.formats.record import record_line, write_record
from game.formats.user_text import where
from game.generate import generator
from game.generate.themes import PuzzleTheme, themes_of
from game.hints import wand
from game.hints.difficulty import grade
from game.hints.hint import Hint
from game.play.scoring import clock_text
from game.printing.booklet import Booklet, booklet_pdf
from game.rules.grid import cell_set, cells_in
from game.rules.judge import broken_rules, is_won
from game.rules.kinds import KINDS, kind_named, kind_title_of
from game.rules.level import Level
from game.rules.marks import UNDECIDED, as_rows, changed
from game.rules.puzzle import Puzzle, PuzzleError
from game.solve import solver
from game.storage.exports import write_whole
from game.storage.scan_saves import StoredPuzzle, stored_puzzles
from game.words import Words, _

_SOLUTIONS = {
    0: "No solution.",
    1: "One solution:",
    2: "Several solutions. Two of them:",
    None: f"Not known: the solver could not tell within {solver.SOLVE_SECONDS} seconds.",
}
EXPLAIN_SECONDS = 600
_NO_GRADE = {
    0: "No difficulty, as the puzzle has no solution.",
    1: f"The difficulty is not known: explaining ran out of its {EXPLAIN_SECONDS} seconds.",
    2: "No difficulty, as the puzzle has several solutions.",
    None: "No difficulty, as it is not known whether the puzzle has exactly one solution.",
}
_MOST_REPEATS = 50


def _answer(options: Namespace, data: object, text: Callable[[], str]) -> None:
    show_progress(None)
    emit(json.dumps(data) if options.json else text())


def _puzzles(options: Namespace) -> Iterator[Opened]:
    for opened in puzzles_named(options.puzzle, options.marks):
        if opened.remark:
            warn(opened.remark)
        yield opened


def _places(puzzle: Puzzle, cells: int) -> list[list[int]]:
    return [list(puzzle.grid.place(cell)) for cell in cells_in(cells)]


def _listed(puzzle: Puzzle, cells: int) -> str:
    return " ".join(f"r{row + 1}c{col + 1}" for row, col in _places(puzzle, cells))


def _next_hint(puzzle: Puzzle, marks: str) -> Hint | None:
    return wand.hint_for(puzzle, marks, solver.solve(puzzle), taught=taught_for(puzzle))


def _hint_data(puzzle: Puzzle, found: Hint) -> dict[str, object]:
    return {
        "code": found.code,
        "technique": found.technique,
        "text": str(found.text),
        "moves": [[*puzzle.grid.place(cell), mark] for cell, mark in found.moves],
        "marks": _places(puzzle, found.marks),
        "clues": _places(puzzle, found.clues),
        "chain": [{"cells": _places(puzzle, step.cells), "text": str(step.text)} for step in found.chain],
    }


def _hint_text(puzzle: Puzzle, found: Hint) -> str:
    place = f" at {where(found.moves[0][0], puzzle.cols)}" if found.moves else ""
    steps = (f"\n    {at}. {_listed(puzzle, step.cells)}: {step.text}" for at, step in enumerate(found.chain, 1))
    return f"{found.code} ({found.title}){place}: {found.text}{''.join(steps)}"


def _level_title(level: Level) -> str:
    return f"{level.puzzle.cols}x{level.puzzle.rows}, {level.grade.tier}, difficulty {level.grade.difficulty}"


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
    puzzle = stored.game.puzzle
    entry = packs.level_of(stored.game.puzzle)
    name = entry.address if entry else f"{puzzle.kind}, {game.mode} {game.label}".strip()
    state = "solved" if game.is_won else f"{game.done} moves" if game.done != 1 else "1 move"
    stars = "" if stored.stars is None else f", {stored.stars} of 3 stars"
    best = "" if stored.best_seconds is None else f", best time {clock_text(stored.best_seconds)}"
    return f"{puzzle.key}  {name:29}{f'{puzzle.cols}x{puzzle.rows}':8}{state}{stars}{best}"


def _board_and_title(level: Level) -> str:
    return f"{kind_title_of(level.puzzle)}, {_level_title(level)}\n{board_text(level.puzzle, level.puzzle.blank)}"


def _list_level(options: Namespace, entry: packs.Entry) -> None:
    level = entry.level
    data = packs.level_record(level) | {"number": entry.number}
    notes = [_level_title(level)]
    if entry.pack != packs.CLASSIC:
        themes = themes_of(level.puzzle, level.solution)
        data = data | {"themes": themes}
        notes = [entry.kind, *notes, *themes]
    if chapter := chapter_of(entry):
        is_boss = entry.key == chapter.boards[-1].key
        data |= {"chapter": chapter.number, "technique": chapter.technique, "boss": is_boss}
        notes.insert(1, f"{'boss of ' * is_boss}chapter {chapter.number} ({chapter.technique})")
    _answer(options, data, lambda: f"{entry.address:16}{', '.join(notes)}")


def levels(options: Namespace) -> None:
    for entry in packs.levels_in(options.pack, [kind_named(options.kind).name] if options.kind else KINDS):
        _list_level(options, entry)


def _for_each_puzzle(command: Callable[[Namespace, Puzzle, str], None]) -> Callable[[Namespace], None]:
    def run(options: Namespace) -> None:
        for opened in _puzzles(options):
            command(options, opened.puzzle, opened.marks)

    return run


@_for_each_puzzle
def solve(options: Namespace, puzzle: Puzzle, marks: str) -> None:
    verdict = solver.solve(puzzle)
    found = {"solution": verdict.solution, "other": verdict.other}
    data = {"solutions": verdict.solutions} | {key: each and as_rows(each, puzzle.cols) for key, each in found.items()}
    boards = (board_text(puzzle, each) for each in found.values() if each)
    _answer(options, data, lambda: "\n".join([_SOLUTIONS[verdict.solutions], *boards]))


@_for_each_puzzle
def check(options: Namespace, puzzle: Puzzle, marks: str) -> None:
    verdict = solver.solve(puzzle)
    solved = is_won(puzzle, marks)
    broken = broken_rules(puzzle, marks)
    wrong = cell_set(solver.wrong_marks(puzzle, verdict, marks))

    def text() -> str:
        lines = [board_text(puzzle, marks), "Solved." if solved else "Not solved."]
        lines += [f"{_listed(puzzle, each.cells)}: {each.rule.complaint}" for each in broken]
        if verdict.solution is None:
            return "\n".join([*lines, f"{_SOLUTIONS[verdict.solutions]} So no mark counts as wrong."])
        return "\n".join([*lines, f"Wrong marks: {_listed(puzzle, wrong) or 'none'}"])

    rules = [{"rule": each.rule, "cells": _places(puzzle, each.cells)} for each in broken]
    _answer(options, {"solved": solved, "broken": rules, "wrong": _places(puzzle, wrong)}, text)


@_for_each_puzzle
def hint(options: Namespace, puzzle: Puzzle, marks: str) -> None:
    found = _next_hint(puzzle, marks)
    if found is None:
        _answer(options, None, lambda: "The puzzle is solved.")
    else:
        asked = [move[0] for move in found.moves[:1]]
        _answer(
            options,
            _hint_data(puzzle, found),
            lambda: f"{board_text(puzzle, marks, asked)}\n{_hint_text(puzzle, found)}",
        )


@_for_each_puzzle
def explain(options: Namespace, puzzle: Puzzle, marks: str) -> None:
    marks = puzzle.blank
    steps = []
    found = None
    with suppress(OutOfTimeError), time_limit(EXPLAIN_SECONDS):
        verdict = solver.solve(puzzle)
        for step in wand.explain(puzzle, verdict, taught_for(puzzle)):
            marks = changed(marks, step.moves)
            steps.append(step)
            show_progress(1 - marks.count(UNDECIDED) / puzzle.grid.size)
        found = grade(puzzle, verdict.solution) if verdict.solutions == 1 else None

    def text() -> str:
        lines = [f"{at}. {_hint_text(puzzle, step)}" for at, step in enumerate(steps, 1)]
        ending = f"Difficulty {found.difficulty} ({found.tier})" if found else _NO_GRADE[verdict.solutions]
        return "\n".join([*lines, board_text(puzzle, marks), ending])

    data = {
        "difficulty": found.difficulty if found else None,
        "tier": found.tier if found else None,
        "steps": [_hint_data(puzzle, each) for each in steps],
    }
    _answer(options, data, text)


def generate(options: Namespace) -> None:
    kind = kind_named(options.kind)
    cols, rows = options.size
    seed = random.getrandbits(32) if options.seed is None else options.seed
    seen: set[str] = set()
    for attempt in count():
        level = generator.generate(
            kind, rows, cols, options.tier, f"{seed}+{attempt}",
            lambda share: show_progress((len(seen) + share) / options.count),
            PuzzleTheme(options.theme) if options.theme else None,
        )  # fmt: skip
        if level.puzzle.key not in seen:
            seen.add(level.puzzle.key)
            _answer(options, packs.level_record(level), partial(_board_and_title, level))
        if len(seen) == options.count:
            return
        if attempt > 2 * len(seen) + _MOST_REPEATS:
            raise PuzzleError(_("Only {found} different puzzles of this size and tier were found.", found=len(seen)))


@_for_each_puzzle
def convert(options: Namespace, puzzle: Puzzle, marks: str) -> None:
    if options.to == "pzprv3":
        emit(write_pzprv3(puzzle, marks), end="")
    else:
        emit(write_link(puzzle) if options.to == "link" else record_line(puzzle))


def _out_path(options: Namespace, suffix: str, refusal: Words) -> Path:
    if (path := Path(options.out)).suffix.lower() != suffix:
        raise PuzzleError(refusal)
    return path


def _write(options: Namespace, path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except (OSError, ValueError) as error:
        words = _("The file {file} cannot be written: {cause}.", file=repr(str(path)))
        raise PuzzleError(words.filled(cause=getattr(error, "strerror", error))) from None
    _answer(options, {"out": options.out}, lambda: f"Wrote {options.out}")


def render(options: Namespace) -> None:
    opened = only(_puzzles(options))
    path = _out_path(options, ".png", _("The picture is a PNG file, so its name must end in .png."))
    from game.ui.board.picture import png_of
    from game.ui.board.reasons import hint_png

    puzzle = opened.puzzle
    marks = opened.marks
    found = _next_hint(puzzle, marks) if options.hint else None
    if options.hint and found is None:
        warn(_("The puzzle is solved, so the picture shows no hint."))
    _write(options, path, hint_png(puzzle, marks, found) if found else png_of(puzzle, marks))


def print_booklet(options: Namespace) -> None:
    path = _out_path(options, ".pdf", _("The booklet is a PDF file, so its name must end in .pdf."))
    puzzles = [packs.with_level_title(each.puzzle) for name in options.puzzles for each in puzzles_named(name, None)]
    booklet = Booklet(tuple(puzzles), options.per_page, options.answers, options.paper)
    _write(options, path, booklet_pdf(booklet, show_progress))


def progress(options: Namespace) -> None:
    from game.ui.shell.home import player_folder

    folder = player_folder()
    is_empty = True
    for stored in stored_puzzles(folder, warn):
        _answer(options, _stored_data(stored), partial(_stored_text, stored))
        is_empty = False
    if is_empty and not options.json:
        emit(f"No puzzle is stored in {folder}")
