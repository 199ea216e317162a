# /// script
# requires-python = ">=3.11"
# dependencies = ["pyinstaller>=6.10,<7", "shakawake"]
#
# [tool.uv.sources]
# shakawake = { path = "..", editable = true }
# ///
"""Builds dist/shakawake: one file that holds the game, Python and the notices of all that is bundled."""

import os
import struct
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import PyInstaller.__main__

from game.ui.graphics.sprites import logo
from tools.notices import notices

ROOT = Path(__file__).resolve().parents[1]
MOST_MEGABYTES = 45
# readline is under the GPL. The others are pulled in by libraries and never used.
_LEFT_OUT = (
    "readline",
    "numpy",
    "tkinter",
    "ssl",
    "_ssl",
    "_hashlib",
    "_uuid",
    "sqlite3",
    "setuptools",
    "pkg_resources",
    "unittest",
    "pydoc",
)


def _icon(folder: Path) -> Path:
    """Both icon formats can simply wrap a PNG."""
    data = BytesIO()
    pygame.image.save(logo(256), data, "png")
    png = data.getvalue()
    if sys.platform == "darwin":
        path, head = folder / "icon.icns", struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8)
    else:
        path, head = folder / "icon.ico", struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    path.write_bytes(head + png)
    return path


def _try_out(built: Path) -> None:
    """A library that was left out shows only when it is needed, so the solver and the printer are run once."""
    with TemporaryDirectory() as name:
        booklet = Path(name) / "booklet.pdf"
        environment = os.environ | {"SHAKAWAKE_HOME": name}
        command = [str(built), "print", "heyawake:1", "--answers", "--out", str(booklet)]
        run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
        if run.returncode or not booklet.exists():
            raise SystemExit(f"The executable does not work:\n{run.stderr}")


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        (ROOT / "dist").mkdir(exist_ok=True)
        (ROOT / "dist" / "NOTICES.txt").write_text(notices(ROOT), encoding="utf-8")
        data = {ROOT / folder: f"game/{folder}" for folder in ("levels", "sounds", "assets")}
        data[ROOT / "dist" / "NOTICES.txt"] = "game/assets"
        arguments = [str(ROOT / "main.py"), "--name=shakawake", "--onefile", "--noconfirm", "--log-level=WARN"]
        arguments += [f"--distpath={ROOT / 'dist'}", f"--workpath={scratch}", f"--specpath={scratch}"]
        arguments += [f"--add-data={source}{os.pathsep}{target}" for source, target in data.items()]
        arguments += [f"--exclude-module={module}" for module in _LEFT_OUT]
        arguments += ["--hidden-import=_cffi_backend"]  # The solver loads it from C, where no analysis sees it.
        if sys.platform in ("win32", "darwin"):  # On Linux the window sets its own icon.
            arguments += ["--windowed", f"--icon={_icon(scratch)}"]
        PyInstaller.__main__.run(arguments)
    built = ROOT / "dist" / ("shakawake.exe" if sys.platform == "win32" else "shakawake")
    megabytes = built.stat().st_size / 1e6
    print(f"{built}: {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"That is more than {MOST_MEGABYTES} MB.")
    _try_out(built)


if __name__ == "__main__":
    main()
