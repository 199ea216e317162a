"""Builds dist/shakawake and plays it on a virtual screen. See docs/building.md."""

import os
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.trials.play_through import PlayThrough
from tools.trials.screen import screen

_ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--display", help="an X display to use (default: a virtual one of its own)")
    parser.add_argument("--no-build", action="store_true", help="try the executable that is already there")
    options = parser.parse_args()
    if not options.no_build:
        subprocess.run(["uv", "run", _ROOT / "tools" / "build_executable.py"], check=True)
    with screen(options.display) as display, TemporaryDirectory() as name:
        saves = Path(name, "saves")
        environment = os.environ | {"DISPLAY": display, "SHAKAWAKE_HOME": str(saves), "SDL_VIDEODRIVER": "x11"}
        PlayThrough(_ROOT / "dist" / "shakawake", Path(name), saves, environment).run()


if __name__ == "__main__":
    main()
