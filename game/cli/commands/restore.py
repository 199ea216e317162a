"""`shakawake restore`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import CANNOT_WRITE, answer, warn
from game.progression.rewards import stars_of
from game.storage.archive import ignored_words, read_archive, restore
from game.storage.store import Store
from game.ui.shell.home import player_folder
from game.words import _

SUMMARY = "merge a backup into the player's folder; nothing there is lost"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("backup", metavar="FILE.zip", type=Path)


def run(options: Namespace) -> int | None:
    archive = read_archive(options.backup)
    if archive.ignored:
        warn(ignored_words(archive))
    store = Store(player_folder())
    restore(store, archive)
    store.io_tasks.wait()
    is_saved = store.close()
    for notice in store.folder.notices:
        warn(notice)
    if not is_saved or store.folder.has_newer_files:
        warn(_("Not all of the backup could be saved in {folder}. It can be restored again.", folder=store.folder.path))
        return CANNOT_WRITE
    files = len(archive.files)
    stars = stars_of(store.progress)
    data = {"folder": str(store.folder.path), "files": files, "stars": stars}
    answer(options, data, lambda: f"Restored into {store.folder.path}. Files merged: {files}. Stars now: {stars}.")
    return None
