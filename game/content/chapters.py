"""The Journey's curriculum: what each chapter teaches, in which words, and on which boards."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.content.packs import JOURNEY, Entry, journey
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.words import Words, _

_PICTURES = 3  # Until a house has them all, it keeps its plain boards.
# The places, among a chapter's plain boards, of those that stand in its house.
_SMALL_BOARDS = (0, 2, 4)
_SMALL_BOARDS_OF_A_FIRST_HOUSE = (0, 2)  # A new player should see a picture soon.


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
        """These are the windows of its house: small boards that teach the trick, and pictures. The last is the boss."""
        if len(self.pictures) < _PICTURES:
            return self.plain_boards
        is_first_house = self.place == 1 and not self.needs
        places = _SMALL_BOARDS_OF_A_FIRST_HOUSE if is_first_house else _SMALL_BOARDS
        return *(self.plain_boards[place] for place in places), *self.pictures

    @property
    def pictures(self) -> tuple[Entry, ...]:
        return _boards().get((self.kind, self.technique, True), ())

    @property
    def plain_boards(self) -> tuple[Entry, ...]:
        """These have no picture, and grow. Earlier versions had them all in the house."""
        return _boards().get((self.kind, self.technique, False), ())

    @property
    def practice(self) -> tuple[Entry, ...]:
        """These boards need its trick too, but are no windows."""
        windows = self.boards
        return tuple(entry for entry in self.plain_boards if entry not in windows)

    @property
    def old_boss(self) -> Entry:
        """This board lit the house in earlier versions."""
        return self.plain_boards[-1]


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
            idea=_("A number with just enough open sides gets a triangle on each."),
        ),
        _Topic(
            technique=TechniqueId("bounce"),
            title=_("Bounce"),
            cheer=_("Bounce!"),
            idea=_("A slanted side runs on, or it turns."),
        ),
        _Topic(
            technique=TechniqueId("square-the-angle"),
            relatives=(TechniqueId("edge-angle"),),
            title=_("Square corners"),
            cheer=_("Squared!"),
            idea=_("Where a slant meets flat black, make a right angle."),
        ),
        _Topic(
            technique=TechniqueId("matching-sides"),
            title=_("Matching sides"),
            cheer=_("A match!"),
            idea=_("Opposite sides match, so copy the one you have."),
        ),
        _Topic(
            technique=TechniqueId("no-l-shapes"),
            title=_("No L shapes"),
            cheer=_("No L here!"),
            idea=_("White never makes an L. A triangle stops it."),
        ),
        _Topic(
            technique=TechniqueId("black-corners"),
            title=_("No space to tilt"),
            cheer=_("No space!"),
            idea=_("Black at all four corners? The cell stays empty."),
        ),
        _Topic(
            technique=TechniqueId("only-fit"),
            relatives=(TechniqueId("three-empties"),),
            title=_("The only fit"),
            cheer=_("The only fit!"),
            idea=_("In a tight spot, often just one mark fits."),
        ),
        _Topic(
            technique=TechniqueId("either-or"),
            title=_("One or the other"),
            cheer=_("Good pick!"),
            idea=_("One side must take the triangle? The rest stay empty."),
        ),
        _Topic(
            technique=TechniqueId("general-one-trick"),
            relatives=(TechniqueId("one-trick"),),
            title=_("The 1 trick"),
            cheer=_("The 1 trick!"),
            idea=_("If two sides share a 1's triangle, the others are empty."),
        ),
        _Topic(
            technique=TechniqueId("whole-rectangles"),
            title=_("The whole picture"),
            cheer=_("Well pictured!"),
            idea=_("What all possible rectangles share is certain."),
        ),
        _Topic(
            technique=TechniqueId("dead-end"),
            relatives=(TechniqueId("knock-on"),),
            title=_("One step ahead"),
            cheer=_("Well foreseen!"),
            idea=_("A mark that forces a bad corner is wrong."),
        ),
    ),
    "heyawake": (
        _Topic(
            technique=TechniqueId("last-cells"),
            relatives=(TechniqueId("full-room"), TechniqueId("neighbours")),
            title=_("First rooms"),
            cheer=_("Just enough!"),
            idea=_("Just enough cells left for the number? Shade them all."),
        ),
        _Topic(
            technique=TechniqueId("long-run"),
            title=_("Break the run"),
            cheer=_("Good block!"),
            idea=_("No empty line runs through three rooms. Shade to stop it."),
        ),
        _Topic(
            technique=TechniqueId("no-cutting"),
            title=_("Stay connected"),
            cheer=_("Connected!"),
            idea=_("Never wall empty cells off."),
        ),
        _Topic(
            technique=TechniqueId("strip"),
            title=_("Narrow halls"),
            cheer=_("Packed tight!"),
            idea=_("A 2 in three cells: shade every other one."),
        ),
        _Topic(
            technique=TechniqueId("edge-block"),
            relatives=(TechniqueId("corner-square"),),
            title=_("Along the edge"),
            cheer=_("On the edge!"),
            idea=_("A crowded edge room often has just one filling."),
        ),
        _Topic(
            technique=TechniqueId("zigzag"),
            title=_("Zigzags"),
            cheer=_("Zigzag!"),
            idea=_("Two wide, and as long as its number? It zigzags."),
        ),
        _Topic(
            technique=TechniqueId("room-ways"),
            relatives=(TechniqueId("three-by-three"),),
            title=_("Count the ways"),
            cheer=_("Every way!"),
            idea=_("What all of a room's fillings share is certain."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Spoken for"),
            cheer=_("Pinned!"),
            idea=_("If long runs use up a room's number, the rest is empty."),
        ),
        _Topic(
            technique=TechniqueId("squeeze"),
            relatives=(TechniqueId("barred-run"),),
            title=_("The squeeze"),
            cheer=_("Squeezed!"),
            idea=_("Don't shade where it squeezes out a needed cell."),
        ),
        _Topic(
            technique=TechniqueId("what-if"),
            relatives=(TechniqueId("parallel-runs"), TechniqueId("forced-cut"), TechniqueId("tight-room")),
            title=_("What if?"),
            cheer=_("Well foreseen!"),
            idea=_("Imagine a mark. If a rule breaks, do the opposite."),
        ),
    ),
    "heyawacky": (
        _Topic(
            technique=TechniqueId("room-ways"),
            relatives=(TechniqueId("strip"), TechniqueId("no-cutting")),
            title=_("Crooked rooms"),
            cheer=_("Every way!"),
            idea=_("What all of a bent room's fillings share is certain."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Winding rooms"),
            cheer=_("Pinned!"),
            idea=_("If long runs use up a room's number, the rest is empty."),
        ),
    ),
    "akichiwake": (
        _Topic(
            technique=TechniqueId("area-limit"),
            relatives=(TechniqueId("no-cutting"),),
            title=_("Small gardens"),
            cheer=_("Fenced in!"),
            idea=_("Shade before an empty patch outgrows the number."),
        ),
        _Topic(
            technique=TechniqueId("area-reach"),
            title=_("Exact Akichiwake"),
            cheer=_("Just the size!"),
            idea=_("In Exact Akichiwake, one patch must reach the number."),
        ),
    ),
    "symmetry": (
        _Topic(
            technique=TechniqueId("mirror"),
            relatives=(TechniqueId("own-mirror"), TechniqueId("no-cutting")),
            title=_("Half a turn"),
            cheer=_("Twins!"),
            idea=_("In an S room, copy each mark through the centre."),
        ),
        _Topic(
            technique=TechniqueId("lopsided"),
            title=_("Odd one out"),
            cheer=_("Lopsided!"),
            idea=_("In an A room, one opposite pair must differ."),
        ),
    ),
    "starwacky": (
        _Topic(
            technique=TechniqueId("last-in-line"),
            relatives=(TechniqueId("star-space"), TechniqueId("full-line")),
            title=_("First stars"),
            cheer=_("A star!"),
            idea=_("One free cell left in a line? That's its star."),
        ),
        _Topic(
            technique=TechniqueId("pinned-count"),
            title=_("Pinned stars"),
            cheer=_("Pinned!"),
            idea=_("A row's star is pinned down? The rest is empty."),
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
def _boards() -> dict[tuple[str, str, bool], tuple[Entry, ...]]:
    """Groups the boards by kind, by technique, and by whether they have a picture."""
    grouped: dict[tuple[str, str, bool], list[Entry]] = {}
    for entry in journey():
        grouped.setdefault((entry.kind, entry.technique, "drawing" in entry.fields), []).append(entry)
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
