"""How a draft is written in `drafts/NAME.toml`, with its latest states for undo.

When two copies of the game edit one draft, its file holds both versions, and each is listed as a draft of its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath

from game.formats.record import record_line
from game.modes.practice import PracticeMode
from game.play.game import Game
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.storage.fields import Table, checked, require
from game.storage.puzzle_fields import read_puzzle_field
from game.storage.save_file import SaveFile
from game.storage.store import Store
from game.workshop.editing.draft import Draft
from game.workshop.editing.wishes import LARGEST_WISHED_NUMBER, Wishes

DRAFTS_FOLDER = "drafts"
_KEPT_STATES = 30  # On each side of the present one.


@dataclass
class _VersionTable:
    changed_at: str = ""
    removed: bool = False
    at: int = 0
    states: list[str] = field(default_factory=list)
    saves: dict[str, int] = field(default_factory=dict)
    wished_numbers: list[int] = field(default_factory=list)
    wished_tier: str = ""
    test_marks: str = ""
    test_seconds: int = 0


@dataclass
class _DraftTable:
    versions: list[_VersionTable] = field(default_factory=list)


def _read_test(puzzle: Puzzle, table: _VersionTable) -> Game | None:
    marks = table.test_marks
    if not marks:
        return None
    require(test_marks=len(marks) == puzzle.grid.size)
    made = [(cell, mark) for cell, mark in enumerate(marks) if mark != puzzle.blank[cell]]
    require(test_marks=all(mark in EMPTY + kind_of(puzzle).pieces for _cell, mark in made))
    game = Game(puzzle, PracticeMode(), seconds=table.test_seconds)
    game.play(made)
    return game


def _read_version(name: str, table: _VersionTable) -> Draft:
    require(
        at=table.at < len(table.states),
        wished_numbers=max(table.wished_numbers, default=0) <= LARGEST_WISHED_NUMBER,
        wished_tier=table.wished_tier in ("", *TIERS),
    )
    # Version 2 did not count saves, so there the content tells two versions apart.
    saves = table.saves or {sha256(repr(table).encode()).hexdigest()[:8]: 1}
    states = [read_puzzle_field("states", line) for line in table.states]
    wishes = Wishes(tuple(sorted(set(table.wished_numbers))), table.wished_tier)
    test = _read_test(states[table.at], table)
    return Draft(name, states, table.at, table.changed_at, table.removed, saves, wishes, test)


def _read_versions(name: str, table: Table, version: int) -> list[Draft]:
    tables = [checked(_VersionTable, table)] if version < 3 else checked(_DraftTable, table).versions
    require(versions=tables)
    return [_read_version(name, each) for each in tables]


def _version_table(draft: Draft) -> _VersionTable:
    return _VersionTable(
        changed_at=draft.changed_at,
        removed=draft.is_removed,
        at=draft.at,
        states=list(map(record_line, draft.states)),
        saves=draft.saves,
        wished_numbers=list(draft.wishes.numbers),
        wished_tier=draft.wishes.tier,
        test_marks=draft.test.marks if draft.test else "",
        test_seconds=int(draft.test.seconds) if draft.test else 0,
    )


def _versions_table(versions: list[Draft]) -> Table:
    return {"versions": [vars(_version_table(draft)) for draft in versions]}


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
    kept = draft.states[first : draft.at + _KEPT_STATES]
    ours = replace(draft, states=kept, at=draft.at - first, test=draft.present_test)
    store.change_file(draft_file(draft.name), lambda saved: _latest_versions(saved or (), [ours]))


def load_drafts(store: Store) -> list[Draft]:
    """It waits for the disk. The removed drafts are among them."""
    paths = map(PurePosixPath, sorted({*store.folder.names_in(DRAFTS_FOLDER), *store.unsaved_names()}))
    files = (draft_file(path.stem) for path in paths if path.parent.name == DRAFTS_FOLDER)
    return [replace(draft, states=draft.states.copy()) for file in files for draft in store.read_file(file) or ()]
