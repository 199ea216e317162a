"""The Journey's curriculum: what each chapter teaches, in which words, and on which boards."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.content.packs import JOURNEY, Entry, journey
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.words import Words, _


@dataclass(frozen=True)
class Chapter:
    number: int  # From 1, through the whole Journey.
    kind: str
    place: int  # From 1, within its kind.
    technique: TechniqueId
    relatives: tuple[TechniqueId, ...]  # What else it teaches; in a kind's first chapter, the basics.
    title: Words
    idea: Words
    cheer: Words
    earlier: tuple[TechniqueId, ...]  # What the chapters before it have taught.
    needs: int  # How many of Heyawake's chapters a variant relies on.

    @property
    def teaches(self) -> tuple[TechniqueId, ...]:
        return self.technique, *self.relatives

    @property
    def taught(self) -> tuple[TechniqueId, ...]:
        return *self.earlier, *self.teaches

    @property
    def boards(self) -> tuple[Entry, ...]:
        """The last board is the boss."""
        return _boards().get((self.kind, self.technique), ())


class _Topic(NamedTuple):
    technique: TechniqueId
    title: Words
    cheer: Words
    idea: Words
    relatives: tuple[TechniqueId, ...] = ()


_TOPICS = {
    "shakashaka": (
        _Topic(
            technique=TechniqueId("clue-shape"),
            relatives=(
                TechniqueId("clue-met"),
                TechniqueId("last-blanks"),
                TechniqueId("edge-clue"),
                TechniqueId("diagonal-clues"),
                TechniqueId("edge-partner"),
                TechniqueId("corridor"),
                TechniqueId("black-sides"),
                TechniqueId("closed-rectangle"),
            ),
            title=_("First triangles"),
            cheer=_("Snug fit!"),
            idea=_(
                "A number with just enough open sides needs a triangle on each. Turn their black sides to the walls."
            ),
        ),
        _Topic(
            technique=TechniqueId("bounce"),
            title=_("Bounce"),
            cheer=_("Bounce!"),
            idea=_("A slanted side never just stops: where it cannot run straight on, it turns."),
        ),
        _Topic(
            technique=TechniqueId("square-the-angle"),
            relatives=(TechniqueId("edge-angle"),),
            title=_("Square corners"),
            cheer=_("Squared!"),
            idea=_("Where a slanted side meets a flat black side, add the triangle that makes a right angle."),
        ),
        _Topic(
            technique=TechniqueId("matching-sides"),
            title=_("Matching sides"),
            cheer=_("A match!"),
            idea=_("Opposite sides of a rectangle are equally long, so copy the side that you already have."),
        ),
        _Topic(
            technique=TechniqueId("no-l-shapes"),
            title=_("No L shapes"),
            cheer=_("No L here!"),
            idea=_("White may not bend round a black corner, so put a triangle where an L would form."),
        ),
        _Topic(
            technique=TechniqueId("black-corners"),
            title=_("No space to tilt"),
            cheer=_("No space!"),
            idea=_("A cell stays empty if black or the edge touches all four of its corners."),
        ),
        _Topic(
            technique=TechniqueId("only-fit"),
            relatives=(TechniqueId("three-empties"),),
            title=_("The only fit"),
            cheer=_("The only fit!"),
            idea=_("Try each mark in a hemmed-in cell: often all but one make a bad corner."),
        ),
        _Topic(
            technique=TechniqueId("either-or"),
            title=_("One or the other"),
            cheer=_("Good pick!"),
            idea=_(
                "If one of a number's last sides cannot stay empty, it takes the triangle and the others stay empty."
            ),
        ),
        _Topic(
            technique=TechniqueId("general-one-trick"),
            relatives=(TechniqueId("one-trick"),),
            title=_("The 1 trick"),
            cheer=_("The 1 trick!"),
            idea=_("If two neighbouring sides of a 1 cannot both be empty, its other two sides are."),
        ),
        _Topic(
            technique=TechniqueId("whole-rectangles"),
            title=_("The whole picture"),
            cheer=_("Well pictured!"),
            idea=_("Picture each tilted rectangle that still fits: whatever they all share is certain."),
        ),
        _Topic(
            technique=TechniqueId("dead-end"),
            relatives=(TechniqueId("knock-on"),),
            title=_("One step ahead"),
            cheer=_("Well foreseen!"),
            idea=_("Try a mark in your head: if it forces a bad corner next door, it is wrong."),
        ),
    ),
    "heyawake": (
        _Topic(
            technique=TechniqueId("last-cells"),
            relatives=(TechniqueId("full-room"), TechniqueId("neighbours")),
            title=_("First rooms"),
            cheer=_("Just enough!"),
            idea=_("When a room has only as many free cells as it still needs, shade them all."),
        ),
        _Topic(
            technique=TechniqueId("long-run"),
            title=_("Break the run"),
            cheer=_("Good block!"),
            idea=_(
                "A straight line of empty cells may cross one thick border, but never two: shade a cell to break it."
            ),
        ),
        _Topic(
            technique=TechniqueId("no-cutting"),
            title=_("Stay connected"),
            cheer=_("Connected!"),
            idea=_("All empty cells must connect, so a cell stays empty if shading it would wall some off."),
        ),
        _Topic(
            technique=TechniqueId("strip"),
            title=_("Narrow halls"),
            cheer=_("Packed tight!"),
            idea=_("A 2 in a row of three cells, or a 3 in five, shades every other cell."),
        ),
        _Topic(
            technique=TechniqueId("edge-block"),
            relatives=(TechniqueId("corner-square"),),
            title=_("Along the edge"),
            cheer=_("On the edge!"),
            idea=_("A crowded room at the edge often has just one filling that walls no empty cell off."),
        ),
        _Topic(
            technique=TechniqueId("zigzag"),
            title=_("Zigzags"),
            cheer=_("Zigzag!"),
            idea=_("A room two cells wide whose number is its length holds a zigzag; one known cell shows which."),
        ),
        _Topic(
            technique=TechniqueId("room-ways"),
            relatives=(TechniqueId("three-by-three"),),
            title=_("Count the ways"),
            cheer=_("Every way!"),
            idea=_("Picture the few ways to fill a room: whatever they all share is certain."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Spoken for"),
            cheer=_("Pinned!"),
            idea=_("If long runs need all the shaded cells that a room has left, the rest of it is empty."),
        ),
        _Topic(
            technique=TechniqueId("squeeze"),
            relatives=(TechniqueId("barred-run"),),
            title=_("The squeeze"),
            cheer=_("Squeezed!"),
            idea=_("A cell is empty if shading it would leave a room or a run no place for its shaded cell."),
        ),
        _Topic(
            technique=TechniqueId("what-if"),
            relatives=(TechniqueId("parallel-runs"), TechniqueId("forced-cut"), TechniqueId("tight-room")),
            title=_("What if?"),
            cheer=_("Well foreseen!"),
            idea=_("Try a mark in your head and follow it: if a rule breaks, the cell is the opposite."),
        ),
    ),
    "heyawacky": (
        _Topic(
            technique=TechniqueId("room-ways"),
            relatives=(TechniqueId("strip"), TechniqueId("no-cutting")),
            title=_("Crooked rooms"),
            cheer=_("Every way!"),
            idea=_("A bent room has few ways to hold its number: whatever they all share is certain."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Winding rooms"),
            cheer=_("Pinned!"),
            idea=_("If long runs need all the shaded cells that a room has left, the rest of it is empty."),
        ),
    ),
    "akichiwake": (
        _Topic(
            technique=TechniqueId("area-limit"),
            relatives=(TechniqueId("no-cutting"),),
            title=_("Small gardens"),
            cheer=_("Fenced in!"),
            idea=_("Shade a cell if leaving it empty would make an empty patch larger than the room's number."),
        ),
        _Topic(
            technique=TechniqueId("area-reach"),
            title=_("Exact Akichiwake"),
            cheer=_("Just the size!"),
            idea=_("In Exact Akichiwake a room's largest empty patch equals its number, so keep its only place empty."),
        ),
    ),
    "symmetry": (
        _Topic(
            technique=TechniqueId("mirror"),
            relatives=(TechniqueId("own-mirror"), TechniqueId("no-cutting")),
            title=_("Half a turn"),
            cheer=_("Twins!"),
            idea=_("In an S room, copy each mark to the cell opposite it through the room's centre."),
        ),
        _Topic(
            technique=TechniqueId("lopsided"),
            title=_("Odd one out"),
            cheer=_("Lopsided!"),
            idea=_("An A room must change in a half turn: if all other opposite cells match, the last two differ."),
        ),
    ),
    "starwacky": (
        _Topic(
            technique=TechniqueId("last-in-line"),
            relatives=(TechniqueId("star-space"), TechniqueId("full-line")),
            title=_("First stars"),
            cheer=_("A star!"),
            idea=_("When a row or column still lacks its star and has one free cell, the star goes there."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Pinned stars"),
            cheer=_("Pinned!"),
            idea=_("If a row's star must lie in one run or room, the rest of the row is empty."),
        ),
    ),
}
BASE_KIND = "heyawake"
_BASE_CHAPTERS = 2
# Each variant relies on Heyawake's first chapters, of whose techniques it has these.
_COUNTING = (TechniqueId("last-cells"), TechniqueId("full-room"))
_NEIGHBOURS = TechniqueId("neighbours")
_LONG_RUN = TechniqueId("long-run")
_BORROWED = {
    "heyawacky": (*_COUNTING, _NEIGHBOURS, _LONG_RUN),
    "akichiwake": (_NEIGHBOURS, _LONG_RUN),
    "symmetry": (*_COUNTING, _NEIGHBOURS, _LONG_RUN),
    "starwacky": (*_COUNTING, _LONG_RUN),
}


@cache
def _all_chapters() -> tuple[Chapter, ...]:
    made: list[Chapter] = []
    for kind, topics in _TOPICS.items():
        earlier = _BORROWED.get(kind, ())
        for place, topic in enumerate(topics, 1):
            chapter = Chapter(
                number=len(made) + 1,
                kind=kind,
                place=place,
                technique=topic.technique,
                relatives=topic.relatives,
                title=topic.title,
                idea=topic.idea,
                cheer=topic.cheer,
                earlier=earlier,
                needs=_BASE_CHAPTERS if kind in _BORROWED else 0,
            )
            made.append(chapter)
            earlier = chapter.taught
    return tuple(made)


@cache
def _boards() -> dict[tuple[str, str], tuple[Entry, ...]]:
    grouped: dict[tuple[str, str], list[Entry]] = {}
    for entry in journey():
        grouped.setdefault((entry.kind, entry.technique), []).append(entry)
    return {chapter: tuple(entries) for chapter, entries in grouped.items()}


def chapters(kind: str | None = None) -> tuple[Chapter, ...]:
    return tuple(chapter for chapter in _all_chapters() if kind in (None, chapter.kind))


def chapter_of(entry: Entry) -> Chapter | None:
    if entry.pack != JOURNEY:
        return None
    return next(chapter for chapter in chapters(entry.kind) if chapter.technique == entry.technique)


def taught_for(puzzle: Puzzle) -> tuple[TechniqueId, ...]:
    """Returns the techniques that hints should keep to on a Journey board. Any other puzzle has none."""
    chapter = next((chapter_of(entry) for entry in journey() if entry.key == puzzle.key), None)
    return chapter.taught if chapter else ()
