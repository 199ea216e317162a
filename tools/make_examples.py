"""Remakes the help book's examples: for each technique, one small board to show and one to practise on."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain, product
from random import Random
from typing import NamedTuple

from game.cli.drawing import show_progress
from game.data import LEVELS
from game.formats.record import Record, write_record
from game.generate.generator import Level, generate
from game.hints.hint import Hint
from game.hints.wand import explain, hint_by
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.rules.marks import as_rows, changed
from game.rules.puzzle import PuzzleError
from game.solve.solver import Verdict
from game.storage.packs import levels, pack_text

_ORDERS = list(
    product(
        range(12),
        ((5, "starter"), (5, "easy"), (6, "easy"), (6, "medium"), (7, "medium"), (7, "hard"), (8, "expert")),
    )
)


class Sighting(NamedTuple):
    awkwardness: float
    technique: str
    level: Level
    marks: str


def _positions(level: Level) -> Iterator[tuple[str, Hint]]:
    marks = level.puzzle.blank
    for hint in explain(level.puzzle, Verdict(1, level.solution)):
        if is_won(level.puzzle, marks):
            return
        yield marks, hint
        marks = changed(marks, hint.moves)


def _sighting(technique: str, level: Level, marks: str) -> Iterator[Sighting]:
    hint = hint_by(technique, level.puzzle, marks, level.solution)
    # A nested what-if must hold a second one to be an example of it.
    if hint and (technique != "nested-what-if" or sum(step.text.startswith("Suppose") for step in hint.chain) > 1):
        clutter = level.puzzle.grid.size / 6 + (hint.marks | hint.clues).bit_count() / 2
        yield Sighting(len(hint.chain) + clutter, technique, level, marks)


def _level(order: tuple[str, int, int, str]) -> Level | None:
    kind, seed, side, tier = order
    with suppress(PuzzleError):
        return generate(KINDS[kind], side, side, tier, f"example {seed}")
    return None


def _best_two(sightings: list[Sighting], technique: str) -> list[Sighting]:
    """From two different boards."""
    best: dict[str, Sighting] = {}
    for each in sorted((each for each in sightings if each.technique == technique), key=lambda each: each.awkwardness):
        best.setdefault(each.level.puzzle.key, each)
    return list(best.values())[:2]


def _part_solved(boards: list[Level]) -> Iterator[tuple[Level, str]]:
    """Positions in which a random part of the solution is marked, which following the hints never leads to."""
    random = Random(1)
    for share, level in product((0, 0.2, 0.3, 0.4), boards):
        yield (
            level,
            "".join(
                mark if random.random() < share else blank for mark, blank in zip(level.solution, level.puzzle.blank)
            ),
        )


def _records(kind: str, boards: list[Level], covered: set[str]) -> Iterator[Record]:
    positions = [(level, marks, hint) for level in boards for marks, hint in _positions(level)]
    sightings = [each for level, marks, hint in positions for each in _sighting(hint.technique, level, marks)]
    shipped = sorted((entry.level for entry in levels(kind)), key=lambda level: level.puzzle.grid.size)
    for technique in KINDS[kind].techniques:
        # One that is seldom the easiest move is looked for wherever it applies, at last in the levels too.
        anywhere = chain(
            ((level, marks) for level, marks, _ in positions[::5]), _part_solved(boards), _part_solved(shipped)
        )
        for level, marks in anywhere if technique not in covered else ():
            if len(_best_two(sightings, technique)) == 2:
                break
            sightings += _sighting(technique, level, marks)
        if len(pair := _best_two(sightings, technique)) == 2:
            covered.add(technique)
            for _, _, level, marks in pair:
                pictures = {"marks": marks, "solution": level.solution}
                rows = {key: as_rows(picture, level.puzzle.cols) for key, picture in pictures.items()}
                yield {"technique": technique} | write_record(level.puzzle) | rows


def main() -> None:
    records: list[Record] = []
    covered: set[str] = set()
    with ProcessPoolExecutor() as pool:
        for done, kind in enumerate(KINDS):
            show_progress(done / len(KINDS), kind)
            made = pool.map(_level, [(kind, seed, side, tier) for seed, (side, tier) in _ORDERS])
            records += _records(kind, [level for level in made if level], covered)
    show_progress(None)
    if missing := {name for kind in KINDS.values() for name in kind.techniques} - covered:
        raise SystemExit(f"No example was found for: {', '.join(sorted(missing))}")
    heading = "For each technique a board to show and one to practise on. Made by tools/make_examples.py."
    (LEVELS / "examples.toml").write_text(pack_text("example", records, heading), encoding="utf-8")


if __name__ == "__main__":
    main()
