"""Compares the difficulty with people's ratings, and cross-validates the choice of its terms and their weights.

The file has one record a line, each with a `rating` and the name of its `scale`.
"""

import json
from argparse import ArgumentParser
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import StatisticsError, correlation, mean, stdev
from time import process_time
from typing import NamedTuple

from game.cli.output import show_progress
from game.formats.record import read_record
from game.hints.difficulty import WORK_AN_UNFINISHED_CELL, grade, sweeps
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.ladder import board_for
from game.rules.grid import union
from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.solve.solver import solve

# A rival model adds to the sweeps' efforts a weight for each cell, and one further term with one of these weights.
_CELL_WEIGHTS = (0, 0.1, 0.3, 1)
_TERM_WEIGHTS = (0.5, 1, 2, 4)
_HALVINGS = 20
_COMMON_SIDE = 10
_FEWEST_COMPARED = 10


class Rated(NamedTuple):
    scale: str  # With the family, as ratings compare only within both.
    rating: float
    sides: tuple[int, int]
    difficulty: float
    seconds: float
    terms: Counter[str]

    @property
    def area(self) -> int:
        return self.sides[0] * self.sides[1]


class Model(NamedTuple):
    cell_weight: float
    term: str
    term_weight: float

    def work(self, rated: Rated) -> float:
        terms = rated.terms
        return terms["efforts"] + self.cell_weight * terms["cells"] + self.term_weight * terms[self.term]


def _terms(puzzle: Puzzle, solution: str) -> Counter[str]:
    """Counts, up to the win, all that a model might charge for."""
    board = board_for(puzzle, puzzle.blank, solution)
    cells = board.undecided.bit_count()
    terms = Counter({"cells": cells, "rooms": len(puzzle.rooms), "numbers": len(puzzle.numbers)})
    at_the_win = terms.copy()
    for sweep in sweeps(board, BEYOND_EXPERT):
        effort = sweep.rung.effort
        terms["efforts"] += effort
        terms["sweeps"] += 1
        terms[f"efforts of tier {sweep.rung.tier}"] += effort
        terms["efforts at bottlenecks"] += effort if sweep.decided.bit_count() <= 2 else 0
        terms["efforts on an open board"] += effort if 2 * board.undecided.bit_count() > cells else 0
        terms["greatest effort"] = max(terms["greatest effort"], effort)
        for technique in {found.technique for found in sweep.found}:
            decided = union(found.cells for found in sweep.found if found.technique == technique)
            terms[f"cells by {technique}"] += (decided & sweep.decided).bit_count()
        if sweep.has_piece:
            at_the_win = terms.copy()
    terms["efforts"] += WORK_AN_UNFINISHED_CELL * board.undecided.bit_count()
    return terms if board.undecided else at_the_win


def _read(path: Path) -> list[Rated]:
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    rated = []
    for done, record in enumerate(records):
        show_progress(done / len(records))
        puzzle = read_record(record)
        verdict = solve(puzzle)
        if verdict.solutions == 1 and verdict.solution:
            started = process_time()
            difficulty = grade(puzzle, verdict.solution).difficulty
            seconds = process_time() - started
            scale = f"{record['scale']}, {kind_of(puzzle).family.value}"
            terms = _terms(puzzle, verdict.solution)
            rated.append(Rated(scale, record["rating"], (puzzle.cols, puzzle.rows), difficulty, seconds, terms))
    show_progress(None)
    return rated


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def rank_correlation(scores: Sequence[float], ratings: Sequence[float]) -> float:
    """Returns Spearman's correlation, or 0 if either side is all alike."""
    try:
        return correlation(_ranks(scores), _ranks(ratings))
    except StatisticsError:
        return 0


def _agreement(model: Model, puzzles: list[Rated]) -> float:
    return rank_correlation([model.work(each) for each in puzzles], [each.rating for each in puzzles])


def _of_the_common_size(puzzles: list[Rated]) -> list[Rated]:
    return [each for each in puzzles if each.sides == (_COMMON_SIDE, _COMMON_SIDE)]


def _cross_validate(puzzles: list[Rated]) -> None:
    """Picks the best model on a random half, and scores it on the other."""
    terms = sorted({term for each in puzzles for term in each.terms} - {"efforts", "cells"})
    models = [Model(*choice) for choice in product(_CELL_WEIGHTS, terms, _TERM_WEIGHTS)]
    random = Random(1)
    chosen = []
    scores = []
    common_scores = []
    for _halving in range(_HALVINGS):
        shuffled = random.sample(puzzles, len(puzzles))
        halves = (shuffled[::2], shuffled[1::2])
        for fitted_on, held_out in (halves, halves[::-1]):
            _best, model = max((_agreement(model, fitted_on), model) for model in models)
            chosen.append(model.term)
            scores.append(_agreement(model, held_out))
            common_scores.append(_agreement(model, _of_the_common_size(held_out)))
    print(f"\nThe best of {len(models)} models on half of {puzzles[0].scale}, scored on the other half:")
    print(f"  {mean(scores):.3f} (standard deviation {stdev(scores):.3f}); its 10x10s {mean(common_scores):.3f}")
    print("  terms chosen:", ", ".join(f"{term} {times} times" for term, times in Counter(chosen).most_common()))
    print("  on all of it:", max(models, key=lambda model: _agreement(model, puzzles)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path, help="a .jsonl file of rated puzzles")
    options = parser.parse_args()
    try:
        rated = _read(options.ratings)
    except (OSError, ValueError, KeyError) as error:
        parser.error(f"{options.ratings} is no file of rated puzzles: {error!r}")
    scales = Counter(each.scale for each in rated)
    groups = {scale: [each for each in rated if each.scale == scale] for scale, _count in scales.most_common()}
    print("| scale | puzzles | difficulty | area |\n|---|---|---|---|")
    for scale, group in groups.items():
        for name, puzzles in ((scale, group), (f"{scale}, 10x10", _of_the_common_size(group))):
            if len(puzzles) >= _FEWEST_COMPARED:
                ratings = [each.rating for each in puzzles]
                by_difficulty = rank_correlation([each.difficulty for each in puzzles], ratings)
                by_area = rank_correlation([each.area for each in puzzles], ratings)
                print(f"| {name} | {len(puzzles)} | {by_difficulty:.3f} | {by_area:.3f} |")
    print(f"\nGrading took {sum(each.seconds for each in rated):.1f} s.")
    if groups:
        _cross_validate(next(iter(groups.values())))


if __name__ == "__main__":
    main()
