"""What the editor, its dialogs and its test all do to a draft."""

from game.rules.puzzle import Puzzle
from game.storage.drafts import save_draft
from game.ui.context import Context
from game.workshop.editing.draft import Draft
from game.workshop.editing.edits import Shift


def save_change(context: Context, draft: Draft) -> None:
    draft.changed_at = context.clock.stamp
    draft.is_removed = False
    save_draft(context.store, draft)


def edit(context: Context, draft: Draft, puzzle: Puzzle, shift: Shift = (0, 0)) -> bool:
    """Changes the draft and saves it. Returns whether that changed anything."""
    if has_changed := draft.change(puzzle, shift):
        save_change(context, draft)
    return has_changed
