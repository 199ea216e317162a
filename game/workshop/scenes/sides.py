"""The buttons round a draft that make it grow or shrink on each side."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.rules.puzzle import MAX_SIDE, Puzzle
from game.ui.commands import DIRECTIONS, Command
from game.ui.graphics.theme import GAP
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.workshop.editing.edits import Shift

SIDE_BUTTON = 38


def draw_side_buttons(frame: Frame, space: FRect, puzzle: Puzzle, move_side: Callable[[Shift, int], None]) -> None:
    """They lie along the rim of `space`, and so stay under the pointer while the board changes."""
    reach = (Vector2(space.size) - (SIDE_BUTTON, SIDE_BUTTON)) / 2
    for side in DIRECTIONS.values():
        x, y = side
        middle = Vector2(space.center) + reach.elementwise() * Vector2(side)
        along = Vector2(abs(y), -abs(x)) * (SIDE_BUTTON + GAP) / 2
        lines = puzzle.cols if x else puzzle.rows
        for command, by in ((Command.SHRINK, -1), (Command.GROW, 1)):
            rect = FRect(0, 0, SIDE_BUTTON, SIDE_BUTTON).move_to(center=middle + by * along)
            action = partial(move_side, side, by) if 1 <= lines + by <= MAX_SIDE else None
            frame.icon(command.icon, rect.center, 22, face(frame, Control(command, rect, action, side), Style.PLAIN))
