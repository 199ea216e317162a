"""The notices of everything that the executable bundles. A part that has none stops the build."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

_ROOT = Path(__file__).resolve().parents[1]
_LICENCES_FOLDER = _ROOT / "tools" / "licences"
_PREFACE = """\
This software is based in part on the work of the Independent JPEG Group.
This software is based in part on the work of the FreeType Team (https://freetype.org).

The parts below are bundled unchanged, where the system's build needs them. To use other builds of them, install
Shakawake from its source and run tools/build_executable.py. Their own source is at the addresses given, and that of
pygame-ce {pygame} also lies beside this program's download. For three years after this program was last offered, its
maintainers will send anyone who asks the complete source of each part that is under the LGPL, free of charge. Ask on
the project's page, where the download is.

pygame-ce      LGPL 2.1 or later    https://github.com/pygame-community/pygame-ce/tree/{pygame}
FluidSynth     LGPL 2.1 or later    https://www.fluidsynth.org
mpg123         LGPL 2.1             https://www.mpg123.de
libsndfile     LGPL 2.1 or later    https://libsndfile.github.io/libsndfile
alsa-lib       LGPL 2.1 or later    https://www.alsa-project.org
GLib, libintl  LGPL 2.1 or later    https://gitlab.gnome.org/GNOME/glib, https://www.gnu.org/software/gettext
GCC runtime    GPL 3 with the GCC Runtime Library Exception    https://gcc.gnu.org
libquadmath    LGPL 2.1 or later    https://gcc.gnu.org
SQLite         public domain        https://sqlite.org
SDL_ttf        zlib licence, as SDL    https://libsdl.org
liblzma        public domain        https://tukaani.org/xz
Visual C++ runtime    Copyright Microsoft Corporation, distributable code of Visual Studio, for Windows only
"""
_IN_THE_PREFACE = ""
# Shared libraries, by their names without "lib" and version, and the text in tools/licences that covers each.
_LICENCE_BY_LIBRARY = {
    "asound|fluidsynth|mpg|sndfile|glib|gthread|intl": "LGPL-2.1", r"gcc_s(_seh)?|stdc\+\+|gomp": "GPL-3",
    "lzma|vcruntime|msvcp|python": _IN_THE_PREFACE, "brotli(common|dec)": "brotli", "bz|bzip": "bzip2",
    "expat": "expat", "ffi": "libffi", "flac": "FLAC", "freetype": "freetype", "harfbuzz": "harfbuzz", "jpeg": "jpeg",
    "ogg|vorbis(enc|file)?": "ogg-vorbis", "opus": "opus", "opusfile": "opusfile", "png": "png",
    "portmidi": "portmidi", "sdl|sdl_ttf": "sdl2", "sdl_image": "sdl2_image", "sdl_mixer": "sdl2_mixer",
    "tiff": "tiff", "wavpack": "wavpack", "webp(demux)?|sharpyuv": "webp", "winpthread": "winpthreads",
    "xmp": "xmp", "z|zlib": "zlib",
}  # fmt: skip
_WITHOUT_A_TEXT_OF_THEIR_OWN = ("pygame-ce",)  # The preface names its licence.
_WITH_THEIR_LIBRARIES_TEXTS = ("numpy", "pillow")  # Their licence files cover each library in their wheels.
_OURS = ("game", "main")
_LOADER = "pyinstaller"  # Its program starts the executable.


class MissingNoticeError(SystemExit):
    def __init__(self, part: str) -> None:
        super().__init__(f"{part} would be bundled without a notice. Add one in tools/notices.py, or leave it out.")


def _is_covered_by_its_wheel(file: str) -> bool:
    files = (path for name in _WITH_THEIR_LIBRARIES_TEXTS for path in distribution(name).files or ())
    return any(path.name == PurePath(file).name for path in files)


def _check_library(file: str) -> None:
    if _is_covered_by_its_wheel(file):
        return
    stem = re.split(r"[-.]", PurePath(file).name.lower().removeprefix("lib"))[0]
    name = re.sub(r"_?\d+", "", stem)  # SDL2_image becomes sdl_image.
    text = next((text for pattern, text in _LICENCE_BY_LIBRARY.items() if re.fullmatch(pattern, name)), None)
    if text is None or (text != _IN_THE_PREFACE and not (_LICENCES_FOLDER / f"{text}.txt").exists()):
        raise MissingNoticeError(f"The library {file}")


def _pythons_licence() -> Path:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    for path in (Path(folder, name) for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.exists():
            return path
    raise MissingNoticeError("Python")


def _comes_with_python_or_the_loader(module: str) -> bool:
    return module in sys.stdlib_module_names or module.startswith(("_sysconfigdata", "_pyi_"))


def _packages(modules: Iterable[str]) -> list[str]:
    """Returns the names of the installed packages that these modules come from."""
    owners = packages_distributions()
    found = {_LOADER}
    for top in {module.partition(".")[0] for module in modules}:
        if top in owners and top not in _OURS:
            found.update(name.lower().replace("_", "-") for name in owners[top])
        elif top not in _OURS and not _comes_with_python_or_the_loader(top):
            raise MissingNoticeError(f"The module {top}")
    return sorted(found)


def _licences_of(name: str) -> Iterator[tuple[str, Path]]:
    package = distribution(name)
    paths = [
        Path(str(file.locate()))
        for file in package.files or ()
        if ".dist-info" in file.parts[0] and re.search("LICEN[CS]E|COPYING", file.name.upper())
    ]
    if not paths and name not in _WITHOUT_A_TEXT_OF_THEIR_OWN:
        raise MissingNoticeError(f"The package {name}")
    return ((f"{package.name} {package.version}", path) for path in paths)


def notices(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """All of tools/licences goes in, as a Python or a wheel may have any of those libraries linked into it."""
    for library in libraries:
        _check_library(library)
    sections = [
        ("Shakawake", _ROOT / "LICENSE"),
        (
            "The fonts, joined from Inter, Fredoka, M PLUS 2 and Noto Sans CJK",
            _ROOT / "assets" / "fonts" / "LICENSE.txt",
        ),
        ("The digit model", _ROOT / "assets" / "digits" / "LICENSE.txt"),
        ("The Lucide icons", _ROOT / "assets" / "icons" / "LICENSE.txt"),
        ("Python", _pythons_licence()),
        *(section for name in _packages(modules) for section in _licences_of(name)),
        *((path.stem, path) for path in sorted(_LICENCES_FOLDER.iterdir())),
    ]
    texts = (f"===== {title} =====\n\n{path.read_text('utf-8', 'replace')}" for title, path in sections)
    return "\n\n".join([_PREFACE.format(pygame=distribution("pygame-ce").version), *texts])
