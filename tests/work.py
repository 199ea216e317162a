"""Work for the tests to hand to a worker process, which must be able to import it."""

import os
import time

from game.rules.puzzle import PuzzleError
from game.words import _


def fail(*_arguments):
    raise ZeroDivisionError("on purpose")


def refuse():
    raise PuzzleError(_("That cannot be done."))


def die():
    os._exit(3)


def unpicklable():
    return lambda: None


def never_end(report=None):
    while True:
        if report:
            report(0.5)
        time.sleep(0.01)


def end_once_there_is(path, report):
    while not path.exists():
        report(0.5)
        time.sleep(0.01)
    return "ended"


def never_end_on(*_arguments):
    never_end()
