"""The tools write every level of a pack in this one way."""

from collections.abc import Iterable
from dataclasses import replace

from game.content.curriculum import curriculum, needs_of
from game.content.packs import (
    DAILY,
    DAILY_KEYS,
    JOURNEY,
    SHOWPIECES,
    Entry,
    level_record,
    mirrored_daily,
    pack_text,
    read_pack,
)
from game.data import LEVELS
from game.formats.record import Record
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.technique_id import REVEAL

_HEADINGS = {
    JOURNEY: "The Journey: its plain boards by tools/make_journey.py, and then its pictures by tools/make_pictures.py.",
    SHOWPIECES: "Themed puzzles of each kind. Made by tools/make_showpieces.py.",
}
_PLACE_KEYS = ("number", "technique", "drawing")


def needs_text(level: Level) -> str:
    needs = needs_of(level.puzzle, level.solution)
    return " ".join(technique for technique in (*curriculum(level.puzzle.kind), REVEAL) if technique in needs)


def place_of(entry: Entry) -> Record:
    """Returns what says where a board belongs: its number among the dailies, its chapter and its drawing."""
    return {key: entry.fields[key] for key in _PLACE_KEYS if key in entry.fields}


def pack_record(level: Level, place: Record | None = None) -> Record:
    return {"key": level.puzzle.key} | (place or {}) | level_record(level) | {"needs": needs_text(level)}


def stored_record(entry: Entry) -> Record:
    """Returns a level's record as it stands, without grading it again."""
    return {"key": entry.key} | place_of(entry) | level_record(entry.level) | {"needs": entry.fields["needs"]}


def _write_dailies(records: Iterable[Record]) -> None:
    """Writes a file for each week, and the index that finds a board or its mirror image by its key."""
    weeks: dict[str, list[Record]] = {}
    for record in sorted(records, key=lambda record: record["number"]):
        weeks.setdefault(record["drawing"].partition("-")[0], []).append(record)
    keys: dict[int, str] = {}
    for name, boards in weeks.items():
        text = pack_text("level", boards, "A week of daily boards. Made by tools/make_pictures.py.")
        (LEVELS / f"{name}.toml").write_text(text, encoding="utf-8")
        for entry in read_pack(text, "level", DAILY, DAILY):
            board = replace(entry, number=entry.fields["number"])
            keys |= {each.number: each.key for each in (board, mirrored_daily(board))}
    DAILY_KEYS.write_text("".join(f"{number} {keys[number]}\n" for number in sorted(keys)), encoding="utf-8")


def write_pack(name: str, records: Iterable[Record]) -> None:
    if name == DAILY:
        _write_dailies(records)
        return
    heading = _HEADINGS.get(name) or f"{KINDS[name].title}, by tier and difficulty. Made by tools/make_levels.py."
    (LEVELS / f"{name}.toml").write_text(pack_text("level", records, heading), encoding="utf-8")
