"""`shakawake restore`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import CANNOT_WRITE, answer, warn
from game.progression.progress import Progress
from game.storage import handover
from game.storage.archive import Archive, ignored_words, packed_bytes, read_archive, restore
from game.storage.folder import Folder
from game.storage.progress_file import PROGRESS_FILE
from game.storage.store import Store
from game.ui.shell.home import player_folder
from game.words import _

SUMMARY = "merge a backup into the player's folder; nothing there is lost"
_HANDOVER_SECONDS = 600  # The largest backup takes minutes.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("backup", metavar="FILE.zip", type=Path)


def run(options: Namespace) -> int | None:
    archive = read_archive(options.backup)
    if archive.ignored:
        warn(ignored_words(archive))
    folder = Folder(player_folder())
    if not _merge(folder, archive, options.backup):
        warn(_("Not all of the backup could be saved in {folder}. It can be restored again.", folder=folder.path))
        return CANNOT_WRITE
    files = len(archive.files)
    stars = sum((folder.peek(PROGRESS_FILE, warn).content or Progress()).stars.values())
    data = {"folder": str(folder.path), "files": files, "stars": stars}
    answer(options, data, lambda: f"Restored into {folder.path}. Files merged: {files}. Stars now: {stars}.")
    return None


def _merge(folder: Folder, archive: Archive, path: Path) -> bool:
    """If the game is running, it does the merging. Returns whether all is saved."""
    lock = handover.writers_lock(folder)
    try:
        if not handover.becomes_writer(lock, folder, handover.BACKUP, packed_bytes(path), _HANDOVER_SECONDS):
            return True
    except handover.NotSavedError:
        return False
    store = Store(folder.path)
    is_saved = restore(store, archive) & store.close()
    lock.release()
    for notice in store.folder.notices:
        warn(notice)
    return is_saved
