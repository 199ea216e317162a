"""How the workshop's files are written and merged: its drafts, and the index of the player's own puzzles."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import sha256

from game.rules.kinds import KINDS, kind_of
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.storage.fields import KEY, Rows, Table, checked, read_puzzle_field, reading, require, rows_in
from game.storage.save_file import SaveFile

DRAFTS_FOLDER = "drafts"
NOT_KNOWN = 3  # As a count of solutions.


@dataclass(frozen=True)
class Card:
    """It holds what sorting and searching need, so that no game's own file is read for those."""

    kind: str = ""
    cols: int = 0
    rows: int = 0
    title: str = ""
    author: str = ""
    is_studied: bool = False
    solutions: int = NOT_KNOWN
    tier: str = ""
    difficulty: float = 0.0

    @staticmethod
    def of(puzzle: Puzzle) -> "Card":
        return Card(puzzle.kind, puzzle.cols, puzzle.rows, puzzle.title, puzzle.author)

    def merged(self, theirs: "Card") -> "Card":
        graded = self if self.is_studied else theirs
        return replace(graded, title=self.title or theirs.title, author=self.author or theirs.author)


@dataclass
class _CardsTable:
    cards: dict[str, Card] = field(default_factory=dict)


def _read_cards(table: Table, version: int) -> dict[str, Card]:
    if version >= 4:
        rows = (row.partition(" ") for row in rows_in(table, "cards", f"{KEY} .+"))
        with reading("cards"):
            table["cards"] = {key: json.loads(card) for key, _space, card in rows}
    cards = checked(_CardsTable, table).cards
    for card in cards.values():
        require(kind=card.kind in KINDS, tier=card.tier in ("", *TIERS), solutions=card.solutions <= NOT_KNOWN)
    return cards


def _cards_table(cards: dict[str, Card]) -> Table:
    lines = (f"{key} {json.dumps(vars(card))}" for key, card in cards.items())
    return {"cards": Rows.of(line.replace("'", r"\u0027") for line in lines)}


def _merged_cards(ours: dict[str, Card], theirs: dict[str, Card]) -> dict[str, Card]:
    return theirs | {key: card.merged(theirs[key]) if key in theirs else card for key, card in ours.items()}


COLLECTION_FILE = SaveFile("collection.toml", _read_cards, _cards_table, _merged_cards)


def cards_of(puzzles: Iterable[Puzzle]) -> dict[str, Card]:
    return {puzzle.key: Card.of(puzzle) for puzzle in puzzles}


@dataclass
class StoredDraft:
    """One version of a draft. If two computers have changed the draft, its file holds both versions."""

    changed_at: str = ""
    removed: bool = False
    at: int = 0
    states: list[str] = field(default_factory=list)  # As records.
    saves: dict[str, int] = field(default_factory=dict)  # A version vector: by editor, how often that has saved.
    wished_numbers: list[int] = field(default_factory=list)
    wished_tier: str = ""
    locked_numbers: list[int] = field(default_factory=list)  # These and the next are cells.
    locked_shapes: list[int] = field(default_factory=list)
    test_marks: str = ""
    test_seconds: int = 0

    def grew_from(self, earlier: "StoredDraft") -> bool:
        return all(self.saves.get(editor, 0) >= count for editor, count in earlier.saves.items())


@dataclass
class _DraftTable:
    versions: list[StoredDraft] = field(default_factory=list)


def _read_versions(table: Table, version: int) -> list[StoredDraft]:
    drafts = [checked(StoredDraft, table)] if version < 3 else checked(_DraftTable, table).versions
    require(versions=drafts)
    for draft in drafts:
        require(at=draft.at < len(draft.states), wished_tier=draft.wished_tier in ("", *TIERS))
        puzzle = [read_puzzle_field("states", line) for line in draft.states][draft.at]
        if marks := draft.test_marks:
            placed = {mark for mark, blank in zip(marks, puzzle.blank) if mark != blank}
            require(test_marks=len(marks) == puzzle.grid.size and placed <= set(EMPTY + kind_of(puzzle).pieces))
        # Version 2 did not count saves, so there the content tells two versions apart.
        content = repr(draft).replace(StoredDraft.__name__, "_VersionTable")  # As version 3 spelt it.
        draft.saves = draft.saves or {sha256(content.encode()).hexdigest()[:8]: 1}
    return drafts


def _latest_versions(ours: list[StoredDraft], theirs: list[StoredDraft]) -> list[StoredDraft]:
    """Keeps every version that no other one grew from."""
    latest: list[StoredDraft] = []
    for draft in (*ours, *theirs):
        if not any(kept.grew_from(draft) for kept in latest):
            latest = [*(kept for kept in latest if not draft.grew_from(kept)), draft]
    return latest


def draft_file(name: str) -> SaveFile[list[StoredDraft]]:
    def table(versions: list[StoredDraft]) -> Table:
        return {"versions": list(map(vars, versions))}

    return SaveFile(f"{DRAFTS_FOLDER}/{name}.toml", _read_versions, table, _latest_versions)
