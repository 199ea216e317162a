"""The six kinds, as data. Code elsewhere asks what a kind uses, never which kind it is."""

from dataclasses import dataclass
from enum import Enum

from game.rules import rooms, triangles
from game.rules.broken import Rule
from game.rules.marks import SHADED, TRIANGLES
from game.rules.puzzle import Puzzle, PuzzleError


class Family(Enum):
    """Kinds of one family share a solver encoding, a reasoning board, a generator and a painter."""

    TRIANGLES = "triangles"
    ROOMS = "rooms"


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    motto: str
    family: Family
    pieces: str  # The marks besides empty and undecided.
    piece_name: str
    rules: tuple[Rule, ...]
    techniques: tuple[str, ...]  # Easiest first.
    odd_rooms: bool = False  # Whether the generator bends rooms out of their rectangles.
    line_rules: tuple[str, ...] = ("borders",)

    def uses(self, rule: Rule) -> bool:
        return rule in self.rules


_WHAT_IF = ("what-if", "nested-what-if")
_COUNTS = ("full-room", "last-cells")
_PATTERNS = ("strip", "corner-square", "edge-block", "three-by-three", "zigzag", "room-ways")
_HEYAWAKE = (
    "neighbours", *_COUNTS, "long-run", "no-cutting", *_PATTERNS,
    "pinned-count", "squeeze", "forced-cut", "split-and-pack", *_WHAT_IF,
)  # fmt: skip
_SHADING: tuple[Rule, ...] = (rooms.no_touching, rooms.whites_connect, rooms.line_rule)

KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "shakashaka", "Shakashaka", "Place triangles until all white is rectangles",
            Family.TRIANGLES, TRIANGLES, "triangle",
            (triangles.clue_counts, triangles.rectangles),
            (
                "clue-met", "corridor", "clue-shape", "edge-partner", "edge-clue", "last-blanks",
                "edge-angle", "square-the-angle", "bounce", "diagonal-clues",
                "three-empties", "no-l-shapes", "only-fit", "either-or", "matching-sides",
                "one-trick", "knock-on", "what-if-triangle",
            ),
        ),
        Kind(
            "heyawake", "Heyawake", "Shade cells, room by room",
            Family.ROOMS, SHADED, "shaded cell",
            (*_SHADING, rooms.room_counts), _HEYAWAKE,
        ),
        Kind(
            "heyawacky", "Heyawacky", "Heyawake with rooms of any shape",
            Family.ROOMS, SHADED, "shaded cell",
            (*_SHADING, rooms.room_counts), _HEYAWAKE,
            odd_rooms=True, line_rules=("borders", "rooms"),
        ),
        Kind(
            "akichiwake", "Akichiwake", "Keep each room's white areas small",
            Family.ROOMS, SHADED, "shaded cell",
            (*_SHADING, rooms.area_limits),
            ("neighbours", "area-limit", "area-reach", "long-run", "no-cutting",
 "room-ways", "squeeze", "forced-cut", *_WHAT_IF),
        ),
        Kind(
            "symmetry", "Symmetry", "Rooms that do, or do not, survive a half turn",
            Family.ROOMS, SHADED, "shaded cell",
            (*_SHADING, rooms.room_counts, rooms.room_letters),
            ("neighbours", "mirror", "own-mirror", "lopsided", *_HEYAWAKE[1:]),
            odd_rooms=True,
        ),
        Kind(
            "starwacky", "Starwacky", "Stars in every row and column",
            Family.ROOMS, SHADED, "star",
            (rooms.stars_apart, rooms.whites_connect, rooms.line_rule, rooms.room_counts, rooms.stars_per_line),
            (
                "star-space", "full-line", "last-in-line", *_COUNTS, "long-run",
                "room-ways", "pinned-count", "squeeze", *_WHAT_IF,
            ),
            odd_rooms=True,
        ),
    )
}  # fmt: skip


def kind_of(puzzle: Puzzle) -> Kind:
    return KINDS[puzzle.kind]


def kind_named(name: str) -> Kind:
    kind = KINDS.get(name.strip().lower())
    if kind is None:
        raise PuzzleError(f"There is no kind called {name[:40]!r}; the kinds are {', '.join(KINDS)}.")
    return kind
