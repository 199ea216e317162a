"""My puzzles. A card for each holds what sorting and searching need, so that no game's own file is read for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.play.game import Game
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.storage.fields import Table, checked, require
from game.storage.folder import FileType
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
        """With this puzzle's description, and what is known of its solutions kept."""
        title = puzzle.title or self.title
        author = puzzle.author or self.author
        return replace(self, kind=puzzle.kind, cols=puzzle.cols, rows=puzzle.rows, title=title, author=author)


@dataclass
class _Cards:
    cards: dict[str, Card] = field(default_factory=dict)


def _read_cards(table: Table, _: int) -> _Cards:
    index = checked(_Cards, table)
    for card in index.cards.values():
        require(kind=card.kind in KINDS, tier=card.tier in ("", *TIERS), solutions=card.solutions <= NOT_KNOWN)
    return index


_FILE = (
    "collection.toml",
    FileType(_read_cards, lambda index: {"cards": {key: vars(card) for key, card in index.cards.items()}}),
)


def save_cards(store: Store, cards: dict[str, Card]) -> None:
    store.change_file(*_FILE, lambda index: _Cards((index.cards if index else {}) | cards))


def describe(store: Store, puzzles: Sequence[Puzzle]) -> None:
    def described(index: _Cards | None) -> _Cards:
        cards = index.cards if index else {}
        return _Cards(cards | {puzzle.key: cards.get(puzzle.key, Card()).of(puzzle) for puzzle in puzzles})

    store.change_file(*_FILE, described)


def add_games(store: Store, games: Sequence[Game], now: str) -> int:
    """A puzzle that is stored already keeps its moves. Returns how many are new to the list."""
    added = dict.fromkeys((game.puzzle.key for game in games if game.puzzle.key not in store.progress.my_puzzles), now)

    def list_them(progress: Progress) -> None:
        progress.my_puzzles = added | progress.my_puzzles

    for game in games:
        store.add_game(game)
    describe(store, [game.puzzle for game in games])
    store.update(list_them)
    return len(added)


def load_cards(store: Store, keys: Iterable[str]) -> tuple[dict[str, Card], list[Puzzle]]:
    """It waits for the disk. Also the puzzles that had no card yet, such as those of version 1."""
    cards = (store.read_file(*_FILE) or _Cards()).cards
    found = [game.puzzle for key in keys if key not in cards and (game := store.load_game(key))]
    return cards | {puzzle.key: Card().of(puzzle) for puzzle in found}, found
