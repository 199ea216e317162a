"""My puzzles. A card for each holds what sorting and searching need, so that no game's own file is read for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.storage.fields import Table, checked, require
from game.storage.save_file import SaveFile
from game.storage.store import Store

NOT_KNOWN = 3  # As a count of solutions.


@dataclass(frozen=True)
class Card:
    kind: str = ""
    cols: int = 0
    rows: int = 0
    title: str = ""
    author: str = ""
    is_studied: bool = False
    solutions: int = NOT_KNOWN
    tier: str = ""
    difficulty: float = 0.0

    def of(self, puzzle: Puzzle) -> "Card":
        """Returns the card with this puzzle's description. What is known of its solutions is kept."""
        title = puzzle.title or self.title
        author = puzzle.author or self.author
        return replace(self, kind=puzzle.kind, cols=puzzle.cols, rows=puzzle.rows, title=title, author=author)


@dataclass
class _Cards:
    cards: dict[str, Card] = field(default_factory=dict)


def _read_cards(table: Table, _version: int) -> _Cards:
    index = checked(_Cards, table)
    for card in index.cards.values():
        require(kind=card.kind in KINDS, tier=card.tier in ("", *TIERS), solutions=card.solutions <= NOT_KNOWN)
    return index


def _cards_table(index: _Cards) -> Table:
    return {"cards": {key: vars(card) for key, card in index.cards.items()}}


def _merged_card(ours: Card, theirs: Card) -> Card:
    graded = ours if ours.is_studied else theirs
    return replace(graded, title=ours.title or theirs.title, author=ours.author or theirs.author)


def _merged_cards(ours: _Cards, theirs: _Cards) -> _Cards:
    return _Cards(
        ours.cards | {key: _merged_card(ours.cards.get(key, card), card) for key, card in theirs.cards.items()}
    )


COLLECTION_FILE = SaveFile("collection.toml", _read_cards, _cards_table, _merged_cards, is_slow=True)


def save_cards(store: Store, cards: dict[str, Card]) -> None:
    store.change_file(COLLECTION_FILE, lambda index: _Cards((index.cards if index else {}) | cards))


def describe(store: Store, puzzles: Sequence[Puzzle]) -> None:
    def described(index: _Cards | None) -> _Cards:
        cards = index.cards if index else {}
        return _Cards(cards | {puzzle.key: cards.get(puzzle.key, Card()).of(puzzle) for puzzle in puzzles})

    store.change_file(COLLECTION_FILE, described)


def load_cards(store: Store, keys: Iterable[str]) -> tuple[dict[str, Card], list[Puzzle]]:
    """It waits for the disk. It also returns the puzzles that had no card yet, such as those of version 1."""
    cards = (store.read_file(COLLECTION_FILE) or _Cards()).cards
    found = [game.puzzle for key in keys if key not in cards and (game := store.load_game(key))]
    return cards | {puzzle.key: Card().of(puzzle) for puzzle in found}, found
