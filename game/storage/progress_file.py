"""How the progress is written in `progress.toml`, and how that of versions 1 to 3 is read."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace

from game.formats.user_text import one_line
from game.progression.earlier import Earlier
from game.progression.progress import Progress
from game.progression.streak import is_date
from game.progression.wins import MOST_STARS, Credit, Win, Wins
from game.storage.fields import KEY, Rows, Table, all_match, checked, is_time, require, rows_in, taken
from game.storage.save_file import SaveFile

_STAMP = "[-+:.0-9TZ]*"
_SECONDS = r"[0-9]{1,9}(?:\.[0-9]+)?"
_COUNT = "[0-9]{1,9}"
# The fields of a `Win`, in their order.
_WIN_ROW = rf"{_STAMP},{KEY},{_SECONDS},[-a-z0-9 ]*,[0-3],[0-3],[a-z]*,[a-z]*,[a-z]*,{_COUNT}"
_RESULT_ROW = rf"{KEY} [0-3] (?:-|{_SECONDS}) (?:-|{_COUNT})"  # Versions 2 and 3: stars, best seconds, best score.
# Version 3 noted these for its own use, or for features that are gone. They stay in the file that is kept.
_BOOKKEEPING = (
    "scanned", "to_rebuild", "to_study", "needed", "needed_unaided", "techniques_met",
    "last_level", "last_chapter", "daily_games", "endless_run",
)  # fmt: skip


@dataclass
class _FirstResults:
    """Version 1 kept these tables, by key."""

    stars: dict[str, int] = field(default_factory=dict)
    best_seconds: dict[str, float] = field(default_factory=dict)
    best_scores: dict[str, int] = field(default_factory=dict)


def _older_wins(table: Table) -> Iterator[Win]:
    """Each puzzle's best results stand for one win. Only a player's own work had a best time."""
    results = checked(_FirstResults, taken(table, _FirstResults))
    for key, stars, seconds, score in map(str.split, rows_in(table, "results", _RESULT_ROW)):
        results.stars[key] = int(stars)
        results.best_scores[key] = 0 if score == "-" else int(score)
        if seconds != "-":
            results.best_seconds[key] = float(seconds)
    require(stars=max(results.stars.values(), default=0) <= MOST_STARS and all_match(KEY, results.stars))
    for key, earned in results.stars.items():
        credit = Credit.CLEAN if earned == MOST_STARS else Credit.OWN_WORK
        win = Win("", key, results.best_seconds.get(key, 0.0), stars=earned, score=results.best_scores.get(key, 0))
        yield win._replace(credit=credit) if key in results.best_seconds else win


def _migrate(table: Table, version: int) -> list[Win]:
    """Brings the table up to date, and returns its wins."""
    wins = list(_older_wins(table))
    # Version 2 noted in `to_rebuild` that its progress had been lost, and then it knew of no removed puzzle either.
    is_from_before_3 = version < 3 and table.get("to_rebuild") != "everything"
    table["forgot_removed"] = is_from_before_3 or table.get("scanned") == "older"
    table["earlier"] = taken(table, Earlier)
    for name in _BOOKKEEPING:
        table.pop(name, None)
    return wins


def read_wins(table: Table, name: str) -> list[Win]:
    rows = (row.split(",") for row in rows_in(table, name, _WIN_ROW))
    wins = [
        Win(when, key, float(seconds), daily, int(stars), int(credit), kind, tier, pack, int(score))
        for when, key, seconds, daily, stars, credit, kind, tier, pack, score in rows
    ]
    require(**{name: all(is_time(win.when) for win in wins)})
    return wins


def win_rows(wins: Wins) -> Rows:
    return Rows.of(",".join(map(str, win._replace(seconds=round(win.seconds, 1)))) for win in wins)


def _read_dated_keys(table: Table, name: str) -> dict[str, str]:
    rows = (row.partition(" ") for row in rows_in(table, name, f"{KEY} {_STAMP}"))
    return {key: when for key, _space, when in rows}


def _read_progress(table: Table, version: int) -> Progress:
    wins = _migrate(table, version) if version < 4 else read_wins(table, "wins")
    listed = _read_dated_keys(table, "arrivals")
    removed = _read_dated_keys(table, "removed")
    begun = rows_in(table, "begun", KEY)
    counted = rows_in(table, "counted", KEY)
    progress = checked(Progress, table)
    require(
        current=re.fullmatch(f"({KEY})?", progress.current),
        unfinished=all_match(KEY, progress.unfinished),
        my_puzzles=all_match(KEY, progress.my_puzzles) and all_match(_STAMP, progress.my_puzzles.values()),
        removed_puzzles=not progress.removed_puzzles,
        names=all(one_line(text) == text for name in progress.names.values() for text in (name.title, name.author)),
        weeks=all(map(is_date, progress.earlier.weeks)),
    )
    return replace(
        progress,
        wins=Wins(wins),
        unfinished=progress.unfinished + begun,
        counted=frozenset(counted),
        my_puzzles=progress.my_puzzles | listed,
        removed_puzzles=removed,
    )


def _progress_table(progress: Progress) -> Table:
    """What grows with every puzzle is written as rows."""
    return {
        "wins": win_rows(progress.wins),
        "arrivals": Rows.of(map(" ".join, progress.my_puzzles.items())),
        "removed": Rows.of(map(" ".join, progress.removed_puzzles.items())),
        "begun": Rows.of(progress.unfinished),
        "counted": Rows.of(sorted(progress.counted)),
        "current": progress.current,
        "lessons_offered": progress.lessons_offered,
        "forgot_removed": progress.forgot_removed,
        "rush_runs": {kind: list(map(vars, runs)) for kind, runs in progress.rush_runs.items()},
        "night_results": {seed: vars(result) for seed, result in progress.night_results.items()},
        "names": {key: vars(name) for key, name in progress.names.items()},
        "earlier": {name: value for name, value in asdict(progress.earlier).items() if value},
    }


PROGRESS_FILE = SaveFile("progress.toml", _read_progress, _progress_table, Progress.merged, is_useful_in_part=True)
