"""This runs first inside the Linux and Windows executables, which unpack their files at every start.

The libraries of numpy, Pillow and clingo are over half of those files, and the title screen needs none of them. So the
build keeps each package's in a ZIP file of its own, and this unpacks it when the package is first used.
"""

import os
import sys

_FOLDER = vars(sys)["_MEIPASS"]


def _unpack(archive: str) -> None:
    """Unpacks a ZIP file, unless that has been done."""
    if not os.path.exists(archive):
        return
    from zipfile import ZipFile

    from filelock import FileLock

    with FileLock(f"{archive}.lock"):  # The workers share the folder.
        if os.path.exists(archive):
            with ZipFile(archive) as zipped:
                zipped.extractall(_FOLDER)
            os.remove(archive)


class _Unpacker:
    """It stands among the import system's finders, but leaves the finding to the others."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        package, dot, _module = name.partition(".")
        # pygame asks whether numpy is there without using it, so only a module inside the package counts.
        if dot:
            _unpack(os.path.join(_FOLDER, f"{package}.libs", "late.zip"))


_unpack(os.path.join(_FOLDER, "early.zip"))  # Only the Windows executable has it.
sys.meta_path.insert(0, _Unpacker())
