"""The command line's grammar."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import playing
from game.cli.output import emit
from game.content.packs import CLASSIC, PACKS
from game.generate.themes import PuzzleTheme
from game.languages import language_for, languages
from game.printing.booklet import PAPERS, PER_PAGE
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from game.words import verbatim

_COMMANDS = {
    "levels": ("levels", "list the shipped levels"),
    "solve": ("solve", "count a puzzle's solutions and show one"),
    "check": ("check", "report broken rules and wrong marks"),
    "hint": ("hint", "give the next hint"),
    "explain": ("explain", "give every hint, from the empty board to the end"),
    "generate": ("generate", "make new puzzles"),
    "convert": ("convert", "write a puzzle as a record, a puzz.link address or a pzprv3 file"),
    "render": ("render", "draw a puzzle into a PNG file"),
    "print": ("print_booklet", "lay puzzles out in a PDF file"),
    "progress": ("progress", "list every stored puzzle with its marks and its result"),
}
_PUZZLE = "KIND:NUMBER, journey:NUMBER, showpieces:NUMBER, a puzz.link or Penpa+ address, or a file"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PuzzleError(verbatim(f"{' '.join(message.split())[:300]} (see --help)"))

    def _print_message(self, message: str, file: object = None) -> None:
        emit(message, end="")  # The help and the version, whose failure argparse would hide.


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6})[x×]([0-9]{1,6})", text.strip().lower())
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a size such as 10x10")
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a count from 1 up")
    return int(text)


def _language(text: str) -> str:
    if not (code := language_for(text)):
        raise ArgumentTypeError(f"{text!r} is none of the languages {', '.join(languages())}")
    return code


def _add_language(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--language", type=_language, metavar="|".join(languages()), help=what)


def _play_parser() -> ArgumentParser:
    listing = "\n".join(f"  {name:10}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = _Parser(
        "shakawake",
        usage="shakawake [PUZZLE]\n       shakawake COMMAND ...",
        description="Shakashaka and Heyawake, with hints that teach. Without a command, the game starts.",
        epilog=f"commands (each has its own --help):\n{listing}\n\nkinds: {', '.join(KINDS)}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("puzzle", nargs="?", metavar="PUZZLE", help=_PUZZLE)
    parser.add_argument("--version", action="version", version=f"shakawake {__version__}")
    parser.add_argument(
        "--notices",
        action="store_const",
        dest="run",
        const=playing.notices,
        help="show the licences of what is bundled",
    )
    _add_language(parser, "for this run (default: as in the settings)")
    parser.set_defaults(run=playing.play, marks=None)
    return parser


def _command_parser(name: str) -> ArgumentParser:
    from game.cli import commands  # They load the whole engine, which the window does not wait for.

    run, summary = _COMMANDS[name]
    parser = _Parser(f"shakawake {name}", description=summary)
    parser.set_defaults(run=getattr(commands, run), marks=None)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    _add_language(parser, "of hints, rules, pictures and booklets (default: en)")
    if name in ("levels", "generate"):
        parser.add_argument("kind", metavar="KIND", nargs="?" if name == "levels" else None, help=", ".join(KINDS))
    elif name == "print":
        parser.add_argument("puzzles", nargs="+", metavar="PUZZLE", help=_PUZZLE)
        parser.add_argument("--out", metavar="FILE.pdf", required=True)
        parser.add_argument(
            "--per-page", type=int, choices=PER_PAGE, help="(default: as many as stay easy to write in)"
        )
        parser.add_argument("--answers", action="store_true", help="add the solutions, on pages of their own")
        parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="(default: a4)")
    elif name != "progress":
        parser.add_argument("puzzle", metavar="PUZZLE", help=_PUZZLE)
    if name in ("check", "hint", "render", "convert"):
        parser.add_argument("--marks", metavar="M", help="the marks' rows, joined by /")
    if name == "levels":
        parser.add_argument("--pack", type=str.lower, choices=PACKS, default=CLASSIC, help="(default: classic)")
    if name == "generate":
        parser.add_argument("--size", type=_size, default=(10, 10), help="columns x rows (default: 10x10)")
        parser.add_argument("--tier", type=str.lower, choices=TIERS, default="medium", help="(default: medium)")
        parser.add_argument("--seed", type=int, help="the same seed gives the same puzzles (default: random)")
        parser.add_argument("--count", type=_count, default=1)
        parser.add_argument(
            "--theme", type=str.lower, choices=[theme.value for theme in PuzzleTheme], help="(default: any)"
        )
    if name == "convert":
        parser.add_argument("--to", type=str.lower, choices=("record", "link", "pzprv3"), required=True)
    if name == "render":
        parser.add_argument("--hint", action="store_true", help="draw every page of the next hint, with its sentence")
        parser.add_argument("--out", metavar="FILE.png", required=True)
    return parser


def parse(arguments: Sequence[str]) -> Namespace:
    words = list(arguments)
    at = 0  # The options that all commands share may come first.
    while words[at:] and words[at].partition("=")[0] in ("--json", "--language"):
        at += 2 if words[at] == "--language" else 1
    if words[at:] and words[at] in _COMMANDS:
        return _command_parser(words.pop(at)).parse_intermixed_args(words)
    return _play_parser().parse_args(words)
