"""Builds dist/shakawake.exe on Linux and tries it under Wine, or runs the tests there. See docs/building.md."""

import subprocess
import sys
from argparse import REMAINDER, ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.windows.trial import PlayThrough
from tools.windows.wine import ROOT, Wine, require


@contextmanager
def _screen(display: str | None) -> Iterator[str]:
    """Gives an X display: by default a virtual one, so that the keys and the clipboard are not the user's."""
    if display:
        yield display
        return
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "wine", help="for Wine and its Python")
    parser.add_argument("--display", help="an X display to use (default: a virtual one of its own)")
    parser.add_argument("--no-build", action="store_true", help="try the executable that is already there")
    parser.add_argument("--pytest", nargs=REMAINDER, help="run the tests instead, with all later arguments")
    options = parser.parse_args()
    with _screen(options.display) as display:
        wine = Wine(options.folder, display)
        wine.set_up()
        try:
            if options.pytest is not None:
                return wine.python("-m", "pytest", "-n0", "--timeout=900", *options.pytest)  # Starts are slow.
            if not options.no_build and wine.python("-m", "tools.build_executable"):
                return 1
            PlayThrough(wine, ROOT / "dist" / "shakawake.exe").run()
        finally:
            wine.shut_down()
    return 0


if __name__ == "__main__":
    sys.exit(main())
