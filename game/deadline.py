"""Limits on the wall clock. Slow loops call `check_time`, so that whoever started them gets an answer in time."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

_deadline = ContextVar("deadline", default=math.inf)


class OutOfTimeError(Exception):
    """The work did not end within its limit."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """An earlier limit that is already in force stays."""
    token = _deadline.set(min(_deadline.get(), monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    return _deadline.get() - monotonic()


def check_time() -> None:
    if monotonic() >= _deadline.get():
        raise OutOfTimeError
