"""Follows the hints through published puzzles and the Journey: how far they get, how short and how quick."""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from game.cli.output import show_progress
from game.content.chapters import taught_for
from game.content.packs import journey
from game.hints.explaining.folding import BRIEF_STEPS, BRIEF_WORDS, FEW_STEPS, is_brief, words_in
from game.hints.explaining.wording import MOST_WORDS, word_count
from game.hints.hint import Hint
from game.hints.wand import explain, hint_for
from game.rules.grid import cells_in
from game.rules.kinds import KINDS, kind_of
from game.rules.marks import UNDECIDED, cells_with, changed
from game.rules.puzzle import Puzzle
from game.rules.technique_id import REVEAL
from game.solve.solver import Verdict
from tests import guarantee
from tools.benchmarks.figures import percentile
from tools.published import Published, published

_SMALL = 200  # In cells.
keeps_guarantee: Callable[[Puzzle, str, Hint], bool] = guarantee.keeps_guarantee


@dataclass
class HintMeasures:
    """Those of one puzzle."""

    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    most_steps: int = 0  # Of one hint.
    most_words: int = 0


def _followed(puzzle: Puzzle, solution: str, checks_guarantee: bool) -> HintMeasures:
    result = HintMeasures()
    marks = puzzle.blank
    start = process_time()
    for hint in explain(puzzle, Verdict(1, solution)):
        result.seconds.append(process_time() - start)
        result.counts.update(
            hints=1,
            reveals=hint.technique == REVEAL,
            searches=hint.is_search,
            wrong=sum(solution[cell] != mark for cell, mark in hint.moves),
            long=sum(word_count(step.text) > MOST_WORDS for step in hint.steps),
            unproven=checks_guarantee and not keeps_guarantee(puzzle, marks, hint),
        )
        result.most_steps = max(result.most_steps, len(hint.steps))
        result.most_words = max(result.most_words, words_in(hint.steps))
        marks = changed(marks, hint.moves)
        start = process_time()
    return result


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def _length_row(group: str, results: list[HintMeasures]) -> tuple[object, ...]:
    words = [result.most_words for result in results]
    few_steps = sum(result.most_steps <= FEW_STEPS for result in results) / len(results)
    most_steps = max(result.most_steps for result in results)
    return group, len(results), f"{median(words):g}, {percentile(words, 0.9)}", f"{few_steps:.1%}", most_steps


def _measure_published(puzzles: Sequence[Published], checks_guarantee: bool) -> None:
    groups: dict[str, list[HintMeasures]] = defaultdict(list)
    results = []
    for each in puzzles:
        puzzle = each.puzzle
        results.append(_followed(puzzle, each.solution, checks_guarantee))
        if puzzle.grid.size <= _SMALL:
            groups[f"All up to {_SMALL} cells"].append(results[-1])
            groups[f"{KINDS[puzzle.kind].title} up to {_SMALL} cells"].append(results[-1])
        show_progress(len(results) / len(puzzles))
    show_progress(None)
    groups["All"] = results
    heading = "longest hint", "puzzles", "words: median, 90th percentile", f"within {FEW_STEPS} steps", "most steps"
    _table(heading, (_length_row(*group) for group in groups.items()))
    total = sum((result.counts for result in results), Counter())
    finished = sum(not result.counts["reveals"] for result in results)
    print(f"{finished} of {len(results)} are finished without a reveal, with {total['wrong']} wrong moves.")
    searches = total["searches"]
    print(f"Of {total['hints']:,} hints, {searches} own up to a search: {searches / total['hints']:.3%}.")
    print(f"{total['long']} sentences have more than {MOST_WORDS} words.")
    if checks_guarantee:
        print(f"{total['unproven']} hints break the guarantee.")
    times = [seconds for result in results for seconds in result.seconds]
    print(f"CPU time: median {median(times):.4f} s, 99.9% {percentile(times, 0.999):.2f} s, most {max(times):.1f} s")


def _wrong_pieces(puzzle: Puzzle, solution: str, positions: Sequence[str]) -> Iterator[str]:
    """Yields each wrong piece once, on a random one of the positions in which its cell is still undecided."""
    random = Random(puzzle.key)
    for cell in cells_in(cells_with(puzzle.blank, UNDECIDED)):
        for mark in kind_of(puzzle).pieces.replace(solution[cell], ""):
            marks = random.choice([each for each in positions if each[cell] == UNDECIDED])
            yield changed(marks, [(cell, mark)])


def _measure_journey(every: int) -> None:
    brief: dict[str, list[bool]] = defaultdict(list)
    for entry in journey()[::every]:
        puzzle, solution = entry.puzzle, entry.level.solution
        verdict = Verdict(1, solution)
        taught = taught_for(puzzle)
        positions = [puzzle.blank]
        for step in explain(puzzle, verdict, taught):
            brief["Hints"].append(is_brief(step.steps))
            positions.append(changed(positions[-1], step.moves))
        marks = puzzle.blank
        while hint := hint_for(puzzle, marks, verdict, own_empties=0, taught=taught):
            brief["Hints for a player who marks no empty cells"].append(is_brief(hint.steps))
            marks = changed(marks, hint.moves)
        for name, starts in (("Wrong pieces during a solve", positions), ("Wrong first pieces", positions[:1])):
            for marks in _wrong_pieces(puzzle, solution, starts):
                if hint := hint_for(puzzle, marks, verdict, taught=taught):
                    brief[name].append(bool(hint.chain) and is_brief(hint.steps) and not hint.is_search)
    rows = ((name, len(each), f"{sum(each) / len(each):.2%}") for name, each in brief.items())
    _table(("the Journey", "count", f"within {BRIEF_STEPS} steps and {BRIEF_WORDS} words"), rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", help="a folder of .jsonl files; without it, the Journey")
    parser.add_argument("--guarantee", action="store_true", help="check every hint with the solver, which is slow")
    parser.add_argument("--most-cells", type=int, default=10_000, help="only puzzles up to this size")
    parser.add_argument("--every", type=int, default=1, help="take a sample: one puzzle in so many")
    options = parser.parse_args()
    if options.corpus:
        puzzles = [each for each in published(options.corpus) if len(each.solution) <= options.most_cells]
        _measure_published(puzzles[:: options.every], options.guarantee)
    else:
        _measure_journey(options.every)


if __name__ == "__main__":
    main()
