"""What the editor and its dialog both do to a draft."""

from game.editing.draft import Draft
from game.rules.puzzle import Puzzle
from game.storage.drafts import save_draft
from game.ui.context import Context


def keep(context: Context, draft: Draft) -> None:
    draft.changed_at = context.clock.stamp
    draft.is_removed = False
    save_draft(context.store, draft)


def edit(context: Context, draft: Draft, puzzle: Puzzle) -> bool:
    """False if that changes nothing."""
    if has_changed := draft.change(puzzle):
        keep(context, draft)
    return has_changed
