"""What a rule reports."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.rules.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Broken:
    """A rule that no filling of the undecided cells could mend at this place."""

    rule: str
    cells: int
    corner: tuple[int, int] | None = None  # The grid point of an impossible angle.


Rule = Callable[[Puzzle, str], Iterator[Broken]]

COMPLAINTS = {
    "clue-over": "This number has too many triangles beside it.",
    "clue-short": "This number can no longer get all its triangles.",
    "angle": "The white area cannot become a rectangle at this corner.",
    "touching": "Shaded cells may not share a side.",
    "stars-touching": "Stars may not touch, even at a corner.",
    "cut-off": "These white cells are cut off from the rest.",
    "long-run": "This white run passes through three rooms or over two thick borders.",
    "room-over": "This room holds more than its number.",
    "room-short": "This room can no longer reach its number.",
    "area-large": "This white area is larger than the room's number.",
    "area-small": "No white area in this room can reach its number.",
    "mirror": "In an S room the opposite cell must be shaded too.",
    "symmetric": "An A room may not look the same after a half turn.",
    "line-over": "This line has too many stars.",
    "line-short": "This line can no longer get all its stars.",
}
