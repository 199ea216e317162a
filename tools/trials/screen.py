"""An X display, and what a desktop would do on it."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify

_XDND_VERSION = 5
_DROP_SECONDS = 30


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        raise SystemExit(f"Not installed: {', '.join(missing)}. See docs/building.md.")


@contextmanager
def screen(display: str | None = None) -> Iterator[str]:
    """Gives an X display: by default a virtual one, so that the keys and the clipboard are not the user's."""
    if display:
        yield display
        return
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def _send(server: Any, window: Any, name: str, *numbers: int) -> None:
    data = [*numbers, *[0] * (5 - len(numbers))]
    window.send_event(ClientMessage(window=window, client_type=server.intern_atom(name), data=(32, data)))
    server.sync()


def close_window(display: str, window_id: int) -> None:
    """Does what the cross in a title bar does."""
    with closing(Display(display)) as server:
        window = server.create_resource_object("window", window_id)
        _send(server, window, "WM_PROTOCOLS", server.intern_atom("WM_DELETE_WINDOW"))


def drop_file(display: str, window_id: int, path: Path) -> None:
    """Drags a file onto the middle of a window as a file manager does, by the XDND protocol."""
    with closing(Display(display)) as server:
        atom = server.intern_atom
        target = server.create_resource_object("window", window_id)
        source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        box = target.get_geometry()
        middle = (box.x + box.width // 2) << 16 | (box.y + box.height // 2)
        _send(server, target, "XdndEnter", source.id, _XDND_VERSION << 24, atom("text/uri-list"))
        _send(server, target, "XdndPosition", source.id, 0, middle, X.CurrentTime, atom("XdndActionCopy"))
        give_up = time.monotonic() + _DROP_SECONDS
        while time.monotonic() < give_up:
            if not server.pending_events():
                time.sleep(0.05)
            elif (event := server.next_event()).type == X.SelectionRequest:
                event.requestor.change_property(event.property, event.target, 8, f"{path.as_uri()}\r\n".encode())
                fields = ("time", "requestor", "selection", "target", "property")
                event.requestor.send_event(SelectionNotify(**{name: getattr(event, name) for name in fields}))
                server.sync()
            elif event.type == X.ClientMessage and event.client_type == atom("XdndStatus"):
                _send(server, target, "XdndDrop", source.id)
            elif event.type == X.ClientMessage and event.client_type == atom("XdndFinished"):
                return
        raise SystemExit("FAILED: the window did not take the dropped file")
