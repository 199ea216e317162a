"""How the progress is written in `progress.toml`."""

import re
from collections.abc import Iterable

from game.formats.user_text import one_line
from game.progression.merging import merged_progress
from game.progression.progress import MOST_STARS, Progress
from game.progression.streak import is_date
from game.storage.fields import Rows, Table, checked, require, rows_in
from game.storage.save_file import SaveFile

# As `Progress.scanned`: the progress comes from a version that forgot the puzzles that were taken off My puzzles.
FROM_BEFORE_VERSION_3 = "older"

_KEY = "[A-Za-z0-9]+"  # Keys name files, so they must be nothing but keys.
_STAMP = "[-+:.0-9T]*"
_NONE = "-"
_RESULT_ROW = rf"{_KEY} [0-3] (?:-|[0-9]{{1,9}}(?:\.[0-9]+)?) (?:-|[0-9]{{1,9}})"  # Stars, best seconds, best score.
_IN_ROWS = ("stars", "best_seconds", "best_scores", "my_puzzles", "removed_puzzles", "unfinished")


def _all_match(pattern: str, texts: Iterable[str]) -> bool:
    return all(map(re.compile(pattern).fullmatch, texts))


def _read_dated_keys(table: Table, name: str) -> dict[str, str]:
    rows = (row.partition(" ") for row in rows_in(table, name, f"{_KEY} {_STAMP}"))
    return {key: when for key, _space, when in rows}


def _read_progress(table: Table, version: int) -> Progress:
    # Version 2 noted here that its progress had been lost, and then it knew of no removed puzzle either.
    if version < 3 and table.pop("to_rebuild", "") != "everything":
        table["scanned"] = FROM_BEFORE_VERSION_3
    results = rows_in(table, "results", _RESULT_ROW)
    listed = _read_dated_keys(table, "arrivals")
    removed = _read_dated_keys(table, "removed")
    begun = rows_in(table, "begun", _KEY)
    progress = checked(Progress, table)
    require(
        current=_all_match(f"({_KEY})?", [progress.current]),
        unfinished=_all_match(_KEY, progress.unfinished),
        last_level=_all_match(_KEY, progress.last_level.values()),
        my_puzzles=_all_match(_KEY, progress.my_puzzles) and _all_match(_STAMP, progress.my_puzzles.values()),
        removed_puzzles=not progress.removed_puzzles,
        names=all(one_line(text) == text for name in progress.names.values() for text in (name.title, name.author)),
        to_study=_all_match(_KEY, progress.to_study),
        drills=_all_match(_KEY, (drill.key for drill in progress.drills.values())),
        daily_games=_all_match(_KEY, progress.daily_games.values()),
        weeks=all(map(is_date, progress.weeks)),
        stars=max(progress.stars.values(), default=0) <= MOST_STARS and _all_match(_KEY, progress.stars),
    )
    for key, stars, seconds, score in map(str.split, results):
        progress.stars[key] = int(stars)
        if seconds != _NONE:
            progress.best_seconds[key] = float(seconds)
        if score != _NONE:
            progress.best_scores[key] = int(score)
    progress.my_puzzles |= listed
    progress.removed_puzzles = removed
    progress.unfinished += begun
    return progress


def _rows(lines: Iterable[str]) -> Rows:
    return Rows("".join(f"{line}\n" for line in lines))


def _progress_table(progress: Progress) -> Table:
    """What grows with every puzzle is written as rows."""
    results = (
        f"{key} {stars} {progress.best_seconds.get(key, _NONE)} {progress.best_scores.get(key, _NONE)}"
        for key, stars in progress.stars.items()
    )
    return {name: value for name, value in vars(progress).items() if name not in _IN_ROWS} | {
        "results": _rows(results),
        "arrivals": _rows(f"{key} {when}" for key, when in progress.my_puzzles.items()),
        "removed": _rows(f"{key} {when}" for key, when in progress.removed_puzzles.items()),
        "begun": _rows(progress.unfinished),
        "rush_runs": {kind: list(map(vars, runs)) for kind, runs in progress.rush_runs.items()},
        "names": {key: vars(name) for key, name in progress.names.items()},
        "ratings": {kind: vars(rating) for kind, rating in progress.ratings.items()},
        "drills": {name: vars(drill) for name, drill in progress.drills.items()},
        "weeks": {monday: vars(week) for monday, week in progress.weeks.items()},
    }


PROGRESS_FILE = SaveFile("progress.toml", _read_progress, _progress_table, merged_progress, is_useful_in_part=True)
