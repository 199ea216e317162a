"""The file that `--out` names."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import answer
from game.rules.puzzle import PuzzleError
from game.storage.exports import write_whole
from game.words import Words, _


def check_suffix(options: Namespace, suffix: str, refusal: Words) -> None:
    if Path(options.out).suffix.lower() != suffix:
        raise PuzzleError(refusal)


def write_out(options: Namespace, data: bytes) -> None:
    path = Path(options.out)
    try:
        write_whole(path, data)
    except (OSError, ValueError) as error:
        words = _("The file {file} cannot be written: {cause}.", file=repr(str(path)))
        raise PuzzleError(words.filled(cause=getattr(error, "strerror", error))) from None
    answer(options, {"out": options.out}, lambda: f"Wrote {options.out}")
