"""One function for each command. They call the same code as the game."""

import json
import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.cli.drawing import board_text, show_progress
from game.cli.sources import puzzles_named
from game.data import ASSETS
from game.formats.building import Opened, where
from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.reading import only
from game.formats.record import record_line
from game.generate import generator
from game.hints import wand
from game.hints.difficulty import grade
from game.hints.hint import Hint
from game.rules.grid import bits, mask_of
from game.rules.judge import broken_rules, is_won
from game.rules.kinds import KINDS, kind_named
from game.rules.marks import as_rows, changed
from game.rules.puzzle import Puzzle, PuzzleError
from game.solve import solver
from game.storage import packs

_SOLUTIONS = {
    0: "No solution.",
    1: "One solution:",
    2: "Several solutions. One of them:",
    None: "Not known: the solving budget ran out.",
}
_MOST_REPEATS = 50


def _answer(options: Namespace, data: object, text: str) -> None:
    show_progress(None)
    print(json.dumps(data) if options.json else text, flush=True)


def _puzzles(options: Namespace) -> Iterator[Opened]:
    for opened in puzzles_named(options.puzzle, options.marks):
        if opened.remark:
            print(f"shakawake: {opened.remark}", file=sys.stderr)
        yield opened


def _places(puzzle: Puzzle, cells: int) -> list[list[int]]:
    return [list(puzzle.grid.place(cell)) for cell in bits(cells)]


def _listed(puzzle: Puzzle, cells: int) -> str:
    return " ".join(f"r{row + 1}c{col + 1}" for row, col in _places(puzzle, cells))


def _hint_data(puzzle: Puzzle, found: Hint) -> dict[str, object]:
    return {
        "code": found.code,
        "technique": found.technique,
        "text": found.text,
        "moves": [[*puzzle.grid.place(cell), mark] for cell, mark in found.moves],
        "marks": _places(puzzle, found.marks),
        "clues": _places(puzzle, found.clues),
        "chain": [{"cells": _places(puzzle, step.cells), "text": step.text} for step in found.chain],
    }


def _hint_text(puzzle: Puzzle, found: Hint) -> str:
    place = f" at {where(found.moves[0][0], puzzle.cols)}" if found.moves else ""
    steps = (f"\n    {at}. {_listed(puzzle, step.cells)}: {step.text}" for at, step in enumerate(found.chain, 1))
    return f"{found.code} ({found.title}){place}: {found.text}{''.join(steps)}"


def _level_title(level: generator.Level) -> str:
    return f"{level.puzzle.cols}x{level.puzzle.rows}, {level.grade.tier}, difficulty {level.grade.difficulty}"


def play(options: Namespace) -> int:
    opened, message = None, ""
    try:
        opened = None if options.puzzle is None else only(puzzles_named(options.puzzle, None))
    except PuzzleError as error:
        if sys.stderr:
            raise
        message = str(error)  # The Windows executable has no console to say it on.
    from game.ui.launch import launch  # Only the commands that draw load pygame.

    return launch(opened, message)


def notices(_: Namespace) -> None:
    bundled = ASSETS / "NOTICES.txt"  # Only the executable has it.
    for path in [bundled] if bundled.exists() else sorted(ASSETS.glob("*/LICENSE.txt")):
        print(path.read_text(encoding="utf-8"))


def levels(options: Namespace) -> None:
    for kind in [kind_named(options.kind).name] if options.kind else KINDS:
        for entry in packs.levels(kind):
            level = entry.level
            data = packs.level_record(level) | {"number": entry.number}
            _answer(options, data, f"{f'{kind}:{entry.number}':16}{_level_title(level)}")


def solve(options: Namespace) -> None:
    for opened in _puzzles(options):
        puzzle, verdict = opened.puzzle, solver.solve(opened.puzzle)
        rows = as_rows(verdict.solution, puzzle.cols) if verdict.solution else None
        board = f"\n{board_text(puzzle, verdict.solution)}" if verdict.solution and not options.json else ""
        _answer(options, {"solutions": verdict.solutions, "solution": rows}, _SOLUTIONS[verdict.solutions] + board)


def check(options: Namespace) -> None:
    for opened in _puzzles(options):
        puzzle, marks = opened.puzzle, opened.marks
        verdict, solved, broken = solver.solve(puzzle), is_won(puzzle, marks), broken_rules(puzzle, marks)
        wrong = mask_of(solver.wrong_marks(puzzle, verdict, marks))
        lines = [board_text(puzzle, marks), "Solved." if solved else "Not solved."]
        lines += [f"{_listed(puzzle, each.cells)}: {each.rule.complaint}" for each in broken]
        if verdict.solution is None:
            lines.append(f"{_SOLUTIONS[verdict.solutions]} So no mark counts as wrong.")
        else:
            lines.append(f"Wrong marks: {_listed(puzzle, wrong) or 'none'}")
        rules = [{"rule": each.rule, "cells": _places(puzzle, each.cells)} for each in broken]
        _answer(options, {"solved": solved, "broken": rules, "wrong": _places(puzzle, wrong)}, "\n".join(lines))


def hint(options: Namespace) -> None:
    for opened in _puzzles(options):
        puzzle = opened.puzzle
        found = wand.hint_for(puzzle, opened.marks, solver.solve(puzzle))
        if found is None:
            _answer(options, None, "The puzzle is solved.")
        else:
            board = board_text(puzzle, opened.marks, [cell for cell, _ in found.moves[:1]])
            _answer(options, _hint_data(puzzle, found), f"{board}\n{_hint_text(puzzle, found)}")


def explain(options: Namespace) -> None:
    for opened in _puzzles(options):
        puzzle, verdict = opened.puzzle, solver.solve(opened.puzzle)
        marks, steps = puzzle.blank, []
        for step in wand.explain(puzzle, verdict):
            marks = changed(marks, step.moves)
            steps.append(step)
            show_progress(1 - marks.count("?") / puzzle.grid.size)
        found = grade(puzzle, verdict.solution)
        data = {
            "difficulty": found.difficulty,
            "tier": found.tier,
            "steps": [_hint_data(puzzle, each) for each in steps],
        }
        lines = [f"{at}. {_hint_text(puzzle, step)}" for at, step in enumerate(steps, 1)]
        lines += [board_text(puzzle, marks), f"Difficulty {found.difficulty} ({found.tier})"]
        _answer(options, data, "\n".join(lines))


def generate(options: Namespace) -> None:
    kind, (cols, rows) = kind_named(options.kind), options.size
    seed = random.getrandbits(32) if options.seed is None else options.seed
    seen: set[str] = set()
    for attempt in count():
        level = generator.generate(
            kind, rows, cols, options.tier, f"{seed}+{attempt}",
            lambda share: show_progress((len(seen) + share) / options.count),
        )  # fmt: skip
        if level.puzzle.key not in seen:
            seen.add(level.puzzle.key)
            board = board_text(level.puzzle, level.puzzle.blank)
            _answer(options, packs.level_record(level), f"{kind.title}, {_level_title(level)}\n{board}")
        if len(seen) == options.count:
            return
        if attempt > 2 * len(seen) + _MOST_REPEATS:
            raise PuzzleError(f"Only {len(seen)} different puzzles of this size and tier were found.")


def convert(options: Namespace) -> None:
    for opened in _puzzles(options):
        if options.to == "pzprv3":
            print(write_pzprv3(opened.puzzle, opened.marks), end="")
        else:
            print(write_link(opened.puzzle) if options.to == "link" else record_line(opened.puzzle))


def render(options: Namespace) -> None:
    opened = only(_puzzles(options))
    from game.ui.board.picture import save_picture

    save_picture(opened.puzzle, opened.marks, Path(options.out))
    _answer(options, {"out": options.out}, f"Wrote {options.out}")
