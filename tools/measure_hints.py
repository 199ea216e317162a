"""Follows the hints through published puzzles and the classic levels: how many they finish, and how short they are."""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.cli.output import show_progress
from game.content.packs import levels
from game.hints.choose import FEW_PAGES
from game.hints.engine.deduction import FEW_CELLS
from game.hints.explaining.page import HintPage
from game.hints.hint import Hint
from game.hints.rooms.count_points import COUNT_POINTS
from game.hints.techniques import WHAT_IFS
from game.hints.wand import explain
from game.rules.kinds import KINDS
from game.rules.marks import changed
from game.rules.puzzle import Puzzle
from game.rules.technique_id import REVEAL
from game.solve.solver import Verdict
from tests import guarantee
from tools.published import LARGEST_ORDINARY, published

MOST_WORDS = 20
_SMALL = 200  # In cells.
_FEW_STEPS = 6
keeps_guarantee: Callable[[Puzzle, str, Hint], bool] = guarantee.keeps_guarantee


class Task(NamedTuple):
    name: str
    puzzle: Puzzle
    solution: str
    is_classic: bool


@dataclass
class HintMeasures:
    counts: Counter[str] = field(default_factory=Counter)
    most_pages: int = 0  # Of one hint.
    most_words: int = 0
    opening: list[str] = field(default_factory=list)  # The techniques before the first reveal.


def words_on(page: HintPage) -> int:
    return len(str(page.text).split())


def _counts(hint: Hint, solution: str) -> dict[str, int]:
    moves = len(hint.moves)
    counts = {
        "hints": 1,
        "moves": moves,
        "wrong": len([cell for cell, mark in hint.moves if solution[cell] != mark]),
        "long pages": len([page for page in hint.pages if words_on(page) > MOST_WORDS]),
        f"by {hint.technique}": 1,
    }
    if hint.technique == REVEAL:
        counts["reveals"] = 1
    elif (hint.marks | hint.clues).bit_count() <= FEW_CELLS:
        counts["cites few"] = moves
        if len(hint.pages) <= _FEW_STEPS:
            counts["short"] = moves
    if hint.technique in WHAT_IFS:
        counts["what-if"] = moves
    return counts


def _followed(checks_guarantee: bool, task: Task) -> HintMeasures:
    result = HintMeasures()
    marks = task.puzzle.blank
    for hint in explain(task.puzzle, Verdict(1, task.solution)):
        result.counts.update(_counts(hint, task.solution))
        result.most_pages = max(result.most_pages, len(hint.pages))
        result.most_words = max(result.most_words, sum(map(words_on, hint.pages)))
        if not result.counts["reveals"]:
            result.opening.append(hint.technique)
        if checks_guarantee and hint.technique != REVEAL:
            result.counts["checked"] += 1
            if not keeps_guarantee(task.puzzle, marks, hint):
                result.counts["unproven"] += 1
        marks = changed(marks, hint.moves)
    return result


def _tasks(corpus: Path | None, with_levels: bool) -> Iterator[Task]:
    for each in published(corpus) if corpus else ():
        yield Task(str(each.record.get("id", "")), each.puzzle, each.solution, False)
    for kind in KINDS if with_levels else ():
        for entry in levels(kind):
            yield Task(f"{kind}:{entry.number}", entry.level.puzzle, entry.level.solution, True)


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def _total(results: Iterable[HintMeasures]) -> Counter[str]:
    return sum((result.counts for result in results), Counter())


def _length_row(group: str, results: list[HintMeasures]) -> tuple[object, ...]:
    words = sorted(result.most_words for result in results)
    few_pages = len([result for result in results if result.most_pages <= FEW_PAGES]) / len(results)
    long_pages = _total(results)["long pages"]
    most_pages = max(result.most_pages for result in results)
    return (
        group,
        len(results),
        long_pages,
        f"{median(words):g}, {words[len(words) * 9 // 10]}",
        f"{few_pages:.1%}",
        most_pages,
    )


def _reach_row(group: str, results: list[HintMeasures]) -> tuple[object, ...]:
    total = _total(results)
    finished = len([result for result in results if result.counts["reveals"] == 0])
    shares = (f"{total[key] / total['moves']:.2%}" for key in ("cites few", "short", "what-if"))
    return group, f"{finished} of {len(results)}", total["wrong"], *shares


def _report(followed: list[tuple[Task, HintMeasures]]) -> None:
    small: dict[str, list[HintMeasures]] = defaultdict(list)
    every: dict[str, list[HintMeasures]] = defaultdict(list)
    for task, result in followed:
        title = KINDS[task.puzzle.kind].title
        size = task.puzzle.grid.size
        if task.is_classic:
            small[f"Classic {title}"].append(result)
            every["Classic levels"].append(result)
            continue
        if size <= _SMALL:
            small[f"Published {title} up to {_SMALL} cells"].append(result)
        rooms = f"Published room kinds {'up to' if size <= LARGEST_ORDINARY else 'above'} {LARGEST_ORDINARY} cells"
        every[rooms if task.puzzle.rooms else f"Published {title}"].append(result)
    _table(
        ("puzzles", "count", f"pages of over {MOST_WORDS} words", "words in the longest hint: median, 90th percentile",
         f"longest hint within {FEW_PAGES} pages", "most pages"),
        (_length_row(*each) for each in small.items()),
    )  # fmt: skip
    _table(
        ("puzzles", "finished without a reveal", "wrong moves", f"moves that cite at most {FEW_CELLS} cells",
         f"and have at most {_FEW_STEPS} pages", "moves by what-if"),
        (_reach_row(*each) for each in every.items()),
    )  # fmt: skip
    total = _total(result for _, result in followed)
    print(
        "Hints:",
        ", ".join(f"{key.removeprefix('by ')} {count}" for key, count in total.most_common() if key.startswith("by ")),
    )
    for task, result in followed:
        if result.counts["reveals"]:
            counted = result.opening.count(COUNT_POINTS.id)
            print(f"{task.name}: the first reveal follows {len(result.opening)} hints, {counted} of them by counting")
        if result.counts["unproven"]:
            print(f"{task.name}: {result.counts['unproven']} hints break the guarantee")
    if total["checked"]:
        print(f"The guarantee holds for {total['checked'] - total['unproven']} of {total['checked']} hints.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", help="a folder of .jsonl files")
    parser.add_argument("--no-levels", action="store_true", help="leave out the classic levels")
    parser.add_argument("--guarantee", action="store_true", help="check every hint with the solver, which is slow")
    parser.add_argument("--kind", choices=KINDS, help="only puzzles of this kind")
    parser.add_argument("--most-cells", type=int, default=10_000, help="only puzzles up to this size")
    parser.add_argument("--every", type=int, default=1, help="take a sample: one puzzle in so many")
    parser.add_argument("--processes", type=int, help="by default one for each core")
    options = parser.parse_args()
    tasks = [
        task
        for task in _tasks(options.corpus, not options.no_levels)
        if options.kind in (None, task.puzzle.kind) and task.puzzle.grid.size <= options.most_cells
    ][:: options.every]
    followed = []
    with ProcessPoolExecutor(options.processes) as pool:
        for task, result in zip(tasks, pool.map(partial(_followed, options.guarantee), tasks)):
            followed.append((task, result))
            show_progress(len(followed) / len(tasks))
    show_progress(None)
    _report(followed)


if __name__ == "__main__":
    main()
