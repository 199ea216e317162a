"""Files that the player takes out of the game."""

from functools import partial

from game.rules.puzzle import Puzzle
from game.storage.exports import export, file_stem
from game.ui.scene import Context
from game.words import Words, _


def file_name(puzzle: Puzzle, suffix: str) -> str:
    return (file_stem(puzzle.title) or f"{puzzle.kind}-{puzzle.key[:6]}") + suffix


def files_note(context: Context) -> Words:
    return _("Files go to {folder}", folder=context.store.export_folder)


def save_file(context: Context, name: str, data: bytes) -> None:
    write = partial(export, context.store.export_folder, name, data)
    context.store.io_tasks.run(write, lambda path: context.tell(_("Saved as {file}", file=path)))
