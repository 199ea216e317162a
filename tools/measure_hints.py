"""Follows the hints through published puzzles: how many they finish, and how short the reasons are."""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.cli.drawing import show_progress
from game.hints.choose import FEW_CELLS, SHORT_CHAIN
from game.hints.wand import explain
from game.solve.solver import Verdict
from tools.published import LARGEST_ORDINARY, Published, published


def _counts(each: Published) -> Counter[str]:
    counts = Counter(puzzles=1, finished=1)
    for hint in explain(each.puzzle, Verdict(1, each.solution)):
        counts["moves"] += len(hint.moves)
        counts["wrong"] += sum(each.solution[cell] != mark for cell, mark in hint.moves)
        counts[f"by {hint.technique}"] += len(hint.moves)
        if hint.technique == "reveal":
            counts["finished"] = 0
        elif (hint.marks | hint.clues).bit_count() <= FEW_CELLS and len(hint.chain) <= SHORT_CHAIN:
            counts["short"] += len(hint.moves)
    return counts


def _group(each: Published) -> str:
    if "grid" in each.record:
        return "Shakashaka"
    return f"Room kinds {'up to' if len(each.solution) <= LARGEST_ORDINARY else 'above'} {LARGEST_ORDINARY} cells"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .jsonl files")
    puzzles = published(parser.parse_args().corpus)
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for done, (each, counts) in enumerate(zip(puzzles, pool.map(_counts, puzzles))):
            totals[_group(each)].update(counts)
            show_progress(done / len(puzzles))
    show_progress(None)
    print("| puzzles | finished without a reveal | wrong moves | moves with a short reason | moves by what-if |")
    print("|---|---|---|---|---|")
    for group, total in totals.items():
        what_ifs = sum(count for name, count in total.items() if "what-if" in name)
        print(
            f"| {group} | {total['finished']} of {total['puzzles']} | {total['wrong']} | "
            f"{total['short'] / total['moves']:.2%} | {what_ifs / total['moves']:.1%} |"
        )


if __name__ == "__main__":
    main()
