"""Remakes the help book's examples: for each technique of each kind, one small board to show and one to practise on."""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from random import Random
from typing import NamedTuple

from game.cli.output import show_progress
from game.content.packs import levels, pack_text
from game.data import LEVELS
from game.formats.record import Record, write_record
from game.generate.generator import generate
from game.hints.hint import Hint
from game.hints.techniques import techniques_of
from game.hints.wand import explain, hint_by
from game.rules import rooms
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import SHADED, as_rows, cells_with, changed
from game.rules.puzzle import PuzzleError
from game.solve.solver import Verdict

_ORDERS = list(product(range(8), ((5, "starter"), (5, "easy"), (6, "easy"), (6, "medium"), (7, "medium"), (7, "hard"))))
_LARGEST_LEVEL = 100  # In cells.


class Sighting(NamedTuple):
    awkwardness: float
    level: Level
    marks: str


def _positions(level: Level) -> Iterator[tuple[str, Hint]]:
    marks = level.puzzle.blank
    for hint in explain(level.puzzle, Verdict(1, level.solution)):
        if is_won(level.puzzle, marks):
            return
        yield marks, hint
        marks = changed(marks, hint.moves)


def _part_solved(boards: list[Level]) -> Iterator[tuple[Level, str]]:
    """Yields positions with a random part of the solution marked, which following the hints never leads to."""
    random = Random(1)
    for share, level in product((0, 0.2, 0.3, 0.4), boards):
        pairs = zip(level.solution, level.puzzle.blank)
        yield level, "".join(mark if random.random() < share else blank for mark, blank in pairs)


def _small_boards_first(boards: list[Level]) -> Iterator[tuple[Level, str]]:
    yield from _part_solved([level for level in boards if level.puzzle.grid.size <= _LARGEST_LEVEL])
    yield from _part_solved([level for level in boards if level.puzzle.grid.size > _LARGEST_LEVEL])


def _sighting(technique: str, level: Level, marks: str) -> Iterator[Sighting]:
    if (hint := hint_by(technique, level.puzzle, marks, level.solution)) and not is_won(level.puzzle, marks):
        clutter = level.puzzle.grid.size / 6 + (hint.marks | hint.clues).bit_count() / 2
        # A technique that goes through ways is best shown where there are some.
        bonus = 2 if any(len(step.shots) > 1 for step in hint.steps) else 0
        yield Sighting(len(hint.steps) + clutter - bonus, level, marks)


def _best_two(sightings: list[Sighting]) -> list[Sighting]:
    """The two come from different boards."""
    best: dict[str, Sighting] = {}
    for each in sorted(sightings, key=lambda each: each.awkwardness):
        best.setdefault(each.level.puzzle.key, each)
    return list(best.values())[:2]


def _generated(kind: str) -> Iterator[Level]:
    for seed, (side, tier) in _ORDERS:
        with suppress(PuzzleError):
            yield generate(KINDS[kind], side, side, tier, f"example {seed}")


def _recast(kind: str) -> Iterator[Level]:
    """Yields Heyawake's levels as puzzles of a kind that has all its rules, with letters in the unnumbered rooms."""
    has_letters = KINDS[kind].uses(rooms.room_letters)
    if not set(KINDS["heyawake"].rules) <= set(KINDS[kind].rules):
        return
    for entry in levels("heyawake"):
        level = entry.level
        shaded = cells_with(level.solution, SHADED)
        letters = tuple(
            (room.clue_cell, rooms.letter_for(room, shaded))
            for room in level.puzzle.rooms
            if has_letters and room.number is None and room.cells.bit_count() > 1
        )
        yield replace(level, puzzle=replace(level.puzzle, kind=kind, letters=letters))


def _by_size(boards: Iterator[Level]) -> list[Level]:
    return sorted(boards, key=lambda level: level.puzzle.grid.size)


def _records(kind: str) -> list[Record]:
    made = list(_generated(kind))
    shipped = _by_size(entry.level for entry in levels(kind))
    small = [level for level in shipped if level.puzzle.grid.size <= _LARGEST_LEVEL]
    seen: dict[str, list[tuple[Level, str]]] = {technique: [] for technique in techniques_of(KINDS[kind])}
    for level in chain(made, small):
        for marks, hint in _positions(level):
            seen[hint.technique].append((level, marks))
        if level not in made and all(len({each.puzzle.key for each, _ in found}) > 1 for found in seen.values()):
            break
    records = []
    for technique, positions in seen.items():
        # A level's solution is given away only where no generated board will do.
        sightings = [each for level, marks in positions if level in made for each in _sighting(technique, level, marks)]
        # One that is seldom the easiest move is looked for wherever it applies.
        for level, marks in chain(positions, _small_boards_first(made + shipped + _by_size(_recast(kind)))):
            if len(_best_two(sightings)) == 2:
                break
            sightings += _sighting(technique, level, marks)
        if len(pair := _best_two(sightings)) < 2:
            print(f"No example of {technique} was found for {kind}.")
        for _, level, marks in pair:
            pictures = {"marks": marks, "solution": level.solution}
            rows = {key: as_rows(picture, level.puzzle.cols) for key, picture in pictures.items()}
            records.append({"technique": technique} | write_record(level.puzzle) | rows)
    return records


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--processes", type=int, help="by default one for each core")
    records: list[Record] = []
    with ProcessPoolExecutor(parser.parse_args().processes) as pool:
        for done, found in enumerate(pool.map(_records, KINDS), 1):
            records += found
            show_progress(done / len(KINDS))
    show_progress(None)
    if len(records) < 2 * sum(len(techniques_of(kind)) for kind in KINDS.values()):
        raise SystemExit("Examples are missing, so the file stays as it is.")
    heading = "For each technique a board to show and one to practise on. Made by tools/make_examples.py."
    (LEVELS / "examples.toml").write_text(pack_text("example", records, heading), encoding="utf-8")


if __name__ == "__main__":
    main()
