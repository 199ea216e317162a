"""Takes in what the player pastes or drops on the window."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pygame

from game.background.jobs import Job, Urgency
from game.formats.opened import Entry
from game.formats.reading import entries_in_files, entries_in_text, file_bytes
from game.storage.bulk_imports import WaitingList, add_games, write_waiting_list
from game.storage.imports import Arrival, arrival_of
from game.ui import routes
from game.ui.context import Context
from game.ui.shell.drops import Drop
from game.ui.shell.stack import SceneStack
from game.ui.sounds import Sound
from game.words import Words, _, ngettext
from game.workshop.photos.entries import is_picture_file
from game.workshop.photos.worker_jobs import READING_SECONDS, clipboard_picture, entries_of_files
from game.workshop.scenes.picture_check import PictureCheckScene

_FILE_LINKS = re.compile(r"(?:\s*+file://[\w.-]*+/\S++)++\s*+")


def _path_of(link: str) -> str:
    path = unquote(urlsplit(link).path, errors="surrogateescape")
    return re.sub(r"^/(?=[A-Za-z]:)", "", path)  # A drive of Windows follows a slash.


class Importer:
    def __init__(self, context: Context, stack: SceneStack, forget_notices: Callable[[], None]) -> None:
        self._context = context
        self._store = context.store
        self._stack = stack
        self._forget_notices = forget_notices
        self._clipboard_job: Job | None = None

    def take_drop(self, drop: Drop) -> None:
        if drop.files:
            self._open_files(drop.files)
        elif drop.lines:
            self._open_text("\n".join(drop.lines))
        else:  # SDL passes on only the files of a list of links, which is what a browser offers.
            self._refuse(_("The drop brought no file and no text. Please copy the address, and paste it with Ctrl+V."))

    def _open_text(self, text: str) -> None:
        if _FILE_LINKS.fullmatch(text):  # This is what a file manager copies.
            self._open_files([_path_of(link) for link in text.split()])
        else:
            self._store.io_tasks.run(lambda: arrival_of(entries_in_text(text)), self._take, self._refuse)

    def _open_files(self, names: list[str]) -> None:
        paths = [Path(name) for name in names]
        if len(paths) == 1 and paths[0].suffix.lower() == ".zip":
            self._context.go(routes.RestoreFrom(paths[0]))
            return
        self._store.io_tasks.run(lambda: sum(map(is_picture_file, paths)), partial(self._read_files, paths))

    def _read_files(self, paths: list[Path], pictures: int) -> None:
        """One picture is shown for checking. Among several files, a picture in doubt is refused."""
        if not pictures:
            self._take_entries(entries_in_files(paths))
        elif len(paths) == 1:
            self._store.io_tasks.run(partial(file_bytes, paths[0]), self._check_picture, self._refuse)
        else:
            self._context.tell(_("Reading the pictures…"), about_the_board=True)
            work = partial(entries_of_files, paths)
            self._context.jobs.submit(
                Job(work, self._take_entries, lambda: None, Urgency.AWAITED, pictures * READING_SECONDS)
            )

    def _take_entries(self, entries: Iterable[Entry]) -> None:
        self._store.io_tasks.run(partial(arrival_of, entries), self._take, self._refuse)

    def _check_picture(self, data: bytes) -> None:
        self._forget_notices()
        if isinstance(self._stack.top, PictureCheckScene):
            self._stack.pop()
        self._context.go(routes.PictureCheck(data))

    def paste(self) -> None:
        """pygame gets only text from the clipboard, so without any a worker looks for a picture."""
        jobs = self._context.jobs
        jobs.cancel(self._clipboard_job)
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        if text:
            self._open_text(text)
        else:
            job = Job(clipboard_picture, self._take_from_clipboard, lambda: None, Urgency.ANSWER, READING_SECONDS)
            self._clipboard_job = jobs.submit(job)

    def _take_from_clipboard(self, found: bytes | list[str]) -> None:
        if isinstance(found, bytes):
            self._check_picture(found)
        else:
            self._open_files(found)

    def _take(self, arrival: Arrival) -> None:
        """One puzzle opens; several go into My puzzles."""
        context = self._context
        count = len(arrival.puzzles)
        if count == 1 and not arrival.refusals:
            context.go(routes.Imported(arrival.puzzles[0]))
            return
        write = partial(write_waiting_list, self._store.folder, arrival.games)
        self._store.io_tasks.run(write, partial(self._add_many, arrival))

    def _add_many(self, arrival: Arrival, waiting: WaitingList) -> None:
        context = self._context
        count = len(arrival.puzzles)
        new = add_games(self._store, waiting, context.clock.stamp)
        self._forget_notices()
        while len(self._stack.all) > 1:
            self._stack.pop()
        context.go(routes.MyPuzzles())
        if new == count:
            words = ngettext("{count} puzzle has arrived.", "{count} puzzles have arrived.", count)
        else:
            words = ngettext(
                "{count} puzzle has arrived; new here: {new}.",
                "{count} puzzles have arrived; new here: {new}.",
                count,
                new=new,
            )
        context.tell(words, about_the_board=True)
        for words in filter(None, (arrival.refusals, arrival.remarks)):
            context.tell(words, about_the_board=True)

    def _refuse(self, cause: Words) -> None:
        self._forget_notices()
        self._context.sound(Sound.ERROR)
        self._context.tell(cause, about_the_board=True)
