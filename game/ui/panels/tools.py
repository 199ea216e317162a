"""The switch for what the left button does, and the zoom buttons."""

from functools import partial

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.gestures import Tool
from game.ui.board.hand import Hand
from game.ui.board.tiles import Look, sample_tile
from game.ui.board.viewport import Viewport
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, table
from game.ui.graphics.theme import GAP, SMALL
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control

_SMALL_CELL = 40  # Below this, the zoom buttons show.


def tool_names(puzzle: Puzzle) -> dict[Tool, str]:
    kind = kind_of(puzzle)
    piece = str(kind.piece.tool)
    return {Tool.PIECE: piece, Tool.EMPTY: "White" if puzzle.rooms else "Empty", Tool.ERASE: "Erase"}


def draw_tools(canvas: Canvas, room: FRect, puzzle: Puzzle, hand: Hand, view: Viewport) -> None:
    """Takes its place off the bottom of `room`."""
    choose = partial(setattr, hand, "tool")
    marks = {Tool.PIECE: kind_of(puzzle).pieces[0], Tool.EMPTY: EMPTY}
    tips = {
        Tool.PIECE: "A click on the board places one; the same click again removes it",
        Tool.EMPTY: "A click notes a cell that stays white; a right click always does",
        Tool.ERASE: "A click on the board erases",
    }
    for (tool, name), rect in zip(tool_names(puzzle).items(), table(cut_bottom(room, 58), 3, gap=GAP * 0.75)):
        style = Style.PRIMARY if hand.tool is tool else Style.PLAIN
        ink = face(canvas, Control(name, rect, partial(choose, tool), tips[tool]), style)
        centre = rect.centerx, rect.y + 21
        if tool in marks:
            look = Look(marks[tool], has_stars=puzzle.stars > 0)
            canvas.place(sample_tile(look, canvas.pixels(24), canvas.theme), centre)
        else:
            canvas.icon("eraser", centre, 22, ink)
        canvas.text(name, (rect.centerx, rect.bottom - 13), SMALL, ink, bold=True, anchor="center")
    is_zoomed = view.zoom > 1
    if hand.tool is Tool.PAN and not is_zoomed:
        hand.tool = Tool.PIECE
    if is_zoomed or view.size < canvas.pixels(_SMALL_CELL):
        closer, farther, move = table(cut_bottom(room, 32), 3, gap=GAP * 0.75)
        icon_button(canvas, closer, "Zoom in", "zoom-in", partial(view.zoom_by, 1) if view.can_zoom_in else None)
        icon_button(canvas, farther, "Zoom out", "zoom-out", partial(view.zoom_by, -1) if is_zoomed else None)
        button(
            canvas, move, "Move", partial(choose, Tool.PAN) if is_zoomed else None,
            Style.PRIMARY if hand.tool is Tool.PAN else Style.PLAIN,
            tip="A drag moves the zoomed board; with Shift it always does",
        )  # fmt: skip
