"""The six kinds, as data. Code elsewhere asks what a kind uses, never which kind it is."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from game.rules import rooms, triangles
from game.rules.grid import Grid
from game.rules.pieces import SHADE, STAR, TRIANGLE, Piece
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.rule import Rule
from game.words import Words, _


class Family(Enum):
    """Kinds of one family share a solver encoding, a reasoning board, a generator and a painter."""

    TRIANGLES = "triangles"
    ROOMS = "rooms"


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    title: Words
    motto: Words
    family: Family
    piece: Piece
    rules: tuple[Rule, ...]
    techniques: tuple[str, ...]  # Easiest first.
    odd_rooms: bool = False  # Whether the generator bends rooms out of their rectangles.
    line_rules: tuple[str, ...] = ("borders",)
    largest_side: int = 24  # That the generator takes.
    smallest_sides: tuple[int, int, int, int, int] = (5, 5, 5, 5, 5)  # For each tier, where it is sure to be found.

    @property
    def pieces(self) -> str:
        """The marks besides empty and undecided."""
        return self.piece.marks

    def uses(self, rule: Rule) -> bool:
        return rule in self.rules

    def reach(self, grid: Grid) -> Callable[[int], int]:
        """From shaded cells or stars to the cells that they rule out."""
        return grid.around if self.uses(rooms.stars_apart) else grid.beside


_WHAT_IF = ("what-if", "nested-what-if")
_COUNTS = ("full-room", "last-cells")
_PATTERNS = ("strip", "corner-square", "edge-block", "three-by-three", "zigzag", "room-ways")
_HEYAWAKE = (
    "neighbours", *_COUNTS, "long-run", "no-cutting", *_PATTERNS,
    "pinned-count", "split-and-pack", "squeeze", "barred-run", "forced-cut", "tight-room",
    "count-points", "parallel-runs", *_WHAT_IF,
)  # fmt: skip
_SHADING = (rooms.no_touching, rooms.whites_connect, rooms.line_rule)

KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "shakashaka", _("Shakashaka"), _("Place triangles until all white is rectangles"),
            Family.TRIANGLES, TRIANGLE,
            (triangles.clue_counts, triangles.rectangles),
            (
                "clue-met", "corridor", "clue-shape", "edge-partner", "edge-clue", "last-blanks",
                "edge-angle", "square-the-angle", "bounce", "diagonal-clues", "black-sides",
                "matching-sides", "closed-rectangle",
                "no-l-shapes", "black-corners", "three-empties", "only-fit", "either-or",
                "one-trick", "general-one-trick", "dead-end", "knock-on", "whole-rectangles",
                "round-a-number", "crossed-rectangles", "what-if-triangle",
            ),
        ),
        Kind(
            "heyawake", _("Heyawake"), _("Shade cells, room by room"),
            Family.ROOMS, SHADE,
            (*_SHADING, rooms.room_counts), _HEYAWAKE,
        ),
        Kind(
            "heyawacky", _("Heyawacky"), _("Heyawake with rooms of any shape"),
            Family.ROOMS, SHADE,
            (*_SHADING, rooms.room_counts), _HEYAWAKE,
            odd_rooms=True, line_rules=("borders", "rooms"),
        ),
        Kind(
            "akichiwake", _("Akichiwake"), _("Keep each room's empty areas small"),
            Family.ROOMS, SHADE,
            (*_SHADING, rooms.area_limits),
            (
                "neighbours", "area-limit", "area-reach", "long-run", "no-cutting",
                "room-ways", "squeeze", "barred-run", "forced-cut", "tight-room", "parallel-runs", *_WHAT_IF,
            ),
        ),
        Kind(
            "symmetry", _("Symmetry"), _("Some rooms look the same upside down"),
            Family.ROOMS, SHADE,
            (*_SHADING, rooms.room_counts, rooms.room_letters),
            ("neighbours", "mirror", "own-mirror", "lopsided", *_HEYAWAKE[1:]),
            odd_rooms=True,
        ),
        Kind(
            "starwacky", _("Starwacky"), _("Stars in every row and column"),
            Family.ROOMS, STAR,
            (rooms.stars_apart, rooms.whites_connect, rooms.line_rule, rooms.room_counts, rooms.stars_per_line),
            (
                "star-space", "full-line", "last-in-line", *_COUNTS, "long-run",
                "room-ways", "pinned-count", "squeeze", "tight-room", "parallel-runs", *_WHAT_IF,
            ),
            odd_rooms=True, largest_side=12, smallest_sides=(5, 5, 5, 6, 8),
        ),
    )
}  # fmt: skip

EXACT_AKICHIWAKE = _("Exact Akichiwake")  # Each number must be reached. The generator makes no such board.


def kind_of(puzzle: Puzzle) -> Kind:
    return KINDS[puzzle.kind]


def kind_title_of(puzzle: Puzzle) -> Words:
    """Returns what a puzzle's kind is called on screen. Akichiwake under puzz.link's rule has a name of its own."""
    return EXACT_AKICHIWAKE if puzzle.exact else kind_of(puzzle).title


def kind_named(name: str) -> Kind:
    kind = KINDS.get(name.strip().lower())
    if kind is None:
        words = _(
            "There is no kind called {name}; the kinds are {kinds}.", name=repr(name[:40]), kinds=", ".join(KINDS)
        )
        raise PuzzleError(words)
    return kind
