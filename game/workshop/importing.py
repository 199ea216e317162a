"""Takes in what the player pastes or drops on the window."""

import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import pygame

from game.background.jobs import Job, Urgency
from game.formats.opened import Entry, Opened
from game.formats.reading import entries_in_files, entries_in_text, file_bytes
from game.formats.record import read_marks, read_record, write_record
from game.modes.registry import game_for
from game.rules.marks import as_rows
from game.rules.puzzle import PuzzleError
from game.storage.attempts import SavedPuzzle
from game.storage.game_file import game_file
from game.storage.store import Store
from game.storage.workshop_files import COLLECTION_FILE, cards_of
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.sounds import Sound
from game.words import Words, _, ngettext
from game.workshop import clipboard
from game.workshop.photos.entries import is_picture_file
from game.workshop.photos.worker_jobs import READING_SECONDS, entries_of_files
from game.workshop.scenes.my_puzzles import MyPuzzlesScene
from game.workshop.scenes.picture_check import PictureCheckScene

_FILE_LINKS = re.compile(r"(?:\s*+file://[\w.-]*+/\S++)++\s*+")
# Saving thousands of games takes a while, so the list waits there in one file. A killed game goes on from it.
_WAITING_FOLDER = "arriving"


class Arrival(NamedTuple):
    puzzles: list[Opened]
    refusals: Words | None  # This says how many entries were refused, and why the first was.

    @property
    def remarks(self) -> Words | None:
        """This says for how many puzzles something was guessed or left out, and what for the first."""
        remarks = [opened.located(opened.remark) for opened in self.puzzles if opened.remark]
        if not remarks:
            return None
        words = ngettext("{count} is in doubt. {cause}", "{count} are in doubt. The first: {cause}", len(remarks))
        return words.filled(cause=remarks[0])


def arrival_of(entries: Iterable[Entry]) -> Arrival:
    """Each puzzle arrives once. If there is none, the refusal is raised."""
    puzzles: dict[str, Opened] = {}
    refused = 0
    first_cause = None
    for entry in entries:
        if isinstance(entry, PuzzleError):
            refused += 1
            first_cause = first_cause or entry.words
        else:
            puzzles.setdefault(entry.puzzle.key, entry)
    refusals = None
    if first_cause:
        if not puzzles and refused == 1:
            raise PuzzleError(first_cause)
        words = ngettext("{count} was refused. {cause}", "{count} were refused. The first: {cause}", refused)
        refusals = words.filled(cause=first_cause)
        if not puzzles:
            raise PuzzleError(refusals)
    return Arrival(list(puzzles.values()), refusals)


def write_waiting_list(store: Store, puzzles: Sequence[Opened]) -> Path:
    name = f"{_WAITING_FOLDER}/{os.urandom(6).hex()}.json"
    entries = [(write_record(each.puzzle), "/".join(as_rows(each.marks, each.puzzle.cols))) for each in puzzles]
    with suppress(OSError):  # Saving the games themselves is tried again, and tells the player what is wrong.
        store.folder.write_bytes(name, json.dumps(entries).encode())
    return store.folder.path / name


def add_games(store: Store, puzzles: Sequence[Opened]) -> None:
    """A puzzle that is stored already keeps its moves."""
    store.update(lambda progress: progress.with_listed((each.puzzle.key for each in puzzles), store.stamp))
    store.write(COLLECTION_FILE, cards_of(each.puzzle for each in puzzles))
    documents = [store.document(game_file(opened.puzzle.key)) for opened in puzzles]
    for opened, document in zip(puzzles, documents):
        document.add(SavedPuzzle((game_for(opened, None),)))
    store.take_in(documents)


def _finish_saving(store: Store, waiting: Path) -> None:
    """The list goes once its games are saved. Nothing waits for that, so it has a thread of its own."""

    def finish() -> None:
        with suppress(OSError):
            if store.flush():
                waiting.unlink()

    Thread(target=finish, daemon=True).start()


def resume_imports(context: Context) -> None:
    store = context.store

    def add_all() -> None:
        for path in sorted(store.folder.path.glob(f"{_WAITING_FOLDER}/*.json")):
            with suppress(OSError, ValueError, TypeError, PuzzleError):  # It is only a copy of what was pasted.
                records = ((read_record(record), marks) for record, marks in json.loads(path.read_bytes()))
                add_games(store, [Opened(puzzle, read_marks(puzzle, marks)) for puzzle, marks in records])
                _finish_saving(store, path)

    store.io_tasks.run(add_all, lambda _nothing: None)


def _path_of(name: str) -> Path:
    if not name.startswith("file://"):
        return Path(name)
    path = unquote(urlsplit(name).path, errors="surrogateescape")
    return Path(re.sub(r"^/(?=[A-Za-z]:)", "", path))  # A drive of Windows follows a slash.


def _files_named_in(text: str) -> list[str]:
    """A file manager copies links or whole paths, one a line."""
    if _FILE_LINKS.fullmatch(text):
        return text.split()
    names = [line.strip().strip('"') for line in text.strip().splitlines()]
    return names if all(os.path.isabs(name) and os.path.isfile(name) for name in names) else []


def take_drop(context: Context, files: list[str], lines: list[str]) -> None:
    if files:
        _open_files(context, files)
    elif lines:
        _open_text(context, "\n".join(lines), partial(_refuse, context))
    else:  # SDL passes on only the files of a list of links, which is what a browser offers.
        words = _("The drop brought no file and no text. Please copy the address, and paste it with Ctrl+V.")
        _refuse(context, words)


def paste(context: Context) -> None:
    """A text that holds a puzzle comes first. Any other may only be the name of a picture or a file beside it."""
    run = context.store.io_tasks.run

    def take_other(cause: Words | None, found: bytes | list[str]) -> None:
        if not found:
            _refuse(context, cause or clipboard.why_empty())
        elif isinstance(found, bytes):
            check_photo(context, found)
        else:
            _open_files(context, found)

    def look_further(cause: Words | None = None) -> None:
        run(clipboard.image_or_files, partial(take_other, cause), partial(_refuse, context))

    def take_text(may_hold_text: bool) -> None:
        text = ""
        with suppress(pygame.error, UnicodeError):
            text = pygame.scrap.get_text() if may_hold_text else ""
        if text:
            _open_text(context, text, look_further)
        else:
            look_further()

    run(clipboard.may_hold_text, take_text)


def check_photo(context: Context, data: bytes) -> None:
    context.notices.forget_the_board()
    if isinstance(context.scenes.top, PictureCheckScene):
        context.scenes.pop()
    context.go(PictureCheckScene, data)


def _open_text(context: Context, text: str, refuse: Callable[[Words], None]) -> None:
    def read() -> Arrival | list[str]:
        return _files_named_in(text) or arrival_of(entries_in_text(text))

    def take(found: Arrival | list[str]) -> None:
        if isinstance(found, Arrival):
            _take(context, found)
        else:
            _open_files(context, found)

    context.store.io_tasks.run(read, take, refuse)


def _open_files(context: Context, names: list[str]) -> None:
    paths = list(map(_path_of, names))
    if len(paths) == 1 and paths[0].suffix.lower() == ".zip":
        context.go(Route.RESTORE, paths[0])
    else:
        context.store.io_tasks.run(lambda: sum(map(is_picture_file, paths)), partial(_read_files, context, paths))


def _read_files(context: Context, paths: list[Path], pictures: int) -> None:
    """One picture is shown for checking. Among several files, a picture in doubt is refused."""
    run = context.store.io_tasks.run
    refuse = partial(_refuse, context)

    def take_entries(entries: Iterable[Entry]) -> None:
        run(partial(arrival_of, entries), partial(_take, context), refuse)

    if not pictures:
        take_entries(entries_in_files(paths))
    elif len(paths) == 1:
        run(partial(file_bytes, paths[0]), partial(check_photo, context), refuse)
    else:
        context.tell(_("Reading the pictures…"), about_the_board=True)
        work = partial(entries_of_files, paths)
        context.jobs.submit(Job(work, take_entries, lambda: None, Urgency.AWAITED, pictures * READING_SECONDS))


def _take(context: Context, arrival: Arrival) -> None:
    """One puzzle opens; several go into the list."""
    store = context.store
    if len(arrival.puzzles) == 1 and not arrival.refusals:
        context.go(Route.IMPORTED, arrival.puzzles[0])
        return
    new = len([each for each in arrival.puzzles if each.puzzle.key not in store.progress.my_puzzles])

    def add() -> None:
        waiting = write_waiting_list(store, arrival.puzzles)
        add_games(store, arrival.puzzles)
        _finish_saving(store, waiting)

    store.io_tasks.run(add, lambda _nothing: _show_arrival(context, arrival, new))


def _show_arrival(context: Context, arrival: Arrival, new: int) -> None:
    count = len(arrival.puzzles)
    context.notices.forget_the_board()
    while len(context.scenes.all) > 1:
        context.scenes.pop()
    context.go(MyPuzzlesScene)
    words = ngettext("{count} puzzle has arrived.", "{count} puzzles have arrived.", count)
    if new < count:
        words = ngettext(
            "{count} puzzle has arrived; new here: {new}.",
            "{count} puzzles have arrived; new here: {new}.",
            count,
            new=new,
        )
    for each in filter(None, (words, arrival.refusals, arrival.remarks)):
        context.tell(each, about_the_board=True)


def _refuse(context: Context, cause: Words) -> None:
    context.notices.forget_the_board()
    context.sound(Sound.ERROR)
    context.tell(cause, about_the_board=True)
