"""The Journey's curriculum: what each chapter teaches, in which words, and on which boards."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.content.packs import JOURNEY, Entry, journey
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.words import Words, _


@dataclass(frozen=True)
class Chapter:
    number: int  # From 1, through the whole Journey.
    kind: str
    place: int  # From 1, within its kind.
    technique: str
    relatives: tuple[str, ...]  # What else it teaches; in a kind's first chapter, the basics.
    title: Words
    idea: Words
    cheer: Words
    earlier: tuple[str, ...]  # What the chapters before it have taught.
    needs: int  # How many of Heyawake's chapters a variant relies on.

    @property
    def teaches(self) -> tuple[str, ...]:
        return self.technique, *self.relatives

    @property
    def taught(self) -> tuple[str, ...]:
        return *self.earlier, *self.teaches

    @property
    def boards(self) -> tuple[Entry, ...]:
        """The last is the boss."""
        return _boards().get((self.kind, self.technique), ())


class _Topic(NamedTuple):
    techniques: str  # The one that it names comes first.
    title: Words
    cheer: Words
    idea: Words


_TOPICS = {
    "shakashaka": (
        _Topic(
            "clue-shape clue-met last-blanks edge-clue diagonal-clues edge-partner corridor black-sides "
            "closed-rectangle", _("First triangles"), _("Snug fit!"),
            _("A number with just enough open sides needs a triangle on each. Turn their black sides to the walls.")),
        _Topic(
            "bounce", _("Bounce"), _("Bounce!"),
            _("A slanted side never just stops: where it cannot run straight on, it turns.")),
        _Topic(
            "square-the-angle edge-angle", _("Square corners"), _("Squared!"),
            _("Where a slanted side meets a flat black side, add the triangle that makes a right angle.")),
        _Topic(
            "matching-sides", _("Matching sides"), _("A match!"),
            _("Opposite sides of a rectangle are equally long, so copy the side that you already have.")),
        _Topic(
            "no-l-shapes", _("No L shapes"), _("No L here!"),
            _("White may not bend round a black corner, so put a triangle where an L would form.")),
        _Topic(
            "black-corners", _("No room to tilt"), _("No room!"),
            _("A cell stays empty if black or the edge touches all four of its corners.")),
        _Topic(
            "only-fit three-empties", _("The only fit"), _("The only fit!"),
            _("Try each mark in a hemmed-in cell: often all but one make a bad corner.")),
        _Topic(
            "either-or", _("One or the other"), _("Good pick!"),
            _("If one of a number's last sides cannot stay empty, it takes the triangle and the others stay empty.")),
        _Topic(
            "general-one-trick one-trick", _("The 1 trick"), _("The 1 trick!"),
            _("If two neighbouring sides of a 1 cannot both be empty, its other two sides are.")),
        _Topic(
            "whole-rectangles", _("The whole picture"), _("Well pictured!"),
            _("Picture each tilted rectangle that still fits: whatever they all share is certain.")),
        _Topic(
            "dead-end knock-on", _("One step ahead"), _("Well foreseen!"),
            _("Try a mark in your head: if it forces a bad corner next door, it is wrong.")),
    ),
    "heyawake": (
        _Topic(
            "last-cells full-room neighbours", _("First rooms"), _("Just enough!"),
            _("When a room has only as many free cells as it still needs, shade them all.")),
        _Topic(
            "long-run", _("Break the run"), _("Good block!"),
            _("A straight line of empty cells may cross one thick border, but never two: shade a cell to break it.")),
        _Topic(
            "no-cutting", _("Stay connected"), _("Connected!"),
            _("All empty cells must connect, so a cell stays empty if shading it would wall some off.")),
        _Topic(
            "strip", _("Narrow halls"), _("Packed tight!"),
            _("A 2 in a row of three cells, or a 3 in five, shades every other cell.")),
        _Topic(
            "edge-block corner-square", _("Along the edge"), _("On the edge!"),
            _("A crowded room at the edge often has just one filling that walls no empty cell off.")),
        _Topic(
            "zigzag", _("Zigzags"), _("Zigzag!"),
            _("A room two cells wide whose number is its length holds a zigzag; one known cell shows which.")),
        _Topic(
            "room-ways three-by-three", _("Count the ways"), _("Every way!"),
            _("Picture the few ways to fill a room: whatever they all share is certain.")),
        _Topic(
            "pinned-count", _("Spoken for"), _("Pinned!"),
            _("If long runs need all the shaded cells that a room has left, the rest of it is empty.")),
        _Topic(
            "squeeze barred-run", _("The squeeze"), _("Squeezed!"),
            _("A cell is empty if shading it would leave a room or a run no place for its shaded cell.")),
        _Topic(
            "what-if parallel-runs forced-cut tight-room", _("What if?"), _("Well foreseen!"),
            _("Try a mark in your head and follow it: if a rule breaks, the cell is the opposite.")),
    ),
    "heyawacky": (
        _Topic(
            "room-ways strip no-cutting", _("Crooked rooms"), _("Every way!"),
            _("A bent room has few ways to hold its number: whatever they all share is certain.")),
        _Topic(
            "pinned-count", _("Winding rooms"), _("Pinned!"),
            _("If long runs need all the shaded cells that a room has left, the rest of it is empty.")),
    ),
    "akichiwake": (
        _Topic(
            "area-limit no-cutting", _("Small gardens"), _("Fenced in!"),
            _("Shade a cell if leaving it empty would make an empty patch larger than the room's number.")),
        _Topic(
            "area-reach", _("Exact Akichiwake"), _("Just the size!"),
            _("In Exact Akichiwake a room's largest empty patch equals its number, so keep its only place empty.")),
    ),
    "symmetry": (
        _Topic(
            "mirror own-mirror no-cutting", _("Half a turn"), _("Twins!"),
            _("In an S room, copy each mark to the cell opposite it through the room's centre.")),
        _Topic(
            "lopsided", _("Odd one out"), _("Lopsided!"),
            _("An A room must change in a half turn: if all other opposite cells match, the last two differ.")),
    ),
    "starwacky": (
        _Topic(
            "last-in-line star-space full-line", _("First stars"), _("A star!"),
            _("When a row or column still lacks its star and has one free cell, the star goes there.")),
        _Topic(
            "pinned-count", _("Pinned stars"), _("Pinned!"),
            _("If a row's star must lie in one run or room, the rest of the row is empty.")),
    ),
}  # fmt: skip
BASE_KIND = "heyawake"
_BASE_CHAPTERS = 2
_VARIANTS = ("heyawacky", "akichiwake", "symmetry", "starwacky")


@cache
def _all_chapters() -> tuple[Chapter, ...]:
    made: list[Chapter] = []
    for kind, topics in _TOPICS.items():
        needs = _BASE_CHAPTERS if kind in _VARIANTS else 0
        borrowed = (name for topic in _TOPICS[BASE_KIND][:needs] for name in topic.techniques.split())
        earlier = tuple(name for name in borrowed if name in KINDS[kind].techniques)
        for place, (techniques, title, cheer, idea) in enumerate(topics, 1):
            named, *others = techniques.split()
            made.append(Chapter(len(made) + 1, kind, place, named, tuple(others), title, idea, cheer, earlier, needs))
            earlier = made[-1].taught
    return tuple(made)


@cache
def _boards() -> dict[tuple[str, str], tuple[Entry, ...]]:
    grouped: dict[tuple[str, str], list[Entry]] = {}
    for entry in journey():
        grouped.setdefault((entry.kind, entry.label("technique")), []).append(entry)
    return {chapter: tuple(entries) for chapter, entries in grouped.items()}


def chapters(kind: str | None = None) -> tuple[Chapter, ...]:
    return tuple(chapter for chapter in _all_chapters() if kind in (None, chapter.kind))


def chapter_of(entry: Entry) -> Chapter | None:
    if entry.pack != JOURNEY:
        return None
    return next(chapter for chapter in chapters(entry.kind) if chapter.technique == entry.label("technique"))


def taught_for(puzzle: Puzzle) -> tuple[str, ...]:
    """The techniques that hints should keep to on a Journey board. Nothing for any other puzzle."""
    chapter = next((chapter_of(entry) for entry in journey() if entry.key == puzzle.key), None)
    return chapter.taught if chapter else ()
