"""Used folders for tests, and what a player has earned in one."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.progression.badges import badge_counts
from game.progression.journey import next_chapter
from game.rules.kinds import KINDS
from game.rules.tiers import TIERS
from game.storage.game_file import game_file
from game.storage.scan import scan
from game.storage.store import Store
from game.workshop.scenes.draft_saving import load_drafts

FIXTURES = Path(__file__).resolve().parent / "fixtures"
VERSIONS = ("version-1", "version-2", "version-3", "version-3-played", "version-4")


def copy_of(version, path):
    return shutil.copytree(FIXTURES / version, path)


def started(home):
    """The store after a start of the game, with all that it does in the background saved."""
    store = Store(home)
    scan(store)
    assert store.close()
    return store


def earned(store):
    progress = store.progress
    return {
        "stars": progress.stars,
        "times": progress.best_seconds,
        "wins": list(progress.wins),
        "dailies": progress.daily_labels,
        "badges": {badge.name: count for badge, count in badge_counts(progress).items()},
        "rush": (progress.earlier.rush, progress.rush_runs),
        "nights": progress.night_results,
        "earlier": progress.earlier,
        "next tier": {(kind, tier) for kind in KINDS for tier in TIERS if progress.wins.has_outgrown(kind, tier)},
        "journey": next_chapter(progress),
        "unfinished": set(progress.unfinished),
    }


def attempts_in(store):
    saves = (store.read(game_file(Path(name).stem)) for name in store.folder.names_in("games"))
    return {save.latest.puzzle.key: list(map(vars, save.attempts)) for save in saves}


def everything(store):
    return earned(store) | {
        "puzzles": (set(store.progress.my_puzzles), set(store.progress.removed_puzzles)),
        "games": attempts_in(store),
        "drafts": [(draft.name, draft.states, draft.at, draft.is_removed) for draft in load_drafts(store)],
        "settings": replace(store.settings, window=None),
    }


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
