"""Hands freed memory back to the system."""

import gc
import sys


def trim() -> None:
    """The GNU C library keeps the holes that freed pictures leave, and they add up over many boards."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
