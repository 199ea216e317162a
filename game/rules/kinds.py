"""The six kinds, as data. Code elsewhere asks what a kind uses, never which kind it is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from game.rules import rooms, triangles
from game.rules.grid import CellSet, Grid
from game.rules.marks import SHADED, TRIANGLES
from game.rules.puzzle import Puzzle, PuzzleError
from game.rules.rule import Rule
from game.words import Words, _, pgettext


@dataclass(frozen=True)
class Piece:
    marks: str
    task: Words  # What the player is to do, before the rules say how.
    tool: Words  # The tool that places it.
    # For the help page, what each of these does:
    click: Words
    drag: Words
    key: Words

    @property
    def has_corners(self) -> bool:
        """Only for a triangle does it matter where in a cell the click lands."""
        return self.marks == TRIANGLES


TRIANGLE = Piece(
    TRIANGLES,
    task=_("Blacken half of some white cells, from corner to corner."),
    tool=_("Triangle"),
    click=_("A triangle in that corner; again removes it"),
    drag=_("Draws a slanted side, and turns its corners"),
    key=_("The four triangles, as do 1 to 4"),
)
SHADE = Piece(
    SHADED,
    task=_("Shade some cells."),
    tool=pgettext("tool", "Shade"),
    click=_("A shaded cell; again removes it"),
    drag=_("Marks or erases many cells; pieces skip every other one"),
    key=_("A shaded cell"),
)
STAR = replace(
    SHADE,
    task=_("Put stars in some cells; the others are empty."),
    tool=_("Star"),
    click=_("A star; again removes it"),
    key=_("A star"),
)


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
    odd_rooms: bool = False  # Whether the generator bends rooms out of their rectangles.
    line_rules: tuple[str, ...] = ("borders",)
    adds: Words | None = None  # A variant goes by what it adds to Heyawake.
    largest_side: int = 24  # The generator makes no larger board.

    @property
    def short_title(self) -> Words:
        return self.adds or self.title

    @property
    def pieces(self) -> str:
        """These are the marks besides empty and undecided."""
        return self.piece.marks

    def uses(self, rule: Rule) -> bool:
        return rule in self.rules

    def touching(self, grid: Grid) -> Callable[[CellSet], CellSet]:
        """Returns the function from shaded cells or stars to the cells that they rule out."""
        return grid.around if self.uses(rooms.stars_apart) else grid.beside


_SHADING = (rooms.no_touching, rooms.whites_connect, rooms.line_rule)
_KINDS = (
    Kind(
        name="shakashaka",
        title=_("Shakashaka"),
        motto=_("Place triangles until all white is rectangles"),
        family=Family.TRIANGLES,
        piece=TRIANGLE,
        rules=(triangles.clue_counts, triangles.rectangles),
    ),
    Kind(
        name="heyawake",
        title=_("Heyawake"),
        motto=_("Shade cells, room by room"),
        family=Family.ROOMS,
        piece=SHADE,
        rules=(*_SHADING, rooms.room_counts),
    ),
    Kind(
        name="heyawacky",
        title=_("Heyawacky"),
        adds=_("Bent rooms"),
        motto=_("Heyawake with rooms of any shape"),
        family=Family.ROOMS,
        piece=SHADE,
        rules=(*_SHADING, rooms.room_counts),
        odd_rooms=True,
        line_rules=("borders", "rooms"),
    ),
    Kind(
        name="akichiwake",
        title=_("Akichiwake"),
        adds=_("Small gaps"),
        motto=_("Keep each room's empty areas small"),
        family=Family.ROOMS,
        piece=SHADE,
        rules=(*_SHADING, rooms.area_limits),
    ),
    Kind(
        name="symmetry",
        title=_("Symmetry"),
        adds=_("Half turns"),
        motto=_("Some rooms look the same upside down"),
        family=Family.ROOMS,
        piece=SHADE,
        rules=(*_SHADING, rooms.room_counts, rooms.room_letters),
        odd_rooms=True,
    ),
    Kind(
        name="starwacky",
        title=_("Starwacky"),
        adds=_("Star rows"),
        motto=_("Stars in every row and column"),
        family=Family.ROOMS,
        piece=STAR,
        rules=(rooms.stars_apart, rooms.whites_connect, rooms.line_rule, rooms.room_counts, rooms.stars_per_line),
        odd_rooms=True,
        largest_side=12,
    ),
)
KINDS = {kind.name: kind for kind in _KINDS}

_EXACT_AKICHIWAKE = _("Exact Akichiwake")  # Each number must be reached. The generator makes no such board.


def kind_of(puzzle: Puzzle) -> Kind:
    return KINDS[puzzle.kind]


def kind_title_of(puzzle: Puzzle) -> Words:
    """Returns what a puzzle's kind is called on screen. Akichiwake under puzz.link's rule has a name of its own."""
    return _EXACT_AKICHIWAKE if puzzle.exact else kind_of(puzzle).title


def kind_heading(puzzle: Puzzle) -> Words:
    """A variant's own name comes second."""
    adds = kind_of(puzzle).adds
    return _("{adds} ({kind})", adds=adds, kind=kind_title_of(puzzle)) if adds else kind_title_of(puzzle)


def kind_named(name: str) -> Kind:
    kind = KINDS.get(name.strip().lower())
    if kind is None:
        words = _(
            "There is no kind called {name}; the kinds are {kinds}.", name=repr(name[:40]), kinds=", ".join(KINDS)
        )
        raise PuzzleError(words)
    return kind
