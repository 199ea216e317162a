"""What a kind's player puts on the board, and the words for doing so."""

from dataclasses import dataclass

from game.rules.marks import SHADED, TRIANGLES
from game.words import Words, _, pgettext


@dataclass(frozen=True)
class Piece:
    marks: str
    tool: Words  # The tool that places it.
    empty_tool: Words  # The tool that notes a cell without one.
    click: Words  # What a click does.
    drag: Words
    key: Words  # What its keys do.

    @property
    def has_corners(self) -> bool:
        """Whether it matters where in a cell the click lands."""
        return self.marks == TRIANGLES


_MARKS_MANY = _("Marks or erases many cells")

TRIANGLE = Piece(
    TRIANGLES, _("Triangle"), _("Empty"), _("A triangle in that corner; again removes it"),
    _("Marks or erases many cells, or extends a side"), _("The four triangles, as do 1 to 4"),
)  # fmt: skip
SHADE = Piece(
    SHADED, pgettext("tool", "Shade"), _("White"), _("A shaded cell; again removes it"), _MARKS_MANY, _("A shaded cell")
)
STAR = Piece(SHADED, _("Star"), _("White"), _("A star; again removes it"), _MARKS_MANY, _("A star"))
