"""Builds dist/shakawake.exe on Linux and tries it under Wine, or runs the tests there. See docs/building.md."""

import sys
from argparse import REMAINDER, ArgumentParser
from pathlib import Path

from tools.trials.screen import screen
from tools.trials.windows import WindowsPlayThrough
from tools.trials.wine import ROOT, WINE_FOLDER, Wine


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=WINE_FOLDER, help="for Wine and its Python")
    parser.add_argument("--display", help="an X display to use (default: a virtual one of its own)")
    parser.add_argument("--no-build", action="store_true", help="try the executable that is already there")
    parser.add_argument("--pytest", nargs=REMAINDER, help="run the tests instead, with all later arguments")
    options = parser.parse_args()
    with screen(options.display) as display:
        wine = Wine(options.folder, display)
        wine.set_up()
        try:
            if options.pytest is not None:
                return wine.python("-m", "pytest", "-n0", "--timeout=900", *options.pytest)  # Starts are slow.
            if not options.no_build and wine.python("-m", "tools.build_executable"):
                return 1
            WindowsPlayThrough(ROOT / "dist" / "shakawake.exe", wine).run()
        finally:
            wine.shut_down()
    return 0


if __name__ == "__main__":
    sys.exit(main())
