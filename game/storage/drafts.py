"""How a draft is written in `drafts/NAME.toml`, with its latest states for undo.

When two copies of the game edit one draft, its file holds both versions, and each is listed as a draft of its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath

from game.editing.draft import Draft
from game.formats.record import record_line
from game.storage.fields import Table, checked, require
from game.storage.puzzle_fields import read_puzzle_field
from game.storage.save_file import SaveFile
from game.storage.store import Store

DRAFTS_FOLDER = "drafts"
_KEPT_STATES = 30  # On each side of the present one.


@dataclass
class _VersionTable:
    changed_at: str = ""
    removed: bool = False
    at: int = 0
    states: list[str] = field(default_factory=list)
    saves: dict[str, int] = field(default_factory=dict)


@dataclass
class _DraftTable:
    versions: list[_VersionTable] = field(default_factory=list)


def _read_version(name: str, table: _VersionTable) -> Draft:
    require(at=table.at < len(table.states))
    # Version 2 did not count saves, so there the content tells two versions apart.
    saves = table.saves or {sha256(repr(table).encode()).hexdigest()[:8]: 1}
    states = [read_puzzle_field("states", line) for line in table.states]
    return Draft(name, states, table.at, table.changed_at, table.removed, saves)


def _read_versions(name: str, table: Table, version: int) -> list[Draft]:
    tables = [checked(_VersionTable, table)] if version < 3 else checked(_DraftTable, table).versions
    require(versions=tables)
    return [_read_version(name, each) for each in tables]


def _versions_table(versions: list[Draft]) -> Table:
    tables = (
        _VersionTable(draft.changed_at, draft.is_removed, draft.at, list(map(record_line, draft.states)), draft.saves)
        for draft in versions
    )
    return {"versions": list(map(vars, tables))}


def _grew_from(draft: Draft, earlier: Draft) -> bool:
    return all(draft.saves.get(editor, 0) >= count for editor, count in earlier.saves.items())


def _latest_versions(ours: Iterable[Draft], theirs: Iterable[Draft]) -> list[Draft]:
    """Keeps every version that no other one grew from."""
    latest: list[Draft] = []
    for draft in (*ours, *theirs):
        if not any(_grew_from(kept, draft) for kept in latest):
            latest = [*(kept for kept in latest if not _grew_from(draft, kept)), draft]
    return latest


def draft_file(name: str) -> SaveFile[list[Draft]]:
    return SaveFile(f"{DRAFTS_FOLDER}/{name}.toml", partial(_read_versions, name), _versions_table, _latest_versions)


def save_draft(store: Store, draft: Draft) -> None:
    draft.count_save()
    first = max(0, draft.at - _KEPT_STATES)
    ours = replace(draft, states=draft.states[first : draft.at + _KEPT_STATES], at=draft.at - first)
    store.change_file(draft_file(draft.name), lambda saved: _latest_versions(saved or (), [ours]))


def load_drafts(store: Store) -> list[Draft]:
    """It waits for the disk. The removed drafts are among them."""
    paths = map(PurePosixPath, sorted({*store.folder.names_in(DRAFTS_FOLDER), *store.unsaved_names()}))
    files = (draft_file(path.stem) for path in paths if path.parent.name == DRAFTS_FOLDER)
    return [replace(draft, states=draft.states.copy()) for file in files for draft in store.read_file(file) or ()]
