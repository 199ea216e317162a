"""Starts the executable in dist/, and fails unless its window opens and stays. It runs on all three systems."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

_DIST = Path(__file__).resolve().parents[1] / "dist"
_PROGRAM = {"win32": "shakawake.exe", "darwin": "Shakawake.app/Contents/MacOS/shakawake"}.get(sys.platform, "shakawake")
_PATIENCE_SECONDS = 90
_STAYING_SECONDS = 10  # By then the board is drawn and a worker has solved it.
# A window's owner can be listed without the permission to record the screen; its title cannot.
_MAC_WINDOWS = """
ObjC.import("CoreGraphics");
ObjC.deepUnwrap(ObjC.castRefToObject($.CGWindowListCopyWindowInfo($.kCGWindowListOptionOnScreenOnly, 0)))
    .filter(window => window.kCGWindowOwnerName.toLowerCase() == "shakawake").map(window => "open").join("")
"""


def _has_a_window() -> bool:
    if sys.platform == "win32":
        return bool(ctypes.WinDLL("user32").FindWindowW(None, "Shakawake"))
    on_a_mac = ["osascript", "-l", "JavaScript", "-e", _MAC_WINDOWS]
    on_x11 = ["xdotool", "search", "--onlyvisible", "--name", "--class", "^Shakawake$"]
    return bool(subprocess.run(on_a_mac if sys.platform == "darwin" else on_x11, stdout=subprocess.PIPE).stdout.strip())


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = os.environ | {"SHAKAWAKE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        game = subprocess.Popen([_DIST / _PROGRAM, "heyawake:1"], env=environment)
        try:
            give_up = time.monotonic() + _PATIENCE_SECONDS
            while not _has_a_window() and game.poll() is None and time.monotonic() < give_up:
                time.sleep(1)
            time.sleep(_STAYING_SECONDS)
            errors = "".join(log.read_text("utf-8") for log in Path(home).glob("*.log"))
            if errors or game.poll() is not None or not _has_a_window():
                raise SystemExit(f"The window did not open, or the game failed.\n{errors}")
        finally:
            game.terminate()
    print("The window opened.")


if __name__ == "__main__":
    main()
