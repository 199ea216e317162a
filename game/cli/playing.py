"""What runs without a command."""

import sys
from argparse import Namespace

from game.cli.output import emit
from game.data import ASSETS
from game.formats.opened import Opened
from game.rules.puzzle import PuzzleError


def play(options: Namespace) -> int:
    opened: Opened | bytes | None = None
    refusal = None
    if options.puzzle is not None:
        from game.cli.sources import picture_or_puzzle  # A plain start needs no reader.

        try:
            opened = picture_or_puzzle(options.puzzle)
        except PuzzleError as error:
            if sys.stderr:
                raise
            refusal = error.words  # The Windows executable has no console to say it on.
    from game.ui.shell.launch import launch  # Only the commands that draw load pygame.

    return launch(opened, refusal, options.language)


def notices(options: Namespace) -> None:
    bundled = ASSETS / "NOTICES.txt"  # Only the executable has it.
    paths = [bundled] if bundled.exists() else sorted(ASSETS.glob("*/LICENSE.txt"))
    for path in paths:
        emit(path.read_text(encoding="utf-8"))
