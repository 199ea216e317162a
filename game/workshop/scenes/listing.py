"""Which of the player's puzzles are listed, and in what order."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.storage.workshop_files import Card
from game.words import _
from game.workshop.editing.draft import Draft


class State(Enum):
    NEW = _("New")
    BEGUN = _("Begun")
    SOLVED = _("Solved")
    DRAFT = _("Drafts")
    REMOVED = _("Removed")


class Row(NamedTuple):
    key: str
    card: Card
    state: State
    when: str


class Sorting(Enum):
    NEWEST = _("Newest first")
    TITLE = _("By title")
    AUTHOR = _("By author")
    DIFFICULTY = _("Easiest first")
    SIZE = _("Smallest first")


_KIND_TITLES = {name: kind.title for name, kind in KINDS.items()}
_SORT_KEYS: dict[Sorting, Callable[[Card], Any]] = {
    Sorting.NEWEST: lambda card: 0,
    Sorting.TITLE: lambda card: (not card.title, _naturally(card.title)),
    Sorting.AUTHOR: lambda card: (not card.author, _naturally(card.author)),
    Sorting.DIFFICULTY: lambda card: (not card.tier, card.difficulty),
    Sorting.SIZE: lambda card: card.cols * card.rows,
}


def _naturally(text: str) -> str:
    """Pads the numbers, so that "No. 9" comes before "No. 10"."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), _folded(text))


def _folded(text: str) -> str:
    """Takes case and accents away."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()


@lru_cache(maxsize=8192)
def _searched_text(card: Card, *names: str) -> str:
    return _folded(" ".join((card.title, card.author, f"{card.cols}x{card.rows}", *names)))


def puzzle_rows(cards: Mapping[str, Card], progress: Progress) -> list[Row]:
    begun = set(progress.unfinished)

    def state_of(key: str) -> State:
        if key in progress.removed_puzzles:
            return State.REMOVED
        if key in begun:
            return State.BEGUN
        return State.SOLVED if key in progress.stars else State.NEW

    def card_of(key: str) -> Card:
        card = cards.get(key, Card())
        name = progress.names.get(key)
        return replace(card, title=name.title, author=name.author) if name else card

    puzzles = progress.my_puzzles | progress.removed_puzzles
    return [Row(key, card_of(key), state_of(key), when) for key, when in puzzles.items()]


def by_key(drafts: list[Draft]) -> dict[str, Draft]:
    """Two versions of one draft share its name, so each is numbered among those."""
    versions = Counter[str]()
    keyed = {}
    for draft in drafts:
        versions[draft.name] += 1
        keyed[f"{draft.name} {versions[draft.name]}"] = draft
    return keyed


def draft_rows(drafts: Mapping[str, Draft]) -> list[Row]:
    return [
        Row(key, Card.of(draft.puzzle), State.REMOVED if draft.is_removed else State.DRAFT, draft.changed_at)
        for key, draft in drafts.items()
    ]


def listed(rows: list[Row], search: str, state: State | None, sorting: Sorting) -> list[Row]:
    """Every word of the search must be in a puzzle's title, author, kind, tier or size."""
    wanted = _folded(search).replace("×", "x").split()
    kinds, tiers = ({key: str(title) for key, title in each.items()} for each in (_KIND_TITLES, TIER_TITLES))

    def is_wanted(card: Card) -> bool:
        return all(word in _searched_text(card, kinds.get(card.kind, ""), tiers.get(card.tier, "")) for word in wanted)

    def has_the_state(row: Row) -> bool:
        return row.state is state if state else row.state is not State.REMOVED

    newest_first = sorted(rows, key=lambda row: row.when, reverse=True)
    found = [row for row in newest_first if has_the_state(row) and is_wanted(row.card)]
    return sorted(found, key=lambda row: _SORT_KEYS[sorting](row.card))
