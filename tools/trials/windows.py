"""The play-through under Wine, with what only the Windows executable has."""

import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

from game import __version__
from tools.trials.play_through import PATIENCE_SECONDS, PlayThrough, expect
from tools.trials.wine import Wine


class WindowsPlayThrough(PlayThrough):
    def __init__(self, built: Path, wine: Wine) -> None:
        super().__init__(built, wine.home, wine.home / "AppData" / "Roaming" / "shakawake", wine.environment)
        self._command.insert(0, "wine")

    def run(self) -> None:
        self._look_at_the_file()
        expect(__version__ in self._output_in_a_terminal("--version"), "it prints in a terminal")
        expect("nonsense" in self._output_in_a_terminal("levels nonsense"), "it refuses bad input there")
        super().run()

    def _look_at_the_file(self) -> None:
        data = self._program.read_bytes()
        details = ("ProductVersion", "Shakawake", __version__)
        expect(all(each.encode("utf-16-le") in data for each in details), "it has its version details")
        png_of_24_pixels = b"IHDR\0\0\0\x18\0\0\0\x18"  # PyInstaller's own icon has none.
        expect(png_of_24_pixels in data, "it has our icon")

    def _output_in_a_terminal(self, words: str) -> str:
        """`start` hands on no streams, so the program has to find the console by itself."""
        ours, theirs = pty.openpty()
        command = ["wine", "cmd", "/c", f"start /wait {self._program.name} {words}"]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        shown = b""
        subprocess.run(command, env=self._environment, cwd=self._folder, timeout=PATIENCE_SECONDS, **streams)  # type: ignore[call-overload]
        os.set_blocking(ours, False)
        with suppress(BlockingIOError):
            while True:
                shown += os.read(ours, 4096)
        for end in (ours, theirs):
            os.close(end)
        return shown.decode(errors="replace")
