"""Merges a backup into the player's progress, and says what came of it."""

from functools import partial
from pathlib import Path

from game.progression.rewards import stars_of
from game.storage.archive import Archive, ignored_words, read_archive, restore
from game.ui.context import Context
from game.ui.locales import choose_language
from game.words import _, ngettext


def restore_from(context: Context, path: Path) -> None:
    store = context.store
    stars_before = stars_of(store.progress)

    def finish() -> None:
        gained = stars_of(store.progress) - stars_before
        context.tell(
            ngettext(
                "The backup is restored, with {count} new star.",
                "The backup is restored, with {count} new stars.",
                gained,
            )
            if gained
            else _("The backup is restored. You had all its stars already.")
        )
        context.announce_rewards()

    def merge(archive: Archive) -> None:
        language = store.settings.language
        restore(store, archive, then=finish)
        if store.settings.language != language:
            choose_language(store.settings.language)
        if archive.ignored:
            context.tell(ignored_words(archive))

    store.io_tasks.run(partial(read_archive, path), merge)
