"""Programs that are measured from outside."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import psutil


@contextmanager
def started(command: list[str], **options: Any) -> Iterator[psutil.Popen]:
    """The program is ended even if the measuring fails, as a window would be waited for without end."""
    with psutil.Popen(command, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.terminate()


def processor_seconds(processes: Iterable[psutil.Process]) -> float:
    """A worker that has ended counts among its parent's children."""
    times = [process.cpu_times() for process in processes]
    return float(sum(each.user + each.system + each.children_user + each.children_system for each in times))
