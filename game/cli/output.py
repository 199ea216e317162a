"""Standard output and error, which may be a full disk, a closed pipe or nothing at all."""

import errno
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

CANNOT_WRITE = 1  # The exit statuses besides 0.
BAD_INPUT = 2
INTERRUPTED = 130
_BAR_WIDTH = 30
_BAR_LINE_WIDTH = 70


class OutputError(Exception):
    def __init__(self, cause: OSError) -> None:
        super().__init__(cause.strerror or str(cause))
        # Windows reports a closed pipe as an invalid argument.
        self.is_closed_pipe = isinstance(cause, BrokenPipeError) or cause.errno == errno.EINVAL


def prepare_streams() -> None:
    """Files and pipes get UTF-8 on every system. A terminal that lacks a sign shows a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def emit(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        _silence(sys.stdout)
        raise OutputError(error) from None


def answer(options: Namespace, data: object, text: Callable[[], str]) -> None:
    """One answer is `data` under --json, and `text` otherwise."""
    show_progress(None)
    emit(json.dumps(data) if options.json else text())


def show_progress(share: float | None, label: str = "") -> None:
    """This draws a bar on standard error, if that is a terminal. None wipes it."""
    if sys.stderr and sys.stderr.isatty():
        bar = ""
        if share is not None:
            filled = "#" * round(share * _BAR_WIDTH)
            bar = f"[{filled:{_BAR_WIDTH}}] {share:4.0%} {label}"
        print(f"\r{bar:{_BAR_LINE_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def warn(message: object) -> None:
    if sys.stderr:
        try:
            print(f"shakawake: {message}", file=sys.stderr, flush=True)
        except OSError:
            _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Without this, Python would try what is left in the buffer again as it ends, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _QUERY_LIMITED_INFORMATION = 0x1000

    def _parent_of(process: int) -> int:
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = wintypes.HANDLE
        handle = wintypes.HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
        basics = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends in the parent's id.
        ctypes.WinDLL("ntdll").NtQueryInformationProcess(handle, 0, basics, ctypes.sizeof(basics), None)
        kernel.CloseHandle(handle)
        return int(basics[-1])

    def borrow_console() -> None:
        """The executable opens no console, so it borrows its terminal's. What was redirected stays so.

        Our parent is the executable's loader, so the terminal is one further up.
        """
        if not (sys.stdout and sys.stderr) and ctypes.WinDLL("kernel32").AttachConsole(_parent_of(os.getppid())):
            console = open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115
            sys.stdout = sys.stdout or console
            sys.stderr = sys.stderr or console
