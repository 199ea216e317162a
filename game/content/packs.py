"""The TOML files under `levels/`: records whose tables are written as text that shows the board."""

import json
import tomllib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from game.content.drawings import Drawing, drawing_at
from game.data import LEVELS
from game.formats.record import Record, read_record, write_record
from game.rules.kinds import KINDS
from game.rules.level import Grade, Level
from game.rules.marks import as_rows
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.technique_id import TechniqueId
from game.rules.tiers import TIER_NAMES, TIER_TITLES
from game.words import Words, _

if TYPE_CHECKING:
    from game.hints.hint import Hint

CLASSIC = "classic"
JOURNEY = "journey"
SHOWPIECES = "showpieces"
DAILY = "daily"
PACKS = (CLASSIC, JOURNEY, SHOWPIECES)  # The daily pack is left out, as it is only ever read a week at a time.
DAILY_WEEKS = 26
DAILY_DAYS = 7 * DAILY_WEEKS
# A day's boards in the order of the pack, each as its kind and whether it is tough.
DAILY_CHOICES = (("shakashaka", False), ("shakashaka", True), ("heyawake", False), ("heyawake", True))
_DAILY_BOARDS = DAILY_DAYS * len(DAILY_CHOICES)  # Their mirror images have the numbers that follow.
DAILY_KEYS = LEVELS / DAILY / "keys.txt"  # Each line has a board's number and its key.
EXACT = "exact"
SECTION_TITLES = TIER_TITLES | {EXACT: _("Exact")}  # In the order of a pack.
_PICTURES = ("grid", "solution", "marks")
_LISTS = ("clues", "symmetry", "walls")


def _value_text(key: str, value: Any) -> str:
    if key == "rooms":
        value = [" ".join(f"{room:2}" for room in row) for row in value]
    elif key in _LISTS:
        return "'" + ", ".join(" ".join(map(str, entry)) for entry in value) + "'"
    elif key not in _PICTURES:
        return json.dumps(value, ensure_ascii=False)
    # Literal strings, as tomllib reads them several times faster than the basic ones of tomli-w.
    return "'''\n" + "\n".join(value) + "\n'''"


def pack_text(table: str, records: Iterable[Record], heading: str) -> str:
    entries = (
        f"[[{table}]]\n" + "".join(f"{key} = {_value_text(key, value)}\n" for key, value in record.items())
        for record in records
    )
    return "\n".join([f"# {heading}\n", *entries])


def _words(line: str) -> list[int | str]:
    return [int(word) if word.isdigit() else word for word in line.split()]


@dataclass(frozen=True)
class Entry:
    """An entry is one board of a pack."""

    file: str
    number: int  # From 1 within its file.
    pack: str
    fields: dict[str, Any] = field(compare=False, repr=False)

    @cached_property
    def puzzle(self) -> Puzzle:
        return self._new_puzzle()

    def _new_puzzle(self) -> Puzzle:
        record = dict(self.fields)
        if "grid" in record:
            record["grid"] = record["grid"].split()
        else:
            record["rooms"] = [_words(line) for line in record["rooms"].splitlines()]
        for key in _LISTS:
            record[key] = [_words(entry) for entry in record.get(key, "").split(",") if entry]
        return read_record(record)

    def picture(self, key: str) -> str:
        return "".join(self.fields.get(key, "").split())

    def words(self, key: str) -> Words:
        return Words(self.fields[key])

    @cached_property
    def hint(self) -> "Hint":
        """This is what an example's technique finds on its marks."""
        from game.hints.wand import hint_by  # Listing the packs needs no wand.

        found = hint_by(self.technique, self.puzzle, self.picture("marks"), self.picture("solution"))
        assert found, "The examples are older than the techniques; run tools.make_examples."
        return found

    @property
    def kind(self) -> str:
        return str(self.fields["kind"])

    @property
    def key(self) -> str:
        return str(self.fields["key"])

    @property
    def tier(self) -> str:
        return str(self.fields["tier"])

    @property
    def is_exact(self) -> bool:
        return bool(self.fields.get("exact"))

    @property
    def section(self) -> str:
        """A level is listed under its tier, except that the classic Exact Akichiwake are a set of their own."""
        return EXACT if self.is_exact and self.pack == CLASSIC else self.tier

    @property
    def technique(self) -> str:
        """An example shows this technique, and a Journey board is in the chapter that names it."""
        return str(self.fields["technique"])

    @property
    def day(self) -> int:
        """A daily board is that of this day, counted from 0."""
        return (self.number - 1) // len(DAILY_CHOICES)

    @cached_property
    def drawing(self) -> Drawing | None:
        """This is what the solution shows, if it is a picture."""
        if "drawing" not in self.fields:
            return None
        drawing = drawing_at(self.fields["drawing"])
        return drawing.mirrored() if self.fields.get("is_mirrored") else drawing

    @property
    def address(self) -> str:
        """This is its name on the command line."""
        return f"{self.kind if self.pack == CLASSIC else self.pack}:{self.number}"

    @property
    def grade(self) -> Grade:
        return Grade(self.tier, self.fields["difficulty"])

    @cached_property
    def needs(self) -> frozenset[TechniqueId]:
        """These techniques win the board, as `needs_of` found them. An example or a lesson's board names none."""
        return frozenset(self.fields.get("needs", "").split())

    @property
    def level(self) -> Level:
        # A puzzle of its own, so that the layout that play caches on it is freed afterwards.
        return Level(self._new_puzzle(), self.picture("solution"), self.grade)


def level_record(level: Level) -> Record:
    solution = as_rows(level.solution, level.puzzle.cols)
    return write_record(level.puzzle) | {
        "solution": solution,
        "difficulty": level.grade.difficulty,
        "tier": level.grade.tier,
    }


def read_pack(text: str, table: str, name: str, pack: str) -> list[Entry]:
    return [Entry(name, number, pack, fields) for number, fields in enumerate(tomllib.loads(text)[table], 1)]


@cache
def _pack(name: str, table: str, pack: str = CLASSIC) -> list[Entry]:
    return read_pack((LEVELS / f"{name}.toml").read_text(encoding="utf-8"), table, name, pack)


@cache
def _has_pack(name: str) -> bool:
    return (LEVELS / f"{name}.toml").exists()


def levels(kind: str) -> list[Entry]:
    """A kind that has no pack yet has no levels."""
    return _pack(kind, "level") if _has_pack(kind) else []


def _mixed_pack(pack: str) -> list[Entry]:
    return _pack(pack, "level", pack) if _has_pack(pack) else []


def journey() -> list[Entry]:
    return _mixed_pack(JOURNEY)


def showpieces() -> list[Entry]:
    return _mixed_pack(SHOWPIECES)


def daily_number(day: int, kind: str, is_tough: bool) -> int:
    return day * len(DAILY_CHOICES) + DAILY_CHOICES.index((kind, is_tough)) + 1


@cache
def daily_week(week: int) -> dict[int, Entry]:
    """Returns the boards of a week of the first round, by their numbers. Weeks count from 0."""
    name = f"{DAILY}/{week + 1:02}"
    entries = _pack(name, "level", DAILY) if _has_pack(name) else []
    return {entry.fields["number"]: replace(entry, file=DAILY, number=entry.fields["number"]) for entry in entries}


def _backwards(table: str) -> str:
    return "\n".join(line[::-1] for line in table.splitlines())


def mirrored_daily(entry: Entry) -> Entry:
    """Returns a board of the first round as the second has it, with left and right swapped."""
    fields: dict[str, Any] = entry.fields | {"is_mirrored": True}
    fields["solution"] = _backwards(fields["solution"]).translate(str.maketrans("1234", "2143"))
    if "grid" in fields:
        fields["grid"] = _backwards(fields["grid"])
    else:
        fields["rooms"] = "\n".join(" ".join(reversed(line.split())) for line in fields["rooms"].splitlines())
        last_col = entry.puzzle.cols - 1
        clues = (clue.split() for clue in fields["clues"].split(","))
        fields["clues"] = ", ".join(f"{row} {last_col - int(col)} {number}" for row, col, number in clues)
    twin = replace(entry, number=entry.number + _DAILY_BOARDS, fields=fields)
    return replace(twin, fields=fields | {"key": twin.puzzle.key})


@cache
def _daily_numbered(number: int) -> Entry:
    if number > _DAILY_BOARDS:
        return mirrored_daily(_daily_numbered(number - _DAILY_BOARDS))
    return daily_week((number - 1) // len(DAILY_CHOICES) // 7)[number]


def daily_board(day: int, kind: str, is_tough: bool) -> Entry:
    """Day 0 is Monday 2027-01-04. Any day has its boards, as the round and its mirror image take turns."""
    return _daily_numbered(daily_number(day % (2 * DAILY_DAYS), kind, is_tough))


@cache
def _daily_numbers() -> dict[str, int]:
    lines = DAILY_KEYS.read_text(encoding="utf-8").splitlines()
    return {key: int(number) for number, key in map(str.split, lines)}


def daily_with_key(key: str) -> Entry | None:
    """Reads only the week that has the board, and none if no week has."""
    return _daily_numbered(_daily_numbers()[key]) if key in _daily_numbers() else None


def levels_in(pack: str, kinds: Collection[str] = KINDS) -> list[Entry]:
    if pack == CLASSIC:
        return [entry for kind in kinds for entry in levels(kind)]
    return [entry for entry in listed_as(pack) if entry.kind in kinds]


def listed_as(name: str) -> list[Entry]:
    """`name` is what stands before the colon of an address."""
    if name == DAILY:
        return [entry for week in range(DAILY_WEEKS) for entry in daily_week(week).values()]
    return _mixed_pack(name) if name in (JOURNEY, SHOWPIECES) else levels(name)


def level_numbered(name: str, number: int) -> Entry:
    """`name` is a kind, `journey`, `showpieces` or `daily`."""
    last = 2 * _DAILY_BOARDS if name == DAILY else len(listed_as(name))
    if not 1 <= number <= last:
        words = _("There is no {kind} level {number}; they go from 1 to {last}.")
        raise PuzzleError(words.filled(kind=name, number=number, last=last))
    return _daily_numbered(number) if name == DAILY else listed_as(name)[number - 1]


@cache
def _by_key(name: str) -> dict[str, Entry]:
    return {entry.key: entry for entry in listed_as(name)}


def level_of(puzzle: Puzzle) -> Entry | None:
    """Finds the puzzle in any pack. Packs are read only until it is found."""
    found = (_by_key(name).get(puzzle.key) for name in (JOURNEY, puzzle.kind, SHOWPIECES))
    return daily_with_key(puzzle.key) or next(filter(None, found), None)


_TITLES = {
    CLASSIC: _("Level {number}, {tier}"),
    JOURNEY: _("Journey, board {number}"),
    SHOWPIECES: _("Showpiece {number}, {tier}"),
}


def with_level_title(puzzle: Puzzle) -> Puzzle:
    """A level of ours goes by its number, unless it has been given a title. A daily's number would mean nothing."""
    if puzzle.title or (entry := level_of(puzzle)) is None or entry.pack == DAILY:
        return puzzle
    return replace(puzzle, title=str(_TITLES[entry.pack].filled(number=entry.number, tier=TIER_NAMES[entry.tier])))


def lesson_boards(kind: str) -> list[Entry]:
    return [entry for entry in _pack("lessons", "board") if entry.kind == kind]


def examples(kind: str, technique: str) -> list[Entry]:
    """Returns two boards on which the technique applies: one to show, and one to practise on."""
    boards = _pack("examples", "example")
    return [entry for entry in boards if entry.kind == kind and entry.technique == technique]


def example(kind: str, technique: str, for_practice: bool = False) -> Entry:
    shown, practised = examples(kind, technique)
    return practised if for_practice else shown
