"""The tools write every level of a pack in this one way."""

from collections.abc import Iterable

from game.content.curriculum import curriculum, needs_of
from game.content.packs import JOURNEY, SHOWPIECES, Entry, level_record, pack_text
from game.data import LEVELS
from game.formats.record import Record
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.technique_id import REVEAL

_HEADINGS = {
    JOURNEY: "The Journey, chapter by chapter. Made by tools/make_journey.py.",
    SHOWPIECES: "Themed puzzles of each kind. Made by tools/make_showpieces.py.",
}


def needs_text(level: Level) -> str:
    needs = needs_of(level.puzzle, level.solution)
    return " ".join(technique for technique in (*curriculum(level.puzzle.kind), REVEAL) if technique in needs)


def pack_record(level: Level, chapter_technique: str | None = None) -> Record:
    chapter = {"technique": chapter_technique} if chapter_technique else {}
    return {"key": level.puzzle.key} | chapter | level_record(level) | {"needs": needs_text(level)}


def stored_record(entry: Entry) -> Record:
    """Returns a classic level's record as it stands, without grading it again."""
    return {"key": entry.key} | level_record(entry.level) | {"needs": entry.fields["needs"]}


def write_pack(name: str, records: Iterable[Record]) -> None:
    heading = _HEADINGS.get(name) or f"{KINDS[name].title}, by tier and difficulty. Made by tools/make_levels.py."
    (LEVELS / f"{name}.toml").write_text(pack_text("level", records, heading), encoding="utf-8")
