"""Takes in what the player pastes or drops on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.formats.reading import file_text
from game.storage.bulk_imports import WaitingList, add_games, write_waiting_list
from game.storage.imports import Arrival, arrival_of
from game.ui import routes
from game.ui.context import Context
from game.ui.shell.stack import SceneStack
from game.ui.sounds import Sound
from game.words import Words, _, ngettext


class Importer:
    def __init__(self, context: Context, stack: SceneStack, forget_notices: Callable[[], None]) -> None:
        self._context = context
        self._store = context.store
        self._stack = stack
        self._forget_notices = forget_notices

    def open_text(self, text: str) -> None:
        self._store.io_tasks.run(partial(arrival_of, text), self._take, self._refuse)

    def open_file(self, name: str) -> None:
        if name.lower().endswith(".zip"):
            self._context.go(routes.RestoreFrom(Path(name)))
            return
        self._store.io_tasks.run(lambda: arrival_of(file_text(Path(name))), self._take, self._refuse)

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            self._refuse(_("The clipboard holds no text that can be read."))
        else:
            self.open_text(text)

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
        if refusals := arrival.refusals:
            words = ngettext("{count} was refused. {cause}", "{count} were refused. The first: {cause}", len(refusals))
            context.tell(words.filled(cause=refusals[0]), about_the_board=True)

    def _refuse(self, cause: Words) -> None:
        self._forget_notices()
        self._context.sound(Sound.ERROR)
        self._context.tell(cause, about_the_board=True)
