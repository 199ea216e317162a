"""Takes in what the player pastes or drops on the window."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pygame

from game.formats.reading import entries_in_files, entries_in_text
from game.storage.bulk_imports import WaitingList, add_games, write_waiting_list
from game.storage.imports import Arrival, arrival_of
from game.ui import routes
from game.ui.context import Context
from game.ui.shell.drops import Drop
from game.ui.shell.stack import SceneStack
from game.ui.sounds import Sound
from game.words import Words, _, ngettext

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
        self._store.io_tasks.run(lambda: arrival_of(entries_in_files(paths)), self._take, self._refuse)

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            self._refuse(_("The clipboard holds no text that can be read."))
        else:
            self._open_text(text)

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
