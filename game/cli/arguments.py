"""The command line's grammar. Each command adds its own arguments."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.cli import playing
from game.cli.options import PUZZLE_HELP, add_language
from game.cli.output import emit
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.words import verbatim

if TYPE_CHECKING:
    from game.cli.commands import CommandModule

_LONGEST_ERROR = 300


def _commands() -> Mapping[str, "CommandModule"]:
    from game.cli.commands import COMMANDS  # They load the whole engine, which the window does not wait for.

    return COMMANDS


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        one_line = " ".join(message.split())
        raise PuzzleError(verbatim(f"{one_line[:_LONGEST_ERROR]} (see --help)"))

    def _print_message(self, message: str, file: object = None) -> None:
        emit(message, end="")  # The help and the version, whose failure argparse would hide.


class _PlayParser(_Parser):
    def format_help(self) -> str:
        listing = "\n".join(f"  {name:10}{command.SUMMARY}" for name, command in _commands().items())
        self.epilog = f"commands (each has its own --help):\n{listing}\n\nkinds: {', '.join(KINDS)}"
        return super().format_help()


def _play_parser() -> ArgumentParser:
    parser = _PlayParser(
        "shakawake",
        usage="shakawake [PUZZLE]\n       shakawake COMMAND ...",
        description="Shakashaka and Heyawake, with hints that teach. Without a command, the game starts.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("puzzle", nargs="?", metavar="PUZZLE", help=PUZZLE_HELP)
    parser.add_argument("--version", action="version", version=f"shakawake {__version__}")
    parser.add_argument(
        "--notices",
        action="store_const",
        dest="run",
        const=playing.notices,
        help="show the licences of what is bundled",
    )
    add_language(parser, "for this run (default: as in the settings)")
    parser.set_defaults(run=playing.play)
    return parser


def _command_parser(name: str) -> ArgumentParser:
    command = _commands()[name]
    parser = _Parser(f"shakawake {name}", description=command.SUMMARY)
    parser.set_defaults(run=command.run)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    add_language(parser, "of hints, rules, pictures and booklets (default: en)")
    command.add_arguments(parser)
    return parser


def parse(arguments: Sequence[str]) -> Namespace:
    words = list(arguments)
    at = 0  # The options that all commands share may come first.
    while at < len(words) and words[at].partition("=")[0] in ("--json", "--language"):
        at += 2 if words[at] == "--language" else 1
    # Only a plain word can be a command, so a puzzle to play does not load them.
    if at < len(words) and words[at].isalpha() and words[at] in _commands():
        return _command_parser(words.pop(at)).parse_intermixed_args(words)
    return _play_parser().parse_args(words)
