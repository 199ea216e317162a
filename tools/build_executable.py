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
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import pygame
import PyInstaller.__main__
from PIL import Image

from game import __version__
from game.data import ASSETS
from tools.notices import notices

ROOT = Path(__file__).resolve().parents[1]
MOST_MEGABYTES = 50
_DIST = ROOT / "dist"
_NOTICES = _DIST / "NOTICES.txt"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_BUILT = _DIST / {"windows": "shakawake.exe", "macos": "Shakawake.app", "linux": "shakawake"}[_SYSTEM]
# readline is under the GPL. The others are pulled in by libraries and never used.
_LEFT_OUT = (
    "readline", "tkinter", "ssl", "_ssl", "_hashlib", "_uuid", "_decimal", "sqlite3", "curses", "setuptools",
    "pkg_resources", "unittest", "pydoc", "matplotlib", "fontTools", "PIL._avif", "PIL._imagingcms", "PIL._imagingft",
    "PIL._imagingtk", "PIL._webp", "PIL._imagingmath", "PIL._imagingmorph", "numpy.testing", "numpy.f2py",
    "numpy.distutils", "pygame._sdl2", "pygame.freetype", "pygame._freetype",
)  # fmt: skip
# numpy 1, which the build under Wine has, cannot start without these.
_LEFT_OUT_OF_NUMPY = () if version("numpy").startswith("1.") else ("numpy.random", "numpy.fft", "numpy.polynomial")
# Every Windows since 10 and every Linux desktop has these, and the build machine's would tie the game to its age.
_THE_SYSTEMS_OWN = re.compile(r"api-ms-win-.*|ucrtbase\.dll|libstdc\+\+\.so.*|libgcc_s\.so.*", re.IGNORECASE)
_OLDEST_MACOS = "14.0"  # numpy's wheel needs it. Declared, an older system says so instead of crashing.
_UNUSED_GPL_FONT = "freesansbold.ttf"  # pygame ships it.
_WINDOWS_ICON_SIZES = (256, 48, 32, 24, 16)
_MACOS_ICON_SIZES = (1024, 512, 256, 128, 64, 32)
# For each package that unpack_on_import.py serves, the folders of its libraries.
_UNPACKED_LATE = {"numpy": ("numpy", "numpy.libs"), "PIL": ("PIL", "pillow.libs"), "clingo": ("clingo", "clingo.libs")}
# Copying is far quicker than inflating, so only so much is compressed as keeps the file within its limit.
_COMPRESSED = {"BINARY": True}
_OPTIMIZE = 2  # As Python's -OO. Without docstrings the file is 2 MB smaller.
# Commands, each with the file that it writes. The last reads the picture that the one before it drew.
_TRIALS = (
    ("print heyawake:1 --answers", "booklet.pdf"),
    ("render shakashaka:1 --hint", "hint.png"),
    ("render heyawake:70", "board.png"),
    ("render board.png", "again.png"),
)
_LIBRARY = re.compile(r"\.(dll|dylib|so[.\d]*)$", re.IGNORECASE)


def _icon_picture(size: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _write_icon(path: Path, sizes: tuple[int, ...]) -> str:
    """Each size is drawn from the SVG, which is sharper than shrinking the largest. The suffix picks the format."""
    largest, *smaller = map(_icon_picture, sizes)
    largest.save(path, append_images=smaller, sizes=[(size, size) for size in sizes])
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


def _without_symbols(path: str, scratch: str) -> str:
    """A Python built from source keeps its debugging symbols, which each start would unpack.

    The libraries of wheels are left alone, as stripping breaks some that were patched after linking.
    """
    is_pythons_own = "lib-dynload" in path or PurePath(path).name.startswith("libpython")
    if _SYSTEM != "linux" or not is_pythons_own or b".debug_info" not in Path(path).read_bytes():
        return path
    stripped = Path(scratch, PurePath(path).name)
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, path], check=True)
    return str(stripped)


def _analyse(scratch: str) -> Any:
    """Finds all that the game needs, and writes the notices for just that."""
    from PyInstaller.building.build_main import Analysis
    from PyInstaller.utils.hooks import collect_submodules

    found = Analysis(
        [str(ROOT / "main.py")],
        datas=[(str(ROOT / folder), f"game/{folder}") for folder in ("levels", "sounds", "assets")],
        excludes=[*_LEFT_OUT, *_LEFT_OUT_OF_NUMPY],
        runtime_hooks=[str(ROOT / "tools" / "unpack_on_import.py")] if _SYSTEM != "macos" else [],
        optimize=_OPTIMIZE,
        # No analysis sees these: the solver loads the first from C, and scenes are imported by their names.
        hiddenimports=["_cffi_backend", *collect_submodules("game", on_error="raise")],
    )
    # Each entry is a name in the bundle, a path on this machine and a kind.
    # On Windows pygame loads its libraries from its own folder, but they are collected into the top one too.
    second_copies = {name.removeprefix("pygame\\") for name, _, _ in found.binaries if name.startswith("pygame\\")}
    found.binaries = [
        (name, _without_symbols(path, scratch), kind)
        for name, path, kind in found.binaries
        if not _THE_SYSTEMS_OWN.fullmatch(PurePath(name).name) and name not in second_copies
    ]
    found.datas = [(name, path, kind) for name, path, kind in found.datas if not name.endswith(_UNUSED_GPL_FONT)]
    modules = [name for name, _, _ in found.pure]
    libraries = []
    for name, _, kind in (*found.binaries, *found.datas):
        if kind == "EXTENSION":
            is_pythons_own = "lib-dynload" in name
            if not is_pythons_own:
                modules.append(PurePath(name).parts[0])
        elif kind == "BINARY" or _LIBRARY.search(name):
            libraries.append(name)
    _NOTICES.write_text(notices(modules, libraries), encoding="utf-8")
    found.datas.append((f"game/assets/{_NOTICES.name}", str(_NOTICES), "DATA"))
    return found


def _oldest_glibc(found: Any) -> str:
    """Each library names the versions whose symbols it uses."""
    texts = (Path(path).read_bytes() for _name, path, kind in found.binaries if kind != "SYMLINK")
    return "2." + str(max(int(minor) for text in texts for minor in re.findall(rb"\0GLIBC_2\.([0-9]+)", text)))


def _zip_late_libraries(found: Any, scratch: str) -> None:
    for package, folders in _UNPACKED_LATE.items():
        archive = Path(scratch, f"{package}.late.zip")
        late = [entry for entry in found.binaries if PurePath(entry[0]).parts[0] in folders]
        with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
            for name, path, _kind in late:
                zipped.write(path, name)
        found.binaries = [entry for entry in found.binaries if entry not in late]
        # On Windows a package looks for this folder before it imports anything, so it must be there from the start.
        found.datas.append((str(PurePath(f"{package}.libs", "late.zip")), str(archive), "DATA"))


def _zip_early_files(found: Any, scratch: str) -> None:
    """On Windows PyInstaller's loader is slow at each file, so it gets the game's and pygame's as one."""
    archive = Path(scratch, "early.zip")
    early = [entry for entry in (*found.binaries, *found.datas) if PurePath(entry[0]).parts[0] in ("game", "pygame")]
    with ZipFile(archive, "w") as zipped:
        for name, path, _kind in early:
            zipped.write(path, name)
    found.binaries = [entry for entry in found.binaries if entry not in early]
    found.datas = [*(entry for entry in found.datas if entry not in early), (archive.name, str(archive), "DATA")]


def assemble(scratch: str) -> None:
    """PyInstaller runs this as its spec."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.osx import BUNDLE

    found = _analyse(scratch)
    if _SYSTEM == "linux":
        print(f"It needs glibc {_oldest_glibc(found)} or later.")
    if _SYSTEM != "macos":
        _zip_late_libraries(found, scratch)
    if _SYSTEM == "windows":
        _zip_early_files(found, scratch)
    code = (PYZ(found.pure), found.scripts, [("O", None, "OPTION")] * _OPTIMIZE)
    files = (found.binaries, found.datas)
    if _SYSTEM == "macos":
        program = EXE(*code, exclude_binaries=True, name="shakawake", console=False)
        folder = COLLECT(program, *files, name="shakawake-folder")
        icon = _write_icon(Path(scratch, "icon.icns"), _MACOS_ICON_SIZES)
        BUNDLE(
            folder, name=_BUILT.name, icon=icon, version=__version__, bundle_identifier="game.shakawake",
            info_plist={"LSMinimumSystemVersion": _OLDEST_MACOS},
        )  # fmt: skip
    elif _SYSTEM == "windows":
        icon = _write_icon(Path(scratch, "icon.ico"), _WINDOWS_ICON_SIZES)
        EXE(*code, *files, name="shakawake", console=False, icon=icon, version=_version_details(), cdict=_COMPRESSED)
    else:  # The window sets its own icon.
        EXE(*code, *files, name="shakawake", cdict=_COMPRESSED)


def _try_out() -> None:
    """A library that was left out shows only when it is needed, so each large part is run once."""
    program = _BUILT / "Contents" / "MacOS" / "shakawake" if _SYSTEM == "macos" else _BUILT
    with TemporaryDirectory() as name:
        for words, out in _TRIALS:
            run = subprocess.run(
                [str(program), *words.split(), "--out", out], cwd=name, env=os.environ | {"SHAKAWAKE_HOME": name},
                stdin=subprocess.DEVNULL, capture_output=True, timeout=120, check=False,
            )  # fmt: skip
            if run.returncode or not Path(name, out).exists():
                raise SystemExit(f"The executable does not work:\n{run.stderr.decode(errors='replace')}")


def _pack() -> Path:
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
    packed = _pack()
    megabytes = (packed if _BUILT.is_dir() else _BUILT).stat().st_size / 1e6
    print(f"{_BUILT}: {megabytes:.1f} MB, packed as {packed.name}")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"That is more than {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
