"""The Windows executable opens no console of its own, so it borrows that of the terminal that started it."""

import os
import sys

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
        """What was redirected stays so. Our parent is the executable's loader, so the terminal is one further up."""
        if not (sys.stdout and sys.stderr) and ctypes.WinDLL("kernel32").AttachConsole(_parent_of(os.getppid())):
            console = open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115
            sys.stdout = sys.stdout or console
            sys.stderr = sys.stderr or console
