"""The notices of everything that the executable bundles."""

import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

_PACKAGES = ("pygame-ce", "clingo", "cffi", "pycparser", "filelock", "fonttools", "pydyf", "tomli-w", "pyinstaller")
_WITHOUT_OWN_TEXT = """\
These are bundled unchanged, as separate shared libraries. To use other builds of them, install Shakawake from its
source and run tools/build_executable.py. Their own source is at the addresses given.

pygame-ce      LGPL 2.1 or later    https://github.com/pygame-community/pygame-ce
FluidSynth     LGPL 2.1 or later    https://www.fluidsynth.org
mpg123         LGPL 2.1             https://www.mpg123.de
libsndfile     LGPL 2.1 or later    https://libsndfile.github.io/libsndfile
alsa-lib       LGPL 2.1 or later    https://www.alsa-project.org
GCC runtime    GPL 3 with the GCC Runtime Library Exception    https://gcc.gnu.org
SDL_ttf        zlib licence, as SDL    https://libsdl.org
liblzma        public domain        https://tukaani.org/xz
"""


def _sections(root: Path) -> Iterator[tuple[str, Path]]:
    yield "Shakawake", root / "LICENSE"
    yield "The fonts, joined from Inter, Fredoka and M PLUS 2", root / "assets" / "fonts" / "LICENSE.txt"
    yield "The Lucide icons", root / "assets" / "icons" / "LICENSE.txt"
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    yield from (("Python", path) for path in places if path.exists())
    for package in map(distribution, _PACKAGES):
        for file in package.files or ():
            if ".dist-info" in file.parts[0] and file.name.upper().startswith(("LICEN", "COPYING")):
                yield f"{package.name} {package.version}", Path(str(file.locate()))
    yield from ((path.stem, path) for path in sorted((root / "tools" / "licences").iterdir()))


def notices(root: Path) -> str:
    texts = (f"===== {title} =====\n\n{path.read_text('utf-8', 'replace')}" for title, path in _sections(root))
    return "\n\n".join([_WITHOUT_OWN_TEXT, *texts])
