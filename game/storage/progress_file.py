"""How the progress is written in `progress.toml`."""

import re
from collections.abc import Iterable

from game.play.daily import is_date
from game.progression.progress import EVERYTHING, NOTHING, UNFINISHED, Progress
from game.storage.fields import Rows, Table, checked, require, rows_in
from game.storage.folder import FileType

_KEY = "[A-Za-z0-9]+"
_STAMP = "[-+:.0-9T]*"
_NONE = "-"
_RESULT_ROW = rf"{_KEY} [0-3] (?:-|[0-9]{{1,9}}(?:\.[0-9]+)?) (?:-|[0-9]{{1,9}})"  # Stars, best seconds, best score.
_IN_ROWS = ("stars", "best_seconds", "best_scores", "my_puzzles", "unfinished")


def _are_keys(keys: Iterable[str]) -> bool:
    """Keys name files, so they must be nothing but keys."""
    return all(key.isascii() and key.isalnum() for key in keys)


def _read_progress(table: Table, version: int) -> Progress:
    results = [row.split() for row in rows_in(table, "results", _RESULT_ROW)]
    arrivals = rows_in(table, "arrivals", f"{_KEY} {_STAMP}")
    begun = rows_in(table, "begun", _KEY)
    progress = checked(Progress, table)
    require(
        current=_are_keys(filter(None, [progress.current])),
        to_rebuild=progress.to_rebuild in (NOTHING, UNFINISHED, EVERYTHING),
        unfinished=_are_keys(progress.unfinished),
        last_level=_are_keys(progress.last_level.values()),
        my_puzzles=_are_keys(progress.my_puzzles)
        and all(map(re.compile(_STAMP).fullmatch, progress.my_puzzles.values())),
        weeks=all(map(is_date, progress.weeks)),
        stars=max(progress.stars.values(), default=0) <= 3 and _are_keys(progress.stars),
    )
    progress.stars |= {row[0]: int(row[1]) for row in results}
    progress.best_seconds |= {row[0]: float(row[2]) for row in results if row[2] != _NONE}
    progress.best_scores |= {row[0]: int(row[3]) for row in results if row[3] != _NONE}
    progress.my_puzzles |= {key: when for key, _, when in (row.partition(" ") for row in arrivals)}
    progress.unfinished += begun
    if version == 1:
        progress.to_rebuild = UNFINISHED
    return progress


def _progress_table(progress: Progress) -> Table:
    """What grows with every puzzle is written as rows."""
    seconds = progress.best_seconds
    scores = progress.best_scores
    results = (
        f"{key} {stars} {seconds.get(key, _NONE)} {scores.get(key, _NONE)}\n" for key, stars in progress.stars.items()
    )
    return {name: value for name, value in vars(progress).items() if name not in _IN_ROWS} | {
        "results": Rows("".join(results)),
        "arrivals": Rows("".join(f"{key} {when}\n" for key, when in progress.my_puzzles.items())),
        "begun": Rows("".join(f"{key}\n" for key in progress.unfinished)),
        "rush_runs": {kind: list(map(vars, runs)) for kind, runs in progress.rush_runs.items()},
        "weeks": {monday: vars(week) for monday, week in progress.weeks.items()},
    }


PROGRESS_FILE = "progress.toml"
PROGRESS_TYPE = FileType(_read_progress, _progress_table)
