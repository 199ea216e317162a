"""Keeps drafts in the player's folder, each with its latest states for undo."""

from pathlib import PurePosixPath

from game.formats.record import record_line
from game.modes.puzzles import PracticeMode
from game.play.game import Game
from game.rules.grid import cell_set, cells_in
from game.rules.puzzle import Puzzle
from game.storage.fields import read_puzzle_field
from game.storage.store import Store
from game.storage.workshop_files import DRAFTS_FOLDER, StoredDraft, draft_file
from game.ui.scene import Context
from game.workshop.editing.draft import Draft
from game.workshop.editing.edits import Shift
from game.workshop.editing.wishes import LARGEST_WISHED_NUMBER, Wishes

_KEPT_STATES = 30  # On each side of the present one.


def _draft_from(name: str, stored: StoredDraft) -> Draft:
    states = [read_puzzle_field("states", line) for line in stored.states]
    puzzle = states[stored.at]
    numbers = {number for number in stored.wished_numbers if number <= LARGEST_WISHED_NUMBER}
    test = None
    if stored.test_marks:
        test = Game(puzzle, PracticeMode(), seconds=stored.test_seconds)
        test.play(enumerate(stored.test_marks))
    locks = (
        cell_set(cell for cell in cells if cell < puzzle.grid.size)
        for cells in (stored.locked_numbers, stored.locked_shapes)
    )
    wishes = Wishes(tuple(sorted(numbers)), stored.wished_tier, *locks)
    return Draft(name, states, stored.at, stored.changed_at, stored.removed, stored.saves, wishes, test)


def load_drafts(store: Store) -> list[Draft]:
    """It waits for the disk. The removed drafts are among them, and each version of a draft is one of its own."""
    names = (PurePosixPath(name).stem for name in store.names_in(DRAFTS_FOLDER))
    return [_draft_from(name, stored) for name in names for stored in store.read(draft_file(name)) or ()]


def save_draft(store: Store, draft: Draft) -> None:
    draft.count_save()
    first = max(0, draft.at - _KEPT_STATES)
    test = draft.present_test
    stored = StoredDraft(
        changed_at=draft.changed_at,
        removed=draft.is_removed,
        at=draft.at - first,
        states=list(map(record_line, draft.states[first : draft.at + _KEPT_STATES])),
        saves=draft.saves,
        wished_numbers=list(draft.wishes.numbers),
        wished_tier=draft.wishes.tier,
        locked_numbers=list(cells_in(draft.wishes.locked_numbers)),
        locked_shapes=list(cells_in(draft.wishes.locked_shapes)),
        test_marks=test.marks if test else "",
        test_seconds=int(test.seconds) if test else 0,
    )
    store.write(draft_file(draft.name), [stored])


def save_change(context: Context, draft: Draft) -> None:
    draft.changed_at = context.store.stamp
    draft.is_removed = False
    save_draft(context.store, draft)


def edit(context: Context, draft: Draft, puzzle: Puzzle, shift: Shift = (0, 0)) -> bool:
    """Changes the draft and saves it. Returns whether that changed anything."""
    if has_changed := draft.change(puzzle, shift):
        save_change(context, draft)
    return has_changed
