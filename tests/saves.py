"""Used folders for tests, and what a player has earned in one."""

import shutil
from pathlib import Path

from game.progression.rewards import badge_counts
from game.storage.drafts import load_drafts
from game.storage.scan_saves import scan_saves
from game.storage.store import Store

FIXTURES = Path(__file__).resolve().parent / "fixtures"
VERSIONS = ("version-1", "version-2", "version-3")


def copy_of(version, path):
    return shutil.copytree(FIXTURES / version, path)


def started(home):
    """The store after a start of the game, with all that it does in the background saved."""
    store = Store(home)
    scan_saves(store)
    store.io_tasks.wait()
    assert store.close()
    return store


def earned(store):
    progress = store.progress
    return {
        "stars": progress.stars,
        "times": progress.best_seconds,
        "scores": progress.best_scores,
        "dailies": {kind: sorted(labels) for kind, labels in progress.daily.items()},
        "badges": {badge.name: count for badge, count in badge_counts(progress).items()},
        "rush": (progress.rush, progress.rush_runs),
        "totals": progress.totals,
        "weeks": progress.weeks,
        "skills": progress.skills,
        "puzzles": (set(progress.my_puzzles), set(progress.removed_puzzles)),
        "unfinished": set(progress.unfinished),
    }


def everything(store):
    games = (store.load_game(Path(name).stem) for name in store.folder.names_in("games"))
    return earned(store) | {
        "games": {game.puzzle.key: vars(game) for game in games},
        "drafts": [(draft.name, draft.states, draft.at, draft.is_removed) for draft in load_drafts(store)],
        "settings": store.settings,
    }


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
