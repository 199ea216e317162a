"""This runs first inside the Linux executable, which unpacks its files at every start.

The libraries of numpy, Pillow and clingo are over half of those files, and the title screen needs none of them. So the
build keeps each package's in a ZIP file of its own, and this unpacks it when the package is first used.
"""

import os
import sys


class _Unpacker:
    """It stands among the import system's finders, but leaves the finding to the others."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        package, dot, _module = name.partition(".")
        archive = os.path.join(self._folder, f"{package}.late.zip")
        # pygame asks whether numpy is there without using it, so only a module inside the package counts.
        if dot and os.path.exists(archive):
            self._unpack(archive)

    def _unpack(self, archive: str) -> None:
        from zipfile import ZipFile

        from filelock import FileLock

        with FileLock(f"{archive}.lock"):  # The workers share the folder.
            if os.path.exists(archive):
                with ZipFile(archive) as zipped:
                    zipped.extractall(self._folder)
                os.remove(archive)


sys.meta_path.insert(0, _Unpacker(vars(sys)["_MEIPASS"]))
