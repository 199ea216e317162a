"""A piece is what a kind's player puts on the board. It comes with the words for doing so."""

from dataclasses import dataclass, replace

from game.rules.marks import SHADED, TRIANGLES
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
