"""The drawings that solved boards show. Each is a short file under `assets/drawings/`, read when it is first needed."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game.data import ASSETS
from game.formats.record import Record
from game.languages import ENGLISH, current_language
from game.words import Words

DRAWINGS = ASSETS / "drawings"


@dataclass(frozen=True)
class Translations:
    """A text that carries its own translations. Like any `Words`, it takes the language only when it is shown."""

    by_language: tuple[tuple[str, str], ...]

    @classmethod
    def read(cls, table: Mapping[str, Any], key: str) -> "Translations":
        """The English stands under `key`, and the Japanese under `key_ja`."""
        others = ((name.removeprefix(f"{key}_"), text) for name, text in table.items() if name.startswith(f"{key}_"))
        return cls(((ENGLISH, table[key]), *others))

    @property
    def english(self) -> str:
        return dict(self.by_language)[ENGLISH]

    @property
    def words(self) -> Words:
        return Words("{text}", (("text", self),))

    def __str__(self) -> str:
        return dict(self.by_language).get(current_language(), self.english)


@dataclass(frozen=True)
class Drawing:
    names: Translations
    palette: dict[str, str] = field(hash=False)  # From a letter to "#rrggbb".
    background: str  # The letters that are not the subject.
    movement: str  # Such as "rock", or "blink e" for one that moves a single colour.
    cols: int
    rows: int
    cells: tuple[str, ...]  # In reading order. Each has four letters: its top, right, bottom and left quarter.

    @property
    def name(self) -> Words:
        return self.names.words

    def _lines(self) -> list[tuple[str, ...]]:
        return [self.cells[start : start + self.cols] for start in range(0, len(self.cells), self.cols)]

    def mirrored(self) -> "Drawing":
        """Returns the drawing with left and right swapped."""
        backwards = (cell for line in self._lines() for cell in reversed(line))
        return replace(self, cells=tuple(cell[0] + cell[3] + cell[2] + cell[1] for cell in backwards))

    def record(self) -> Record:
        return {"name": self.names.english, "palette": self.palette, "rows": [" ".join(line) for line in self._lines()]}


def _quarters(cell: str) -> str:
    match list(cell):
        case [whole]:
            return whole * 4
        case [top_left, "/", bottom_right]:
            return top_left + bottom_right * 2 + top_left
        case [bottom_left, "\\", top_right]:
            return top_right * 2 + bottom_left * 2
        case [_, _, _, _]:
            return cell
    raise ValueError(f"{cell} is no cell")


def read_drawing(text: str) -> Drawing:
    table = tomllib.loads(text)
    lines = [line.split() for line in table["rows"].strip().splitlines()]
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise ValueError(f"row {number} has {len(line)} cells, and the first has {len(lines[0])}")
    return Drawing(
        names=Translations.read(table, "name"),
        palette=table["palette"],
        background=table["background"],
        movement=table["movement"],
        cols=len(lines[0]),
        rows=len(lines),
        cells=tuple(_quarters(cell) for line in lines for cell in line),
    )


@cache
def drawing_at(slot: str) -> Drawing:
    """A slot is a file's path below `assets/drawings/` without its ending, such as `journey/01-3`."""
    return read_drawing((DRAWINGS / f"{slot}.toml").read_text(encoding="utf-8"))


@cache
def _weeks() -> dict[str, Any]:
    return tomllib.loads((DRAWINGS / "daily" / "weeks.toml").read_text(encoding="utf-8"))


def week_title(week: int) -> Words:
    """Week 0 holds the days 0 to 6. Any week will do, as the round repeats."""
    return Translations.read(_weeks()[f"{week % len(_weeks()) + 1:02}"], "title").words
