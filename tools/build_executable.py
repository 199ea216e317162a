# /// script
# requires-python = ">=3.11"
# dependencies = ["pyinstaller>=6.10,<7", "shakawake"]
#
# [tool.uv.sources]
# shakawake = { path = "..", editable = true }
# ///
"""Builds the game for this system into dist/, with Python and the notices of all that is bundled, and packs it."""

import os
import platform
import re
import struct
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import pygame
import PyInstaller.__main__

from game import __version__
from game.data import ASSETS
from tools.notices import notices

ROOT = Path(__file__).resolve().parents[1]
MOST_MEGABYTES = 45
_DIST = ROOT / "dist"
_NOTICES = _DIST / "NOTICES.txt"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_BUILT = _DIST / {"windows": "shakawake.exe", "macos": "Shakawake.app", "linux": "shakawake"}[_SYSTEM]
# readline is under the GPL. The others are pulled in by libraries and never used.
_LEFT_OUT = (
    "readline", "numpy", "tkinter", "ssl", "_ssl", "_hashlib", "_uuid", "_decimal", "sqlite3", "curses", "setuptools",
    "pkg_resources", "unittest", "pydoc", "matplotlib", "PIL",
)  # fmt: skip
# Every Windows since 10 and every Linux desktop has these, and the build machine's would tie the game to its age.
_THE_SYSTEMS_OWN = re.compile(r"api-ms-win-.*|ucrtbase\.dll|libstdc\+\+\.so.*|libgcc_s\.so.*", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(dll|dylib|so[.\d]*)$", re.IGNORECASE)


def _png(size: int) -> bytes:
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size)), data := BytesIO(), "png")
    return data.getvalue()


def _icon(folder: Path) -> str:
    """Both icon formats can simply wrap PNGs."""
    if _SYSTEM == "macos":
        pngs = {b"ic07": _png(128), b"ic08": _png(256), b"ic09": _png(512)}
        body = b"".join(struct.pack(">4sI", kind, len(png) + 8) + png for kind, png in pngs.items())
        path = folder / "icon.icns"
        head = struct.pack(">4sI", b"icns", len(body) + 8)
    else:
        sizes = (16, 24, 32, 48, 256)
        path = folder / "icon.ico"
        head = struct.pack("<3H", 0, 1, len(sizes))
        body = b""
        for size in sizes:
            png = _png(size)
            start = 6 + 16 * len(sizes) + len(body)
            head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), start)
            body += png
    path.write_bytes(head + body)
    return str(path)


def _version_details() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    details = {
        "ProductName": "Shakawake", "FileDescription": "Shakawake", "OriginalFilename": _BUILT.name,
        "ProductVersion": __version__, "FileVersion": __version__,
        "LegalCopyright": re.findall("Copyright .*", (ROOT / "LICENSE").read_text("utf-8"))[0],
    }  # fmt: skip
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*each) for each in details.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([english_in_unicode]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])],
    )


def _analysed() -> Any:
    """All that the game needs, with the notices for just that."""
    from PyInstaller.building.build_main import Analysis

    found = Analysis(
        [str(ROOT / "main.py")],
        datas=[(str(ROOT / folder), f"game/{folder}") for folder in ("levels", "sounds", "assets")],
        excludes=list(_LEFT_OUT),
        hiddenimports=["_cffi_backend"],  # The solver loads it from C, where no analysis sees it.
    )
    found.binaries = [each for each in found.binaries if not _THE_SYSTEMS_OWN.fullmatch(PurePath(each[0]).name)]
    found.datas = [each for each in found.datas if not each[0].endswith("freesansbold.ttf")]  # Unused, and GPL.
    modules = [name for name, _, _ in found.pure]
    libraries = []
    for name, _, kind in (*found.binaries, *found.datas):
        if kind == "EXTENSION":
            modules += [] if "lib-dynload" in name else [PurePath(name).parts[0]]
        elif kind == "BINARY" or _LIBRARY.search(name):
            libraries.append(name)
    _NOTICES.write_text(notices(modules, libraries), encoding="utf-8")
    found.datas.append((f"game/assets/{_NOTICES.name}", str(_NOTICES), "DATA"))
    return found


def assemble(scratch: str) -> None:
    """The spec, which PyInstaller runs."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.osx import BUNDLE

    found = _analysed()
    code = (PYZ(found.pure), found.scripts)
    files = (found.binaries, found.datas)
    if _SYSTEM == "macos":
        program = EXE(*code, exclude_binaries=True, name="shakawake", console=False)
        BUNDLE(
            COLLECT(program, *files, name="shakawake-folder"), name=_BUILT.name, icon=_icon(Path(scratch)),
            version=__version__, bundle_identifier="game.shakawake",
        )  # fmt: skip
    elif _SYSTEM == "windows":
        EXE(*code, *files, name="shakawake", console=False, icon=_icon(Path(scratch)), version=_version_details())
    else:  # The window sets its own icon.
        EXE(*code, *files, name="shakawake")


def _try_out() -> None:
    """A library that was left out shows only when it is needed, so the solver, printer and painter are run once."""
    program = _BUILT / "Contents" / "MacOS" / "shakawake" if _SYSTEM == "macos" else _BUILT
    with TemporaryDirectory() as name:
        for words, out in (("print heyawake:1 --answers", "a.pdf"), ("render shakashaka:1 --hint", "a.png")):
            run = subprocess.run(
                [str(program), *words.split(), "--out", out], cwd=name, env=os.environ | {"SHAKAWAKE_HOME": name},
                stdin=subprocess.DEVNULL, capture_output=True, timeout=120, check=False,
            )  # fmt: skip
            if run.returncode or not Path(name, out).exists():
                raise SystemExit(f"The executable does not work:\n{run.stderr.decode(errors='replace')}")


def _packed() -> Path:
    """A tar file keeps the permission to run, and the links in a bundle."""
    name = f"shakawake-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "windows":
        with ZipFile(path := _DIST / f"{name}.zip", "w") as zipped:
            for part in (_BUILT, _NOTICES):
                zipped.write(part, part.name)
    else:
        with tarfile.open(path := _DIST / f"{name}.tar.gz", "w:gz") as tar:
            for part in (_BUILT, _NOTICES):
                tar.add(part, part.name)
    return path


def main() -> None:
    _DIST.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        spec = Path(scratch, "shakawake.spec")
        spec.write_text("from tools.build_executable import assemble\nassemble(SPECPATH)\n", encoding="utf-8")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={_DIST}", f"--workpath={scratch}"]
        PyInstaller.__main__.run([str(spec), *options])
    _try_out()
    packed = _packed()
    megabytes = (packed if _BUILT.is_dir() else _BUILT).stat().st_size / 1e6
    print(f"{_BUILT}: {megabytes:.1f} MB, packed as {packed.name}")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"That is more than {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
