"""The switch for what the left button does, and the zoom buttons."""

from functools import partial

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.gestures import Tool
from game.ui.board.input import BoardInput
from game.ui.board.tiles import Look, sample_tile
from game.ui.board.viewport import Viewport
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, table
from game.ui.graphics.theme import GAP, SMALL
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

_SMALL_CELL = 40  # Below this, the zoom buttons show.
_TIPS = {
    Tool.PIECE: _("A click on the board places one; the same click again removes it"),
    Tool.EMPTY: _("A click notes a cell that stays white; a right click always does"),
    Tool.ERASE: _("A click on the board erases"),
}


def tool_names(puzzle: Puzzle) -> dict[Tool, Words]:
    piece = kind_of(puzzle).piece
    return {Tool.PIECE: piece.tool, Tool.EMPTY: piece.empty_tool, Tool.ERASE: Command.ERASE.label}


def draw_tools(frame: Frame, space: FRect, puzzle: Puzzle, board: BoardInput, viewport: Viewport) -> None:
    """Takes its place off the bottom of `space`."""
    marks = {Tool.PIECE: kind_of(puzzle).pieces[0], Tool.EMPTY: EMPTY}
    for (tool, name), rect in zip(tool_names(puzzle).items(), table(cut_bottom(space, 58), 3, gap=GAP * 0.75)):
        control = Control(Command.TOOL, rect, partial(board.choose, tool), tool, name, _TIPS[tool])
        ink = face(frame, control, Style.PRIMARY if board.tool is tool else Style.PLAIN)
        centre = rect.centerx, rect.y + 21
        if tool in marks:
            look = Look(marks[tool], has_stars=puzzle.stars > 0)
            frame.place(sample_tile(look, frame.pixels(24), frame.theme), centre)
        else:
            frame.icon("eraser", centre, 22, ink)
        frame.text(name, (rect.centerx, rect.bottom - 13), SMALL, ink, bold=True, anchor="center")
    is_zoomed = viewport.is_zoomed
    if is_zoomed or viewport.size < frame.pixels(_SMALL_CELL):
        closer, farther, move = table(cut_bottom(space, 32), 3, gap=GAP * 0.75)
        icon_button(
            frame, Control(Command.ZOOM_IN, closer, partial(viewport.zoom_by, 1) if viewport.can_zoom_in else None)
        )
        icon_button(frame, Control(Command.ZOOM_OUT, farther, partial(viewport.zoom_by, -1) if is_zoomed else None))
        pan = Control(Command.PAN, move, partial(board.choose, Tool.PAN) if is_zoomed else None)
        button(frame, pan, Style.PRIMARY if board.tool is Tool.PAN else Style.PLAIN)
