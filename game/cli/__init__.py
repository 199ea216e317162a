"""The command line."""

import os
import sys
from collections.abc import Sequence

from game.rules.puzzle import PuzzleError


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from game.cli.arguments import parse

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A terminal that lacks the triangles gets question marks, not an error.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        return options.run(options) or 0
    except PuzzleError as error:
        print(f"shakawake: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
