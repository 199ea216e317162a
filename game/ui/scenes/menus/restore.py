"""Merges a backup into the player's progress, and offers those that lie where the game saves its files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.archive import Archive, ignored_words, read_archive, restore
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import BUTTON, GAP, SMALL
from game.ui.locales import choose_language
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext, verbatim

BACKUP_PREFIX = "shakawake-backup"
_MOST_SHOWN = 3
_WIDTH = 520
_HEIGHT_WITHOUT_BACKUPS = 186
_ROW_GAP = 1.5 * GAP


def _latest_backups(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(f"{BACKUP_PREFIX}*.zip"), key=lambda path: -path.stat().st_mtime)[:_MOST_SHOWN]
    return []


def restore_from(context: Context, path: Path, then: Callable[[bool], object] = lambda is_saved: None) -> None:
    store = context.store
    stars_before = sum(store.progress.stars.values())
    language = store.settings.language

    def merge() -> tuple[Archive, bool]:
        archive = read_archive(path)
        return archive, restore(store, archive)

    def finish(outcome: tuple[Archive, bool]) -> None:
        archive, is_saved = outcome
        then(is_saved)
        if store.settings.language != language:
            choose_language(store.settings.language)
        if archive.ignored:
            context.tell(ignored_words(archive))
        gained = sum(store.progress.stars.values()) - stars_before
        words = ngettext(
            "The backup is restored, with {count} new star.", "The backup is restored, with {count} new stars.", gained
        )
        context.tell(words if gained else _("The backup is restored. You had all its stars already."))

    def refuse(cause: Words) -> None:
        then(False)
        context.tell(cause)

    store.io_tasks.run(merge, finish, refuse)


class RestoreScene(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _WIDTH, _HEIGHT_WITHOUT_BACKUPS)
        self._backups: list[Path] | None = None
        context.store.io_tasks.run(partial(_latest_backups, context.store.export_folder), self._list)

    def _list(self, backups: list[Path]) -> None:
        self._backups = backups
        self._size = (_WIDTH, _HEIGHT_WITHOUT_BACKUPS + len(backups) * (BUTTON + _ROW_GAP))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("Restore a backup"))
        words = _("Drop a backup on this window. It is added to your progress, and nothing here is lost.")
        frame.paragraph(words, cut_top(body, 48))
        if self._backups is None:
            return
        words = _("Or pick one from {folder}") if self._backups else _("There is none in {folder}")
        frame.paragraph(
            words.filled(folder=self.context.store.export_folder), cut_top(body, 36), SMALL, frame.theme.muted
        )
        for path in self._backups:
            action = partial(self.leave_for, partial(restore_from, self.context, path))
            rect = cut_top(body, BUTTON, _ROW_GAP)
            button(frame, Control(Command.RESTORE_FROM, rect, action, path, verbatim(path.name)))
