"""One file for each draft, with its latest states for undo."""

from dataclasses import dataclass, field, replace
from functools import partial

from game.editing.draft import Draft
from game.formats.record import record_line
from game.storage.fields import Table, checked, require
from game.storage.folder import FileType
from game.storage.saves import read_puzzle_field
from game.storage.store import Store

_KEPT_STATES = 30  # On each side of the present one.


@dataclass
class _DraftTable:
    changed_at: str = ""
    removed: bool = False
    at: int = 0
    states: list[str] = field(default_factory=list)


def _read_draft(name: str, table: Table, _: int) -> Draft:
    saved = checked(_DraftTable, table)
    require(at=saved.at < len(saved.states))
    states = [read_puzzle_field("states", line) for line in saved.states]
    return Draft(name, states, saved.at, saved.changed_at, saved.removed)


def _draft_table(draft: Draft) -> Table:
    return vars(_DraftTable(draft.changed_at, draft.is_removed, draft.at, list(map(record_line, draft.states))))


def _file(name: str) -> tuple[str, FileType[Draft]]:
    return f"drafts/{name}.toml", FileType(partial(_read_draft, name), _draft_table)


def save_draft(store: Store, draft: Draft) -> None:
    """If another copy has changed it meanwhile, that state becomes an undo step."""
    first = max(0, draft.at - _KEPT_STATES)
    known = draft.seen.copy()
    ours = replace(draft, states=draft.states[first : draft.at + _KEPT_STATES], at=draft.at - first)

    def merged(theirs: Draft | None) -> Draft:
        foreign = [state for state in theirs.states[: theirs.at + 1] if state.key not in known] if theirs else []
        return replace(ours, states=[*foreign[-1:], *ours.states], at=ours.at + bool(foreign))

    store.change_file(*_file(draft.name), merged)


def load_drafts(store: Store) -> list[Draft]:
    """It waits for the disk."""
    names = {path.stem for path in store.folder.path.glob("drafts/*.toml")} | store.unsaved_in("drafts")
    drafts = (store.read_file(*_file(name)) for name in sorted(names))
    return [replace(draft, states=draft.states.copy()) for draft in drafts if draft and not draft.is_removed]
