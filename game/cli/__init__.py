"""The command line."""

import os
import sys
from collections.abc import Sequence

from game.cli.output import BAD_INPUT, CANNOT_WRITE, INTERRUPTED, OutputError, prepare_streams, warn
from game.languages import ENGLISH, use_language
from game.rules.puzzle import PuzzleError


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
        if sys.platform == "win32" and sys.argv[1:]:
            from game.cli.output import borrow_console

            borrow_console()
    from game.cli.arguments import parse

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        use_language(options.language or ENGLISH)
        return options.run(options) or 0
    except PuzzleError as error:
        warn(error)
        return BAD_INPUT
    except OutputError as error:
        if error.is_closed_pipe:  # The reader, such as `head`, has seen enough.
            return 0
        warn(f"The output cannot be written: {error}.")
        return CANNOT_WRITE
    except KeyboardInterrupt:
        return INTERRUPTED
