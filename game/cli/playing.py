"""What runs without a command."""

import sys
from argparse import Namespace

from game.cli.output import emit
from game.data import ASSETS
from game.formats.opened import Opened
from game.rules.puzzle import PuzzleError


def _named(name: str) -> Opened:
    from game.cli.sources import puzzles_named  # A plain start needs no reader.
    from game.formats.reading import only

    return only(puzzles_named(name, None))


def play(options: Namespace) -> int:
    opened = None
    refusal = None
    try:
        opened = None if options.puzzle is None else _named(options.puzzle)
    except PuzzleError as error:
        if sys.stderr:
            raise
        refusal = error.words  # The Windows executable has no console to say it on.
    from game.ui.shell.launch import launch  # Only the commands that draw load pygame.

    return launch(opened, refusal, options.language)


def notices(options: Namespace) -> None:
    bundled = ASSETS / "NOTICES.txt"  # Only the executable has it.
    for path in [bundled] if bundled.exists() else sorted(ASSETS.glob("*/LICENSE.txt")):
        emit(path.read_text(encoding="utf-8"))
