"""The arguments that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError

from game.languages import language_for, languages

PUZZLE_HELP = "KIND:NUMBER, journey:NUMBER, showpieces:NUMBER, a puzz.link or Penpa+ address, a file or a picture"


def add_puzzle(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", metavar="PUZZLE", help=PUZZLE_HELP)
    parser.set_defaults(marks=None)


def add_marks(parser: ArgumentParser) -> None:
    parser.add_argument("--marks", metavar="M", help="the marks' rows, joined by /")


def add_language(parser: ArgumentParser, help_text: str) -> None:
    parser.add_argument("--language", type=_language, metavar="|".join(languages()), help=help_text)


def _language(text: str) -> str:
    if not (code := language_for(text)):
        raise ArgumentTypeError(f"{text!r} is none of the languages {', '.join(languages())}")
    return code
