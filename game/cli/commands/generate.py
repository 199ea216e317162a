"""`shakawake generate`"""

import random
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from itertools import count

from game.cli.descriptions import board_text, size_and_grade
from game.cli.output import answer, show_progress
from game.content import packs
from game.generate import generator
from game.generate.themes import PuzzleTheme
from game.rules.kinds import KINDS, kind_named, kind_title_of
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from game.words import _

SUMMARY = "make new puzzles"
_MOST_REPEATS = 50


def add_arguments(parser: ArgumentParser) -> None:
    themes = [theme.value for theme in PuzzleTheme]
    parser.add_argument("kind", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--size", type=_size, default=(10, 10), help="columns x rows (default: 10x10)")
    parser.add_argument("--tier", type=str.lower, choices=TIERS, default="medium", help="(default: medium)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same puzzles (default: random)")
    parser.add_argument("--count", type=_count, default=1)
    parser.add_argument("--theme", type=str.lower, choices=themes, help="(default: any)")


def run(options: Namespace) -> None:
    kind = kind_named(options.kind)
    cols, rows = options.size
    seed = random.getrandbits(32) if options.seed is None else options.seed
    theme = PuzzleTheme(options.theme) if options.theme else None
    keys: set[str] = set()

    def report(share: float) -> None:
        show_progress((len(keys) + share) / options.count)

    for attempt in count():
        level = generator.generate(kind, rows, cols, options.tier, f"{seed}+{attempt}", report, theme)
        if level.puzzle.key not in keys:
            keys.add(level.puzzle.key)
            answer(options, packs.level_record(level), partial(_title_and_board, level))
        if len(keys) == options.count:
            return
        if attempt > 2 * len(keys) + _MOST_REPEATS:
            raise PuzzleError(_("Only {found} different puzzles of this size and tier were found.", found=len(keys)))


def _title_and_board(level: Level) -> str:
    return f"{kind_title_of(level.puzzle)}, {size_and_grade(level)}\n{board_text(level.puzzle, level.puzzle.blank)}"


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6})[x×]([0-9]{1,6})", text.strip().lower())
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a size such as 10x10")
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a count from 1 up")
    return int(text)
